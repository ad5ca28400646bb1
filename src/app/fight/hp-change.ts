import { Refusal } from '../../base/refusal.ts';
import { readNumber } from '../../base/typed-number.ts';
import { quote } from '../../base/words.ts';
import type { Command } from '../../campaign/commands/schema.ts';
import { parseDice, refuseRange } from '../../dice/notation.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Rules } from '../../rules/types.ts';

/** The buttons beside an amount of HP. */
export function hpChanges(rules: Rules): string[] {
  return ['Damage', 'Heal', ...(ruleSetOf(rules).hasMagicalHealing ? ['Magic heal'] : [])];
}

/** Reads `7`, `2d6+1` or a sum such as `4+3`. A number may be no less than `min`. */
export function readNumberOrDice(text: string, min?: number): number | string {
  if (!/d|\d\s*[+-]/i.test(text)) return readNumber(text, { min });
  const dice = parseDice(text);
  return dice.least > 0 ? dice.text : readNumber(dice.text, { min });
}

export function readAmount(text: string): number | string {
  // Elsewhere `+5` heals, and here Enter would make it damage.
  if (/^\s*[+-]/.test(text))
    throw new Refusal(
      'bad-input',
      `${quote(text)} is not an amount: leave out the sign, and press Damage or Heal`,
    );
  refuseRange(text);
  return readNumberOrDice(text, 0);
}

export function hpCommand(change: string, who: string | string[], amount: string): Command {
  const hp = readAmount(amount);
  return change === 'Damage'
    ? { do: 'damage', who, hp }
    : { do: 'heal', who, hp, magical: change === 'Magic heal' };
}
