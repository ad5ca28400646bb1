import type { GameMap } from '../../../map/game-map.ts';
import { rememberRecent } from '../../../map/recent.ts';
import { channelsOf, type Palette } from './palette.ts';
import type { Pen, Viewport } from './viewport.ts';

/** Depth for a map that has no picture. Each part is a tiny image, with a pixel to a square, stretched over the map. */

/** Smaller squares are left flat. */
const LEAST_SQUARE = 8;
const BLACK = [0, 0, 0];

function imageOf(
  width: number,
  height: number,
  colour: number[],
  opacityAt: (x: number, y: number) => number,
): OffscreenCanvas {
  const image = new ImageData(width, height);
  for (let square = 0; square < width * height; square++) {
    image.data.set(colour, 4 * square);
    image.data[4 * square + 3] = 255 * opacityAt(square % width, Math.floor(square / width));
  }
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  return canvas;
}

const shadows = rememberRecent(1, (rock: Uint8Array, width: number, height: number, { shadow }: Palette) =>
  imageOf(width, height, BLACK, (x, y) => rock[y * width + x]! * shadow),
);

const flagstones = rememberRecent(1, (width: number, height: number, { mottle }: Palette) =>
  imageOf(width, height, BLACK, (x, y) => (Math.abs(Math.sin(x * 12.9 + y * 78.2) * 437.6) % 1) * mottle),
);

const depths = rememberRecent(1, (rock: Uint8Array, width: number, height: number, palette: Palette) =>
  imageOf(width, height, channelsOf(palette.rock), (x, y) => {
    for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++)
      for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++)
        if (!rock[row * width + column]) return 0;
    return 0.75;
  }),
);

function stretch(pen: Pen, { left, top, scale }: Viewport, image: OffscreenCanvas, isSmooth: boolean): void {
  Object.assign(pen, { imageSmoothingEnabled: isSmooth, imageSmoothingQuality: 'low' });
  pen.drawImage(image, left, top, image.width * scale, image.height * scale);
}

/** Fades the hatching away from the rock's edge, as on a map drawn with a pen. */
export function drawDeepRock(
  pen: Pen,
  view: Viewport,
  { width, height }: GameMap,
  rock: Uint8Array,
  palette: Palette,
): void {
  if (view.scale >= LEAST_SQUARE) stretch(pen, view, depths(rock, width, height, palette), true);
}

export function drawFloorRelief(
  pen: Pen,
  view: Viewport,
  map: GameMap,
  rock: Uint8Array,
  palette: Palette,
): void {
  if (view.scale < LEAST_SQUARE) return;
  if (map.rock.length > 0) stretch(pen, view, shadows(rock, map.width, map.height, palette), true);
  stretch(pen, view, flagstones(map.width, map.height, palette), false);
}
