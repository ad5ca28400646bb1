/**
 * The checks at the library's edge. A host program may pass anything, while the engine behind these functions
 * trusts its types and spends no time on them.
 */
import * as z from 'zod';
import { LEVEL_NAMES, type Level, parseLevel } from '../base/level.ts';
import { Refusal } from '../base/refusal.ts';
import { InvalidValue, validate } from '../base/validate.ts';
import { levelNamed, topLevel } from '../rules/levels.ts';
import { ruleSetNamed } from '../rules/registry.ts';
import { checkedRules } from '../rules/rules.ts';
import type { Rules } from '../rules/types.ts';

/** A level's name in any letter case, or its number, where 0 is clear. */
export type LevelArgument = string | number;

export const textSchema = z.string();
export const levelSchema = z.union([z.string(), z.number()], 'expected a level’s name or its number');
export const whoSchema = z.union([z.string(), z.array(z.string())], 'expected a name, or a list of names');

/** A Buffer will do, and so will bytes from another frame or a test's sandbox. */
export const bytesSchema = z.custom<Uint8Array>(
  (value) => ArrayBuffer.isView(value) && Object.prototype.toString.call(value) === '[object Uint8Array]',
  'expected bytes, as a Uint8Array',
);

/** For a key whose value is checked by whatever it is handed to. */
export const checkedElsewhere = z.unknown().optional();

function isPlainData(value: unknown): boolean {
  if (typeof value === 'object') return Object.values(value ?? {}).every(isPlainData);
  return !Number.isNaN(value) && !['function', 'symbol', 'bigint'].includes(typeof value);
}

export const plainDataSchema: z.ZodType = z.unknown().refine(isPlainData, 'expected plain JSON');

/** Gives the argument itself, not the schema's copy, as the engine keeps its work on a value by identity. */
export function checked<T>(name: string, schema: z.ZodType, value: T): T {
  validate(schema, value, [name]);
  return value;
}

/** A check that passes over an object that it has seen before, for what is never changed in place. */
export function checkedOnce(name: string, schema: z.ZodType): <T extends object>(value: T) => T {
  const seen = new WeakSet<object>();
  return (value) => {
    if (!seen.has(value)) seen.add(checked(name, schema, value));
    return value;
  };
}

const soundRules = new WeakSet<Rules>();

/** A state's `rules`, or a rule set's own by its id. */
export function rulesIn(rules: Rules | string): Rules {
  if (typeof rules === 'string') return ruleSetNamed(rules, ['rules']).defaultRules;
  if (!soundRules.has(rules)) checkedRules(rules, ['rules']);
  soundRules.add(rules);
  return rules;
}

export function topLevelIn(rules: Rules | undefined): Level {
  return rules ? topLevel(rules) : LEVEL_NAMES.length - 1;
}

/** Without `rules`, the levels are the usual four. */
export function levelIn(rules: Rules | undefined, level: LevelArgument): Level {
  const given = validate(levelSchema, level, ['level']);
  if (typeof given === 'string') return rules ? levelNamed(rules, given) : parseLevel(given);
  const top = topLevelIn(rules);
  if (Number.isInteger(given) && given >= 0 && given <= top) return given;
  throw new Refusal(
    'bad-input',
    `${given} is not a level. Give its name, or a whole number from 0 to ${top}`,
  );
}

/**
 * Runs `work` on an argument that no schema can wholly describe, such as a rule set's own event. If the work then
 * trips over it, the argument is at fault.
 */
export function relyingOn<T>(name: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw Object.assign(notAsGiven(name), { cause: error });
  }
}

export function notAsGiven(name: string): Refusal {
  return new InvalidValue([name], 'some of this is missing, or is not as Hotzone gave it');
}
