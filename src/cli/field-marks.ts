import { crc32 } from 'node:zlib';

/** How `hotzone field` knows its own files from a GM's. An editor that saves one moves or drops the mark. */

const SVG_MARK = '<!-- Made by Hotzone -->';
const PNG_HEADER_LENGTH = 33;
const PNG_TEXT = Buffer.from('tEXtSoftware\0Hotzone');
const MACRO_START = '// Made by Hotzone. ';
const REGION_MARK = '"flags":{"world":{"hotzone":';

export function markedSvg(svg: string): string {
  return svg.replace(/<svg[^>]*>/, `$&${SVG_MARK}`);
}

export function markedPng(png: Buffer): Buffer {
  const chunk = Buffer.alloc(PNG_TEXT.length + 8);
  chunk.writeUInt32BE(PNG_TEXT.length - 4);
  PNG_TEXT.copy(chunk, 4);
  chunk.writeUInt32BE(crc32(PNG_TEXT), PNG_TEXT.length + 4);
  return Buffer.concat([png.subarray(0, PNG_HEADER_LENGTH), chunk, png.subarray(PNG_HEADER_LENGTH)]);
}

export function isFieldFile(held: Buffer): boolean {
  return (
    held.indexOf(PNG_TEXT) === PNG_HEADER_LENGTH + 4 ||
    (held.indexOf('<svg') === 0 && held.indexOf(SVG_MARK) === held.indexOf('>') + 1) ||
    held.indexOf(MACRO_START) === 0 ||
    isRegions(held)
  );
}

/** A scene may hold our Regions too, but a Region has no walls. */
function isRegions(held: Buffer): boolean {
  if (held.length === 3) return held.toString() === '[]\n';
  return held.indexOf('[{') === 0 && held.includes(REGION_MARK) && !held.includes('"walls":');
}
