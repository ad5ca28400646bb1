import { LIMITS, refuseAbove } from './limits.ts';
import { Refusal } from './refusal.ts';

/** Other tools' files are read leniently: each value is checked where it is used, and the rest are never looked at. */
export type JsonObject = Record<string, unknown>;

/**
 * The parser cannot be stopped once it has begun, so what would fill memory is counted first. A number in a list is
 * cheap, and the largest map has 4.4 million. An object or a list costs about ten times as much.
 */
const [MOST_VALUES, MOST_CONTAINERS] = [10_000_000, 1_000_000];
/** The parser sets aside a whole list for each of these. */
const MOST_NUMBERED_KEYS = 100_000;

function countOf(text: string, marks: string): number {
  let count = 0;
  for (const mark of marks)
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  return count;
}

export function parseJson(text: string): unknown {
  if (text.length > MOST_CONTAINERS) {
    const containers = countOf(text, '{[');
    refuseAbove(MOST_CONTAINERS, containers, 'objects and lists in one JSON file');
    let numbered = 0;
    for (const _ of text.matchAll(/"\d+"\s*:/g)) numbered++;
    refuseAbove(MOST_NUMBERED_KEYS, numbered, 'keys that are numbers in one JSON file');
    if (text.length > MOST_VALUES)
      refuseAbove(MOST_VALUES, containers + countOf(text, ','), 'values in one JSON file');
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as Error).message.replace(/\p{C}+/gu, ' ');
    throw new Refusal(
      'bad-input',
      `This JSON file is cut off or damaged (${cause}). Export or download it again.`,
    );
  }
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function objectOf(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

/** A missing list is empty. Anything else in its place is refused, since passing over it would lose walls. */
export function arrayOf(value: unknown, key: string): unknown[] {
  if (value === undefined || value === null) return [];
  if (!Array.isArray(value)) throw new Refusal('bad-input', `"${key}" must be a list.`);
  refuseAbove(LIMITS.wallSegments, value.length, `items in "${key}"`);
  return value;
}

/** NaN unless it is a number, or a number in quotes as old forms saved them. */
export function numberOf(value: unknown): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && value.trim() !== '' ? Number(value) : Number.NaN;
}

export function finiteNumber(value: unknown, key: string): number {
  const number = numberOf(value);
  if (!Number.isFinite(number)) throw new Refusal('bad-input', `"${key}" is missing or is not a number.`);
  return number;
}

export function positiveNumber(value: unknown, key: string): number {
  const number = finiteNumber(value, key);
  if (number <= 0) throw new Refusal('bad-input', `"${key}" must be more than 0, not ${number}.`);
  return number;
}

/** One line of text, short enough for a name. */
export function nameOf(value: unknown): string | undefined {
  if (typeof value !== 'string') return undefined;
  return (
    value
      .slice(0, LIMITS.nameLength)
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .trim() || undefined
  );
}
