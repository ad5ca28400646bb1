import { type Dice, totalOf } from './notation.ts';

/** The chance of each whole number from `least` up. It is never changed in place, and its ends are above 0. */
export interface Distribution {
  readonly least: number;
  readonly chances: Float64Array;
}

/**
 * No chance above 0 is kept as less than this. The product of two is still above 0, so that rounding never turns
 * the unlikely into the impossible.
 */
export const FAINTEST = 1e-150;

export const IMPOSSIBLE: Distribution = { least: 0, chances: new Float64Array(0) };

const CERTAIN = Float64Array.of(1);
const SLAB_LENGTH = 8192;
let slab = new ArrayBuffer(8 * SLAB_LENGTH);
let slabUsed = 0;

/** Short arrays are cut from a shared slab, because a buffer of its own costs more than the sums done in one. */
function zeros(length: number): Float64Array {
  if (length > SLAB_LENGTH / 4) return new Float64Array(length);
  if (slabUsed + length > SLAB_LENGTH) {
    slab = new ArrayBuffer(8 * SLAB_LENGTH);
    slabUsed = 0;
  }
  const cut = new Float64Array(slab, 8 * slabUsed, length);
  // The slab outlives a question, so a length that is no whole number must not be added to its count.
  slabUsed += cut.length;
  return cut;
}

export function certainly(value: number): Distribution {
  return { least: value, chances: CERTAIN };
}

function keptPossible(least: number, chances: Float64Array): Distribution {
  for (let at = 0; at < chances.length; at++) {
    if (chances[at]! < FAINTEST && chances[at]! > 0) chances[at] = FAINTEST;
  }
  return { least, chances };
}

/** The exact chance of each total of a roll. */
export function distributionOf(dice: Dice): Distribution {
  const length = dice.most - dice.least + 1;
  let sums = zeros(length);
  let next = zeros(length);
  sums[0] = 1;
  let last = 0;
  for (const { count, sides } of dice.groups) {
    const face = 1 / sides;
    for (let die = 0; die < count; die++) {
      last += sides - 1;
      // A sum of dice is symmetric. A sliding window stays accurate on the rising half, and the rest mirrors it.
      let window = 0;
      for (let at = 0; at <= last >> 1; at++) {
        window += at < sides ? sums[at]! : sums[at]! - sums[at - sides]!;
        next[at] = next[last - at] = Math.max(FAINTEST, window * face);
      }
      [sums, next] = [next, sums];
    }
  }
  const shown = { least: dice.least, chances: sums };
  return dice.multiplier === 1 && dice.bonus === 0 ? shown : mapped(shown, (sum) => totalOf(dice, sum));
}

/** The damage of a roll, whole or halved and rounded down. */
export function damageOf(dice: Dice, halved: boolean, resist: number = 0): Distribution {
  const full = distributionOf(dice);
  if (!halved && resist === 0) return full;
  return mapped(full, (amount) => Math.max(0, (halved ? Math.floor(amount / 2) : amount) - resist));
}

/** The distribution of `change(value)`, for a change that only ever rises or only ever falls. */
export function mapped({ least, chances }: Distribution, change: (value: number) => number): Distribution {
  if (chances.length === 0) return IMPOSSIBLE;
  const first = change(least);
  const last = change(least + chances.length - 1);
  const lowest = Math.min(first, last);
  const changed = zeros(Math.abs(last - first) + 1);
  for (let at = 0; at < chances.length; at++) changed[change(least + at) - lowest]! += chances[at]!;
  return { least: lowest, chances: changed };
}

/** The distribution of the sum of two unrelated numbers. */
export function sumOf(a: Distribution, b: Distribution): Distribution {
  if (a.chances.length === 0) return IMPOSSIBLE;
  const least = a.least + b.least;
  const from = a.chances;
  const by = b.chances;
  if (by.length === 1 && by[0] === 1) return { least, chances: from };
  const sums = zeros(from.length + by.length - 1);
  for (let shift = 0; shift < by.length; shift += 4) addFour(sums, from, by, shift);
  return keptPossible(least, sums);
}

/** Adds `from` times four neighbouring chances of `by`. This is the hot loop, and four at once halve its time. */
function addFour(sums: Float64Array, from: Float64Array, by: Float64Array, shift: number): void {
  const width = Math.min(4, by.length - shift);
  const a = by[shift]!;
  const b = width > 1 ? by[shift + 1]! : 0;
  const c = width > 2 ? by[shift + 2]! : 0;
  const d = width > 3 ? by[shift + 3]! : 0;
  if (a + b + c + d === 0) return;
  let oneBack = 0;
  let twoBack = 0;
  let threeBack = 0;
  const { length } = from;
  for (let at = 0; at < length + width - 1; at++) {
    const here = at < length ? from[at]! : 0;
    sums[at + shift]! += here * a + oneBack * b + (twoBack * c + threeBack * d);
    threeBack = twoBack;
    twoBack = oneBack;
    oneBack = here;
  }
}

export interface Share {
  part: Distribution;
  weight: number;
}

/** Several distributions as one, each scaled by its weight. */
export function mixtureOf(shares: readonly Share[]): Distribution {
  if (shares.length === 0) return IMPOSSIBLE;
  let least = shares[0]!.part.least;
  let end = least;
  for (const { part } of shares) {
    least = Math.min(least, part.least);
    end = Math.max(end, part.least + part.chances.length);
  }
  const mixed = zeros(end - least);
  for (const { part, weight } of shares) {
    const { chances } = part;
    const shift = part.least - least;
    for (let at = 0; at < chances.length; at++) mixed[at + shift]! += chances[at]! * weight;
  }
  return keptPossible(least, mixed);
}

/** Only the values from `lowest` to `highest`, with the chances that they had. */
export function between(whole: Distribution, lowest: number, highest: number): Distribution {
  const { least, chances } = whole;
  let start = Math.max(0, lowest - least);
  let end = Math.min(chances.length, highest - least + 1);
  if (start === 0 && end === chances.length) return whole;
  while (start < end && chances[start] === 0) start++;
  while (start < end && chances[end - 1] === 0) end--;
  return start < end
    ? {
        least: least + start,
        chances: new Float64Array(chances.buffer, chances.byteOffset + 8 * start, end - start),
      }
    : IMPOSSIBLE;
}

/** The chance of `highest` or less; without it, of any value. */
export function chanceUpTo({ least, chances }: Distribution, highest: number = Infinity): number {
  const end = Math.min(chances.length, highest - least + 1);
  let total = 0;
  let at = 0;
  // Each addition to the total waits for the last, so they are made four chances at a time.
  for (; at + 3 < end; at += 4)
    total += chances[at]! + chances[at + 1]! + (chances[at + 2]! + chances[at + 3]!);
  for (; at < end; at++) total += chances[at]!;
  return total;
}

export function meanOf({ least, chances }: Distribution): number {
  return chances.reduce((sum, chance, at) => sum + chance * (least + at), 0);
}
