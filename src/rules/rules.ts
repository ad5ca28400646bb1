import * as z from 'zod';
import { validate } from '../base/validate.ts';
import { LABYRINTH_LORD, labyrinthLordRulesSchema } from './labyrinth-lord/numbers.ts';
import { UNDER, underRulesSchema } from './under/numbers.ts';

export const SYSTEMS = ['under', 'labyrinth-lord'] as const;
export type System = (typeof SYSTEMS)[number];
export const SYSTEM_LABELS: Record<System, string> = { under: 'Under', 'labyrinth-lord': 'Labyrinth Lord' };

export const rulesSchema = z.discriminatedUnion('system', [underRulesSchema, labyrinthLordRulesSchema]);

/** A rule set with every ruling and number filled in. A campaign keeps its own whole copy. */
export type Rules = z.infer<typeof rulesSchema>;

export const DEFAULT_RULES: Record<System, Rules> = { under: UNDER, 'labyrinth-lord': LABYRINTH_LORD };

/** Only what differs. Objects are merged key by key, and a list replaces the whole list. */
export interface RuleChanges {
  rulings?: Record<string, unknown> | undefined;
  numbers?: Record<string, unknown> | undefined;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function merged(base: unknown, changes: unknown): unknown {
  if (!isRecord(base) || !isRecord(changes)) return changes === undefined ? base : changes;
  const changed = Object.entries(changes).map(([key, value]) => [key, merged(base[key], value)]);
  return { ...base, ...Object.fromEntries(changed) };
}

export function changedRules(rules: Rules, { rulings, numbers }: RuleChanges): Rules {
  if (!rulings && !numbers) return rules;
  return validate(rulesSchema, merged(rules, { rulings, numbers }));
}

export interface RuleDifference {
  /** The keys that lead to the value, from `rulings` or `numbers`. */
  path: string[];
  from: unknown;
  to: unknown;
}

export function differences(from: unknown, to: unknown, path: string[] = []): RuleDifference[] {
  if (from === to) return [];
  if (isRecord(from) && isRecord(to)) {
    return Object.keys(to).flatMap((key) => differences(from[key], to[key], [...path, key]));
  }
  return JSON.stringify(from) === JSON.stringify(to) ? [] : [{ path, from, to }];
}

export function hasHouseRules(rules: Rules): boolean {
  return differences(DEFAULT_RULES[rules.system].numbers, rules.numbers).length > 0;
}
