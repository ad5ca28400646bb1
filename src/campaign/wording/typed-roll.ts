import { Refusal } from '../../base/refusal.ts';
import { plural, quote } from '../../base/words.ts';
import { parseDice } from '../../dice/notation.ts';
import type { Answer, Ask } from '../dice-source.ts';

const COUNT_WORDS = ['none', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const FAILED = /^(f|fail(s|ed)?|miss(es|ed)?|no)$/;
const PASSED = /^(p|pass(es|ed)?|made|saved?|hits?|yes)$/;

/** A handful of checks of which only the number of failures is known. */
export function failing(failed: number, count: number): Answer[] {
  return Array.from({ length: count }, (_, nth) => (nth < failed ? 'fail' : 'pass'));
}

/** Reads what a GM types for an ask: `14`, each die as `3 5 6` or `3+5+6`, or for checks `failed two`. */
export function typedAnswers(text: string, { count, check }: Pick<Ask, 'count' | 'check'>): Answer[] {
  const words: string[] = text.toLowerCase().match(/-?\d+(\.\d+)?|\p{L}+/gu) ?? [];
  if (words.length > 0 && words.every((word) => /\d/.test(word))) {
    const numbers = words.map(Number);
    if (!check) return [numbers.reduce((sum, face) => sum + face)];
    if (numbers.length <= count) return numbers;
    throw new Refusal('bad-roll', `that is ${numbers.length} dice, and this needs ${count}`);
  }
  const verdict = words.find((word) => FAILED.test(word) || PASSED.test(word));
  const [amount = count === 1 ? 'all' : '', ...extra] = words.filter((word) => word !== verdict);
  const many = ['all', 'both'].includes(amount)
    ? count
    : /^\d+$/.test(amount)
      ? Number(amount)
      : COUNT_WORDS.indexOf(amount);
  if (!check || !verdict || many < 0 || extra.length > 0) {
    throw new Refusal(
      'bad-roll',
      `${quote(text)} is not a roll. Type what the dice show${count > 1 ? ', or “failed two”' : ''}.`,
    );
  }
  if (many > count) throw new Refusal('bad-roll', `this is only ${plural(count, 'roll')}`);
  return failing(FAILED.test(verdict) ? many : count - many, count);
}

/** What to roll, and what it must show if it is a check. */
export function askText({ dice, count, check }: Pick<Ask, 'dice' | 'count' | 'check'>): string {
  const rolled = count > 1 ? `${count} × ${dice.replace(/^1d/, 'd')}` : dice;
  const alone = /[x+-] ?\d+$/.test(dice) ? `${rolled}, the dice alone` : rolled;
  if (!check) return alone;
  if (check.least > check.most) return `${rolled}, no roll is enough`;
  const { least, most } = parseDice(dice);
  if (check.least <= least && check.most >= most) return `${rolled}, any roll is enough`;
  if (check.most >= most) return `${alone}, ${check.least} or more`;
  return `${alone}, ${check.least <= least ? `${check.most} or less` : `${check.least} to ${check.most}`}`;
}
