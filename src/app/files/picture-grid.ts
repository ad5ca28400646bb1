import { roundUp } from '../../formats/map-draft.ts';
import { blankMap, type GameMap, type Rect } from '../../map/game-map.ts';

/** Squares laid on a picture, in its pixels: their side, and where two of their lines cross. */
export interface Grid {
  size: number;
  left: number;
  top: number;
}

export interface PixelSize {
  pixelWidth: number;
  pixelHeight: number;
}

/**
 * Up to this much of a square at a picture's edge gets no row of its own. The middles of such a row's squares would
 * lie outside the picture, and be a way round the end of anything that is drawn across it.
 */
const SLIVER = 0.5;

/** Where the picture lies, in squares, when the grid's crossing is the corner of square 0,0. */
export function areaUnder({ size, left, top }: Grid, { pixelWidth, pixelHeight }: PixelSize): Rect {
  return { x: 0 - left / size, y: 0 - top / size, width: pixelWidth / size, height: pixelHeight / size };
}

/** The grid that puts the picture in the middle of `area`, as large as will fit. */
export function gridFitting(area: Rect, { pixelWidth, pixelHeight }: PixelSize): Grid {
  const size = Math.max(pixelWidth / area.width, pixelHeight / area.height);
  return {
    size,
    left: (pixelWidth - area.width * size) / 2 - area.x * size,
    top: (pixelHeight - area.height * size) / 2 - area.y * size,
  };
}

/** The grid in which `box` is `across` squares wide, with its crossing as near as can be to the earlier one. */
export function gridThrough(box: Rect, across: number, earlier: Grid): Grid {
  const down = Math.max(1, Math.round((box.height / box.width) * across));
  const size = (box.width + box.height) / (across + down);
  const nearest = (line: number, to: number): number => line + Math.round((to - line) / size) * size;
  return { size, left: nearest(box.x, earlier.left), top: nearest(box.y, earlier.top) };
}

/** An open map under the picture. Each square of the grid becomes `split` by `split` of ours. */
export function mapUnder(grid: Grid, picture: PixelSize, split: number): { map: GameMap; area: Rect } {
  const size = grid.size / split;
  const first = (line: number): number => line - Math.ceil(line / size - SLIVER) * size;
  const area = areaUnder({ size, left: first(grid.left), top: first(grid.top) }, picture);
  const side = (end: number): number => Math.max(1, roundUp(end - SLIVER));
  return { map: blankMap(side(area.x + area.width), side(area.y + area.height)), area };
}

export function isSameShape(
  area: Pick<Rect, 'width' | 'height'>,
  { pixelWidth, pixelHeight }: PixelSize,
): boolean {
  return Math.abs(Math.log((area.width / area.height) * (pixelHeight / pixelWidth))) < 0.02;
}
