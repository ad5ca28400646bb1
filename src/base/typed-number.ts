import { LIMITS } from './limits.ts';
import { Refusal } from './refusal.ts';
import { quote } from './words.ts';

export interface NumberRange {
  min?: number | undefined;
  max?: number | undefined;
  /** Set where a fraction will do. */
  isDecimal?: boolean | undefined;
}

const IN_THOUSANDS = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;

/**
 * The number that a person typed, such as `12`, `+3`, `1,500` or `1,5`, or undefined if any of the text is something
 * else. `Number` will not do: it reads `1e3`, `0x10` and an empty box as numbers.
 */
export function numberTyped(typed: string): number | undefined {
  const text = typed.trim().replace(/^[−–]/, '-');
  const plain = IN_THOUSANDS.test(text) ? text.replaceAll(',', '') : text.replace(',', '.');
  // Adding 0 turns -0 into 0.
  return /^[+-]?(\d+|\d*\.\d+)$/.test(plain) ? Number(plain) + 0 : undefined;
}

/** Reads a typed number, which must be whole unless `isDecimal`, or refuses it. */
export function readNumber(
  typed: string,
  { min = -LIMITS.number, max = LIMITS.number, isDecimal = false }: NumberRange = {},
): number {
  const text = typed.trim();
  const value = numberTyped(text);
  if (text === '') throw new Refusal('bad-input', 'type a number');
  if (value === undefined || !(isDecimal || Number.isInteger(value)))
    throw new Refusal('bad-input', `${quote(text)} is not a ${isDecimal ? '' : 'whole '}number`);
  if (value < min) throw new Refusal('bad-input', `${text} is too small: the least is ${min}`);
  if (value > max) throw new Refusal('bad-input', `${text} is more than the limit of ${max}`);
  return value;
}
