import { usualGrid } from '../../formats/bare-picture.ts';
import { canvasOf } from './bitmap.ts';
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

const SMALLEST = 12;
const FEWEST_SQUARES = 5;
/** How far above chance the lines must stand, in standard deviations. */
const CONVINCING = 4.5;

type Pixels = Pick<ImageData, 'data' | 'width' | 'height'>;

/** The square grid that is drawn on a picture, if evenly spaced lines stand out both across and down. */
export function findGrid(pixels: Pixels): Grid | undefined {
  const { width, height } = pixels;
  const [columns, rows] = [lineStrengths(pixels, true), lineStrengths(pixels, false)];
  let best: Grid | undefined;
  let bestScore = CONVINCING;
  // Each step moves the farthest line by half a pixel.
  const growth = 1 + 0.5 / Math.max(width, height);
  for (let size = SMALLEST; size < Math.min(width, height) / FEWEST_SQUARES; size *= growth) {
    const [across, down] = [bestComb(columns, size), bestComb(rows, size)];
    const score = Math.min(across.score, down.score);
    if (score > bestScore) [best, bestScore] = [{ size, left: across.start, top: down.start }, score];
  }
  return best && tidied(best, width);
}

/** Most pictures are cut along their grid, so a grid that is within a hair of that is taken to be so. */
function tidied(grid: Grid, width: number): Grid {
  const squares = Math.round(width / grid.size);
  const hair = Math.max(3, grid.size / 25);
  const isAtEdge = (start: number): boolean => Math.min(start, grid.size - start) < hair;
  const isCut = isAtEdge(grid.left) && isAtEdge(grid.top) && Math.abs(squares * grid.size - width) < 2 * hair;
  return isCut ? { size: width / squares, left: 0, top: 0 } : grid;
}

/** For each column or row, how much more like a thin line it is than its neighbours, in standard deviations. */
function lineStrengths({ data, width, height }: Pixels, isUpright: boolean): Float64Array {
  const sums = new Float64Array(isUpright ? width : height);
  const reach = isUpright ? 8 : width * 8;
  for (let y = 2; y < height - 2; y++) {
    for (let x = 2; x < width - 2; x++) {
      const green = (y * width + x) * 4 + 1;
      const contrast = 2 * data[green]! - data[green - reach]! - data[green + reach]!;
      // The cap lets a faint line that runs right across outweigh a bold, short one.
      sums[isUpright ? x : y]! += Math.max(-16, Math.min(16, contrast));
    }
  }
  const spread = Math.sqrt(sums.reduce((total, sum) => total + sum * sum, 0) / sums.length) || 1;
  return sums.map((sum) => Math.max(-3, Math.min(3, sum / spread)));
}

/** Where lines `size` apart stand out most, whether dark or light. */
function bestComb(strengths: Float64Array, size: number): { start: number; score: number } {
  const best = { start: 0, score: 0 };
  for (let start = 0.5; start < size; start++) {
    let [sum, count] = [0, 0];
    for (let at = start; at < strengths.length; at += size, count++) sum += strengths[Math.floor(at)]!;
    const score = Math.abs(sum) / Math.sqrt(count);
    if (score > best.score) Object.assign(best, { start, score });
  }
  return best;
}
