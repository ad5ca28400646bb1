import type { Command } from '../../campaign/commands/schema.ts';
import type { System } from '../../rules/rules.ts';

/** The buttons beside an amount of HP. Only Under treats magical healing apart. */
export const HP_CHANGES: Record<System, readonly string[]> = {
  under: ['Damage', 'Heal', 'Magic heal'],
  'labyrinth-lord': ['Damage', 'Heal'],
};

export function hpCommand(change: string, who: string, hp: number): Command {
  return change === 'Damage'
    ? { do: 'damage', who, hp }
    : { do: 'heal', who, hp, magical: change === 'Magic heal' };
}
