import * as z from 'zod';
import { InvalidValue, validate } from '../base/validate.ts';
import { type Fields, fieldNamed, isValues, type Values, withDefaults } from './fields.ts';
import { levelsOf } from './levels.ts';
import { ruleSetOf } from './registry.ts';
import type { Rules } from './types.ts';

/** Only what differs. */
export interface RuleChanges {
  rulings?: Record<string, unknown> | undefined;
  numbers?: Record<string, unknown> | undefined;
}

/** `base` with `changes` laid over it. Objects are merged key by key, and a list replaces the whole list. */
export function merged(base: unknown, changes: unknown): unknown {
  if (!isValues(base) || !isValues(changes)) return changes === undefined ? base : changes;
  const changed = Object.entries(changes).map(([key, value]) => [key, merged(base[key], value)]);
  return { ...base, ...Object.fromEntries(changed) };
}

/** Checks a whole set of rules against the rule set that it names. `at` is its place in a file. */
export function checkedRules(rules: unknown, at: PropertyKey[] = []): Rules {
  const { system } = validate(z.looseObject({ system: z.string() }), rules, at);
  const checked = validate(ruleSetOf(system).rulesSchema, rules, at);
  try {
    levelsOf(checked);
    ruleSetOf(system).checkRules?.(checked);
  } catch (error) {
    throw error instanceof InvalidValue ? error.inside(at) : error;
  }
  return checked;
}

/** A rule set's rules with `changes`. One with a builder starts from nothing, so that all that happens has been asked for. */
export function newRules(system: string, changes: RuleChanges): Rules {
  const { defaultRules, builder, numberFields } = ruleSetOf(system);
  if (!builder) return changedRules(defaultRules, changes);
  const blank = { ...defaultRules, numbers: withDefaults(numberFields) } as Rules;
  return changedRules(blank, { ...changes, numbers: changes.numbers ?? {} });
}

export function changedRules(rules: Rules, { rulings, numbers }: RuleChanges): Rules {
  if (!rulings && !numbers) return rules;
  const changed = merged(rules, { rulings, numbers }) as Rules;
  const { rulingFields, numberFields } = ruleSetOf(rules);
  return checkedRules({
    ...changed,
    rulings: withoutNones(rulingFields, changed.rulings),
    numbers: withoutNones(numberFields, changed.numbers),
  });
}

function withoutNones(fields: Fields, values: unknown): unknown {
  if (!isValues(values)) return values;
  const kept = Object.entries(values).filter(([key, value]) => {
    const field = fieldNamed(fields, key);
    return !(value === 'none' && field?.type === 'number' && field.orNone);
  });
  return Object.fromEntries(kept);
}

export interface RuleDifference {
  /** The keys that lead to the value, from `rulings` or `numbers`. */
  path: string[];
  from: unknown;
  to: unknown;
}

export function differences(from: unknown, to: unknown, path: string[] = []): RuleDifference[] {
  if (from === to) return [];
  if (isValues(from) && isValues(to)) {
    return Object.keys({ ...to, ...from }).flatMap((key) => differences(from[key], to[key], [...path, key]));
  }
  // A table differs as a whole, and not for the order of a row's keys.
  const isSameTable =
    Array.isArray(from) &&
    Array.isArray(to) &&
    from.length === to.length &&
    from.every((row, index) => differences(row, to[index]).length === 0);
  return isSameTable ? [] : [{ path, from, to }];
}

/** The rulings that have a bearing as the others now stand, with the game's own first. */
export function rulingsThatApply(rules: Rules): Fields {
  const { rulings, rulingFields } = ruleSetOf(rules);
  const all = Object.entries({ ...rulings, ...rulingFields });
  return Object.fromEntries(all.filter(([, { needs }]) => !needs || (rules.rulings as Values)[needs]));
}

export function hasHouseRules(rules: Rules): boolean {
  const { builder, defaultRules } = ruleSetOf(rules);
  return !builder && differences(defaultRules.numbers, rules.numbers).length > 0;
}
