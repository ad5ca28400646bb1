import { LIMITS, refuseAbove } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { atPath, InvalidValue, validate } from '../base/validate.ts';
import { capitalised, quote, suggest } from '../base/words.ts';
import { parseDuration } from '../dice/duration.ts';
import { type GearItem, gearItemSchema, type ReadyMadeItem, type StoredItem, type Worn } from './gear.ts';
import { levelName, levelNamed } from './levels.ts';
import { ruleSetOf } from './registry.ts';
import type { Rules } from './types.ts';

/** Reads items as they are written, against a campaign's rules. */

/** One of the GM's own items, as a campaign remembers it. */
export type OwnItem = StoredItem & { lasts?: string | undefined };

/** An item that is ready to be put on. */
export type KnownItem = OwnItem & Pick<Worn, 'id'>;

function folded(name: string): string {
  return name.trim().toLowerCase().replaceAll('-', ' ');
}

/** Whether an item goes by `name`. Letter case makes no difference, and a hyphen is as good as a space. */
export function isItemCalled(item: Pick<Worn, 'id' | 'name'>, name: string): boolean {
  return [item.name, item.id].some((own) => own !== undefined && folded(own) === folded(name));
}

function labelOf({ name, label }: ReadyMadeItem): string {
  return label ?? capitalised(name.replaceAll('-', ' '));
}

export function readyMadeItems(rules: Rules): readonly ReadyMadeItem[] {
  return ruleSetOf(rules).gear?.items ?? [];
}

export function readyMadeCalled(rules: Rules, name: string): ReadyMadeItem | undefined {
  return readyMadeItems(rules).find((item) => isItemCalled({ id: item.name, name: labelOf(item) }, name));
}

/** What to call an item that a command or a sheet gives. */
export function itemLabel(rules: Rules, given: string | GearItem): string {
  const name = typeof given === 'string' ? given : given.name;
  const readyMade = readyMadeCalled(rules, name);
  return readyMade ? labelOf(readyMade) : name;
}

/** The names of all that can be put on by name: the game's items, and then the GM's `own`. */
export function itemNames(rules: Rules, own: readonly OwnItem[] = []): string[] {
  return [...readyMadeItems(rules), ...own].map(({ name }) => name);
}

function storedCounts(rules: Rules, counts: NonNullable<GearItem['counts']>): StoredItem['counts'] {
  const pairs = new Map<number, number>();
  for (const [from, to] of Object.entries(counts)) {
    atPath(['counts', from], () => {
      const level = levelNamed(rules, from);
      if (level === 0) throw new Refusal('bad-input', 'clear ground cannot count as anything else');
      if (pairs.has(level)) throw new Refusal('bad-input', 'this level is named twice');
      pairs.set(level, levelNamed(rules, to));
    });
  }
  return [...pairs].sort(([a], [b]) => a - b).map(([level, as]) => ({ level, as }));
}

function storedItem(rules: Rules, { name, counts = {}, bonus, resist, lasts }: GearItem): OwnItem {
  const { gear = {}, label } = ruleSetOf(rules);
  for (const [key, value] of [
    ['bonus', bonus],
    ['resist', resist],
  ] as const) {
    if (value && gear[key] === undefined)
      throw new InvalidValue([key], `the ${label} rules make no use of an item's ${key}`, 'unsupported');
  }
  return {
    name,
    ...(Object.keys(counts).length > 0 && { counts: storedCounts(rules, counts) }),
    ...(bonus && { bonus }),
    ...(resist && { resist }),
    ...(lasts !== undefined && { lasts }),
  };
}

export function knownReadyMade(rules: Rules, item: ReadyMadeItem): KnownItem {
  return { ...storedItem(rules, item), name: labelOf(item), id: item.name };
}

/**
 * The item that a command gives: in full, or by the name of one of the game's or else of `own`. One that has a
 * ready-made item's name and no effects of its own is that item, for as long as it says.
 */
export function readItem(rules: Rules, given: unknown, own: readonly OwnItem[] = []): KnownItem {
  if (typeof given === 'string') return itemCalled(rules, given, own);
  const item = validate(gearItemSchema, given);
  const readyMade = readyMadeCalled(rules, item.name);
  if (!readyMade) return storedItem(rules, item);
  const hasEffects = [item.counts, item.bonus, item.resist].some((effect) => effect !== undefined);
  if (hasEffects) return { ...storedItem(rules, item), name: labelOf(readyMade), id: readyMade.name };
  return knownReadyMade(rules, { ...readyMade, lasts: item.lasts ?? readyMade.lasts });
}

function itemCalled(rules: Rules, name: string, own: readonly OwnItem[]): KnownItem {
  const readyMade = readyMadeCalled(rules, name);
  const found = readyMade ? knownReadyMade(rules, readyMade) : own.find((item) => isItemCalled(item, name));
  if (found) return found;
  const names = itemNames(rules, own);
  const advice =
    names.length > 0 ? suggest(name, names) : 'Give its name and what it does, as in {name: Suit, bonus: 2}';
  throw new Refusal('unknown-name', `there is no ready-made item called ${quote(name)}. ${advice}`);
}

/** An item as a command gives it in full. */
export function writtenItem(rules: Rules, { name, counts, bonus, resist, lasts }: OwnItem): GearItem {
  const pairs = counts?.map(({ level, as }) => [levelName(rules, level), levelName(rules, as)]);
  return {
    name,
    ...(pairs && { counts: Object.fromEntries(pairs) }),
    ...(bonus && { bonus }),
    ...(resist && { resist }),
    ...(lasts !== undefined && { lasts }),
  };
}

/** What is worn once `item` is put on at `now`. It comes last, and replaces any of its name or its slot. */
export function withItemOn(rules: Rules, worn: readonly Worn[], item: KnownItem, now: number): Worn[] {
  const { lasts, ...effects } = item;
  const slotOf = ({ id }: Worn): string | undefined => id && readyMadeCalled(rules, id)?.slot;
  const slot = slotOf(item);
  const kept = worn.filter((other) => !isItemCalled(other, item.name) && (!slot || slotOf(other) !== slot));
  refuseAbove(LIMITS.wornItems, kept.length + 1, 'items on one creature');
  const until = lasts !== undefined && { until: now + parseDuration(lasts, rules.numbers.roundSeconds) };
  return [...kept, { ...effects, ...until }];
}
