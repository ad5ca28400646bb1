import { Refusal } from '../base/refusal.ts';
import { validate } from '../base/validate.ts';
import { creatureNamed } from '../campaign/lookup.ts';
import { type State, tableFields } from '../campaign/state.ts';
import { speedOn } from '../campaign/travel.ts';
import type { Square } from '../map/game-map.ts';
import { canStand } from '../map/path.ts';
import { checkOnMap } from '../map/size.ts';
import { isDown } from '../rules/character.ts';
import { termsOf } from '../rules/levels.ts';
import { sceneUnder, terrainFor } from './terrain.ts';
import { type Walk, walkOf } from './walk.ts';
import { type Journey, safestWay, shortestWay } from './ways.ts';

export interface RouteOptions {
  /** Where its top left square should end. Without it, the route leads out of the field. */
  to?: Square | undefined;
  /** Squares in a move, if not the creature's own speed. */
  speed?: number | undefined;
}

export interface Routes {
  /** The least expected damage. Of equal ways it is the shortest if that is one, or else takes the fewest rounds. */
  safest: Walk;
  /** The fewest squares, at full speed. */
  shortest: Walk;
  /** Whether the shortest way is also the safest, so that there is only one to show. */
  same: boolean;
  /** The one with the better chance of arriving conscious or, if that is equal, the safest. */
  recommended: 'safest' | 'shortest';
}

/** Finds the safest and the shortest way for a creature on a map, each with its exact odds. */
export function findRoutes(state: State, who: string, { to, speed }: RouteOptions = {}): Routes {
  const creature = creatureNamed(state, who);
  const { name, size } = creature;
  const { map } = sceneUnder(state, creature);
  const squares = validate(tableFields.speed, speed ?? speedOn(state, creature), ['speed']);
  if (isDown(creature, state.rules)) throw new Refusal('not-allowed', `${name} is not on their feet`);
  if (squares === 0) throw new Refusal('not-allowed', `${name} has a speed of 0, and cannot go anywhere`);
  if (to) checkOnMap(map, to, size, 'The goal');
  if (to && !canStand(map, { ...to, size }))
    throw new Refusal('blocked', `${name} cannot stand at ${to.x},${to.y}`);
  const goal = to ? { x: to.x, y: to.y } : { level: 0 as const };
  const journey: Journey = { state, creature, terrain: terrainFor(state, creature), speed: squares, goal };
  const shortLegs = shortestWay(journey);
  if (!shortLegs) {
    const where = to ? `to ${to.x},${to.y}` : `out of the ${termsOf(state.rules).hazard} on this map`;
    throw new Refusal('blocked', `${name} has no open way ${where}`);
  }
  const safeLegs = safestWay(journey, shortLegs);
  const same = safeLegs === shortLegs;
  const shortest = walkOf(state, creature, shortLegs);
  const safest = same ? shortest : walkOf(state, creature, safeLegs);
  const isShortBetter = shortest.standing > safest.standing * (1 + 1e-12);
  return { safest, shortest, same, recommended: isShortBetter ? 'shortest' : 'safest' };
}
