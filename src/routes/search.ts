import type { Level } from '../base/level.ts';
import type { Budget } from '../odds/budget.ts';
import type { Buildup } from '../rules/odds-hooks.ts';
import type { RoundCosts } from './round-costs.ts';
import type { RoundReach } from './round-reach.ts';

/** The cells that are best reached by one run of levels, a level for each round. */
export interface Frontier {
  cost: number;
  rounds: number;
  buildup: Buildup;
  /** The level of the latest round, and the frontier before it. */
  level: Level;
  before: Frontier | undefined;
  cells: number[];
}

/** Reaching one place, queueing one frontier and keeping track of one cell, in the budget's multiplications. */
const PLACE_WORK = 60;
const FRONTIER_WORK = 10_000;
const CELL_WORK = 50;

export interface Search {
  reach: RoundReach;
  costs: RoundCosts;
  cellCount: number;
  budget: Budget;
  /** What was stepped up into before the first round's move. */
  steppedUp: Level;
  /** Squares in a move, and in the first. */
  speed: number;
  firstMove: number;
  /** Ways that cost this much are not followed. */
  bound: number;
  /** Frontiers to go on from besides the first, each with its cost so far. */
  lateStarts?: readonly Frontier[];
}

/**
 * Gives frontiers in order of cost and then of rounds. It is Dijkstra's search over cell and buildup, but all the
 * cells that share a history move as one, so an open field costs about as much as flooding it.
 */
export function* frontiersFrom(cells: number[], buildup: Buildup, search: Search): Generator<Frontier> {
  const { reach, costs, budget } = search;
  const visits = new Visits(search.cellCount, costs.lastChange, budget);
  const queue = search.lateStarts?.toSorted((a, b) => byCost(b, a)) ?? [];
  let frontier: Frontier | undefined = { cost: 0, rounds: 0, buildup, level: 0, before: undefined, cells };
  for (; frontier; frontier = queue.pop()) {
    const before: Frontier = frontier;
    // A round that is under way is no match for a fresh one from the same square.
    if (before.before || (search.steppedUp === 0 && search.firstMove === search.speed))
      before.cells = visits.claim(before);
    if (before.cells.length === 0) continue;
    yield before;
    if (before.before) reach.spread(before.cells, search.speed);
    else reach.spread(before.cells, search.firstMove, search.steppedUp);
    budget.spend(FRONTIER_WORK + PLACE_WORK * reach.count);
    const inGear = costs.inRound(before.rounds);
    const successors = costs.levels.map(
      (level): Frontier => ({
        cost: before.cost + inGear.of(level, before.buildup),
        rounds: before.rounds + 1,
        buildup: inGear.after(level, before.buildup),
        level,
        before,
        cells: [],
      }),
    );
    sortByLevel(search, visits, successors);
    for (const successor of successors) if (successor.cells.length > 0) enqueue(queue, successor, byCost);
  }
}

function byCost(a: Frontier, b: Frontier): number {
  return a.cost - b.cost || a.rounds - b.rounds;
}

/** Gives each place that the round reached to the frontier for its level. */
function sortByLevel({ reach, bound }: Search, visits: Visits, successors: Frontier[]): void {
  for (let place = 0; place < reach.count; place++) {
    const cell = reach.cellAt(place);
    const successor = successors[reach.levelAt(place)]!;
    if (successor.cost < bound && visits.isNew(cell, successor)) successor.cells.push(cell);
  }
}

/** Keeps the queue sorted with the best last. */
export function enqueue<T>(queue: T[], item: T, compare: (a: T, b: T) => number): void {
  let low = 0;
  let high = queue.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (compare(queue[middle]!, item) > 0) low = middle + 1;
    else high = middle;
  }
  queue.splice(low, 0, item);
}

/**
 * The least buildup with which each cell has been reached. A dearer way there is of use only if it has less,
 * or gets there sooner while there is gear to run out.
 */
class Visits {
  private readonly budget: Budget;
  /** For each cell, 1 once it has been reached with nothing built up. */
  private readonly fresh: Int32Array;
  /** By kind of buildup and then by cell: the fewest rounds plus one, or 0 where no frontier has been. */
  private readonly fewest: (Int32Array | undefined)[] = [];
  private readonly lastChange: number;
  /** For each array of marks, the round of each mark. It is kept only while that matters. */
  private readonly reachedIn = new Map<Int32Array, Int32Array>();

  constructor(cellCount: number, lastChange: number, budget: Budget) {
    this.lastChange = lastChange;
    this.budget = budget;
    this.fresh = new Int32Array(cellCount);
  }

  isNew(cell: number, { buildup, rounds }: Frontier): boolean {
    if (this.fresh[cell] !== 0 && !this.isSooner(this.fresh, cell, rounds)) return false;
    if (!buildup) return true;
    const marks = this.fewest[buildup.kind];
    const known = marks?.[cell] ?? 0;
    return known === 0 || buildup.rounds + 1 < known || this.isSooner(marks!, cell, rounds);
  }

  private isSooner(marks: Int32Array, cell: number, rounds: number): boolean {
    return rounds < this.lastChange && rounds < this.reachedIn.get(marks)![cell]!;
  }

  /** Records the cells that are new, and gives them. */
  claim(frontier: Frontier): number[] {
    const { cells, buildup, rounds } = frontier;
    if (buildup && !this.fewest[buildup.kind]) {
      this.budget.spend(CELL_WORK * this.fresh.length);
      this.fewest[buildup.kind] = new Int32Array(this.fresh.length);
    }
    const marks = buildup ? this.fewest[buildup.kind]! : this.fresh;
    if (this.lastChange > 0 && !this.reachedIn.has(marks))
      this.reachedIn.set(marks, new Int32Array(marks.length));
    const reachedIn = this.reachedIn.get(marks);
    const claimed: number[] = [];
    for (const cell of cells) {
      if (!this.isNew(cell, frontier)) continue;
      marks[cell] = (buildup?.rounds ?? 0) + 1;
      if (reachedIn) reachedIn[cell] = rounds;
      claimed.push(cell);
    }
    return claimed;
  }
}
