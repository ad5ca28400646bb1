import { Refusal } from '../base/refusal.ts';
import { validate } from '../base/validate.ts';
import { creatureNamed } from '../campaign/lookup.ts';
import { type Creature, type State, tableFields } from '../campaign/state.ts';
import { companyOf, speedOn } from '../campaign/travel.ts';
import { cellAt } from '../map/flood.ts';
import type { Square } from '../map/game-map.ts';
import { checkOnMap } from '../map/size.ts';
import { effortForEach } from '../odds/effort.ts';
import { isDown } from '../rules/character.ts';
import { termsOf } from '../rules/levels.ts';
import { waysTogether } from './company.ts';
import { Doors } from './doors.ts';
import { type Journey, moveLeft } from './journey.ts';
import { carriedSources } from './terrain.ts';
import { type Walk, walkOf } from './walk.ts';
import { shortestWay } from './ways.ts';

export interface RouteOptions {
  /** Where its top left square should end. Without it, the route leads out of the field. */
  to?: Square | undefined;
  /** Squares in a move, if not the creature's own speed. */
  speed?: number | undefined;
  /** Which shut doors it may open: the ordinary ones, unless this says otherwise. */
  opens?: 'none' | 'ordinary' | 'all' | undefined;
}

export interface Routes {
  /** The best chance of arriving on their feet; then the least lasting harm; then the fewest rounds. */
  safest: Walk;
  /** The fewest squares, at full speed. */
  shortest: Walk;
  /** Whether the shortest way is also the safest, so that there is only one to show. */
  same: boolean;
  /** The one to take, which is always the safest. */
  recommended: 'safest' | 'shortest';
  /** False where there were too many ways to compare them all, so that `safest` is the safest that was found. */
  isSearchedThrough: boolean;
}

/** A creature's journey from where it stands. It refuses one that cannot begin, or has nowhere to end. */
export function journeyOf(
  state: State,
  creature: Creature,
  { to, speed, opens = 'ordinary' }: RouteOptions,
): Journey {
  const { name } = creature;
  const company = companyOf(state, creature);
  const size = Math.max(...company.map((member) => member.size));
  const doors = new Doors(state, creature, opens);
  const squares = validate(tableFields.speed, speed ?? speedOn(state, creature), ['speed']);
  if (squares === 0) throw new Refusal('not-allowed', `${name} has a speed of 0, and cannot go anywhere`);
  if (to) checkOnMap(doors.scene.map, to, size, 'The goal');
  if (to && doors.passable().solid[cellAt(doors.terrain(), to.x, to.y)])
    throw new Refusal('blocked', `${name} cannot stand at ${to.x},${to.y}`);
  const firstMove = moveLeft(company, squares);
  return {
    state,
    creature,
    doors,
    speed: squares,
    firstMove,
    goal: to ? { x: to.x, y: to.y } : { level: 0 },
  };
}

/** Why a journey has no way, for the GM, who may not have thought of a secret door. */
export function noWay(journey: Journey): Refusal {
  const { state, creature, goal } = journey;
  if ('level' in goal && carriedSources(state, creature).length > 0 && journey.doors.terrain().least > 0)
    return new Refusal('blocked', `${creature.name} has no open way out, as a source is carried along`);
  const where =
    'level' in goal ? `out of the ${termsOf(state.rules).hazard} on this map` : `to ${goal.x},${goal.y}`;
  const hasWay = (which: 'ordinary' | 'all'): boolean => {
    const doors = new Doors(state, creature, which);
    return doors.shut.length > journey.doors.shut.length && shortestWay({ ...journey, doors }) !== undefined;
  };
  const hint = hasWay('ordinary')
    ? ', except through a shut door'
    : hasWay('all')
      ? ', except through a secret door'
      : '';
  return new Refusal('blocked', `${creature.name} has no open way ${where}${hint}`);
}

/** Finds the safest and the shortest way for a creature on a map, each with its odds. */
export function findRoutes(state: State, who: string, options: RouteOptions = {}): Routes {
  const creature = creatureNamed(state, who);
  if (creature.token && isDown(creature, state.rules))
    throw new Refusal('not-allowed', `${creature.name} is not on their feet`);
  const journey = journeyOf(state, creature, options);
  const ways = waysTogether(journey);
  if (!ways) throw noWay(journey);
  const same = ways.safest === ways.shortest;
  const effort = effortForEach(same ? 1 : 2);
  const shortest = walkOf(state, creature, ways.shortest, effort);
  const safest = same ? shortest : walkOf(state, creature, ways.safest, effort);
  return { safest, shortest, same, recommended: 'safest', isSearchedThrough: ways.isSearchedThrough };
}
