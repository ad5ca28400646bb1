import { cellAt, squareAt } from '../map/flood.ts';
import type { Square } from '../map/game-map.ts';
import { Budget } from '../odds/budget.ts';
import type { Journey } from './journey.ts';
import { type Leg, steppedUpBy, waysThroughDoors } from './legs.ts';
import { corridorRound, roughWay } from './rough-way.ts';
import type { RoundCosts } from './round-costs.ts';
import { RoundReach } from './round-reach.ts';
import { frontiersFrom } from './search.ts';
import type { Terrain } from './terrain.ts';
import { pathsBack } from './trails.ts';

const TRIES_THROUGH_DOORS = 3;

/** The ways whose rounds add up to the least cost, with doors and without, where that is less than `shortest`'s. */
export function cheapestWays(journey: Journey, costs: RoundCosts, shortest: Leg[]): Leg[][] {
  return waysThroughDoors(
    journey,
    (terrain) => cheapestOn(journey, terrain, costs, shortest),
    TRIES_THROUGH_DOORS,
  );
}

function cheapestOn(
  journey: Journey,
  whole: Terrain,
  costs: RoundCosts,
  shortest: Leg[],
): Square[][] | undefined {
  const { state, creature, speed, firstMove, goal } = journey;
  const rough = roughWay(journey, whole);
  if (!rough) return undefined;
  const straight = shortest.flatMap(({ path }) => path.map(({ x, y }) => cellAt(whole, x, y)));
  const terrain = corridorRound(whole, [...rough, ...straight]);
  const goalLevel = 'level' in goal ? goal.level : -1;
  // A way out that leaves by an edge leaves where the rough way does.
  const goalCell = rough.at(-1)!;
  const steppedUp = steppedUpBy(creature, state);
  const reach = new RoundReach(terrain, false);
  const frontiers = frontiersFrom([rough[0]!], costs.start, {
    ...{ reach, costs, steppedUp, speed, firstMove },
    cellCount: terrain.levels.length,
    budget: new Budget('there are too many ways across this map to find the safest', 1),
    bound: costs.total(shortest),
  });
  for (const frontier of frontiers) {
    const ends = frontier.cells.filter((cell) => cell === goalCell || terrain.levels[cell]! <= goalLevel);
    if (ends.length === 0) continue;
    const trails = pathsBack(
      frontier,
      ends,
      journey,
      reach,
      (round, place) => reach.levelAt(place) === round.level,
    );
    return trails.map((cells) => cells.map((cell) => squareAt(terrain, cell)));
  }
  return undefined;
}
