import { type HotLevel, type Level, levelsUpTo } from '../base/level.ts';
import { refuseAbove } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { roundedUp } from '../base/time.ts';
import { ExposureReader, paceOfStay } from '../campaign/exposure.ts';
import { creatureNamed, creaturesNamed } from '../campaign/lookup.ts';
import type { Creature, State } from '../campaign/state.ts';
import { canCollapse, isDown, radiationFelt } from '../rules/character.ts';
import { topLevel } from '../rules/levels.ts';
import type { Ground } from '../rules/types.ts';
import { type Aftermath, aftermathOf } from './aftermath.ts';
import { type Estimable, marginAmong } from './chance.ts';
import { type Courses, standingIn, withCourses } from './course.ts';
import { type Effort, effortForEach, FULL_EFFORT } from './effort.ts';
import type { Fate, Forecast } from './forecast.ts';

const ROUNDS_AHEAD = 100;
const MOST_ROUNDS = 100_000;
/** A party's cards are all asked for after each action. */
const CARD_EFFORT = effortForEach(8);

/** The first round and all later ones, for a creature that stays where it is or is put in `level`. */
function groundsOf(state: State, creature: Creature, level: Level | undefined): [Ground, Ground] {
  const felt = radiationFelt(creature, state.rules);
  const exposures = new ExposureReader(state);
  // Immunity may end, so the stay itself looks at it in each round.
  if (level !== undefined || felt === 'none') {
    const each = standingIn(felt === 'fallout' ? 0 : (level ?? exposures.around(creature)));
    return [each, each];
  }
  const here = exposures.felt(creature);
  return [{ here, crossed: creature.steppedUp }, standingIn(here)];
}

/** Passes the `nth` round of a stay, counted from 1, or the `nth` pace where the radiation is slow. */
type Passing = (forecast: Forecast, nth: number) => void;

/** Answers a question about staying put for at most `rounds`, which are paces where the radiation is slow. */
function withStay<T>(
  state: State,
  creature: Creature,
  level: Level | undefined,
  [rounds, pace]: [count: number, seconds: number | undefined],
  effort: Effort,
  work: (forecast: Forecast, pass: Passing, courses: Courses) => T,
  aftermath?: Aftermath,
): T {
  const { roundSeconds } = state.rules.numbers;
  const [first, later] = groundsOf(state, creature, level);
  const step = pace ?? roundSeconds;
  const moveLeft = Math.min(step, roundedUp(creature.steppedFor ?? roundSeconds, roundSeconds));
  const follow = (courses: Courses): T =>
    work(
      courses.startWithoutTracks(),
      (forecast, nth) => {
        const moving = nth === 1 ? moveLeft : 0;
        if (moving > 0) forecast.passPace(courses.stay(first), moving);
        if (moving < step) forecast.passPace(courses.stay(later), step - moving);
      },
      courses,
    );
  return withCourses(state, creature, rounds, follow, effort, step, aftermath);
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
  const creature = creatureNamed(state, who);
  const pace = paceOfStay(state, creature, level);
  const risk = canCollapse(state.rules) && !isDown(creature, state.rules) ? 'collapse' : 'death';
  const found = withStay(state, creature, level, [ROUNDS_AHEAD, pace], effort, (forecast, pass) =>
    enduranceIn(forecast, pass, risk),
  );
  return pace ? { ...found, pace } : found;
}

function enduranceIn(forecast: Forecast, pass: Passing, risk: Endurance['risk']): Endurance {
  const found: Endurance = { risk, nextRound: 0, safeRounds: 0, evenRounds: 0, roundsAhead: ROUNDS_AHEAD };
  // A risk of exactly one in twenty has not passed 5%, whatever rounding makes of it.
  const isWithin = (chance: number, limit: number): boolean => chance <= limit + 1e-12;
  for (let round = 1; round <= ROUNDS_AHEAD; round++) {
    pass(forecast, round);
    const fate = forecast.fate();
    const chance = risk === 'collapse' ? fate.collapsed : fate.dead;
    if (round === 1) Object.assign(found, { nextRound: chance }, marginAmong([fate]));
    if (!isWithin(chance, 0.5)) break;
    found.evenRounds = round;
    if (isWithin(chance, 0.05)) found.safeRounds = round;
  }
  return found;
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
  refuseAbove(MOST_ROUNDS, rounds, 'rounds');
  if (!Number.isInteger(rounds) || rounds < 0)
    throw new Refusal('bad-input', 'rounds must be a whole number, 0 or more');
  return withStay(state, creature, level, [rounds, pace], effort, (forecast, pass) => {
    const byRound = [forecast.fate()];
    for (let round = 1; round <= rounds; round++) {
      if (forecast.isOver) byRound.push(byRound.at(-1)!);
      else {
        pass(forecast, round);
        byRound.push(forecast.fate());
      }
    }
    return { byRound, hp: forecast.hp(), ...marginAmong([byRound[0]!]), ...(pace && { pace }) };
  });
}

/** How a creature is once it has stayed so long, got out at once, and let any sickness run its course. */
export function oddsAfterStaying(state: State, who: string, rounds: number, level?: Level): Fate {
  const creature = creatureNamed(state, who);
  const pace = paceOfStay(state, creature, level);
  const follow = (forecast: Forecast, pass: Passing, courses: Courses): Fate => {
    for (let round = 1; round <= rounds; round++) pass(forecast, round);
    courses.recover(forecast);
    return forecast.fate();
  };
  return withStay(state, creature, level, [rounds, pace], effortForEach(2), follow, aftermathOf(state.rules));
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
