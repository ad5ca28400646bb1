import { isSameName } from '../base/named.ts';
import { Refusal } from '../base/refusal.ts';
import { quote, suggest } from '../base/words.ts';

/** One of a file's scenes or floors: its number from 1, or its name. */
export type Choice = number | string;

const MOST_LISTED = 40;

/** Which of `names` was asked for. `owner` and `noun` are words such as "scene" and "floor". */
export function chosenIndex(names: string[], wanted: Choice, owner: string, noun: string): number {
  const asked = `${wanted}`;
  const named = names.flatMap((name, index) =>
    typeof wanted === 'string' && isSameName(name, wanted) ? index : [],
  );
  if (named.length > 1) {
    const numbers = named.slice(0, MOST_LISTED).map((index) => index + 1);
    throw new Refusal(
      'bad-input',
      `More than one ${noun} is called ${quote(asked)}. Give its number: ${numbers.join(', ')}.`,
    );
  }
  const index = named[0] ?? Number(wanted) - 1;
  if (named.length === 0 && typeof wanted === 'string') refuseOtherNumber(names, index, asked, noun);
  if (names[index] !== undefined) return index;
  const help = `They are numbered 1 to ${names.length}. ${suggest(asked, names)}`;
  throw new Refusal('unknown-name', `This ${owner} has no ${noun} ${quote(asked)}. ${help}`);
}

/** Among floors called 0, 1 and 2, whoever types 3 may not mean the third. One that shares its name has only its number. */
function refuseOtherNumber(names: string[], index: number, asked: string, noun: string): void {
  const name = names[index] ?? '';
  if (!/^[+-]?\d+$/.test(name) || Number(name) === index + 1) return;
  if (names.indexOf(name) !== names.lastIndexOf(name)) return;
  throw new Refusal(
    'bad-input',
    `No ${noun} is called ${quote(asked)}, and number ${index + 1} in the list is called ${quote(name)}. Give the name: ${names.slice(0, MOST_LISTED).map(quote).join(', ')}.`,
  );
}

/** Sentences on the one that was read, and on the rest. */
export function choiceSentences(
  names: string[],
  index: number,
  noun: string,
): [read: string, leftOut: string] {
  const labels = names.map((name, at) => `${at + 1} (${quote(name)})`);
  const others = labels.filter((_, at) => at !== index);
  const more = others.length > MOST_LISTED ? ` and ${others.length - MOST_LISTED} more` : '';
  return [
    `This is ${noun} ${labels[index]} of ${names.length}.`,
    `The other ${noun}s: ${others.slice(0, MOST_LISTED).join(', ')}${more}.`,
  ];
}
