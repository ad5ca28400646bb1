import { isRadiation } from '../../base/level.ts';
import { type FieldSpec, type Fields, fieldLabel, fieldNamed } from '../../rules/fields.ts';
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

/** The field that `path` leads to among `fields`. */
export function fieldAt(
  fields: Fields | undefined,
  [key, ...rest]: readonly string[],
): FieldSpec | undefined {
  const field = fieldNamed(fields, key!);
  return rest.length === 0 ? field : fieldAt(field?.type === 'group' ? field.fields : undefined, rest);
}

/** A value in words. With its `field`, choices and keys go by their labels, and made-up ids are left out. */
export function valueLabel(value: unknown, field?: FieldSpec): string {
  const { options = {} } = field ?? {};
  if (typeof value !== 'object' && Object.hasOwn(options, String(value))) return options[String(value)]![0];
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value))
    return (
      value.map((item) => valueLabel(item, field?.type === 'list' ? field.of : undefined)).join(', ') ||
      'none'
    );
  if (typeof value !== 'object' || value === null) return String(value ?? 'none');
  return Object.entries(value)
    .flatMap(([key, part]) => {
      const inner = fieldNamed(field?.type === 'group' ? field.fields : undefined, key);
      return inner?.generated ? [] : `${fieldLabel(key, inner)} ${valueLabel(part, inner)}`;
    })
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
