import { LEVELS, type Level } from '../base/level.ts';
import type { Budget } from '../odds/budget.ts';
import type { ExpectedDamage, Streak } from './expected-damage.ts';
import type { RoundReach } from './round-reach.ts';

/** The cells that are best reached by one run of levels, a level for each round. */
export interface Frontier {
  /** Expected damage in whole millionths, so that equal sums are equal. */
  cost: number;
  rounds: number;
  streak: Streak;
  /** The level of the latest round, and the frontier before it. */
  level: Level;
  before: Frontier | undefined;
  cells: number[];
}

export function costOf(damage: number): number {
  return Math.round(damage * 1e6);
}

/** Reaching one place and queueing one frontier, in the budget's multiplications. */
const PLACE_WORK = 60;
const FRONTIER_WORK = 10_000;

export interface Search {
  reach: RoundReach;
  damages: ExpectedDamage;
  cellCount: number;
  budget: Budget;
  /** What was stepped up into before the first round's move. */
  steppedUp: Level;
  /** Whether a cell reached at this cost can still be on a best way. */
  isPromising(cell: number, cost: number): boolean;
}

/**
 * Gives frontiers in order of cost and then of rounds. It is Dijkstra's search over cell and streak, but all the
 * cells that share a history move as one, so an open field costs about as much as flooding it.
 */
export function* frontiersFrom(cells: number[], streak: Streak, search: Search): Generator<Frontier> {
  const { reach, damages, budget } = search;
  const visits = new Visits(search.cellCount);
  const queue: Frontier[] = [];
  let frontier: Frontier | undefined = { cost: 0, rounds: 0, streak, level: 0, before: undefined, cells };
  for (; frontier; frontier = queue.pop()) {
    const before: Frontier = frontier;
    if (before.before || search.steppedUp === 0) before.cells = visits.claim(before.cells, before.streak);
    if (before.cells.length === 0) continue;
    yield before;
    reach.spread(before.cells, before.before ? 0 : search.steppedUp);
    budget.spend(FRONTIER_WORK + PLACE_WORK * reach.count);
    const successors = LEVELS.map(
      (level): Frontier => ({
        cost: before.cost + costOf(damages.damage(level, before.streak)),
        rounds: before.rounds + 1,
        streak: damages.after(level, before.streak),
        level,
        before,
        cells: [],
      }),
    );
    sortByLevel(search, visits, successors);
    for (const successor of successors) if (successor.cells.length > 0) enqueue(queue, successor);
  }
}

/** Gives each place that the reach reached to the frontier for its level. */
function sortByLevel({ reach, isPromising }: Search, visits: Visits, successors: Frontier[]): void {
  for (let place = 0; place < reach.count; place++) {
    const cell = reach.cellAt(place);
    const successor = successors[reach.levelAt(place)]!;
    if (visits.isNew(cell, successor.streak) && isPromising(cell, successor.cost)) successor.cells.push(cell);
  }
}

/** Keeps the queue sorted with the best last. */
function enqueue(queue: Frontier[], frontier: Frontier): void {
  let low = 0;
  let high = queue.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    const other = queue[middle]!;
    if ((other.cost - frontier.cost || other.rounds - frontier.rounds) > 0) low = middle + 1;
    else high = middle;
  }
  queue.splice(low, 0, frontier);
}

/** The shortest streak with which each cell has been reached. A dearer way there is of use only with a shorter. */
class Visits {
  /** By the streak's level, or 0 for none: its rounds plus one, and 0 where no frontier has been. */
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
