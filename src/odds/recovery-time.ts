import { DAY, HOUR, MINUTE, roundedUp } from '../base/time.ts';
import type { Creature, State } from '../campaign/state.ts';
import { afflictionsOf, scoresOf } from '../campaign/wording/status.ts';
import { nextDue } from '../rules/character.ts';
import type { Ground, Rules } from '../rules/types.ts';
import type { Aftermath } from './aftermath.ts';
import { Budget } from './budget.ts';
import { CLEAR, Courses } from './course.ts';
import { Subject } from './subject.ts';

/** Exact odds forget the timers that cannot kill, so this is found by play. With fewer plays, a cure can seem to gain nothing. */
const PLAYS = 151;
/** A party of more than eight shares these, since each one's figure is worked out for every item and cure. */
const PARTY_PLAYS = 8 * PLAYS;
const FEWEST_LIVING = 5;

/** The times after coming out at which each play's card is looked at. */
const LOOKS = [
  ...[1, 10, 30].map((minutes) => minutes * MINUTE),
  ...[1, 2, 3, 4, 6, 8, 12, 18].map((hours) => hours * HOUR),
  ...[1, 2, 3, 4, 5, 7, 10, 14, 21, 28, 35, 42, 56].map((days) => days * DAY),
];

export interface RecoveryTime {
  /** Half of those who live are over it by then, apart from lost HP and any harm that never mends. */
  seconds: number;
  /** Set if most are still mending by then, which is as far as it looks. */
  isLonger?: true;
}

/** One play's troubles, and the look at which they were first seen. Nothing can change them before `due`. */
interface Card {
  troubles: string;
  since: number;
  due: number;
}

/** What a character's card shows to be wrong with it, apart from HP. */
function troublesOf(body: Creature, rules: Rules, now: number): string {
  const scores = scoresOf(body, rules).flatMap(({ attribute, now, full }) =>
    now < full ? attribute + now : [],
  );
  const ailments = afflictionsOf(body, rules, now).filter(({ kind }) => kind !== 'gear' && kind !== 'immune');
  return scores.concat(ailments.map(({ label }) => label)).join();
}

/** How long a creature takes to get over some rounds of radiation. Null if it lives through too few of the plays to tell. */
export function recoveryTime(
  state: State,
  creature: Creature,
  grounds: readonly Ground[],
  aftermath: Aftermath,
  partySize: number,
): RecoveryTime | null {
  const { rules } = state;
  const question = { rules, creature, hasPlace: false, getsGear: false };
  const plays = Math.min(PLAYS, Math.floor(PARTY_PLAYS / partySize) | 1);
  const subject = new Subject(question, new Budget('this stay is too long to work out', 4), false, plays);
  const courses = new Courses(subject, state, { rounds: grounds.length, aftermath });
  const forecast = courses.start();
  for (const ground of grounds) courses.pass(forecast, ground);
  courses.leave(forecast);
  const cameOut = forecast.now;
  const cards = new Map<Creature, Card>();
  const cardOf = (body: Creature, seconds: number): Card => {
    const { now } = forecast;
    const last = cards.get(body);
    if (last && now < last.due) return last;
    const troubles = troublesOf(body, rules, now);
    const due = nextDue(body, CLEAR, 0, aftermath.orders, now, rules);
    const card = { troubles, since: last?.troubles === troubles ? last.since : seconds, due };
    cards.set(body, card);
    return card;
  };
  let middle: number | undefined;
  let due = cameOut;
  for (const seconds of [0, ...LOOKS]) {
    const moment = cameOut + roundedUp(seconds, rules.numbers.roundSeconds);
    if (moment < due) continue;
    courses.rest(forecast, moment - forecast.now);
    const living: Card[] = [];
    forecast.weigh((body) => living.push(cardOf(body, seconds)));
    const well = living.filter(({ troubles }) => troubles === '');
    const settled = 2 * well.length > living.length ? well : living;
    middle = settled.map(({ since }) => since).sort((a, b) => a - b)[Math.floor(living.length / 2)];
    if (living.length < FEWEST_LIVING) return null;
    if (settled === well) return { seconds: middle! };
    due = Math.min(...living.map((card) => card.due));
  }
  return middle === LOOKS.at(-1) ? { seconds: LOOKS.at(-2)!, isLonger: true } : { seconds: middle! };
}
