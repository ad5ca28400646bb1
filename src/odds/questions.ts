import { type HotLevel, type Level, levelsUpTo, worse } from '../base/level.ts';
import { refuseAbove } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { roundedUp } from '../base/time.ts';
import { ExposureReader, paceOfStay } from '../campaign/exposure.ts';
import { creatureNamed, creaturesNamed } from '../campaign/lookup.ts';
import type { Creature, State } from '../campaign/state.ts';
import { canCollapse, isDown, radiationFelt } from '../rules/character.ts';
import { topLevel } from '../rules/levels.ts';
import type { Ground } from '../rules/types.ts';
import { aftermathOf } from './aftermath.ts';
import { type Estimable, marginAmong } from './chance.ts';
import { type Asked, type Bounds, type Courses, standingIn, withCourses } from './course.ts';
import { type Effort, effortForEach, FULL_EFFORT } from './effort.ts';
import type { Fate, Forecast, IsEnough } from './forecast.ts';
import { isPlain, PlainStay } from './plain-stay.ts';

const ROUNDS_AHEAD = 100;
const MOST_ROUNDS = 100_000;
/** A party's cards are all asked for after each action. */
const CARD_EFFORT = effortForEach(8);

/** Someone who stays put. Where the radiation is slow, its rounds are paces. */
interface Staying extends Bounds {
  state: State;
  creature: Creature;
  pace: number | undefined;
  /** The first round, and all later ones. */
  first: Ground;
  later: Ground;
}

/** For a creature that stays where it is, or is put in `level`. */
function stayingOf(
  state: State,
  creature: Creature,
  rounds: number,
  level: Level | undefined,
  pace: number | undefined,
): Staying {
  const felt = radiationFelt(creature, state.rules);
  // Immunity may end, so the stay itself looks at it in each round.
  const isPut = level !== undefined || felt === 'none';
  const here = !isPut
    ? new ExposureReader(state).felt(creature)
    : felt === 'fallout'
      ? 0
      : (level ?? new ExposureReader(state).around(creature));
  const later = standingIn(here);
  const first = isPut ? later : { here, crossed: creature.steppedUp };
  const step = pace ?? state.rules.numbers.roundSeconds;
  return { state, creature, rounds, pace, step, first, later, worstLevel: worse(here, first.crossed) };
}

function stayingAtOwnPace(state: State, who: string, rounds: number, level: Level | undefined): Staying {
  const creature = creatureNamed(state, who);
  return stayingOf(state, creature, rounds, level, paceOfStay(state, creature, level));
}

/** Takes a forecast through a stay, and gives the fate at its start and after each round, up to one that is enough. */
function fatesIn(staying: Staying, courses: Courses, forecast: Forecast, isEnough?: IsEnough): Fate[] {
  const { creature, rounds } = staying;
  const { step, subject } = courses;
  const later = courses.stay(staying.later);
  const first = staying.first === staying.later ? later : courses.stay(staying.first);
  const fates = [forecast.fate()];
  if (first !== later && rounds > 0) {
    const { roundSeconds } = subject;
    const moving = Math.min(step, roundedUp(creature.steppedFor ?? roundSeconds, roundSeconds));
    if (moving > 0) forecast.passPace(first, moving);
    if (moving < step) forecast.passPace(later, step - moving);
    fates.push(forecast.fate());
  }
  for (let fate = fates.at(-1)!; fates.length <= rounds && !isEnough?.(fate); fates.push(fate)) {
    if (forecast.isOver) continue;
    forecast.passPace(later, step);
    fate = forecast.fate();
  }
  return fates;
}

/** A quicker stand-in for the forecast of a stay, if it needs no more. */
function plainStayOf(
  { state, first, later, pace }: Staying,
  courses: Courses,
  asked: Asked,
): PlainStay | undefined {
  const { subject, outlook } = courses;
  const stay = courses.stay(later);
  if (pace || !isPlain(subject, stay, outlook) || (first !== later && courses.stay(first) !== stay))
    return undefined;
  return new PlainStay(subject, courses.outlookFor(asked), stay, state.clock);
}

function withStay<T>(staying: Staying, effort: Effort, work: (courses: Courses) => T): T {
  return withCourses(staying.state, staying.creature, staying, work, effort);
}

function fatesOf(staying: Staying, effort: Effort, isEnough?: IsEnough): Fate[] {
  return withStay(
    staying,
    effort,
    (courses) =>
      plainStayOf(staying, courses, 'fate')?.fates(staying.rounds, isEnough) ??
      fatesIn(staying, courses, courses.startAskedFor('fate'), isEnough),
  );
}

export interface Endurance extends Estimable {
  /** What the risk is of: collapse, which includes death; or death, for those who cannot collapse any further. */
  risk: 'collapse' | 'death';
  /** The chance that it comes in the very next round. */
  nextRound: number;
  /** The most rounds with a risk of 5% or less, and of 50% or less. */
  safeRounds: number;
  evenRounds: number;
  /** How far it looked. A count that equals this may really be more. */
  roundsAhead: number;
  /** In slow radiation, the seconds that each of these "rounds" takes. */
  pace?: number;
}

/** How long a creature can stay where it is, or in `level`. */
export function endurance(state: State, who: string, level?: Level, effort: Effort = CARD_EFFORT): Endurance {
  const staying = stayingAtOwnPace(state, who, ROUNDS_AHEAD, level);
  const risk = canCollapse(state.rules) && !isDown(staying.creature, state.rules) ? 'collapse' : 'death';
  const chanceIn = (fate: Fate): number => (risk === 'collapse' ? fate.collapsed : fate.dead);
  // A risk of exactly one in twenty has not passed 5%, whatever rounding makes of it.
  const isOver = (fate: Fate, limit: number): boolean => chanceIn(fate) > limit + 1e-12;
  const fates = fatesOf(staying, effort, (fate) => isOver(fate, 0.5));
  const roundsWithin = (limit: number): number =>
    Math.max(
      0,
      fates.findLastIndex((fate) => !isOver(fate, limit)),
    );
  // The dead have only the fate that they start with.
  const next = fates[1] ?? fates[0]!;
  return {
    risk,
    nextRound: chanceIn(next),
    safeRounds: roundsWithin(0.05),
    evenRounds: roundsWithin(0.5),
    roundsAhead: ROUNDS_AHEAD,
    ...marginAmong([next]),
    ...(staying.pace && { pace: staying.pace }),
  };
}

export interface StayOdds extends Estimable {
  /** From now, at index 0, to the end of the last round. */
  byRound: Fate[];
  /** The chance of being alive after the last round with each number of HP. */
  hp: Record<number, number>;
  /** In slow radiation, the seconds that each "round" takes. */
  pace?: number;
}

/** How a creature fares, round by round, if it stays where it is or in `level`. */
export function oddsOfStaying(state: State, who: string, rounds: number, level?: Level): StayOdds {
  const creature = creatureNamed(state, who);
  return oddsOfStayingAt(paceOfStay(state, creature, level), state, creature, rounds, level);
}

/** The same for "rounds" of `pace` seconds, whatever the pace of the level. */
export function oddsOfStayingAt(
  pace: number | undefined,
  state: State,
  creature: Creature,
  rounds: number,
  level?: Level,
  effort: Effort = FULL_EFFORT,
): StayOdds {
  checkRounds(rounds);
  const staying = stayingOf(state, creature, rounds, level, pace);
  return withStay(staying, effort, (courses) => {
    const plain = plainStayOf(staying, courses, 'fate and HP');
    const fates = plain?.fates(rounds);
    if (fates) return { byRound: fates, hp: plain!.hp() };
    const forecast = courses.startAskedFor('fate and HP');
    const byRound = fatesIn(staying, courses, forecast);
    return { byRound, hp: forecast.hp(), ...marginAmong([byRound[0]!]), ...(pace && { pace }) };
  });
}

/** The same stay's `byRound` alone. It is what a card's `endurance` is read from. */
export function fatesOfStaying(
  state: State,
  who: string,
  rounds: number,
  level?: Level,
  effort: Effort = FULL_EFFORT,
): Fate[] {
  checkRounds(rounds);
  return fatesOf(stayingAtOwnPace(state, who, rounds, level), effort);
}

function checkRounds(rounds: number): void {
  refuseAbove(MOST_ROUNDS, rounds, 'rounds');
  if (!Number.isInteger(rounds) || rounds < 0)
    throw new Refusal('bad-input', 'rounds must be a whole number, 0 or more');
}

/** How a creature is once it has stayed so long, got out at once, and let any sickness run its course. */
export function oddsAfterStaying(state: State, who: string, rounds: number, level?: Level): Fate {
  const staying = { ...stayingAtOwnPace(state, who, rounds, level), aftermath: aftermathOf(state.rules) };
  const follow = (courses: Courses): Fate => {
    const forecast = courses.startAskedFor('fate');
    fatesIn(staying, courses, forecast);
    // A forecast in which all have died has stopped its clock, and has nothing more to pass.
    if (!forecast.isOver) courses.recover(forecast);
    return forecast.fate();
  };
  return withStay(staying, effortForEach(2), follow);
}

export interface Readiness {
  id: string;
  name: string;
  levels: Record<HotLevel, Endurance>;
}

/** How long each of `who`, or every living creature, could stay in each level, as it is now. */
export function partyAgainstLevels(state: State, who?: readonly string[]): Readiness[] {
  const levels = levelsUpTo(topLevel(state.rules)).slice(1);
  const living = (who ? creaturesNamed(state, who) : state.creatures).filter(({ dead }) => !dead);
  const effort = effortForEach(Math.max(8, living.length * levels.length));
  return living.map(({ id, name }) => ({
    id,
    name,
    levels: Object.fromEntries(
      levels.map((level) => [level, endurance(state, id, level, effort)]),
    ) as Readiness['levels'],
  }));
}
