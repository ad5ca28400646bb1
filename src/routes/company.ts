import { withLoad } from '../campaign/commands/movement.ts';
import type { Creature, State } from '../campaign/state.ts';
import { companyOf } from '../campaign/travel.ts';
import { type Courses, withCourses } from '../odds/course.ts';
import { type Effort, effortForEach, FULL_EFFORT } from '../odds/effort.ts';
import type { Fate } from '../odds/forecast.ts';
import { exposureOn, isDown, radiationFelt } from '../rules/character.ts';
import { Doors } from './doors.ts';
import type { Journey } from './journey.ts';
import { type Leg, legsOf, type Move } from './legs.ts';
import { Outfits } from './outfits.ts';
import { Prospect } from './prospect.ts';
import { compareProspects } from './ranking.ts';
import { amongCompany } from './terrain.ts';
import { findWays, shortestWay, type Ways } from './ways.ts';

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

/** Another's legs as the walker meets them, in their own gear. */
function asWalked({ state, creature, doors }: Journey, legs: readonly Leg[]): Leg[] {
  const outfits = new Outfits(state, creature, legs.length);
  const isImmune = radiationFelt(creature, state.rules) === 'none';
  return legsOf(state, creature, doors, legs).map((own, round) => {
    const { beyond, ground: theirs } = legs[round]!;
    if (!beyond) return own;
    const ground = { here: isImmune ? 0 : theirs.here, crossed: own.ground.crossed };
    return { ...own, beyond, ...exposureOn(outfits.wornIn(round), ground), ground };
  });
}

/** A way for someone else's sake may cost the walker this much of the chance that the shortest gives. */
const NEAR_CHANCE = 0.01;

/** The ways of a walker who may lead or carry others. The safest is that of the one most at risk among them all. */
export function waysTogether(
  journey: Journey,
  seconds?: number,
  effort: Effort = FULL_EFFORT,
): Ways | undefined {
  const { state, creature: walker, doors } = journey;
  const company = companyOf(state, walker).flatMap((member) => withLoad(state, member));
  const others = exposedAmong(state, company).filter(({ id }) => id !== walker.id);
  if (others.length === 0) return findWays(journey, seconds, effort);

  const journeyFor = (member: Creature): Journey => {
    const met = amongCompany(state, company, member);
    const creature = { ...member, token: walker.token, size: walker.size };
    return { ...journey, state: met, creature, doors: doors.asMetBy(met, creature) };
  };
  const direct = shortestWay(journeyFor(others[0]!));
  const [part, half] = [effortForEach(8, effort), effortForEach(2, effort)];
  const weakest = direct && mostAtRisk(state, company, direct, part)!;
  if (weakest?.id === walker.id) return findWays(journey, seconds, half);
  const theirs = weakest && findWays(journeyFor(weakest), seconds, half);
  if (!theirs) return undefined;
  const shortest = asWalked(journey, theirs.shortest);
  if (theirs.safest === theirs.shortest) return { ...theirs, shortest, safest: shortest };
  const safest = asWalked(journey, theirs.safest);
  const costsTheWalker = (courses: Courses): boolean =>
    endOf(courses, safest).standing < endOf(courses, shortest).standing - NEAR_CHANCE;
  const rounds = Math.max(safest.length, shortest.length);
  return withCourses(state, walker, { rounds }, costsTheWalker, part)
    ? findWays(journey, seconds, half)
    : { ...theirs, shortest, safest };
}
