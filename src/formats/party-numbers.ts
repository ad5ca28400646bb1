import { Refusal } from '../base/refusal.ts';
import { listOf, quote } from '../base/words.ts';
import type { NumberKind } from '../rules/fields.ts';
import type { Rules } from '../rules/types.ts';
import type { Column } from './party-columns.ts';

/** Games write the same headings over different kinds of number, and the wrong kind would pass or fail every roll. */

const MOST_MODIFIER = 5;
/** A strong hero's modifier can reach this. */
const MOST_HEROIC_MODIFIER = 9;
const LEAST_SCORE = 3;
const LEAST_TARGET = 2;

/** What a column holds. Where that depends on the rules, only a campaign's own can tell. */
export function kindOf({ field }: Column, rules: Rules | undefined): NumberKind | undefined {
  const holds = field.column?.holds;
  return typeof holds === 'function' ? rules && holds(rules.numbers as never) : holds;
}

/** Refuses a cell that is written as another kind of number than its column holds. */
export function checkKind(
  column: Column,
  kind: NumberKind,
  heading: string,
  text: string,
  value: number,
  note: (why: string) => void,
): void {
  const hasPlus = /^'?[+＋][^(]*$/.test(text);
  const refuse = (looksLike: string, wanted: string): never => {
    throw new Refusal('bad-input', `${quote(text)} looks like ${looksLike}. Give ${wanted}.`);
  };
  if (kind === 'bonus') {
    if (/\d\+$/.test(text) || /target/i.test(heading))
      refuse('a target to roll', 'the bonus that is added to the die');
  } else if (kind === 'target') {
    const isTooLow = value < LEAST_TARGET && value !== column.field.default;
    if (hasPlus || isTooLow || /bonus|mod/i.test(heading))
      refuse('a bonus', 'the number to roll against, such as 12');
    // Only the mightiest have such a target, and any beginner such a bonus.
    if (value <= MOST_MODIFIER && value !== column.field.default && !text.endsWith('+'))
      note(`${quote(text)} was read as the number to roll against, and not as a bonus.`);
  } else if (hasPlus || (kind === 'score' && value < 0))
    throw new Refusal(
      'bad-input',
      `numbers such as ${quote(text)} look like modifiers. Give the scores themselves.`,
    );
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
