import * as z from 'zod';
import { LIMITS } from './limits.ts';
import { Refusal, type RefusalCode } from './refusal.ts';
import { quote, suggest } from './words.ts';

type Path = readonly PropertyKey[];

/** A refusal that knows which part of a document is at fault, so that a file reader can add the line. */
export class InvalidValue extends Refusal {
  readonly path: Path;
  readonly fault: string;

  constructor(path: Path, cause: string, code: RefusalCode = 'bad-input') {
    super(code, path.length > 0 ? `${placeOf(path)}: ${cause}` : cause);
    this.path = path;
    this.fault = cause;
  }

  /** The same fault, in a value that lies at `path` in a larger one. */
  inside(path: Path): InvalidValue {
    return new InvalidValue([...path, ...this.path], this.fault, this.code);
  }
}

/** Runs `work` on the value at `path` of a document, so that any refusal says where that lies. */
export function atPath<T>(path: Path, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof InvalidValue) throw error.inside(path);
    throw error instanceof Refusal ? new InvalidValue(path, error.message, error.code) : error;
  }
}

/** Gives `value` as the schema reads it, or refuses with the place and cause of its first fault. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  at: Path = [],
): z.output<Schema> {
  const result = schema.safeParse(value, { error: causeOf });
  if (result.success) return result.data;
  // A misspelt key also shows up as a missing one, and the spelling is the more useful report.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!;
  throw new InvalidValue([...at, ...issue.path], issue.message);
}

function placeOf(path: Path): string {
  return path
    .map((key, index) =>
      typeof key === 'number' ? ` #${key + 1}` : `${index > 0 ? ', ' : ''}${String(key)}`,
    )
    .join('')
    .trim();
}

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'keys and values',
  record: 'keys and values',
};

function shown(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (value === null) return 'nothing';
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'keys and values';
  return String(value);
}

function notAmong(value: unknown, options: readonly unknown[]): string {
  const isPlain = value !== undefined && typeof value !== 'object';
  const lookalike = options.find((option) => isPlain && String(option) === String(value));
  if (lookalike !== undefined)
    return typeof lookalike === 'string'
      ? `write ${quote(lookalike)} in quotes`
      : `write ${lookalike} without quotes`;
  const isWords = options.every((option) => typeof option === 'string');
  const advice = suggest(isPlain && isWords ? String(value) : '', options.map(String));
  return value === undefined ? `this is missing. ${advice}` : `${shown(value)} is not known. ${advice}`;
}

function causeOf(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'unrecognized_keys': {
      const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
      const key = issue.keys[0]!;
      return `the key ${quote(key)} is not known.${known.length > 0 ? ` ${suggest(key, known)}` : ''}`;
    }
    case 'invalid_type':
      if (issue.input === undefined) return 'this is missing';
      return `expected ${KINDS[issue.expected] ?? issue.expected}, but found ${shown(issue.input)}`;
    case 'invalid_value':
      return notAmong(issue.input, issue.values);
    case 'invalid_union': {
      if (!(issue.inst instanceof z.ZodDiscriminatedUnion)) {
        return issue.input === undefined ? 'this is missing' : `${shown(issue.input)} does not fit here`;
      }
      const key = issue.inst.def.discriminator;
      return notAmong((issue.input as Record<string, unknown>)[key], [...issue.inst._zod.propValues[key]!]);
    }
    case 'too_small':
      if (issue.origin !== 'number') return issue.minimum === 1 ? 'this cannot be empty' : undefined;
      return `${shown(issue.input)} is too small: the least is ${issue.minimum}`;
    case 'too_big':
      if (issue.origin !== 'number') return `this is longer than the limit of ${issue.maximum}`;
      return `${shown(issue.input)} is more than the limit of ${issue.maximum}`;
    default:
      return undefined;
  }
}

export function wholeNumber(least: number = -LIMITS.number, most: number = LIMITS.number): z.ZodInt {
  return z.int().min(least).max(most);
}

export const nameSchema = z.string().trim().min(1).max(LIMITS.nameLength);

/** Text that one of our own parsers must accept. It stays text, so that it is saved as it was typed. */
export function textReadBy(parse: (text: string) => unknown): z.ZodString {
  return z.string().superRefine((text, context) => {
    try {
      parse(text);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      context.addIssue({ code: 'custom', message: error.message });
    }
  });
}

/** An object schema with the same kind of value under each of `keys`. */
export function objectOf<Key extends string, Value extends z.ZodType>(
  keys: readonly Key[],
  value: Value,
): z.ZodObject<Record<Key, Value>, z.core.$strict> {
  return z.strictObject(Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, Value>) as never;
}

/** Values under keys that users choose. Zod drops the key `__proto__`, so that one goes through with a space added. */
export function recordOf<Value extends z.ZodType>(value: Value): z.ZodType<Record<string, z.output<Value>>> {
  const respaced = (record: object, space: (key: string) => string): Record<string, never> =>
    Object.fromEntries(
      Object.entries(record).map(([key, part]) => [
        /^__proto__ *$/.test(key) ? space(key) : key,
        part as never,
      ]),
    );
  return z
    .preprocess(
      (given) => (z.core.util.isPlainObject(given) ? respaced(given, (key) => `${key} `) : given),
      z.record(z.string(), value),
    )
    .transform((record) => respaced(record, (key) => key.slice(0, -1)));
}
