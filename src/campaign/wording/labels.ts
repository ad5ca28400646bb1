import { isRadiation } from '../../base/level.ts';
import { type Fields, fieldLabel, fieldNamed } from '../../rules/fields.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Terms } from '../../rules/rule-set.ts';
import type { Purpose } from '../../rules/turn.ts';

/** A GM's name for what dice are rolled for, under the rule set that `of` belongs to. */
export function rollLabel(of: { system: string }, purpose: Purpose): string {
  return ruleSetOf(of).rolls[purpose]?.label ?? fieldLabel(purpose);
}

/** Groups whose keys speak for themselves, as in "Low, Damage". */
const UNSAID = ['levels', 'attributes'];

/** A GM's name for the value that `path` leads to among `fields`. */
export function pathLabel(fields: Fields | undefined, [key, ...rest]: readonly string[]): string {
  const field = fieldNamed(fields, key!);
  if (rest.length === 0) return fieldLabel(key!, field);
  const inner = pathLabel(field?.type === 'group' ? field.fields : undefined, rest);
  return UNSAID.includes(key!) ? inner : `${fieldLabel(key!, field)}, ${inner}`;
}

export function valueLabel(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map(valueLabel).join(', ') || 'none';
  if (typeof value !== 'object' || value === null) return String(value ?? 'none');
  return Object.entries(value)
    .map(([key, part]) => `${key} ${valueLabel(part)}`)
    .join(', ');
}

/** What reads the level around a character. */
export function detectorLabel({ hazard }: Pick<Terms, 'hazard'>): string {
  return isRadiation(hazard) ? 'Geiger counter' : 'Detector';
}

/** Immunity to any hazard is stored as `radiation`. */
export function immunityLabels(immune: readonly string[], { hazard }: Pick<Terms, 'hazard'>): string[] {
  return immune.map((kind) => (kind === 'radiation' ? hazard : kind));
}
