import * as z from 'zod';
import { validate } from './validate.ts';

type Parts = Record<PropertyKey, unknown>;

/** As `validate`, but it skips every part that `after` shares with `before`, which is known to be good. */
export function validateChanged(
  schema: z.ZodType,
  before: unknown,
  after: unknown,
  at: PropertyKey[] = [],
): void {
  if (before === after) return;
  if (schema instanceof z.ZodOptional && before !== undefined && after !== undefined) {
    validateChanged(schema.unwrap() as z.ZodType, before, after, at);
  } else if (schema instanceof z.ZodArray && Array.isArray(before) && Array.isArray(after)) {
    const element = schema.element as z.ZodType;
    // When the length changes, items have moved, and those at one place are no longer each other's versions.
    const known = after.length === before.length ? undefined : new Set(before);
    for (const [index, item] of after.entries()) {
      if (known && !known.has(item)) validate(element, item, [...at, index]);
      if (!known && item !== before[index]) validateChanged(element, before[index], item, [...at, index]);
    }
  } else if (schema instanceof z.ZodObject && haveSameKeys(before, after)) {
    const [was, now] = [before as Parts, after as Parts];
    for (const key in schema.shape)
      if (was[key] !== now[key]) validateChanged(schema.shape[key], was[key], now[key], [...at, key]);
  } else {
    validate(schema, after, at);
    return;
  }
  if (schema.def.checks?.length) validate(ownChecksOf(schema), after, at);
}

function haveSameKeys(before: unknown, after: unknown): boolean {
  return Boolean(before && after) && String(Object.keys(before!)) === String(Object.keys(after!));
}

const ownChecks = new WeakMap<z.ZodType, z.ZodType>();

/** The checks on a list or object as a whole, such as a limit on its length, without those on its parts. */
function ownChecksOf(schema: z.ZodType): z.ZodType {
  if (!ownChecks.has(schema))
    ownChecks.set(schema, z.unknown().check(...(schema.def.checks as z.core.$ZodCheck<unknown>[])));
  return ownChecks.get(schema)!;
}
