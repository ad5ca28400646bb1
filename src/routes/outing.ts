import type { Level } from '../base/level.ts';
import { Refusal } from '../base/refusal.ts';
import type { Opening } from '../campaign/commands/march.ts';
import { creaturesNamed, requireScene } from '../campaign/lookup.ts';
import type { Creature, State } from '../campaign/state.ts';
import { canWalk, mapPace, speedOfAll } from '../campaign/travel.ts';
import type { Square } from '../map/game-map.ts';
import { checkOnMap } from '../map/size.ts';
import { effortForEach } from '../odds/effort.ts';
import type { Ground } from '../rules/types.ts';
import { legsAmong, mostAtRisk } from './company.ts';
import type { Journey } from './journey.ts';
import { type Move, scenesAfter } from './legs.ts';
import { journeyOf, noWay, type RouteOptions } from './route.ts';
import { amongCompany } from './terrain.ts';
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
  /** Where they come out, if not at the start, because that is in radiation. */
  exit?: Square;
  /** The true level where they end, if they do not get clear. */
  endsIn?: Level;
  /** The true levels that each meets in each round, so that they hold for any gear. */
  members: { id: string; there: Ground[]; stay: Ground; back: Ground[] }[];
}

/** The work that each way's search by real odds may take, in seconds. */
const SEARCH = 0.025;
/** For each of the two ways: first to find who is most at risk, and then to choose that one's way. */
const EFFORT = effortForEach(8);

/** A campaign with some creatures on one square, at the start of a round. Their loads go along. */
function gathered(state: State, ids: readonly string[], scene: string, { x, y }: Square): State {
  const creatures = state.creatures.map((creature) => {
    if (!ids.includes(creature.id) && !ids.includes(creature.carriedBy!)) return creature;
    const { moved, pace, steppedFor, away, ...rest } = creature;
    return { ...rest, token: { scene, x, y }, standsIn: 0, steppedUp: 0, fallout: [] };
  });
  return { ...state, creatures };
}

/** Those of a party who can walk, the largest first. */
function walkersAmong(state: State, ids: readonly string[]): Creature[] {
  const walkers = creaturesNamed(state, ids).filter((member) => canWalk(state, member));
  if (walkers.length === 0) throw new Refusal('not-allowed', 'none of those who would go can walk');
  return walkers.sort((a, b) => b.size - a.size);
}

/** One member's part in a party's journey, which has room for the largest and goes at the speed of the slowest. */
function journeyAmong(state: State, ids: readonly string[], member: Creature, route: RouteOptions): Journey {
  const walkers = walkersAmong(state, ids);
  return journeyOf(
    amongCompany(state, creaturesNamed(state, ids), member),
    { ...member, size: walkers[0]!.size },
    { ...route, speed: speedOfAll(state, walkers) },
  );
}

/** The nearest square to a party that is out of the map's radiation, if it stands in some and can walk to one. */
function nearestExit(state: State, ids: readonly string[], route: RouteOptions): Square | undefined {
  const journey = journeyAmong(state, ids, { ...walkersAmong(state, ids)[0]!, immune: [] }, route);
  const last = shortestWay({ ...journey, goal: { level: journey.doors.terrain().least } })?.at(-1);
  return last?.beyond ? undefined : last?.path.at(-1);
}

/** The way that is safest for the one who would fare worst on the shortest. */
function wayTogether(state: State, ids: readonly string[], route: RouteOptions): Move[] {
  const walkers = walkersAmong(state, ids);
  const journeyFor = (member: Creature): Journey => journeyAmong(state, ids, member, route);
  const first = journeyFor(walkers[0]!);
  checkOnMap(first.doors.scene.map, first.creature.token!, first.creature.size, 'The start');
  const shortest = shortestWay(first);
  if (!shortest) throw noWay(first);
  const member = mostAtRisk(state, creaturesNamed(state, ids), shortest, EFFORT);
  return (member && findWays(journeyFor(member), SEARCH, EFFORT)?.safest) ?? shortest;
}

/**
 * The way that some take together to a goal and back, at the speed of the slowest. Doors that they open stay open.
 * If the start is in radiation by then, they come out to the clear ground that is nearest to it.
 */
export function outingOf(campaign: State, who: readonly string[], options: OutingOptions): Outing {
  const { to, secretDoors = false } = options;
  const party = creaturesNamed(campaign, who);
  const ids = party.map(({ id }) => id);
  const scene = requireScene(campaign, options.map ?? party.find(({ token }) => token)?.token?.scene);
  const from = options.from ?? party.find(({ token }) => token?.scene === scene.id)?.token;
  if (!from)
    throw new Refusal('not-allowed', `none of them is on ${scene.name}, so say where they set out from`);
  const state = gathered(campaign, ids, scene.id, from);
  const opens = secretDoors ? 'all' : 'ordinary';
  const there = wayTogether(state, ids, { to, opens });
  const scenes = scenesAfter(state, scene, there);
  const grounds = (now: State, moves: Move[]): Ground[][] =>
    creaturesNamed(now, ids).map((member, _, party) =>
      legsAmong(now, party, member, moves).map(({ ground }) => ground),
    );
  const goingIn = grounds(state, there);
  const atGoal = gathered({ ...state, scenes }, ids, scene.id, to);
  const exit = nearestExit(gathered(atGoal, ids, scene.id, from), ids, { opens });
  const back = wayTogether(atGoal, ids, { to: exit ?? { x: from.x, y: from.y }, opens });
  const comingOut = grounds(atGoal, back);
  const stays = grounds(atGoal, [{ path: [to] }]).flat();
  const endsIn = Math.max(...stays.map((stay, place) => (comingOut[place]!.at(-1) ?? stay).here));
  const pace = mapPace(state, scene);
  return {
    state,
    ...(pace && { pace }),
    there: there.map(({ path }) => path),
    back: back.map(({ path }) => path),
    doors: [...there, ...back].flatMap(({ opens = [] }) => opens),
    ...(exit && { exit }),
    ...(endsIn > 0 && { endsIn }),
    members: ids.map((id, place) => ({
      id,
      there: goingIn[place]!,
      stay: stays[place]!,
      back: comingOut[place]!,
    })),
  };
}
