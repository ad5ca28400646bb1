import { stepCost } from './distance.ts';
import type { Diagonals, Footprint, Rect, Square } from './game-map.ts';
import type { Grid } from './grid.ts';
import { DIAGONAL_STEPS, STRAIGHT_STEPS } from './steps.ts';

/** The part of a map that one search can reach. Its cells are numbered from its own top left. */
export interface Area extends Rect {
  steps: Uint8Array;
  /** Links beyond the steps, by cell, with costs in half squares. Each has its twin going back. */
  jumps: Map<number, { to: number; cost: number }[]>;
}

export interface Flood {
  area: Area;
  diagonals: Diagonals;
  /** Per cell, what `markAt` gave for its cost, or 0 where the flood did not come. */
  marks: Uint8Array;
  /** The cells reached, cheapest first. Those that cost `n` half squares end before place `ends[n]`. */
  order: Int32Array;
  ends: number[];
  /** The starts that cost something to begin from, with that cost. */
  lateStarts: ReadonlyMap<number, number>;
}

/** Everything within `reach` squares of a footprint, with a copy of its part of `steps`. */
export function areaAround(grid: Grid, steps: Uint8Array, from: Footprint, reach: number): Area {
  const x = Math.max(0, from.x - reach);
  const y = Math.max(0, from.y - reach);
  const width = Math.min(grid.width, from.x + from.size + reach) - x;
  const height = Math.min(grid.height, from.y + from.size + reach) - y;
  const part = new Uint8Array(width * height);
  // Whole rows lie end to end, so one copy takes them all.
  const rows = width === grid.width ? height : 1;
  for (let row = 0; row < height; row += rows) {
    const start = (y + row) * grid.width + x;
    part.set(steps.subarray(start, start + rows * width), row * width);
  }
  return { x, y, width, height, steps: part, jumps: new Map() };
}

/** A square's cell, or -1 outside the area. */
export function cellAt(area: Rect, x: number, y: number): number {
  const column = x - area.x;
  const row = y - area.y;
  return column >= 0 && row >= 0 && column < area.width && row < area.height ? row * area.width + column : -1;
}

export function squareAt(area: Rect, cell: number): Square {
  return { x: area.x + (cell % area.width), y: area.y + Math.floor(cell / area.width) };
}

/**
 * A breadth-first search with weighted steps, out to `reach` squares, which the area must hold. Costs are in
 * half squares. The cells of cost n are the unvisited ones that are a straight step from a cell of cost n - 2,
 * or a diagonal step from a cell that is cheaper by a diagonal's cost. So each is queued once, with no heap.
 * `markAt` takes a distance in whole squares, and must not give 0.
 */
export function flood(
  area: Area,
  starts: readonly number[],
  reach: number,
  diagonals: Diagonals,
  markAt: (distance: number) => number,
  order: Int32Array = new Int32Array(area.steps.length),
  lateStarts: ReadonlyMap<number, number> = new Map(),
): Flood {
  // A margin at each end lets `expand` look at every neighbour of an edge cell.
  const margin = area.width + 1;
  const padded = new Uint8Array(area.steps.length + 2 * margin);
  const marks = padded.subarray(margin, -margin);
  const diagonal = stepCost(1, 1, diagonals);
  const landings = new Map<number, number[]>([[0, [...starts]]]);
  const land = (cell: number, cost: number): void => {
    const due = landings.get(cost);
    if (due) due.push(cell);
    else landings.set(cost, [cell]);
  };
  for (const [cell, cost] of lateStarts) land(cell, cost);
  const ends: number[] = [];
  const endOf = (cost: number): number => (cost < 0 ? 0 : ends[cost]!);
  // Few cells have jumps, and a flag is many times faster to read than a map.
  const hasJumps = new Uint8Array(area.jumps.size > 0 ? marks.length : 0);
  for (const cell of area.jumps.keys()) hasJumps[cell] = 1;
  let count = 0;
  for (let cost = 0; cost <= 2 * reach + 1; cost++) {
    if (landings.size === 0 && endOf(cost - diagonal - 1) === count) break;
    const mark = markAt(cost >> 1);
    const first = diagonal === 2 ? STRAIGHT_STEPS | DIAGONAL_STEPS : STRAIGHT_STEPS;
    count = expand(area, padded, order, endOf(cost - 3), endOf(cost - 2), count, first, mark);
    if (diagonal > 2) {
      const from = cost - diagonal;
      count = expand(area, padded, order, endOf(from - 1), endOf(from), count, DIAGONAL_STEPS, mark);
    }
    if (landings.size > 0) {
      for (const cell of landings.get(cost) ?? []) {
        if (marks[cell] !== 0) continue;
        marks[cell] = mark;
        order[count++] = cell;
      }
      landings.delete(cost);
    }
    ends.push(count);
    if (area.jumps.size === 0) continue;
    for (let place = endOf(cost - 1); place < count; place++) {
      if (hasJumps[order[place]!] === 0) continue;
      for (const jump of area.jumps.get(order[place]!)!) {
        if (marks[jump.to] === 0) land(jump.to, cost + jump.cost);
      }
    }
  }
  return { area, diagonals, marks, order, ends, lateStarts };
}

/**
 * Queues the unmarked neighbours of `order[from..to]`. This is the hot loop, so the directions are unrolled, in the
 * order of memory, with one branch each: among rocks, a second would often be mispredicted.
 */
function expand(
  { steps, width }: Area,
  padded: Uint8Array,
  order: Int32Array,
  from: number,
  to: number,
  queued: number,
  allowed: number,
  mark: number,
): number {
  let count = queued;
  for (let place = from; place < to; place++) {
    const cell = order[place]!;
    const shut = ~(steps[cell]! & allowed);
    const here = cell + width + 1;
    const below = here + width;
    const above = here - width;
    if ((padded[above - 1]! | (shut & 64)) === 0) {
      padded[above - 1] = mark;
      order[count++] = cell - width - 1;
    }
    if ((padded[above]! | (shut & 8)) === 0) {
      padded[above] = mark;
      order[count++] = cell - width;
    }
    if ((padded[above + 1]! | (shut & 128)) === 0) {
      padded[above + 1] = mark;
      order[count++] = cell - width + 1;
    }
    if ((padded[here - 1]! | (shut & 4)) === 0) {
      padded[here - 1] = mark;
      order[count++] = cell - 1;
    }
    if ((padded[here + 1]! | (shut & 1)) === 0) {
      padded[here + 1] = mark;
      order[count++] = cell + 1;
    }
    if ((padded[below - 1]! | (shut & 32)) === 0) {
      padded[below - 1] = mark;
      order[count++] = cell + width - 1;
    }
    if ((padded[below]! | (shut & 2)) === 0) {
      padded[below] = mark;
      order[count++] = cell + width;
    }
    if ((padded[below + 1]! | (shut & 16)) === 0) {
      padded[below + 1] = mark;
      order[count++] = cell + width + 1;
    }
  }
  return count;
}
