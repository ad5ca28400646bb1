import { Refusal } from '../../base/refusal.ts';
import { plural, quote } from '../../base/words.ts';
import { type Dice, parseDice } from '../../dice/notation.ts';
import { type Answer, type Ask, faultIn } from '../dice-source.ts';

const COUNT_WORDS = ['none', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const FAILED = /^(f|fail(s|ed)?|miss(es|ed)?|no)$/;
const PASSED = /^(p|pass(es|ed)?|made|saved?|hits?|yes)$/;

/** A handful of checks of which only the number of failures is known. */
export function failing(failed: number, count: number): Answer[] {
  return Array.from({ length: count }, (_, nth) => (nth < failed ? 'fail' : 'pass'));
}

/** Any of these may part the dice in a list, since a number pad has a point or a comma and no space. */
const LIST = /^\d+([\s.,;+]+\d+)*[\s.,;+]*$/;

/** What one roll shows, from its total or from every one of its dice. */
function shownBy(numbers: number[], dice: Dice): number {
  if (numbers.length === 1) return numbers[0]!;
  if (numbers.length !== dice.least) {
    const needed = dice.least === 1 ? 'what the one die shows' : `all ${dice.least}, or their total`;
    throw new Refusal('bad-roll', `that is ${numbers.length} dice, and this is ${dice.text}: type ${needed}`);
  }
  // Dice of several kinds may come in any order, so the lowest faces go to the smallest dice.
  const sides = dice.groups
    .flatMap(({ count, sides }) => Array<number>(count).fill(sides))
    .sort((a, b) => a - b);
  for (const [nth, face] of numbers.toSorted((a, b) => a - b).entries())
    if (face < 1 || face > sides[nth]!) throw new Refusal('bad-roll', `a d${sides[nth]} cannot show ${face}`);
  return numbers.reduce((sum, face) => sum + face);
}

/** What must be known of a roll to read what was typed for it. `check` is anything true, if it only passes or fails. */
type Asked = Pick<Ask, 'dice' | 'count'> & { check?: unknown };

/** Reads what is typed for an ask: `14`, each die as `3 5 6` or `3.5.6`, or for checks `failed two`. */
export function typedAnswers(text: string, asked: Asked): Answer[] {
  if (!LIST.test(text.trim())) return verdictsIn(text, asked);
  const { count, check } = asked;
  const dice = parseDice(asked.dice);
  const numbers = text.match(/\d+/g)!.map(Number);
  if (count > 1 && text.includes('+'))
    throw new Refusal('bad-roll', 'these rolls are not added up: type each as it shows, with no bonus');
  if (count > 1 && numbers.length > count)
    throw new Refusal('bad-roll', `that is ${numbers.length} rolls, and this needs ${count}`);
  const answers = count > 1 ? numbers : [shownBy(numbers, dice)];
  const fault = answers.map((answer) => faultIn(answer, dice, Boolean(check))).find(Boolean);
  if (fault) throw new Refusal('bad-roll', fault);
  return answers;
}

function verdictsIn(text: string, { count, check }: Asked): Answer[] {
  const words: string[] = text.toLowerCase().match(/-?\d+(\.\d+)?|\p{L}+/gu) ?? [];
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
      `${quote(text)} is not a roll. Type what the dice show${check && count > 1 ? ', or “failed two”' : ''}.`,
    );
  }
  if (many > count) throw new Refusal('bad-roll', `this is only ${plural(count, 'roll')}`);
  return failing(FAILED.test(verdict) ? many : count - many, count);
}

/** How a list of dice is being read, to show while it is typed. It is empty for anything else. */
export function readingOf(text: string, asked: Asked): string {
  const numbers = LIST.test(text.trim()) ? text.match(/\d+/g)!.map(Number) : [];
  const needed = asked.count > 1 ? asked.count : parseDice(asked.dice).least;
  if (numbers.length < 2 || needed < 2) return '';
  if (numbers.length !== needed) return `${numbers.length} of ${needed} dice`;
  return asked.count > 1 ? numbers.join(', ') : `Total ${numbers.reduce((sum, face) => sum + face)}`;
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
