import { type Dice, totalOf } from './notation.ts';

/** The chance of each whole number from `least` up. */
export interface Totals {
  readonly least: number;
  readonly chances: Float64Array;
}

/**
 * The chance of `least`, and of each `step` up from it, as dice with a multiplier leave wide gaps. It is never changed
 * in place, and its ends are above 0.
 */
export interface Distribution extends Totals {
  readonly step: number;
}

/**
 * No chance above 0 is kept as less than this. The product of two is still above 0, so that rounding never turns
 * the unlikely into the impossible.
 */
export const FAINTEST = 1e-150;

export const IMPOSSIBLE: Distribution = { least: 0, step: 1, chances: new Float64Array(0) };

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
  return { least: value, step: 1, chances: CERTAIN };
}

function commonStep(a: number, b: number): number {
  return b > 0 ? commonStep(b, a % b) : a;
}

/** A lone value fits any step, as 0 does. */
function stepOf({ step, chances }: Distribution): number {
  return chances.length > 1 ? step : 0;
}

export function mostOf({ least, step, chances }: Distribution): number {
  return least + (chances.length - 1) * step;
}

/** The same chances at a `step` that divides their own. */
export function chancesAt(whole: Distribution, step: number): Float64Array {
  const { chances } = whole;
  if (chances.length === 1 || whole.step === step) return chances;
  const ratio = whole.step / step;
  const spread = zeros((chances.length - 1) * ratio + 1);
  for (let at = 0; at < chances.length; at++) spread[at * ratio] = chances[at]!;
  return spread;
}

function keptPossible(least: number, step: number, chances: Float64Array): Distribution {
  for (let at = 0; at < chances.length; at++) {
    if (chances[at]! < FAINTEST && chances[at]! > 0) chances[at] = FAINTEST;
  }
  return { least, step, chances };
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
      const before = sums;
      sums = next;
      next = before;
    }
  }
  const least = dice.least * dice.multiplier + dice.bonus;
  if (least >= 0) return { least, step: dice.multiplier, chances: sums };
  return mapped({ least: dice.least, step: 1, chances: sums }, (sum) => totalOf(dice, sum));
}

/** The damage of a roll, whole or halved and rounded down. */
export function damageOf(dice: Dice, halved: boolean, resist: number = 0): Distribution {
  const full = distributionOf(dice);
  if (!halved && resist === 0) return full;
  return mapped(full, (amount) => Math.max(0, (halved ? Math.floor(amount / 2) : amount) - resist));
}

/** The distribution of `change(value)`, for a change that only ever rises or only ever falls. */
export function mapped(whole: Distribution, change: (value: number) => number): Distribution {
  const { least, step, chances } = whole;
  if (chances.length === 0) return IMPOSSIBLE;
  const first = change(least);
  const last = change(mostOf(whole));
  const lowest = Math.min(first, last);
  let gap = step === 1 ? 1 : 0;
  for (let at = 0; gap !== 1 && at < chances.length; at++)
    gap = commonStep(change(least + at * step) - lowest, gap);
  gap ||= 1;
  const changed = zeros(Math.abs(last - first) / gap + 1);
  for (let at = 0; at < chances.length; at++)
    changed[(change(least + at * step) - lowest) / gap]! += chances[at]!;
  return { least: lowest, step: gap, chances: changed };
}

/** The distribution of 0 less each value. */
export function negated(whole: Distribution): Distribution {
  const { step, chances } = whole;
  const turned = zeros(chances.length);
  for (let at = 0; at < chances.length; at++) turned[at] = chances[chances.length - 1 - at]!;
  return { least: 0 - mostOf(whole), step, chances: turned };
}

/** The distribution of the sum of two unrelated numbers. */
export function sumOf(a: Distribution, b: Distribution): Distribution {
  if (a.chances.length === 0) return IMPOSSIBLE;
  const least = a.least + b.least;
  if (b.chances.length === 1 && b.chances[0] === 1) return { least, step: a.step, chances: a.chances };
  if (a.chances === CERTAIN) return { least, step: b.step, chances: b.chances };
  const step = commonStep(stepOf(a), stepOf(b)) || 1;
  const from = chancesAt(a, step);
  const by = chancesAt(b, step);
  const sums = zeros(from.length + by.length - 1);
  for (let shift = 0; shift < by.length; shift += 4) addFour(sums, from, by, shift);
  return keptPossible(least, step, sums);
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
  const first = shares[0]!.part.least;
  let least = first;
  let most = first;
  let step = 0;
  for (const { part } of shares) {
    least = Math.min(least, part.least);
    most = Math.max(most, mostOf(part));
    if (step !== 1) step = commonStep(commonStep(step, stepOf(part)), Math.abs(part.least - first));
  }
  step ||= 1;
  const mixed = zeros((most - least) / step + 1);
  for (const { part, weight } of shares) {
    const { chances } = part;
    const ratio = stepOf(part) / step;
    for (let at = 0, to = (part.least - least) / step; at < chances.length; at++, to += ratio)
      mixed[to]! += chances[at]! * weight;
  }
  return keptPossible(least, step, mixed);
}

/** How many of its values are `highest` or less. */
function countUpTo(whole: Distribution, highest: number): number {
  if (highest < whole.least) return 0;
  return highest >= mostOf(whole) ? whole.chances.length : (((highest - whole.least) / whole.step) | 0) + 1;
}

/** Only the values from `lowest` to `highest`, with the chances that they had. */
export function between(whole: Distribution, lowest: number, highest: number): Distribution {
  const { least, step, chances } = whole;
  let start = countUpTo(whole, lowest - 1);
  let end = countUpTo(whole, highest);
  if (start === 0 && end === chances.length) return whole;
  while (start < end && chances[start] === 0) start++;
  while (start < end && chances[end - 1] === 0) end--;
  return start < end
    ? {
        least: least + start * step,
        step,
        chances: new Float64Array(chances.buffer, chances.byteOffset + 8 * start, end - start),
      }
    : IMPOSSIBLE;
}

/** The chance of `highest` or less; without it, of any value. */
export function chanceUpTo(whole: Distribution, highest: number = Infinity): number {
  const { chances } = whole;
  const end = countUpTo(whole, highest);
  let total = 0;
  let at = 0;
  // Each addition to the total waits for the last, so they are made four chances at a time.
  for (; at + 3 < end; at += 4)
    total += chances[at]! + chances[at + 1]! + (chances[at + 2]! + chances[at + 3]!);
  for (; at < end; at++) total += chances[at]!;
  return total;
}

export function meanOf({ least, step, chances }: Distribution): number {
  return chances.reduce((sum, chance, at) => sum + chance * (least + at * step), 0);
}
