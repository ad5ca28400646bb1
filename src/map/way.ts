import { stepCost } from './distance.ts';
import { cellAt, type Flood, squareAt } from './flood.ts';
import type { Square } from './game-map.ts';
import { rememberRecent } from './recent.ts';
import { DIRECTIONS } from './steps.ts';

/** Small enough that straying from the straight line only ever breaks ties. */
const STRAY_WEIGHT = 1e-7;

/** Per cell, its cost in half squares, or -1. */
export const costsOf = rememberRecent(5, ({ marks, order, ends }: Flood): Int32Array => {
  const costs = new Int32Array(marks.length).fill(-1);
  for (let cost = 0, place = 0; cost < ends.length; cost++) {
    for (; place < ends[cost]!; place++) costs[order[place]!] = cost;
  }
  return costs;
});

/**
 * A cheapest way from the start of a flood to `goal`, with its distance in squares. Of equal ways it takes
 * the shortest as a ruler would measure it, which has no zigzag, and then the nearest to the straight line.
 */
export function wayTo(flood: Flood, goal: Square): { way: Square[]; distance: number } | undefined {
  const { area, order, ends, lateStarts } = flood;
  const { steps, width, jumps } = area;
  const end = cellAt(area, goal.x, goal.y);
  if (end < 0 || flood.marks[end] === 0) return undefined;
  const costs = costsOf(flood);
  const offsets = DIRECTIONS.map(({ dx, dy }) => dy * width + dx);
  const diagonal = stepCost(1, 1, flood.diagonals);
  const isStart = (cell: number): boolean =>
    costs[cell] === 0 || (lateStarts.size > 0 && lateStarts.get(cell) === costs[cell]);
  const found = (cells: number[]): ReturnType<typeof wayTo> => ({
    way: cells.map((cell) => squareAt(area, cell)),
    distance: costs[end]! >> 1,
  });

  // On open ground nearly every cell is on some cheapest way, so a straight run is looked for first.
  for (let direction = 0; direction < 4; direction++) {
    const run = [end];
    const offset = offsets[direction]!;
    for (let cell = end; !isStart(cell); run.push(cell)) {
      if (!((steps[cell]! >> direction) & 1) || costs[cell]! < 2 || costs[cell + offset] !== costs[cell]! - 2)
        break;
      cell += offset;
    }
    if (isStart(run.at(-1)!)) return found(run.reverse());
  }

  const start = squareAt(area, order[0]!);
  const span = Math.hypot(goal.x - start.x, goal.y - start.y) || 1;
  const strayPerColumn = (goal.y - start.y) / span;
  const strayPerRow = (goal.x - start.x) / span;

  // Working back from the goal: 0 is a cell on no cheapest way, and otherwise lower is better.
  const scores = new Float64Array(costs.length);
  const onward = new Int32Array(costs.length);
  const offer = (cell: number, next: number, score: number): void => {
    if (scores[cell] !== 0 && scores[cell]! <= score) return;
    scores[cell] = score;
    onward[cell] = next;
  };
  scores[end] = 1;
  let first = -1;
  for (let place = ends[costs[end]!]! - 1; place >= 0; place--) {
    const cell = order[place]!;
    if (scores[cell] === 0) continue;
    const cost = costs[cell]!;
    if (isStart(cell)) {
      if (first < 0 || scores[cell]! < scores[first]!) first = cell;
      continue;
    }
    const row = Math.floor(cell / width);
    const stray =
      (area.x + cell - row * width - start.x) * strayPerColumn - (area.y + row - start.y) * strayPerRow;
    const score = scores[cell]! + Math.abs(stray) * STRAY_WEIGHT;
    for (let direction = 0; direction < 8; direction++) {
      const before = cell - offsets[direction]!;
      const left = cost - (direction < 4 ? 2 : diagonal);
      if (left < 0 || costs[before] !== left || !((steps[before]! >> direction) & 1)) continue;
      offer(before, cell, score + (direction < 4 ? 1 : Math.SQRT2));
    }
    if (jumps.size === 0) continue;
    for (const jump of jumps.get(cell) ?? []) {
      if (jump.cost <= cost && costs[jump.to] === cost - jump.cost) offer(jump.to, cell, score + jump.cost);
    }
  }

  const cells = [first];
  while (cells.at(-1) !== end) cells.push(onward[cells.at(-1)!]!);
  return found(cells);
}
