import { LIMITS, refuseAbove } from '../base/limits.ts';
import { remembered } from '../base/memo.ts';
import { Refusal } from '../base/refusal.ts';
import { DAY, HOUR, MINUTE, roundedUp, WEEK, YEAR } from '../base/time.ts';
import { quote, suggest } from '../base/words.ts';
import { type Dice, fixed, parseDice } from './notation.ts';

/** Rounds are kept apart from seconds because their length depends on the rule set. */
export interface Span {
  readonly seconds: number;
  readonly rounds: number;
}

/** So many of a unit, as in "1d4 hours". A plain duration is one of itself. */
export interface RolledSpan {
  readonly dice: Dice;
  readonly unit: Span;
}

const LONGEST_TEXT = 100;
const UNITS: [names: string[], span: Span][] = [
  [['rounds', 'rnds', 'rds', 'r'], { seconds: 0, rounds: 1 }],
  [['seconds', 'secs', 's'], { seconds: 1, rounds: 0 }],
  [['minutes', 'mins', 'm'], { seconds: MINUTE, rounds: 0 }],
  [['turns'], { seconds: 10 * MINUTE, rounds: 0 }],
  [['hours', 'hrs', 'h'], { seconds: HOUR, rounds: 0 }],
  [['days', 'd'], { seconds: DAY, rounds: 0 }],
  [['weeks', 'wks', 'w'], { seconds: WEEK, rounds: 0 }],
  [['years', 'yrs', 'y'], { seconds: YEAR, rounds: 0 }],
];
const PART = /\s*(\d+(?:\.\d+)?|\.\d+|an?\s)\s*([a-z]+)\.?\s*(?:,|and\s)?\s*/y;
const HAS_DICE = /(?:^|[\d\s])d\d+\s*(?![\d\s]|[hms]\b)/i;

function unitNamed(word: string): Span {
  const unit = UNITS.find(([names]) => names.includes(word) || names.includes(`${word}s`));
  if (unit) return unit[1];
  const fullNames = UNITS.map(([names]) => names[0]!);
  throw new Refusal('bad-input', `${quote(word)} is not a unit of time. ${suggest(word, fullNames)}`);
}

function refuseTooLong({ seconds, rounds }: Span, times: number = 1): void {
  if ((seconds + rounds) * times > LIMITS.waitSeconds) {
    throw new Refusal('too-large', 'that is longer than the limit of 100 years');
  }
}

/** Reads `3 rounds`, `90 min`, `3.5 days` or `1 hour 30 minutes`. */
export const parseSpan: (text: string) => Span = remembered((text) => {
  refuseAbove(LONGEST_TEXT, text.length, 'characters in a duration');
  if (HAS_DICE.test(text)) throw new Refusal('bad-input', `${quote(text)} has dice in it: give a number`);
  const source = text.toLowerCase();
  const span = { seconds: 0, rounds: 0 };
  PART.lastIndex = 0;
  do {
    const [part, amount, word] = PART.exec(source) ?? [];
    if (!part) {
      throw new Refusal('bad-input', `${quote(text)} is not a duration: write it like 3 rounds or 2 hours`);
    }
    const count = amount!.startsWith('a') ? 1 : Number(amount);
    const unit = unitNamed(word!);
    span.seconds += count * unit.seconds;
    span.rounds += count * unit.rounds;
  } while (PART.lastIndex < source.length);
  refuseTooLong(span);
  return span;
});

/** Reads what `parseSpan` does, and also `1d4 hours`. */
export const parseRolledSpan: (text: string) => RolledSpan = remembered((text) => {
  refuseAbove(LONGEST_TEXT, text.length, 'characters in a duration');
  if (!HAS_DICE.test(text)) return { dice: fixed(1), unit: parseSpan(text) };
  const [, notation, word] = /^(.*\d)\s*([a-z]+)\s*$/s.exec(text.toLowerCase()) ?? [];
  if (!word) throw new Refusal('bad-input', `${quote(text)} needs a unit, as in 1d4 hours`);
  const dice = parseDice(notation!);
  const unit = unitNamed(word);
  refuseTooLong(unit, dice.most * dice.multiplier + dice.bonus);
  return { dice, unit };
});

/** The length of `times` spans, rounded up to whole rounds. */
export function secondsIn(span: Span, roundSeconds: number, times: number = 1): number {
  return roundedUp((span.seconds + span.rounds * roundSeconds) * times, roundSeconds);
}

export function parseDuration(text: string, roundSeconds: number): number {
  const seconds = secondsIn(parseSpan(text), roundSeconds);
  refuseTooLong({ seconds, rounds: 0 });
  return seconds;
}
