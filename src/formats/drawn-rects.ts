import { LIMITS, refuseAbove } from '../base/limits.ts';
import type { GameMap, Rect } from '../map/game-map.ts';
import { rectsOf } from '../map/layer.ts';

/** The rectangles that draw each value of a layer, from 1 to `top`. It refuses more than memory and viewers can take. */
export function drawnRects(cells: Uint8Array, { width, height }: GameMap, top: number = 1): Rect[][] {
  let count = 0;
  return Array.from({ length: top }, (_, place) => {
    const rects = rectsOf(cells, width, height, place + 1);
    count += rects.length;
    refuseAbove(LIMITS.drawnRects, count, 'rectangles of rock or field in one drawing');
    return rects;
  });
}
