import { Refusal } from '../../base/refusal.ts';
import type { Drawing } from '../../formats/drawing.ts';
import { drawMap, LONGEST_SIDE } from '../../formats/map-svg.ts';
import { type Picture, readPicture } from '../../formats/picture.ts';
import { bytesOf } from '../storage/pictures.ts';
import { decoded, fitted } from './bitmap.ts';

export interface MapImage {
  svg: Blob;
  width: number;
  height: number;
}

/** A map's picture, no larger than a drawing can show. */
export async function drawablePicture(blob: Blob): Promise<Picture> {
  const bitmap = await decoded(blob);
  const small = await fitted(blob, bitmap, LONGEST_SIDE);
  bitmap.close();
  return readPicture(await bytesOf(small));
}

export function imageOf(drawing: Drawing): MapImage {
  const { svg, width, height } = drawMap(drawing);
  return { svg: new Blob([svg], { type: 'image/svg+xml' }), width, height };
}

export async function pngOf({ svg, width, height }: MapImage): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext('2d')!.drawImage(image, 0, 0);
    return await canvas.convertToBlob();
  } catch {
    throw new Refusal(
      'too-large',
      `This browser cannot make a PNG of ${width} by ${height} pixels. Save the SVG.`,
    );
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
