import { levelsUpTo } from '../base/level.ts';
import { cellAt, flood } from '../map/flood.ts';
import { rememberRecent } from '../map/recent.ts';
import { DIRECTIONS } from '../map/steps.ts';
import { countedLevel } from '../rules/gear.ts';
import { topLevel } from '../rules/levels.ts';
import { type Exit, exitsOf } from './exits.ts';
import type { Journey } from './journey.ts';
import { cellsUpTo, type Terrain, usefulSteps } from './terrain.ts';

/** What a square costs in the mildest and the worst level, where a clear one costs 1. */
const MILDEST = 12;
const WORST = 240;
/** More than any one step costs. */
const BUCKETS = 256;

/** A search that goes round by round keeps to about this many cells, but never to less than so far from a way. */
const CORRIDOR_CELLS = 6000;
const LEAST_REACH = 6;

/**
 * The cells of a way that keeps to mild squares, from the walker to the goal. It knows nothing of rounds or rules,
 * and only shows a search where to look.
 */
export function roughWay(journey: Journey, terrain: Terrain): number[] | undefined {
  const { state, creature, goal } = journey;
  const top = topLevel(state.rules);
  const weights = levelsUpTo(top).map((level) => {
    const counted = countedLevel(creature, level);
    return counted === 0
      ? 1
      : Math.round(MILDEST * (WORST / MILDEST) ** ((counted - 1) / Math.max(1, top - 1)));
  });
  const [level, cell] = 'level' in goal ? [goal.level, -1] : [-1, cellAt(terrain, goal.x, goal.y)];
  const { x, y } = creature.token!;
  return recentCosts(terrain, level, cell, exitsOf(journey), weights.join()).wayFrom(cellAt(terrain, x, y));
}

/** A party that flees shares one. */
const recentCosts = rememberRecent(
  1,
  (terrain: Terrain, level: number, cell: number, exits: ReadonlyMap<number, Exit>, weights: string) =>
    new RoughCosts(
      terrain,
      cell < 0 ? cellsUpTo(terrain, level) : [cell],
      exits,
      weights.split(',').map(Number),
    ),
);

/** Dijkstra's search back from the goal, with a ring of buckets for a queue. It goes only as far as it is asked. */
class RoughCosts {
  private readonly width: number;
  private readonly levels: Uint8Array;
  private readonly steps: Uint8Array;
  private readonly weights: Int32Array;
  private readonly offsets: Int32Array;
  /** Per cell, from 1 at the goal, or 0 where the search has not come. A step costs what its first cell does. */
  private readonly costs: Int32Array;
  /** Each bucket is a list of cells, linked through `following`. */
  private readonly buckets = new Int32Array(BUCKETS).fill(-1);
  private readonly following: Int32Array;
  /** The exits with their costs, the cheapest last. */
  private readonly exits: [cell: number, cost: number][];
  private readonly exitsTaken = new Set<number>();
  private cost = 1;
  private queued = 0;

  constructor(
    terrain: Terrain,
    goals: readonly number[],
    exits: ReadonlyMap<number, Exit>,
    weights: number[],
  ) {
    this.width = terrain.width;
    this.levels = terrain.levels;
    this.steps = usefulSteps(terrain);
    this.weights = Int32Array.from(weights);
    this.offsets = Int32Array.from(DIRECTIONS, ({ dx, dy }) => dy * terrain.width + dx);
    this.costs = new Int32Array(this.levels.length);
    this.following = new Int32Array(this.levels.length);
    for (const cell of goals) this.enqueue(cell, 1);
    const costOf = ({ levelAfter, left }: Exit): number =>
      Math.ceil((left * (weights[levelAfter(0)]! + weights[1]!)) / 2) + 1;
    this.exits = [...exits]
      .map(([cell, exit]): [number, number] => [cell, costOf(exit)])
      .sort((a, b) => b[1] - a[1]);
  }

  wayFrom(start: number): number[] | undefined {
    const { costs, steps, offsets } = this;
    while (costs[start] === 0 && this.queued + this.exits.length > 0) this.advance();
    if (costs[start] === 0) return undefined;
    const way = [start];
    for (let cell = start; costs[cell]! > 1 && !this.exitsTaken.has(cell); way.push(cell)) {
      const from = cell;
      offsets.forEach((offset, direction) => {
        const cost = (steps[from]! >> direction) & 1 ? costs[from + offset]! : 0;
        if (cost > 0 && cost < costs[cell]!) cell = from + offset;
      });
    }
    return way;
  }

  private enqueue(cell: number, cost: number): void {
    this.costs[cell] = cost;
    this.following[cell] = this.buckets[cost % BUCKETS]!;
    this.buckets[cost % BUCKETS] = cell;
    this.queued++;
  }

  private stepTo(cell: number, cost: number): void {
    this.enqueue(cell, cost + this.weights[this.levels[cell]!]!);
  }

  /** Goes on from all the cells of the present cost. */
  private advance(): void {
    const { costs, steps, width, following, exits } = this;
    if (this.queued === 0) this.cost = exits.at(-1)![1];
    const cost = this.cost++;
    while (exits.length > 0 && exits.at(-1)![1] === cost) {
      const [cell] = exits.pop()!;
      if (costs[cell] !== 0) continue;
      this.exitsTaken.add(cell);
      this.enqueue(cell, cost);
    }
    for (let cell = this.buckets[cost % BUCKETS]!; cell >= 0; cell = following[cell]!) {
      this.queued--;
      // This is the hot loop, so the directions are unrolled.
      const open = steps[cell]!;
      const above = cell - width;
      const below = cell + width;
      if (open & 1 && costs[cell + 1] === 0) this.stepTo(cell + 1, cost);
      if (open & 2 && costs[below] === 0) this.stepTo(below, cost);
      if (open & 4 && costs[cell - 1] === 0) this.stepTo(cell - 1, cost);
      if (open & 8 && costs[above] === 0) this.stepTo(above, cost);
      if (open & 16 && costs[below + 1] === 0) this.stepTo(below + 1, cost);
      if (open & 32 && costs[below - 1] === 0) this.stepTo(below - 1, cost);
      if (open & 64 && costs[above - 1] === 0) this.stepTo(above - 1, cost);
      if (open & 128 && costs[above + 1] === 0) this.stepTo(above + 1, cost);
    }
    this.buckets[cost % BUCKETS] = -1;
  }
}

/** On a large map, only the part of a terrain that lies near some cells. */
export function corridorRound(terrain: Terrain, cells: readonly number[]): Terrain {
  if (terrain.levels.length <= CORRIDOR_CELLS) return terrain;
  let near = flood(terrain, cells, LEAST_REACH, 'equal', () => 1);
  const countIn = ({ ends }: typeof near): number => ends.at(-1)!;
  for (
    let reach = 2 * LEAST_REACH, count = 0;
    countIn(near) > count && countIn(near) < CORRIDOR_CELLS / 2;
    reach *= 2
  ) {
    count = countIn(near);
    near = flood(terrain, cells, reach, 'equal', () => 1, near.order);
  }
  const { marks, order } = near;
  const offsets = DIRECTIONS.map(({ dx, dy }) => dy * terrain.width + dx);
  const steps = new Uint8Array(marks.length);
  for (const cell of order.subarray(0, countIn(near))) {
    let inside = 0;
    for (let direction = 0; direction < 8; direction++)
      inside |= marks[cell + offsets[direction]!]! << direction;
    steps[cell] = terrain.steps[cell]! & inside;
  }
  return { ...terrain, steps };
}
