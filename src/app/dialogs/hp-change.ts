import type { Command } from '../../campaign/commands/schema.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Rules } from '../../rules/types.ts';

/** The buttons beside an amount of HP. */
export function hpChanges(rules: Rules): string[] {
  return ['Damage', 'Heal', ...(ruleSetOf(rules).hasMagicalHealing ? ['Magic heal'] : [])];
}

export function hpCommand(change: string, who: string, hp: number): Command {
  return change === 'Damage'
    ? { do: 'damage', who, hp }
    : { do: 'heal', who, hp, magical: change === 'Magic heal' };
}
