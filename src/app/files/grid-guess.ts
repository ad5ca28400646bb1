import { usualGrid } from '../../formats/bare-picture.ts';
import { canvasOf } from './bitmap.ts';
import { findGrid } from './grid-lines.ts';
import { type Grid, isSameShape, type PixelSize } from './picture-grid.ts';

const SEARCHED_SIDE = 2400;
const SMALLEST_SQUARE = 8;

/** The side of a square, from a name such as "Mine 22x30" or "mine_140ppi". */
export function sizeInName(name: string, picture: PixelSize): number | undefined {
  for (const [, first, second] of name.matchAll(/(\d+)\s*[x×]\s*(\d+)/gi)) {
    const [a, b] = [Number(first), Number(second)];
    const across = [a, b].find((width) => isSameShape({ width, height: a + b - width }, picture));
    // The numbers may be the picture's size in pixels.
    if (across && picture.pixelWidth / across >= SMALLEST_SQUARE) return picture.pixelWidth / across;
  }
  const stated = Number(/(?<![\dx×])(\d{2,3})[ _-]?(ppi|dpi|pp[gs]|px)/i.exec(name)?.[1]);
  return stated >= SMALLEST_SQUARE ? stated : undefined;
}

/** A first grid for a picture, and a sentence on where it came from. */
export function guessGrid(name: string, bitmap: ImageBitmap): { grid: Grid; basis: string } {
  const named = sizeInName(name, { pixelWidth: bitmap.width, pixelHeight: bitmap.height });
  if (named)
    return { grid: { size: named, left: 0, top: 0 }, basis: 'This grid comes from the name of the file.' };
  const context = canvasOf(bitmap, SEARCHED_SIDE);
  const { width, height } = context.canvas;
  const found = findGrid(context.getImageData(0, 0, width, height));
  if (!found)
    return {
      grid: { size: usualGrid(bitmap.width, bitmap.height), left: 0, top: 0 },
      basis: 'This grid is a guess.',
    };
  const scale = bitmap.width / width;
  return {
    grid: { size: found.size * scale, left: found.left * scale, top: found.top * scale },
    basis: 'This grid follows lines found in the picture.',
  };
}
