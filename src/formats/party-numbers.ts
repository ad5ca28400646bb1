import { Refusal } from '../base/refusal.ts';
import { listOf, quote } from '../base/words.ts';
import type { FieldSpec, NumberKind } from '../rules/fields.ts';
import type { Rules } from '../rules/types.ts';
import type { Column } from './party-columns.ts';

/** Games write the same headings over different kinds of number, and the wrong kind would pass or fail every roll. */

const MOST_MODIFIER = 5;
/** A strong hero's modifier can reach this. */
const MOST_HEROIC_MODIFIER = 9;
const LEAST_SCORE = 3;
const LEAST_TARGET = 2;

/** What a column holds. Where that depends on the rules, only a campaign's own can tell. */
export function kindOf(field: FieldSpec, rules: Rules | undefined): NumberKind | undefined {
  const holds = field.column?.holds;
  return typeof holds === 'function' ? rules && holds(rules.numbers as never) : holds;
}

const IS_NEGATIVE = /^'?[-−–][^(]*$/;
const HAS_PLUS = /^'?[+＋][^(]*$/;

/** Refuses a number whose sign shows that it is added to a roll, where a target or a score belongs. */
export function checkSign(kind: Exclude<NumberKind, 'bonus'>, text: string): void {
  if (HAS_PLUS.test(text) || (kind !== 'rating' && IS_NEGATIVE.test(text)))
    throw kind === 'target' ? notATarget(text) : notAScore(text);
}

const notATarget = (text: string): Refusal =>
  new Refusal('bad-input', `${quote(text)} looks like a bonus. Give the number to roll against, such as 12.`);
const notAScore = (text: string): Refusal =>
  new Refusal('bad-input', `numbers such as ${quote(text)} look like modifiers. Give the scores themselves.`);

/** Refuses a cell that is written as another kind of number than its column holds. */
export function checkKind(
  column: Column,
  kind: NumberKind,
  heading: string,
  text: string,
  value: number,
  note: (why: string) => void,
): void {
  if (kind === 'bonus') {
    if (/\d\+$/.test(text) || /target/i.test(heading))
      throw new Refusal(
        'bad-input',
        `${quote(text)} looks like a target to roll. Give the bonus that is added to the die.`,
      );
    return;
  }
  checkSign(kind, text);
  if (kind !== 'target') return;
  const isDefault = value === column.field.default;
  if ((value < LEAST_TARGET && !isDefault) || /bonus|mod/i.test(heading)) throw notATarget(text);
  // Only the mightiest have such a target, and any beginner such a bonus.
  if (value <= MOST_MODIFIER && !isDefault && !text.endsWith('+'))
    note(`${quote(text)} was read as the number to roll against, and not as a bonus.`);
}

/** Refuses a row's scores if all are so low that they must be modifiers with no signs. */
export function checkScores(scores: readonly number[]): void {
  const most = scores.length > 1 ? MOST_MODIFIER : LEAST_SCORE - 1;
  const isHeroic = scores.filter((score) => score < LEAST_SCORE).length * 2 > scores.length;
  if (
    scores.length > 0 &&
    scores.every((score) => score <= (isHeroic && scores.length > 1 ? MOST_HEROIC_MODIFIER : most))
  )
    throw new Refusal(
      'bad-input',
      `its scores (${listOf(scores.map(String))}) look like modifiers. Give the scores themselves, such as 14.`,
    );
}
