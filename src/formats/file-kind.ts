import { isDonjonRow } from './donjon-tsv.ts';
import { liftPicture } from './embedded-picture.ts';
import { pictureTypeOf } from './picture.ts';
import { isCaption } from './text-map.ts';

export type FileKind = 'map' | 'picture' | 'party' | 'campaign' | 'house-rules' | 'unknown';

/** Enough for several rows of the widest map. */
const START_LENGTH = 256 * 1024;

/** Which reader a file is for. Nothing is parsed, so a cut-off file still reaches the reader that can say so. */
export function kindOfFile(bytes: Uint8Array): FileKind {
  if (pictureTypeOf(bytes)) return 'picture';
  const start = new TextDecoder().decode(bytes.subarray(0, START_LENGTH));
  const ours = /^\s*\{\s*"format"\s*:\s*"hotzone-(campaign|rules)"/.exec(start);
  if (ours) return ours[1] === 'campaign' ? 'campaign' : 'house-rules';
  if (isJson(start)) {
    const { text } = liftPicture(bytes);
    if (
      /"(map_size|line_of_sight|rects|cell_bit|gridDistance)"\s*:|"walls"\s*:\s*\[|"grid"\s*:\s*[{\d]/.test(
        text,
      )
    )
      return 'map';
    return /"saves"\s*:\s*\{/.test(text) ? 'party' : 'unknown';
  }
  if (
    /\b(name|character|pc)\b/i.test(start) &&
    /\b(hp|hit ?points|health)\b/i.test(start.replaceAll('_', ' '))
  )
    return 'party';
  return textFormatOf(start) ? 'map' : 'unknown';
}

export function isJson(text: string): boolean {
  return /^\s*(\{|\[\s*[{[\]])/.test(text);
}

export function textFormatOf(text: string): 'donjon-tsv' | 'text' | undefined {
  const start = text.slice(0, START_LENGTH);
  if (start.includes('\0')) return undefined;
  for (const [line] of start.matchAll(/.+/g)) {
    if (/^\s*[#.+'‘’]/.test(line) && !isCaption(line)) return 'text';
    if (isDonjonRow(line)) return 'donjon-tsv';
  }
  return undefined;
}
