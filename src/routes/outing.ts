import { Refusal } from '../base/refusal.ts';
import type { Opening } from '../campaign/commands/march.ts';
import { creaturesNamed, requireScene } from '../campaign/lookup.ts';
import type { Creature, State } from '../campaign/state.ts';
import { canWalk, mapPace, speedOfAll } from '../campaign/travel.ts';
import { cellAt } from '../map/flood.ts';
import type { Square } from '../map/game-map.ts';
import { checkOnMap } from '../map/size.ts';
import { standingIn, withCourses } from '../odds/course.ts';
import type { Ground } from '../rules/types.ts';
import { Doors } from './doors.ts';
import { doorsOpenedBy, type Leg, legsOf, type Move } from './legs.ts';
import { Prospect } from './prospect.ts';
import { compareProspects } from './ranking.ts';
import { journeyOf, noWay } from './route.ts';
import { withDoorsOpen } from './terrain.ts';
import { findWays, shortestWay } from './ways.ts';

export interface OutingOptions {
  to: Square;
  /** Where they set out from together, if not where the first of them stands. */
  from?: Square | undefined;
  /** If not the map that the first of them is on, or else the one on the table. */
  map?: string | undefined;
  secretDoors?: boolean | undefined;
}

/** A party's way to a goal and back. */
export interface Outing {
  /** The campaign with the party at the start. */
  state: State;
  /** On a map with a pace, the seconds that each round takes. */
  pace?: number;
  /** The path of each round. */
  there: Square[][];
  back: Square[][];
  doors: Opening[];
  /** The true levels that each meets in each round, so that they hold for any gear. */
  members: { id: string; there: Ground[]; stay: Ground; back: Ground[] }[];
}

/** The work that each way's search by real odds may take, in seconds. */
const SEARCH = 0.025;

/** A campaign with some creatures on one square, at the start of a round. Their loads go along. */
function gathered(state: State, ids: readonly string[], scene: string, { x, y }: Square): State {
  const creatures = state.creatures.map((creature) => {
    if (!ids.includes(creature.id) && !ids.includes(creature.carriedBy!)) return creature;
    const { moved, pace, steppedFor, away, ...rest } = creature;
    return { ...rest, token: { scene, x, y }, standsIn: 0, steppedUp: 0, fallout: [] };
  });
  return { ...state, creatures };
}

function legsFor(state: State, member: Creature, moves: readonly Move[]): Leg[] {
  return legsOf(state, member, new Doors(state, member, 'none'), moves);
}

/** The way that is safest for the one who would fare worst on the shortest. It has room for the largest. */
function wayTogether(state: State, ids: readonly string[], to: Square, secretDoors: boolean): Move[] {
  const party = creaturesNamed(state, ids);
  const walkers = party.filter((member) => canWalk(state, member));
  if (walkers.length === 0) throw new Refusal('not-allowed', 'none of those who would go can walk');
  const size = Math.max(...walkers.map((member) => member.size));
  const options = { to, speed: speedOfAll(state, walkers), opens: secretDoors ? 'all' : 'ordinary' } as const;
  const journeyFor = (member: Creature): ReturnType<typeof journeyOf> =>
    journeyOf(state, { ...member, size }, options);
  const first = journeyFor(walkers.find((member) => member.size === size)!);
  checkOnMap(first.doors.scene.map, first.creature.token!, size, 'The start');
  const shortest = shortestWay(first);
  if (!shortest) throw noWay(first);
  const fares = walkers.map((member) => ({
    member,
    prospect: withCourses(state, member, shortest.length, (courses) =>
      Prospect.start(courses).along(legsFor(state, member, shortest)),
    ),
  }));
  const { member } = fares.sort((a, b) => compareProspects(b.prospect, a.prospect))[0]!;
  return findWays(journeyFor(member), SEARCH)?.safest ?? shortest;
}

/** The way that some take together to a goal and back, at the speed of the slowest. Doors that they open stay open. */
export function outingOf(campaign: State, who: readonly string[], options: OutingOptions): Outing {
  const { to, secretDoors = false } = options;
  const party = creaturesNamed(campaign, who);
  const ids = party.map(({ id }) => id);
  const scene = requireScene(campaign, options.map ?? party.find(({ token }) => token)?.token?.scene);
  const from = options.from ?? party.find(({ token }) => token?.scene === scene.id)?.token;
  if (!from)
    throw new Refusal('not-allowed', `none of them is on ${scene.name}, so say where they set out from`);
  const state = gathered(campaign, ids, scene.id, from);
  const there = wayTogether(state, ids, to, secretDoors);
  const map = withDoorsOpen(scene.map, doorsOpenedBy(there, { scene }));
  const scenes = state.scenes.map((each) => (each === scene ? { ...scene, map } : each));
  const grounds = (now: State, moves: Move[]): Ground[][] =>
    creaturesNamed(now, ids).map((member) => legsFor(now, member, moves).map(({ ground }) => ground));
  const goingIn = grounds(state, there);
  const atGoal = gathered({ ...state, scenes }, ids, scene.id, to);
  const back = wayTogether(atGoal, ids, { x: from.x, y: from.y }, secretDoors);
  const comingOut = grounds(atGoal, back);
  const pace = mapPace(state, scene);
  return {
    state,
    ...(pace && { pace }),
    there: there.map(({ path }) => path),
    back: back.map(({ path }) => path),
    doors: [...there, ...back].flatMap(({ opens = [] }) => opens),
    members: creaturesNamed(atGoal, ids).map((member, place) => {
      const terrain = new Doors(atGoal, member, 'none').terrain();
      const stay = standingIn(terrain.levels[cellAt(terrain, to.x, to.y)]!);
      return { id: member.id, there: goingIn[place]!, stay, back: comingOut[place]! };
    }),
  };
}
