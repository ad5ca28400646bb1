import { parseJson } from '../base/loose-json.ts';
import { isSameName } from '../base/named.ts';
import { Refusal, within } from '../base/refusal.ts';
import { listOf, quote, signed } from '../base/words.ts';
import type { State } from '../campaign/state.ts';
import type { GearItem } from '../rules/gear.ts';
import { isItemCalled, itemNames, readItem, readyMadeCalled, writtenItem } from '../rules/gear-items.ts';
import { levelsOf } from '../rules/levels.ts';
import type { Rules } from '../rules/types.ts';

/** A spreadsheet's Gear cell, as in "Sealed suit; Vest (low as none, bonus +2, resist 1, lasts 1 hour)". */

type Listed = string | GearItem;

/** The rules, and the GM's own items, that a cell is read against. */
export type GearSetting = Pick<State, 'rules' | 'gear'>;

const ITEM = /(?:[^,;|\n()]|\([^()]*\)|[()])+/g;
const WITH_DETAILS = /^([^()]+)\(([^()]*)\)$/;
const MOST_PIECES_IN_A_NAME = 4;
const NO_EFFECT = 'no effect';
const EXAMPLE = '"Vest (bonus +2, resist 1, lasts 1 hour)"';

/** What one phrase in an item's brackets says. Each needs its word, so that "Sword (+1)" is no gear. */
function detailIn(phrase: string, rules: Rules): Partial<GearItem> | undefined {
  const [, word = '', value = ''] = /^(bonus|resist|lasts)s?\b:? *(.*)$/i.exec(phrase) ?? [];
  if (/^lasts$/i.test(word)) return { lasts: value };
  if (word) return { [word.toLowerCase()]: /^[-+]?\d+$/.test(value) ? Number(value) : value };
  const [, from, to] = /^(.+?) (?:counts )?as (.+)$/i.exec(phrase) ?? [];
  const isLevel = (word: string): boolean =>
    levelsOf(rules).some(({ name }) => isSameName(name, word)) || /^clear$/i.test(word);
  // One level is enough, so that a misspelt one is refused, where "as good as new" is passed over.
  if (from && (isLevel(from) || isLevel(to!))) return { counts: { [from]: to! } };
  return phrase.toLowerCase() === NO_EFFECT ? {} : undefined;
}

/** An item of the cell, or nothing if it is just something else that the character owns. */
function itemIn(text: string, { rules, gear = [] }: GearSetting): Listed | undefined {
  const [, written = text, inBrackets = ''] = WITH_DETAILS.exec(text) ?? [];
  const name = written.trim();
  const phrases = inBrackets.split(/[,;]/).flatMap((phrase) => phrase.trim() || []);
  const readyMade = readyMadeCalled(rules, name);
  const own = gear.find((item) => isItemCalled(item, name));
  const details = phrases.map((phrase) => detailIn(phrase, rules));
  if (!readyMade && !own && !details.some(Boolean)) return undefined;
  if (phrases.length === 0) return (readyMade ?? own)!.name;
  let item: GearItem = { name: readyMade?.name ?? name };
  details.forEach((detail, at) => {
    if (!detail)
      throw new Refusal('bad-input', `${quote(phrases[at]!)} is not known. Write it like ${EXAMPLE}.`);
    item = { ...item, ...detail, ...(detail.counts && { counts: { ...item.counts, ...detail.counts } }) };
  });
  const givesOnlyTime = details.every((detail) => detail!.lasts !== undefined);
  return own && givesOnlyTime ? { ...writtenItem(rules, own), ...item } : item;
}

/** The items of a cell, as they are written. A comma parts two of them, unless it is within the name of a known one. */
function partsOf(text: string, { rules, gear = [] }: GearSetting): string[] {
  const isKnown = (part: string): boolean => {
    const name = WITH_DETAILS.exec(part)?.[1] ?? part;
    return readyMadeCalled(rules, name) !== undefined || gear.some((item) => isItemCalled(item, name));
  };
  const pieces = (text.replace(/[−–]/g, '-').match(ITEM) ?? []).flatMap((piece) => piece.trim() || []);
  const parts: string[] = [];
  while (pieces.length > 0) {
    const joined = (count: number): string => pieces.slice(0, count).join(', ');
    let count = Math.min(pieces.length, MOST_PIECES_IN_A_NAME);
    while (count > 1 && !isKnown(joined(count))) count--;
    parts.push(joined(count));
    pieces.splice(0, count);
  }
  return parts;
}

/** What a cell lists, as keys of a sheet. Such a column often holds rope and torches too, and `passOver` is told of those. */
export function readGearCell(
  text: string,
  setting: GearSetting,
  passOver: (why: string) => void,
): { gear?: Listed[] } {
  const { rules, gear } = setting;
  if (/^\[\s*["{]/.test(text)) {
    const items = parseJson(text) as Listed[];
    for (const item of items) readItem(rules, item, gear);
    return { gear: items };
  }
  const others: string[] = [];
  const items = partsOf(text, setting).flatMap((part) =>
    within(quote(part), () => {
      const item = itemIn(part, setting);
      if (item) readItem(rules, item, gear);
      else if (!/^none$/i.test(part)) others.push(quote(part));
      return item ?? [];
    }),
  );
  if (others.length > 0) {
    const known = itemNames(rules, gear);
    const named = known.length > 0 ? `Name one of ${listOf(known)}, or say` : 'Say';
    passOver(`${listOf(others)} left out, as no known gear. ${named} what an item does, like ${EXAMPLE}.`);
  }
  return items.length > 0 ? { gear: items } : {};
}

function itemText(item: Listed): string {
  if (typeof item === 'string') return item;
  const { name, counts = {}, bonus, resist, lasts } = item;
  const details = [
    ...Object.entries(counts).map(([from, to]) => `${from} as ${to}`),
    ...(bonus === undefined ? [] : [`bonus ${signed(bonus)}`]),
    ...(resist === undefined ? [] : [`resist ${resist}`]),
    ...(lasts === undefined ? [] : [`lasts ${lasts}`]),
  ];
  return `${name} (${details.join(', ') || NO_EFFECT})`;
}

/** A cell that `readGearCell` reads back. It is JSON if a name holds one of the marks that part items and details. */
export function gearCell(items: readonly Listed[] = []): string {
  const isAwkward = (item: Listed): boolean => {
    const { name, counts = {}, lasts = '' } = typeof item === 'string' ? { name: item } : item;
    const levels = Object.entries(counts).flat();
    return (
      /^[=+\-@'[]/.test(name) ||
      [name, lasts, ...levels].some((word) => /[,;|\n()−–]/.test(word)) ||
      levels.some((level) => /\b(as|counts|bonus|resists?|lasts)\b/i.test(level))
    );
  };
  return items.some(isAwkward) ? JSON.stringify(items) : items.map(itemText).join('; ');
}
