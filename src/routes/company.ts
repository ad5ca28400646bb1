import { withLoad } from '../campaign/commands/movement.ts';
import { creaturesNamed } from '../campaign/lookup.ts';
import type { Creature, State } from '../campaign/state.ts';
import { companyOf, takingUpTheFallen } from '../campaign/travel.ts';
import { type Courses, withCourses } from '../odds/course.ts';
import { type Effort, effortForEach, FULL_EFFORT } from '../odds/effort.ts';
import type { Fate } from '../odds/forecast.ts';
import { isDown, radiationFelt } from '../rules/character.ts';
import { Doors } from './doors.ts';
import type { Journey } from './journey.ts';
import { type Leg, legsOf, type Move } from './legs.ts';
import { Prospect } from './prospect.ts';
import { compareProspects } from './ranking.ts';
import { amongCompany } from './terrain.ts';
import { findWays, shortestWay, type Ways } from './ways.ts';

/** Some walkers, all whom they carry, and the fallen whom their leader takes up on setting out. */
export function allWhoGo(state: State, walkers: readonly Creature[]): Creature[] {
  const fallen = takingUpTheFallen(state, walkers[0]!).flatMap(({ who }) => creaturesNamed(state, who));
  return [...walkers.flatMap((member) => withLoad(state, member)), ...fallen];
}

/** What one of some who travel together meets on their moves. */
export function legsAmong(
  state: State,
  company: readonly Creature[],
  member: Creature,
  moves: readonly Move[],
): Leg[] {
  return legsOf(state, member, new Doors(amongCompany(state, company, member), member, 'none'), moves);
}

function endOf(courses: Courses, legs: readonly Leg[]): Fate {
  return courses.walk(legs.map(({ ground }) => ground)).at(-1) ?? courses.start().fate();
}

function exposedAmong(state: State, company: readonly Creature[]): Creature[] {
  return company.filter((member) => !member.dead && radiationFelt(member, state.rules) !== 'none');
}

/** The likeliest to fall on a way, carried or not; or someone who is down already, and as likely to die on it. */
export function mostAtRisk(
  state: State,
  company: readonly Creature[],
  way: readonly Move[],
  effort: Effort,
): Creature | undefined {
  const exposed = exposedAmong(state, company);
  if (exposed.length < 2) return exposed[0];
  const share = effortForEach(exposed.length, effort);
  const follow = <T>(member: Creature, work: (courses: Courses, legs: Leg[]) => T): T => {
    const legs = legsAmong(state, company, member, way);
    return withCourses(state, member, { rounds: way.length }, (courses) => work(courses, legs), share);
  };
  const fallen = exposed.filter((member) => isDown(member, state.rules));
  const [weakest] = exposed
    .filter((member) => !fallen.includes(member))
    .map((member) => ({
      member,
      prospect: follow(member, (courses, legs) => Prospect.start(courses).along(legs)),
    }))
    .sort((a, b) => compareProspects(b.prospect, a.prospect));
  let [worst, risk] = [weakest?.member, 1 - (weakest?.prospect.standing ?? 1)];
  for (const member of fallen) {
    const { dead } = follow(member, endOf);
    if (dead >= risk) [worst, risk] = [member, dead];
  }
  return worst;
}

/** A way for someone else's sake may cost the walker this much of their chance. */
const NEAR_CHANCE = 0.01;

/**
 * The ways of a walker who may lead or carry others, with room for the largest who walks. The safest is that of the
 * one most at risk, unless it is worse for a lone carrier than their own, or for a party's leader than the shortest.
 */
export function waysTogether(
  journey: Journey,
  seconds?: number,
  effort: Effort = FULL_EFFORT,
): Ways | undefined {
  const { state, creature: walker, doors } = journey;
  const walkers = companyOf(state, walker);
  const company = allWhoGo(state, walkers);
  if (company.length === 1) return findWays(journey, seconds, effort);

  const size = Math.max(...walkers.map((member) => member.size));
  const [part, half] = [effortForEach(8, effort), effortForEach(2, effort)];
  const journeyFor = (member: Creature): Journey => {
    const met = amongCompany(state, company, member);
    const creature = { ...member, token: walker.token, size };
    return { ...journey, state: met, creature, doors: doors.asMetBy(met, creature) };
  };
  const waysFor = (member: Creature): Ways | undefined => {
    const ways = findWays(journeyFor(member), seconds, half);
    if (!ways) return undefined;
    const shortest = legsOf(state, walker, doors, ways.shortest);
    const safest = ways.safest === ways.shortest ? shortest : legsOf(state, walker, doors, ways.safest);
    return { ...ways, shortest, safest };
  };
  const [exposed = walker] = exposedAmong(state, company);
  const direct = shortestWay(journeyFor(exposed));
  if (!direct) return undefined;
  const weakest = mostAtRisk(state, company, direct, part) ?? walker;
  if (weakest.id === walker.id) return waysFor(walker);

  const theirs = waysFor(weakest);
  const own = walkers.length === 1 ? waysFor(walker) : undefined;
  if (!theirs) return own;
  const [offered, rival] = [theirs.safest, own?.safest ?? theirs.shortest];
  const isDear = (courses: Courses): boolean =>
    endOf(courses, offered).standing < endOf(courses, rival).standing - NEAR_CHANCE;
  const rounds = Math.max(offered.length, rival.length);
  return offered !== rival && withCourses(state, walker, { rounds }, isDear, part)
    ? (own ?? waysFor(walker))
    : theirs;
}
