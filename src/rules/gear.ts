import * as z from 'zod';
import type { Level } from '../base/level.ts';
import { LIMITS } from '../base/limits.ts';
import { nameSchema, recordOf, wholeNumber } from '../base/validate.ts';
import { moment, schemaOf } from './fields.ts';

/** Suits, drugs and wards: what a character wears, and what several items do together. */

/** An item as a plan, a GM or a rule set writes it. */
export interface GearItem {
  name: string;
  /** Which level counts as which, by their names, as in `{ low: 'none' }`. */
  counts?: Readonly<Record<string, string>> | undefined;
  bonus?: number | undefined;
  resist?: number | undefined;
  /** A length of time, such as `1 hour`. */
  lasts?: string | undefined;
}

export interface ReadyMadeItem extends GearItem {
  /** What cards and the log call it. Without one, `hazard-suit` reads as "Hazard suit". */
  label?: string;
  /** A few words for the list, such as what is left to the table. */
  note?: string;
  /** Wearing it takes off any other ready-made item with the same slot. */
  slot?: string;
  /** It is Hotzone's own invention, and is labelled so. */
  ours?: boolean;
}

/** What a rule set declares about gear. Hotzone sees to `counts` and `lasts` in every game. */
export interface GearSpec {
  /** What a bonus adds to, as in "+2 to saves". Without this, an item with a bonus is refused. */
  bonus?: string;
  /** What `resist` comes off, as in "2 off damage". Without this, an item that resists is refused. */
  resist?: string;
  items?: readonly ReadyMadeItem[];
}

export const lastsSchema = schemaOf({ type: 'duration', positive: true }, 'written') as z.ZodString;

export const gearItemSchema = z.strictObject({
  name: nameSchema,
  counts: recordOf(z.string()).optional(),
  bonus: wholeNumber().optional(),
  resist: wholeNumber(0).optional(),
  lasts: lastsSchema.optional(),
});

/** An item or its name. It only describes them, for editors: `readItem` checks one, and says more of a fault. */
export function givenItemSchema({ items = [] }: GearSpec = {}): z.ZodType {
  const { $schema, ...inFull } = z.toJSONSchema(gearItemSchema, { io: 'input' });
  return z.unknown().meta({ anyOf: [{ type: 'string', examples: items.map(({ name }) => name) }, inFull] });
}

/** An item as a campaign stores it. Levels go by number, so that they can be renamed. */
export const storedItemSchema = z.strictObject({
  name: nameSchema,
  counts: z
    .array(z.strictObject({ level: wholeNumber(1, LIMITS.levels), as: wholeNumber(0, LIMITS.levels) }))
    .optional(),
  bonus: wholeNumber().optional(),
  resist: wholeNumber(0).optional(),
});

export const wornSchema = storedItemSchema.extend({
  /** A ready-made item's name in plans, where `name` is its label. */
  id: z.string().optional(),
  /** When it runs out. It still covers the round that ends then. */
  until: moment.optional(),
});

export type StoredItem = z.infer<typeof storedItemSchema>;
export type Worn = z.infer<typeof wornSchema>;

export interface Wearer {
  /** Absent when nothing is worn. Rules may read it, but never change it. */
  gear?: readonly Worn[] | undefined;
}

/** What one item did, as part of an event's working. */
export type GearUse = { item: string } & (
  | { bonus: number }
  | { resist: number; from: number }
  | { level: Level; as: Level }
);

const NOTHING: readonly Worn[] = [];

export function wornBy({ gear }: Wearer): readonly Worn[] {
  return gear ?? NOTHING;
}

/** The item that decides what a level counts as: the mildest, of those that name it. */
export function countingOf(
  wearer: Wearer,
  level: Level,
): { item: string; level: Level; as: Level } | undefined {
  let mildest: ReturnType<typeof countingOf>;
  for (const { name, counts } of wornBy(wearer)) {
    const as = counts?.find((each) => each.level === level)?.as;
    if (as !== undefined && as < (mildest?.as ?? Infinity)) mildest = { item: name, level, as };
  }
  return mildest;
}

/** What a true level counts as for a wearer. */
export function countedLevel(wearer: Wearer, level: Level): Level {
  return wearer.gear ? (countingOf(wearer, level)?.as ?? level) : level;
}

/** Of two true levels, the one that counts as worse. */
export function worseFor(wearer: Wearer, a: Level, b: Level): Level {
  return (countedLevel(wearer, a) - countedLevel(wearer, b) || a - b) > 0 ? a : b;
}

/** The sum of the bonuses. In a rule, `turn.gearBonus()` gives the same and names the items in the working. */
export function gearBonus({ gear }: Wearer): number {
  return gear ? gear.reduce((total, { bonus = 0 }) => total + bonus, 0) : 0;
}

/** The largest `resist`. In a rule, use `turn.resisted`, or `turn.harm` with `resisted`. */
export function gearResist({ gear }: Wearer): number {
  return gear ? gear.reduce((most, { resist = 0 }) => Math.max(most, resist), 0) : 0;
}

/** When the first of a wearer's items runs out, or `Infinity`. */
export function gearEndsAt({ gear }: Wearer): number {
  return gear ? gear.reduce((first, { until = Infinity }) => Math.min(first, until), Infinity) : Infinity;
}

/** What is worn now, and then what is left each time that something runs out. Each is worn up to its `until`. */
export function outfitsOf(wearer: Wearer): (Wearer & { until: number })[] {
  const left = { gear: wearer.gear };
  const outfits = [{ ...left, until: gearEndsAt(left) }];
  while (gearEndsAt(left) < Infinity) {
    endGear(left, gearEndsAt(left));
    outfits.push({ ...left, until: gearEndsAt(left) });
  }
  return outfits;
}

/** Items are never changed in place, so that copies of a body can share them. */
export function setGear(wearer: Wearer, items: readonly Worn[]): void {
  if (items.length > 0) wearer.gear = items;
  else if (wearer.gear) delete wearer.gear;
}

/** Takes off the items that have run out by `now`, and gives them. */
export function endGear(wearer: Wearer, now: number): readonly Worn[] {
  if (gearEndsAt(wearer) > now) return NOTHING;
  const hasEnded = ({ until = Infinity }: Worn): boolean => until <= now;
  const worn = wornBy(wearer);
  setGear(
    wearer,
    worn.filter((item) => !hasEnded(item)),
  );
  return worn.filter(hasEnded);
}

export function postponeGear(wearer: Wearer, seconds: number): void {
  setGear(
    wearer,
    wornBy(wearer).map((item) =>
      item.until === undefined ? item : { ...item, until: item.until + seconds },
    ),
  );
}
