import type { GameMap } from '../../../map/game-map.ts';
import { rememberRecent } from '../../../map/recent.ts';
import { shrunkFor } from '../../ui/shrinking.ts';
import type { BoardModel } from '../board-model.ts';
import type { Palette } from './palette.ts';
import { putCells, tilesOf } from './raster.ts';
import { drawDeepRock, drawFloorRelief, rockOf } from './relief.ts';
import { clamp, type Pen, toMap, toScreen, type Viewport } from './viewport.ts';

const CLUMP = 14;
const CLUMPS = 6;

/** Clumps of three strokes at scattered angles, as rock is hatched on a map drawn with a pen. */
function hatch(pen: Pen, { rock, hatch }: Palette): void {
  pen.fillStyle = rock;
  pen.fillRect(0, 0, CLUMP * CLUMPS, CLUMP * CLUMPS);
  Object.assign(pen, { strokeStyle: hatch, lineWidth: 1.1, lineCap: 'round' });
  for (let row = 0; row < CLUMPS; row++) {
    // One clump more on the left, so that the shifted rows meet their copies in the next tile.
    for (let column = -1; column < CLUMPS; column++) {
      pen.save();
      pen.translate((column + 0.5 + (row % 2) / 2) * CLUMP, (row + 0.5) * CLUMP);
      pen.rotate((((column + CLUMPS) % CLUMPS) + row * CLUMPS) * 1.94);
      pen.stroke(new Path2D('M-4.5-3.8h9M-6 0h12M-4.5 3.8h9'));
      pen.restore();
    }
  }
}

const rockTiles = rememberRecent(1, (palette: Palette, density: number) =>
  tilesOf([{ fill: (pen) => hatch(pen, palette), edge: palette.rockEdge }], CLUMP * CLUMPS, density),
);

/** Far out, a line for every 10 or 100 squares. */
function drawGrid(pen: Pen, view: Viewport, map: GameMap, colour: string): void {
  const every = 10 ** Math.max(0, Math.ceil(Math.log10(7 / view.scale)));
  const [from, to] = [toMap(view, 0, 0), toMap(view, view.width, view.height)];
  const first = (start: number): number => Math.max(0, Math.ceil(start / every) * every);
  const sharp = (at: number): number => Math.round(at * view.density) / view.density;
  pen.fillStyle = colour;
  for (let x = first(from.x); x < Math.min(map.width, to.x); x += every)
    pen.fillRect(sharp(view.left + x * view.scale), view.top, sharp(1), map.height * view.scale);
  for (let y = first(from.y); y < Math.min(map.height, to.y); y += every)
    pen.fillRect(view.left, sharp(view.top + y * view.scale), map.width * view.scale, sharp(1));
}

/** Rock, and under it the grid, the picture and the floor. */
export function drawGround(pen: Pen, view: Viewport, { map, picture }: BoardModel, palette: Palette): void {
  if (map.rock.length > 0) {
    const edge = view.scale < 4 ? 0 : clamp(view.scale / 16, 1, 3);
    putCells(pen, view, map, rockOf(map.rock, map.width, map.height), rockTiles(palette, view.density), edge);
    drawDeepRock(pen, view, map, palette);
  }
  pen.globalCompositeOperation = 'destination-over';
  drawGrid(pen, view, map, picture ? '#8888882e' : palette.grid);
  // Each edge goes to its nearest pixel, so that parts meet without a seam.
  const cornerAt = (x: number, y: number): number[] =>
    toScreen(view, x, y).map((at) => Math.round(at * view.density) / view.density);
  for (const { bitmap, x, y, width, height } of picture ?? []) {
    const [[left, top], [right, bottom]] = [cornerAt(x, y), cornerAt(x + width, y + height)];
    pen.drawImage(
      shrunkFor(bitmap, (right! - left!) * view.density),
      left!,
      top!,
      right! - left!,
      bottom! - top!,
    );
  }
  if (!picture) drawFloorRelief(pen, view, map, palette);
  pen.fillStyle = palette.floor;
  const inset = 0.5 / view.density;
  pen.fillRect(
    view.left + inset,
    view.top + inset,
    map.width * view.scale - 2 * inset,
    map.height * view.scale - 2 * inset,
  );
}
