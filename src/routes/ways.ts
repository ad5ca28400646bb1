import type { Level } from '../base/level.ts';
import type { Creature, State } from '../campaign/state.ts';
import { cellAt, squareAt } from '../map/flood.ts';
import type { Square } from '../map/game-map.ts';
import { costsOf, wayTo } from '../map/way.ts';
import { Budget } from '../odds/budget.ts';
import { RoundCosts } from './round-costs.ts';
import { RoundReach } from './round-reach.ts';
import { type Frontier, frontiersFrom } from './search.ts';
import { floodFromCells, floodOut, type Terrain } from './terrain.ts';
import { inRounds, type Leg, legsOf, steppedUpBy } from './walk.ts';

/** A creature on its way to one square, or to anywhere at `level` or less. */
export interface Journey {
  state: State;
  creature: Creature;
  terrain: Terrain;
  speed: number;
  goal: Square | { level: Level };
}

const TOO_MANY_WAYS =
  'there are too many ways across this map to find the safest. Try a nearer goal or a higher speed';

/** The way with the fewest squares, at full speed; nothing if there is none. */
export function shortestWay({ state, creature, terrain, speed, goal }: Journey): Leg[] | undefined {
  const flood =
    'level' in goal
      ? floodOut(terrain, goal.level)
      : floodFromCells(terrain, [cellAt(terrain, goal.x, goal.y)]);
  const path = wayTo(flood, creature.token!)?.way.reverse();
  return path && legsOf(state, creature, terrain, inRounds(path, speed, terrain.diagonals));
}

/** The way of least cost: `shortest` if none beats it, and otherwise the one of fewest rounds. */
export function safestWay(journey: Journey, shortest: Leg[]): Leg[] {
  const { state, creature, terrain, speed, goal } = journey;
  if (shortest.every(({ level }) => level === 0)) return shortest;
  const costs = new RoundCosts(state, creature, 2 * shortest.length + 4);
  const bound = costs.total(shortest);
  if (bound === 0) return shortest;
  const leastLeft = leastCostsLeft(journey, costs);
  const goalCell = 'level' in goal ? -1 : cellAt(terrain, goal.x, goal.y);
  const goalLevel = 'level' in goal ? goal.level : -1;
  const { x, y } = creature.token!;
  const steppedUp = steppedUpBy(creature, state);
  const reach = new RoundReach(terrain, speed, false);
  const frontiers = frontiersFrom([cellAt(terrain, x, y)], costs.start, {
    reach,
    costs,
    steppedUp,
    cellCount: terrain.levels.length,
    budget: new Budget(TOO_MANY_WAYS, 3),
    isPromising: (cell, cost) => cost + leastLeft(cell) < bound,
  });
  for (const frontier of frontiers) {
    const ends = frontier.cells.filter((cell) => cell === goalCell || terrain.levels[cell]! <= goalLevel);
    if (ends.length === 0) continue;
    const legs = legsOf(state, creature, terrain, pathsTo(frontier, ends, journey, steppedUp));
    // The search goes by a round's worst true level, and odd gear may make a milder one count for more.
    return costs.total(legs) < bound ? legs : shortest;
  }
  return shortest;
}

/**
 * A lower bound on the cost from each cell to the goal. Until a milder level is within a round's move, every round
 * ends in a worse one, and costs at least what the cheapest of those does.
 */
function leastCostsLeft({ terrain, speed, goal }: Journey, costs: RoundCosts): (cell: number) => number {
  const lowest = 'level' in goal ? goal.level : terrain.levels[cellAt(terrain, goal.x, goal.y)]!;
  const { levels } = costs;
  const cheapestAbove = (level: number): number =>
    level < lowest ? 0 : Math.min(...levels.slice(level + 1).map((above) => costs.least(above)));
  const bands = levels.slice(lowest, -1).map((level) => ({
    halves: costsOf(floodOut(terrain, level)),
    cost: cheapestAbove(level) - cheapestAbove(level - 1),
  }));
  const perRound = terrain.diagonals === 'alternating' ? 2 * speed + 1 : 2 * speed;
  return (cell) => {
    let left = 0;
    for (const { halves, cost } of bands) left += (((halves[cell]! - 1) / perRound) | 0) * cost;
    return left;
  };
}

/** Works back from one of `ends` through the frontiers, keeping as near to a straight line as they allow. */
function pathsTo(
  last: Frontier,
  ends: number[],
  { terrain, speed, creature }: Journey,
  steppedUp: Level,
): Square[][] {
  const apart = (cell: number, { x, y }: Square): number =>
    Math.hypot((cell % terrain.width) - x, Math.floor(cell / terrain.width) - y);
  const start = creature.token!;
  const reach = new RoundReach(terrain, speed, true);
  const paths: Square[][] = [];
  // Marks the cells where the round in hand can start.
  const roundOf = new Int32Array(terrain.levels.length);
  let end = ends.reduce((best, cell) => (apart(cell, start) < apart(best, start) ? cell : best));
  for (let frontier = last; frontier.before; frontier = frontier.before) {
    for (const cell of frontier.before.cells) roundOf[cell] = frontier.rounds;
    const already = frontier.before.before ? 0 : steppedUp;
    const to = squareAt(terrain, end);
    reach.spread([end], 0);
    let best = { place: -1, length: Infinity };
    for (let place = 0; place < reach.count; place++) {
      const cell = reach.cellAt(place);
      if (roundOf[cell] !== frontier.rounds || Math.max(already, reach.levelAt(place)) !== frontier.level)
        continue;
      const length = apart(cell, start) + apart(cell, to);
      if (length < best.length - 1e-9) best = { place, length };
    }
    paths.push(reach.trail(best.place).map((cell) => squareAt(terrain, cell)));
    end = reach.cellAt(best.place);
  }
  return paths.reverse();
}
