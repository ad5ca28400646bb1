import * as z from 'zod';
import { deepCopy } from '../base/deep-copy.ts';
import { LIMITS } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { nameSchema, textReadBy, wholeNumber } from '../base/validate.ts';
import { capitalised } from '../base/words.ts';
import { parseRolledSpan, parseSpan } from '../dice/duration.ts';
import { parseDice } from '../dice/notation.ts';

/**
 * A rule set declares its values as plain data. Input checks, forms, spreadsheet columns, the plan schema and the
 * checks on a save all follow from these declarations.
 */

/** How a value on a sheet is found in a spreadsheet. Headings match in any case, by letters and digits alone. */
export const NUMBER_KINDS = ['score', 'rating', 'target', 'bonus'] as const;
export type NumberKind = (typeof NUMBER_KINDS)[number];

export interface ColumnSpec {
  /** The field's label, unless given. */
  heading?: string;
  /** Other headings that mean the same. */
  also?: readonly string[];
  /** Headings that stand in for it, but only when there is no better one. */
  standIns?: readonly string[];
  /** It has a default, but the GM is told when a row falls back on that. */
  isExpected?: boolean;
  /**
   * What kind of number it is, so that another kind is refused: a `score` of about 3 to 18, another `rating` that is
   * written with no sign, a `target` to roll, or a `bonus` to add. A function can tell it from a campaign's `numbers`.
   */
  holds?: NumberKind | ((numbers: never) => NumberKind | undefined);
  /** Gives a cell as keys of a sheet. `note` tells the GM of anything in it that was passed over. */
  read?(text: string, note: (why: string) => void): Record<string, unknown>;
}

export interface FieldBase {
  /** A GM's name for it. Without one, the key `radResistance` reads as "Rad resistance". */
  label?: string;
  /** Shown in an empty box, or beside a ruling. */
  hint?: string;
  /** Its value when none is given. */
  default?: unknown;
  /** What a new character's form starts with, and an ordinary creature has, where that is not the default. */
  example?: unknown;
  /** Values that a form offers as buttons. */
  suggestions?: readonly (string | number)[];
  /** It may be absent altogether. */
  optional?: boolean;
  /** It may be null, as a timer may unless this is false. */
  nullable?: boolean;
  /** Forms tuck it away under "more". */
  advanced?: boolean;
  /** In a list's rows: forms hide it, and make up a value for each new row. For an id. */
  generated?: boolean;
  /** For a ruling: the key of another, without which it has no bearing and is not shown. */
  needs?: string;
  /** What each choice or truth value means, as `[label, meaning]`. The default comes first. */
  options?: Readonly<Record<string, readonly [label: string, meaning?: string]>>;
  column?: ColumnSpec;
}

export type FieldSpec = FieldBase &
  (
    | { type: 'number'; min?: number; max?: number; orNone?: boolean } // Whole. With `orNone`, a change to `none` removes it.
    | { type: 'boolean' }
    | { type: 'name' } // One short line, never empty.
    | { type: 'text'; max?: number }
    | { type: 'dice' }
    | { type: 'duration'; rolled?: boolean; positive?: boolean }
    | { type: 'timer' } // When something ends, in seconds on the clock, or null. It stands still for the dead.
    | { type: 'choice'; choices: readonly string[] }
    | { type: 'list'; of: FieldSpec; min?: number; max?: number; uniqueBy?: string; rolled?: boolean } // Rolled: a die picks a row.
    | { type: 'group'; fields: Fields }
  );

export type Fields = Readonly<Record<string, FieldSpec>>;

type Filled<Field> = Field extends { type: 'number' }
  ? number
  : Field extends { type: 'boolean' }
    ? boolean
    : Field extends { type: 'timer' }
      ? number | (Field extends { nullable: false } ? never : null)
      : Field extends { choices: readonly (infer Choice)[] }
        ? Choice
        : Field extends { of: infer Item }
          ? Filled<Item>[]
          : Field extends { fields: infer Inner }
            ? ValuesOf<Inner>
            : string;

type OptionalKeys<Of> = { [Key in keyof Of]: Of[Key] extends { optional: true } ? Key : never }[keyof Of];
type OrNull<Field> = Field extends { nullable: true } ? null : never;

/** The type of the values that fields declared `as const` hold. */
export type ValuesOf<Of> = {
  -readonly [Key in Exclude<keyof Of, OptionalKeys<Of>>]: Filled<Of[Key]> | OrNull<Of[Key]>;
} & { -readonly [Key in OptionalKeys<Of>]?: Filled<Of[Key]> | OrNull<Of[Key]> };

/** The same, as a user writes them. The check at run time says which may be left out. */
export type WrittenValuesOf<Of> = {
  -readonly [Key in keyof Of]?:
    | (Of[Key] extends { fields: infer Inner } ? WrittenValuesOf<Inner> : Filled<Of[Key]>)
    | undefined;
};

export type Values = Record<string, unknown>;

export function isValues(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** What lies at the end of a path of keys, if anything does. */
export function valueAt(values: unknown, path: readonly string[]): unknown {
  return path.reduce((inner, key) => (isValues(inner) ? inner[key] : undefined), values);
}

/** The same field under each of `keys`. */
export function each<Key extends string, const Field extends FieldSpec>(
  keys: readonly Key[],
  field: Field,
): Record<Key, Field> {
  return Object.fromEntries(keys.map((key) => [key, field])) as Record<Key, Field>;
}

export function fieldLabel(key: string, field?: FieldSpec): string {
  return field?.label ?? capitalised(key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
}

/** The field under `key`, which may be a user's text. */
export function fieldNamed(fields: Fields | undefined, key: string): FieldSpec | undefined {
  return fields && Object.hasOwn(fields, key) ? fields[key] : undefined;
}

/** A moment on the clock, in seconds. */
export const moment: z.ZodInt = z.int().min(0);
export const durationText: z.ZodString = textReadBy(parseSpan);

const notation = textReadBy(parseDice);
/** A fixed amount may be written as a number. It is kept as text, like any other dice. */
const diceText = notation.or(z.int().transform(String).pipe(notation));

function refuseInstant(text: string): void {
  const { seconds, rounds } = parseSpan(text);
  if (seconds + rounds === 0) throw new Refusal('bad-input', 'this must take some time');
}

export const positiveDurationText: z.ZodString = textReadBy(refuseInstant);

/**
 * Which keys may be left out. A `stored` value lacks only its optional ones, a `written` one may lack those that
 * have defaults too, and `changes` may lack any. `tracked` is `stored` for what rules count, which may pass the
 * limit on typed numbers.
 */
export type Completeness = 'stored' | 'tracked' | 'written' | 'changes';

export function mayBeLeftOut(field: FieldSpec): boolean {
  if (field.optional || field.default !== undefined || field.type === 'timer') return true;
  return field.type === 'group' && Object.values(field.fields).every(mayBeLeftOut);
}

export function shapeOf(fields: Fields, completeness: Completeness): Record<string, z.ZodType> {
  const entries = Object.entries(fields).map(([key, field]) => {
    const filled = schemaOf(field, completeness);
    const schema = field.nullable ? filled.nullable() : filled;
    const isOptional =
      field.optional || completeness === 'changes' || (completeness === 'written' && mayBeLeftOut(field));
    return [key, isOptional ? schema.optional() : schema];
  });
  return Object.fromEntries(entries);
}

/** Schemas are slow to make, and a game often has the same field under several keys. */
const schemas = new WeakMap<FieldSpec, Partial<Record<Completeness, z.ZodType>>>();

export function schemaOf(field: FieldSpec, completeness: Completeness): z.ZodType {
  const known = schemas.get(field) ?? {};
  schemas.set(field, known);
  known[completeness] ??= newSchema(field, completeness);
  return known[completeness];
}

function newSchema(field: FieldSpec, completeness: Completeness): z.ZodType {
  switch (field.type) {
    case 'number':
      if (completeness === 'changes' && field.orNone)
        return wholeNumber(field.min, field.max).or(z.literal('none'));
      if (completeness !== 'tracked') return wholeNumber(field.min, field.max);
      return wholeNumber(field.min ?? Number.MIN_SAFE_INTEGER, field.max ?? Number.MAX_SAFE_INTEGER);
    case 'boolean':
      return z.boolean();
    case 'name':
      return nameSchema;
    case 'text':
      return z.string().max(field.max ?? LIMITS.nameLength);
    case 'dice':
      return diceText;
    case 'duration':
      if (field.rolled) return textReadBy(parseRolledSpan);
      return field.positive ? positiveDurationText : durationText;
    case 'timer':
      return field.nullable === false ? moment : moment.nullable();
    case 'choice':
      return z.enum(field.choices);
    case 'list':
      return listSchema(field, completeness === 'tracked' ? 'tracked' : 'stored');
    case 'group':
      return z.strictObject(shapeOf(field.fields, completeness));
  }
}

/** A list is always given whole, so its items are too. */
function listSchema(
  { of, min, max, uniqueBy }: FieldSpec & { type: 'list' },
  items: Completeness,
): z.ZodType {
  let list = z.array(schemaOf(of, items));
  if (min !== undefined) list = list.min(min);
  if (max !== undefined) list = list.max(max);
  if (!uniqueBy) return list;
  const isDistinct = (rows: unknown[]): boolean =>
    new Set(rows.map((row) => (row as Values)[uniqueBy])).size === rows.length;
  return list.refine(isDistinct, `two rows share one ${uniqueBy}`);
}

/** A fresh copy of `given`, with what it lacks taken from the fields' defaults, or first from their examples. */
export function withDefaults(
  fields: Fields,
  given: Values = {},
  from: 'default' | 'example' = 'default',
): Values {
  const entries = Object.entries(fields).flatMap(([key, field]) => {
    let value = given[key] === undefined ? (field[from] ?? field.default) : given[key];
    const isAbsent = value === undefined && (field.optional || field.nullable);
    if (field.type === 'group' && value !== null && !isAbsent)
      value = withDefaults(field.fields, value as Values | undefined, from);
    else if (value === undefined && (field.type === 'timer' || field.nullable)) value = null;
    const isShared = typeof value === 'object' && value !== null && field.type !== 'group';
    return value === undefined ? [] : [[key, isShared ? deepCopy(value) : value]];
  });
  return Object.fromEntries(entries);
}
