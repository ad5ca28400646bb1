import type { Square } from '../../../map/game-map.ts';
import { nearestAlong } from '../../../map/segment.ts';
import { apart, canWalkAlong, type Going, isStep } from './steering.ts';

/** The worst level under a walker at each square of a path. */
export function levelsAlong({ map, levels, size }: Going, path: readonly Square[]): number[] {
  return path.map(({ x, y }) => {
    let worst = 0;
    for (let row = y; row < y + size; row++)
      worst = Math.max(worst, ...levels.subarray(row * map.width + x, row * map.width + x + size));
    return worst;
  });
}

/** Whether two ways go through the same levels in the same order, and so are rolled for alike. */
function meetSameLevels(going: Going, one: readonly Square[], other: readonly Square[]): boolean {
  const [first, second] = [one, other].map((path) =>
    levelsAlong(going, path)
      .filter((level, step, levels) => level !== levels[step - 1])
      .join(),
  );
  return first === second;
}

/** The squares of a straight walk, with both of its ends. */
export function straightWalk(from: Square, to: Square): Square[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + Math.round(((to.x - from.x) * step) / (steps || 1)),
    y: from.y + Math.round(((to.y - from.y) * step) / (steps || 1)),
  }));
}

/** As Douglas and Peucker simplify a line: a way that is not straight enough is split where it strays most. */
function simplified(going: Going, way: readonly Square[]): Square[] {
  if (way.length < 3) return [...way];
  const [from, to] = [way[0]!, way.at(-1)!];
  const cut = straightWalk(from, to);
  // A way that doubles back strays from the furthest point that it had reached.
  let reached = 0;
  const places = way.map(({ x, y }) => {
    reached = Math.max(reached, nearestAlong([from.x, from.y, to.x, to.y], x, y));
    return reached;
  });
  const strays = way.map((square, step) =>
    apart(square, {
      x: from.x + places[step]! * (to.x - from.x),
      y: from.y + places[step]! * (to.y - from.y),
    }),
  );
  const most = strays.reduce((a, b) => Math.max(a, b));
  const isBeside = (square: Square, step: number): boolean =>
    canWalkAlong(going, straightWalk(square, cut[Math.round(places[step]! * (cut.length - 1))]!));
  if (
    most <= going.wobble &&
    canWalkAlong(going, cut) &&
    meetSameLevels(going, way, cut) &&
    way.every(isBeside)
  )
    return cut;
  const split = most < 0.5 ? way.length >> 1 : strays.indexOf(most);
  return [...simplified(going, way.slice(0, split + 1)), ...simplified(going, way.slice(split)).slice(1)];
}

/** A way without the wobbles of the hand that drew it. It meets the same levels, on the same side of every wall. */
export function straightened(going: Going, way: readonly Square[]): Square[] {
  const path: Square[] = [];
  for (const square of simplified(going, way)) {
    const before = path.at(-2);
    const isCorner =
      before && before.x !== square.x && before.y !== square.y && isStep(going, before, square);
    if (isCorner && meetSameLevels(going, [...path.slice(-2), square], [before, square])) path.pop();
    path.push(square);
  }
  return path;
}
