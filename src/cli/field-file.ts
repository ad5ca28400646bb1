import { extname } from 'node:path';
import { Refusal } from '../base/refusal.ts';
import type { Drawing } from '../formats/drawing.ts';
import { foundryMacro } from '../formats/foundry-macro.ts';
import { foundryRegions } from '../formats/foundry-regions.ts';
import { drawMap, LONGEST_SIDE } from '../formats/map-svg.ts';
import { isFieldFile, markedMacro, markedPng, markedSvg } from './field-marks.ts';
import { type Overwriting, writeOutput } from './write-output.ts';

/** Writes the kind of file that `path` is named as, and gives a sentence on what it holds. */
export async function writeFieldFile(
  path: string,
  drawing: Drawing,
  overwriting: Overwriting,
): Promise<string> {
  const [content, what] = await contentFor(path, drawing);
  writeOutput(path, content, { ...overwriting, isEarlierResult: isFieldFile });
  return `Wrote ${path}: ${what}.`;
}

async function contentFor(path: string, drawing: Drawing): Promise<[content: string | Buffer, what: string]> {
  switch (extname(path).toLowerCase()) {
    case '.svg': {
      const { svg, width, height } = drawMap(drawing);
      return [markedSvg(svg), `${width} by ${height} pixels`];
    }
    case '.png':
      return pngOf(path, drawing);
    case '.js':
      return [
        markedMacro(foundryMacro(drawing)),
        'paste it into a Foundry script macro, view the scene and run it',
      ];
    case '.json': {
      const canvas = drawing.map.canvas
        ? 'lined up with the scene'
        : 'for a grid of 100 pixels with no padding';
      return [`${JSON.stringify(foundryRegions(drawing))}\n`, `Foundry Regions, ${canvas}`];
    }
    default:
      throw new Refusal(
        'unsupported',
        `${path}: the name must end in .png, .svg, .js (a Foundry macro) or .json (Foundry Regions)`,
      );
  }
}

async function pngOf(path: string, drawing: Drawing): Promise<[content: Buffer, what: string]> {
  const { default: sharp } = await import('sharp');
  try {
    let { picture } = drawing;
    // The SVG renderer reads neither WebP nor a photo's orientation, and would hold a huge picture at full size.
    if (picture && drawing.style !== 'overlay') {
      const fitted = sharp(picture.bytes, { autoOrient: true, failOn: 'error' }).resize(
        LONGEST_SIDE,
        LONGEST_SIDE,
        { fit: 'inside', withoutEnlargement: true },
      );
      picture = {
        ...picture,
        type: 'image/png',
        bytes: await fitted.png({ compressionLevel: 1 }).toBuffer(),
      };
    }
    const { svg, width, height } = drawMap({ ...drawing, picture });
    return [
      markedPng(await sharp(Buffer.from(svg), { unlimited: true }).png().toBuffer()),
      `${width} by ${height} pixels`,
    ];
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cause = (error as Error).message.split('\n')[0];
    throw new Refusal(
      'unsupported',
      `${path}: the map's picture is damaged or too large for a PNG (${cause}). Try .svg.`,
    );
  }
}
