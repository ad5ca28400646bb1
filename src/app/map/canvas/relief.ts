import type { GameMap } from '../../../map/game-map.ts';
import { cellsOf } from '../../../map/layer.ts';
import { rememberRecent } from '../../../map/recent.ts';
import { pageCanvas } from '../../ui/shrinking.ts';
import { channelsOf, type Palette } from './palette.ts';
import { type Pen, toMap, toScreen, type Viewport } from './viewport.ts';

/** Depth for a map that has no picture. */

export const rockOf: typeof cellsOf = rememberRecent(2, cellsOf);

/** Smaller squares are left flat, which also bounds how many are in view. */
const LEAST_SQUARE = 8;
const BLACK = '#000000';

/** Tints each square in view, by stretching a tiny image that has a pixel for each. */
function tint(
  pen: Pen,
  view: Viewport,
  map: GameMap,
  colour: string,
  isSoft: boolean,
  opacityAt: (x: number, y: number) => number,
): void {
  const [from, to] = [toMap(view, 0, 0), toMap(view, view.width, view.height)];
  const [left, top] = [Math.max(0, Math.floor(from.x) - 1), Math.max(0, Math.floor(from.y) - 1)];
  const width = Math.min(map.width, Math.ceil(to.x) + 1) - left;
  const height = Math.min(map.height, Math.ceil(to.y) + 1) - top;
  if (view.scale < LEAST_SQUARE || width <= 0 || height <= 0) return;
  const image = new ImageData(width, height);
  const channels = channelsOf(colour);
  for (let pixel = 0; pixel < width * height; pixel++) {
    image.data.set(channels, 4 * pixel);
    image.data[4 * pixel + 3] = 255 * opacityAt(left + (pixel % width), top + Math.floor(pixel / width));
  }
  const canvas = pageCanvas(width, height);
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  Object.assign(pen, { imageSmoothingEnabled: isSoft, imageSmoothingQuality: 'low' });
  pen.drawImage(canvas, ...toScreen(view, left, top), width * view.scale, height * view.scale);
}

/** 1 for rock, and for all that is off the map. */
function rockReader({ rock, width, height }: GameMap): (x: number, y: number) => number {
  const cells = rockOf(rock, width, height);
  return (x, y) => (x < 0 || x >= width ? 1 : (cells[y * width + x] ?? 1));
}

/** Fades the hatching away from the rock's edge, as on a map drawn with a pen. */
export function drawDeepRock(pen: Pen, view: Viewport, map: GameMap, palette: Palette): void {
  const rockAt = rockReader(map);
  const isSolidRow = (x: number, y: number): number => rockAt(x - 1, y) & rockAt(x, y) & rockAt(x + 1, y);
  tint(
    pen,
    view,
    map,
    palette.rock,
    true,
    (x, y) => 0.75 * (isSolidRow(x, y - 1) & isSolidRow(x, y) & isSolidRow(x, y + 1)),
  );
}

/** Shadows at the foot of the rock, and flagstones that differ a little. */
export function drawFloorRelief(pen: Pen, view: Viewport, map: GameMap, { shadow, mottle }: Palette): void {
  const rockAt = rockReader(map);
  if (map.rock.length > 0) tint(pen, view, map, BLACK, true, (x, y) => rockAt(x, y) * shadow);
  tint(
    pen,
    view,
    map,
    BLACK,
    false,
    (x, y) => (Math.abs(Math.sin(x * 12.9 + y * 78.2) * 437.6) % 1) * mottle,
  );
}

/** Rubs out whatever has been drawn over rock. */
export function clearRock(pen: Pen, view: Viewport, map: GameMap): void {
  if (map.rock.length === 0) return;
  pen.globalCompositeOperation = 'destination-out';
  tint(pen, view, map, BLACK, false, rockReader(map));
}
