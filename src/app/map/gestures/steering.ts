import { pathLength, stepCost } from '../../../map/distance.ts';
import type { Diagonals, GameMap, Square } from '../../../map/game-map.ts';
import { findPath } from '../../../map/path.ts';
import { isSameSquare } from '../selection.ts';

export interface Going {
  map: GameMap;
  levels: Uint8Array;
  size: number;
  diagonals: Diagonals;
}

/** How many steps back a short cut may start. */
const LOOKS_BACK = [40, 20, 10, 5, 3, 2];

function levelsAlong({ map, levels, size }: Going, path: readonly Square[]): number[] {
  return path.map(({ x, y }) => {
    let worst = 0;
    for (let row = y; row < y + size; row++)
      worst = Math.max(worst, ...levels.subarray(row * map.width + x, row * map.width + x + size));
    return worst;
  });
}

/** Whether `cut` is shorter than `way` or as short and straighter, and goes through nothing more. */
function isBetter(going: Going, cut: Square[], way: Square[]): boolean {
  const saved =
    pathLength(way, going.diagonals) - pathLength(cut, going.diagonals) ||
    pathLength(way, 'double') - pathLength(cut, 'double');
  if (saved <= 0) return false;
  const [hotter, cooler] = [cut, way].map((path) => levelsAlong(going, path.slice(1, -1)));
  const sum = (levels: number[]): number => levels.reduce((total, level) => total + level, 0);
  return Math.max(0, ...hotter!) <= Math.max(0, ...cooler!) && sum(hotter!) <= sum(cooler!);
}

/** A path carried on to `to` by the shortest way, or cut back to it. Nothing, if there is no way. */
export function extended(going: Going, path: Square[], to: Square): Square[] | undefined {
  const passed = path.findIndex((square) => isSameSquare(square, to));
  if (passed >= 0) return path.slice(0, passed + 1);
  const onward = findPath(going.map, { ...path.at(-1)!, size: going.size }, to, going.diagonals);
  return onward && [...path, ...onward.slice(1)];
}

/** A path without the wobbles of the hand that drew it. A detour that keeps it out of radiation stays. */
export function smoothed(going: Going, path: Square[]): Square[] {
  const end = path.at(-1)!;
  for (const start of new Set(LOOKS_BACK.map((back) => Math.max(0, path.length - 1 - back)))) {
    const way = path.slice(start);
    const from = way[0]!;
    const isDirect = (['double', going.diagonals] as const).every(
      (rule) => pathLength(way, rule) === stepCost(end.x - from.x, end.y - from.y, rule) >> 1,
    );
    if (isDirect) break;
    const cut = findPath(going.map, { ...from, size: going.size }, end, going.diagonals)!;
    if (isBetter(going, cut, way)) return [...path.slice(0, start), ...cut];
  }
  return path;
}
