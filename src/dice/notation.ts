import { LIMITS, refuseAbove } from '../base/limits.ts';
import { remembered } from '../base/memo.ts';
import { Refusal } from '../base/refusal.ts';
import { quote, signed } from '../base/words.ts';

export interface DiceGroup {
  readonly count: number;
  readonly sides: number;
}

/** Dice to roll. What they show, from `least` to `most`, is multiplied and then gets the bonus. */
export interface Dice {
  readonly text: string;
  readonly groups: readonly DiceGroup[];
  readonly multiplier: number;
  readonly bonus: number;
  /** How many dice there are, which is also the least that they can show. */
  readonly least: number;
  readonly most: number;
}

const LONGEST_NOTATION = 200;
const TERM = /\s*([+-]?)\s*(?:(\d*)\s*d\s*(\d+|%)(?:\s*[x×*]\s*(\d+))?|(\d+))\s*/y;

/** Reads `d20`, `3d6+1`, `10d12 + 40d20`, `2d4 x 15`, `d%` or a plain number. */
export const parseDice: (text: string) => Dice = remembered((text) => {
  refuseAbove(LONGEST_NOTATION, text.length, 'characters of dice notation');
  const refuse = (cause: string): Refusal => new Refusal('bad-input', `${quote(text)} is not dice: ${cause}`);
  const source = text.toLowerCase().replaceAll('−', '-');
  const groups: DiceGroup[] = [];
  let multiplier = 1;
  let bonus = 0;
  TERM.lastIndex = 0;
  do {
    const isFirst = TERM.lastIndex === 0;
    const [term, sign, count, sides, times, constant] = TERM.exec(source) ?? [];
    if (!term || (!sign && !isFirst)) throw refuse('write them like 3d6, 1d8+2 or 2d4 x 15');
    if (constant) {
      bonus += Number(sign + constant);
      continue;
    }
    const group = { count: Number(count || 1), sides: sides === '%' ? 100 : Number(sides) };
    if (sign === '-') throw refuse('dice cannot be subtracted');
    if (group.count < 1 || group.sides < 1)
      throw refuse('there must be at least one die, with at least one side');
    refuseAbove(LIMITS.dieSides, group.sides, 'sides on a die');
    if (Number(times ?? 1) < 1) throw refuse('the multiplier must be at least 1');
    multiplier = Math.max(multiplier, Number(times ?? 1));
    groups.push(group);
  } while (TERM.lastIndex < source.length);
  if (multiplier > 1 && groups.length > 1) throw refuse('a multiplier needs one kind of die');
  const dice = diceOf(groups, multiplier, bonus);
  refuseAbove(LIMITS.diceInRoll, dice.least, 'dice in one roll');
  refuseAbove(LIMITS.number, dice.most * multiplier + Math.abs(bonus || 0), 'as the total of a roll');
  return dice;
});

/** Old books write 2d6 as `2-12`, which as a sum is below 0 and so does nothing. Saves may hold one, so only typing is checked. */
export function refuseRange(text: string): void {
  const [, least, most] = /^\s*(\d+)\s*[-−–]\s*(\d+)\s*$/.exec(text) ?? [];
  if (Number(least) < Number(most))
    throw new Refusal('bad-input', `${quote(text)} is a range, not dice. Write 2d6 for 2-12`);
}

export function diceOf(groups: DiceGroup[], multiplier: number, bonus: number): Dice {
  const rolled = groups.map(({ count, sides }) => `${count}d${sides}`).join('+');
  const adjusted = `${rolled}${multiplier > 1 ? ` x ${multiplier}` : ''}${bonus === 0 ? '' : signed(bonus)}`;
  return {
    text: rolled ? adjusted : String(bonus),
    groups,
    multiplier,
    bonus,
    least: groups.reduce((sum, { count }) => sum + count, 0),
    most: groups.reduce((sum, { count, sides }) => sum + count * sides, 0),
  };
}

export function oneDie(sides: number): Dice {
  return parseDice(`1d${sides}`);
}

/** Rules give the same small amounts over and over, and making text of one takes longer than the rest of the rule. */
const SMALL_AMOUNTS = new Array<Dice | undefined>(256);

/** An amount that needs no roll. */
export function fixed(amount: number): Dice {
  if ((amount & 255) !== amount) return parseDice(String(amount));
  SMALL_AMOUNTS[amount] ??= parseDice(String(amount));
  return SMALL_AMOUNTS[amount];
}

/** What a roll is worth when its dice show `shown`. Damage, healing and time are never negative. */
export function totalOf(dice: Dice, shown: number): number {
  return Math.max(0, shown * dice.multiplier + dice.bonus);
}
