import { Refusal } from './refusal.ts';
import { quote, suggest } from './words.ts';

export interface Named {
  id: string;
  name: string;
}

const ID = /^@[0-9a-z]+$/;

export function isSameName(a: string, b: string): boolean {
  return a.length === b.length && a.toLowerCase() === b.toLowerCase();
}

/** The same for names that look alike, whichever way a keyboard or a spreadsheet wrote their accents and quotes. */
export function likeness(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ');
}

/** Finds a thing by its id or, in any letter case, its name. */
export function named<T extends Named>(things: readonly T[], reference: string, kind: string): T {
  const found =
    things.find(({ id, name }) => id === reference || name === reference) ??
    things.find(({ name }) => isSameName(name, reference.trim()));
  if (found) return found;
  // An id means nothing to a GM.
  if (ID.test(reference)) throw new Refusal('unknown-name', `that ${kind} is not in the campaign`);
  const names = things.map(({ name }) => name);
  throw new Refusal(
    'unknown-name',
    `there is no ${kind} called ${quote(reference)}. ${suggest(reference, names)}`,
  );
}
