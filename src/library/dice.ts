import * as z from 'zod';
import { LIMITS } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { wholeNumber } from '../base/validate.ts';
import * as distribution from '../dice/distribution.ts';
import * as generator from '../dice/generator.ts';
import * as notation from '../dice/notation.ts';
import { checked, checkedOnce, textSchema } from './arguments.ts';

const checkedDice = checkedOnce(
  'dice',
  z
    .strictObject({
      text: z.string(),
      groups: z.array(z.strictObject({ count: wholeNumber(1), sides: wholeNumber(1, LIMITS.dieSides) })),
      multiplier: wholeNumber(1),
      bonus: wholeNumber(),
      least: wholeNumber(0, LIMITS.diceInRoll),
      most: wholeNumber(0),
    })
    .refine(({ text, groups, multiplier, bonus, least, most }) => {
      const whole = notation.diceOf(groups, multiplier, bonus);
      return whole.text === text && whole.least === least && whole.most === most;
    }, 'these are not as parseDice gave them'),
);

/** Only so many bits reach the dice, so numbers that differ beyond them would roll alike. */
function wholeIn(bits: number): z.ZodType {
  return z
    .number()
    .refine(
      (value) => Number.isInteger(value) && Math.abs(value) < 2 ** bits,
      `expected a whole number of up to ${bits} bits`,
    );
}

const [seedSchema, placeSchema] = [wholeIn(64), wholeIn(32)];
const shownSchema = z.int();
const generatorSchema = z.custom(
  (value) => typeof (value as Partial<generator.Generator> | undefined)?.next === 'function',
  'expected what seededGenerator gives',
);

function diceIn(dice: notation.Dice | string): notation.Dice {
  return typeof dice === 'string' ? notation.parseDice(dice) : checkedDice(dice);
}

/** Reads `d20`, `3d6+1`, `10d12 + 40d20`, `2d4 x 15`, `d%` or a plain number. */
export function parseDice(text: string): notation.Dice {
  return notation.parseDice(checked('text', textSchema, text));
}

/** Gives the same dice on every platform, from a whole number. Each `stream` and `position` is unrelated to the others. */
export function seededGenerator(seed: number, stream: number = 0, position: number = 0): generator.Generator {
  return generator.seededGenerator(
    checked('seed', seedSchema, seed),
    checked('stream', placeSchema, stream),
    checked('position', placeSchema, position),
  );
}

/** The face of each die, in the order that the notation lists them. */
export function rollDice(dice: notation.Dice | string, source: generator.Generator): number[] {
  return generator.rollDice(diceIn(dice), checked('generator', generatorSchema, source));
}

/** What a roll is worth when its faces add up to `shown`. It is never negative. */
export function totalOf(dice: notation.Dice | string, shown: number): number {
  const read = diceIn(dice);
  if (checked('shown', shownSchema, shown) < read.least || shown > read.most)
    throw new Refusal(
      'bad-roll',
      `${read.text} shows ${read.least} to ${read.most}, so it cannot show ${shown}`,
    );
  return notation.totalOf(read, shown);
}

/** The exact chance of each total of a roll. */
export function distributionOf(dice: notation.Dice | string): distribution.Totals {
  const found = distribution.distributionOf(diceIn(dice));
  return { least: found.least, chances: distribution.chancesAt(found, 1) };
}
