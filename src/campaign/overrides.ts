import { deepCopy } from '../base/deep-copy.ts';
import { spanText } from '../base/time.ts';
import { valuesOf } from '../rules/character.ts';
import { type Fields, fieldNamed, type Values } from '../rules/fields.ts';
import { ruleSetOf } from '../rules/registry.ts';
import type { Overrides, TableOverride } from './commands/schema.ts';
import type { Creature } from './state.ts';

/** What the GM can override, beyond the sheet and what the rules track. */
const TABLE_FIELDS = {
  dead: { type: 'boolean' },
  realDice: { type: 'list', of: { type: 'text' } },
  away: { type: 'boolean', label: 'Away' },
  pace: { type: 'duration', positive: true, nullable: true, label: 'Pace' },
  npc: { type: 'boolean', label: 'Outside the party' },
  hidden: { type: 'boolean', label: 'Hidden from players' },
  sicknessHidden: { type: 'boolean', label: 'Sickness hidden from players' },
  geiger: { type: 'boolean', label: 'Geiger counter' },
} as const satisfies Fields & Record<Exclude<TableOverride, 'speed' | 'size'> | 'pace', unknown>;

/** Every value that `set` can override, under the rule set that `of` belongs to. */
export function overrideFieldsOf(of: { system: string }): Fields {
  const { sheetFields, overrideFields } = ruleSetOf(of);
  return { ...sheetFields, ...TABLE_FIELDS, ...overrideFields };
}

/** Every value that `set` can override for this character, as it stands now. */
export function overridesOf(creature: Creature, now: number): Overrides {
  const { overrides, body } = ruleSetOf(creature);
  const values = valuesOf(creature);
  const timeLeft = (until: unknown): string =>
    spanText(typeof until === 'number' ? Math.max(0, until - (creature.diedAt ?? now)) : 0);
  const present: Values = {};
  for (const key of Object.keys(overrideFieldsOf(creature)))
    present[key] = fieldNamed(body, key)?.type === 'timer' ? timeLeft(values[key]) : values[key];
  return deepCopy({
    ...present,
    away: creature.away ?? false,
    pace: creature.pace ?? null,
    ...overrides?.read(creature, timeLeft),
  });
}
