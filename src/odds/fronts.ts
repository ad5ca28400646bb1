import { LEVELS, type Level } from '../base/level.ts';
import type { Budget } from './budget.ts';
import type { Stride } from './stride.ts';
import type { Streak, Toll } from './toll.ts';

/** The cells that are best reached by one run of levels, a level for each round. */
export interface Front {
  /** Expected damage in whole millionths, so that equal sums are equal. */
  cost: number;
  rounds: number;
  streak: Streak;
  /** The level of the latest round, and the front before it. */
  level: Level;
  before: Front | undefined;
  cells: number[];
}

export function costOf(damage: number): number {
  return Math.round(damage * 1e6);
}

/** Reaching one place and queueing one front, in the budget's multiplications. */
const PLACE_WORK = 60;
const FRONT_WORK = 10_000;

export interface Search {
  stride: Stride;
  toll: Toll;
  cellCount: number;
  budget: Budget;
  /** What was stepped up into before the first round's move. */
  steppedUp: Level;
  /** Whether a cell reached at this cost can still be on a best way. */
  isPromising(cell: number, cost: number): boolean;
}

/**
 * Gives fronts in order of cost and then of rounds. It is Dijkstra's search over cell and streak, but all the
 * cells that share a history move as one, so an open field costs about as much as flooding it.
 */
export function* frontsFrom(cells: number[], streak: Streak, search: Search): Generator<Front> {
  const { stride, toll, budget } = search;
  const visits = new Visits(search.cellCount);
  const queue: Front[] = [];
  let front: Front | undefined = { cost: 0, rounds: 0, streak, level: 0, before: undefined, cells };
  for (; front; front = queue.pop()) {
    const before: Front = front;
    if (before.before || search.steppedUp === 0) before.cells = visits.claim(before.cells, before.streak);
    if (before.cells.length === 0) continue;
    yield before;
    stride.spread(before.cells, before.before ? 0 : search.steppedUp);
    budget.spend(FRONT_WORK + PLACE_WORK * stride.count);
    const sequels = LEVELS.map(
      (level): Front => ({
        cost: before.cost + costOf(toll.damage(level, before.streak)),
        rounds: before.rounds + 1,
        streak: toll.after(level, before.streak),
        level,
        before,
        cells: [],
      }),
    );
    deal(search, visits, sequels);
    for (const sequel of sequels) if (sequel.cells.length > 0) enqueue(queue, sequel);
  }
}

/** Gives each place that the stride reached to the front for its level. */
function deal({ stride, isPromising }: Search, visits: Visits, sequels: Front[]): void {
  for (let place = 0; place < stride.count; place++) {
    const cell = stride.cellAt(place);
    const sequel = sequels[stride.levelAt(place)]!;
    if (visits.isNew(cell, sequel.streak) && isPromising(cell, sequel.cost)) sequel.cells.push(cell);
  }
}

/** Keeps the queue sorted with the best last. */
function enqueue(queue: Front[], front: Front): void {
  let low = 0;
  let high = queue.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    const other = queue[middle]!;
    if ((other.cost - front.cost || other.rounds - front.rounds) > 0) low = middle + 1;
    else high = middle;
  }
  queue.splice(low, 0, front);
}

/** The shortest streak with which each cell has been reached. A dearer way there is of use only with a shorter. */
class Visits {
  /** By the streak's level, or 0 for none: its rounds plus one, and 0 where no front has been. */
  private readonly shortest: Int32Array[];

  constructor(cellCount: number) {
    this.shortest = LEVELS.map(() => new Int32Array(cellCount));
  }

  isNew(cell: number, streak: Streak): boolean {
    if (this.shortest[0]![cell] !== 0) return false;
    if (!streak) return true;
    const known = this.shortest[streak.level]![cell]!;
    return known === 0 || streak.rounds + 1 < known;
  }

  /** Records the cells that are new, and gives them. */
  claim(cells: readonly number[], streak: Streak): number[] {
    const shortest = this.shortest[streak?.level ?? 0]!;
    const claimed: number[] = [];
    for (const cell of cells) {
      if (!this.isNew(cell, streak)) continue;
      shortest[cell] = (streak?.rounds ?? 0) + 1;
      claimed.push(cell);
    }
    return claimed;
  }
}
