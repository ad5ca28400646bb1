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

export function certainly(value: number): Distribution {
  return { least: value, chances: Float64Array.of(1) };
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
  let sums = new Float64Array(length);
  let next = new Float64Array(length);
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

/** The distribution of `change(value)`, for a change that only ever rises or only ever falls. */
export function mapped({ least, chances }: Distribution, change: (value: number) => number): Distribution {
  if (chances.length === 0) return IMPOSSIBLE;
  const first = change(least);
  const last = change(least + chances.length - 1);
  const lowest = Math.min(first, last);
  const changed = new Float64Array(Math.abs(last - first) + 1);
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
  const sums = new Float64Array(from.length + by.length - 1);
  for (let shift = 0; shift < by.length; shift++) {
    const chance = by[shift]!;
    if (chance === 0) continue;
    for (let at = 0; at < from.length; at++) sums[at + shift]! += from[at]! * chance;
  }
  return keptPossible(least, sums);
}

export interface Share {
  part: Distribution;
  weight: number;
}

/** Several distributions as one, each scaled by its weight. */
export function mixtureOf(shares: readonly Share[]): Distribution {
  if (shares.length === 0) return IMPOSSIBLE;
  if (shares.length === 1 && shares[0]!.weight === 1) return shares[0]!.part;
  let least = shares[0]!.part.least;
  let end = least;
  for (const { part } of shares) {
    least = Math.min(least, part.least);
    end = Math.max(end, part.least + part.chances.length);
  }
  const mixed = new Float64Array(end - least);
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
  return start < end ? { least: least + start, chances: chances.subarray(start, end) } : IMPOSSIBLE;
}

/** The chance of `highest` or less; without it, of any value. */
export function chanceUpTo({ least, chances }: Distribution, highest: number = Infinity): number {
  const end = Math.min(chances.length, highest - least + 1);
  let total = 0;
  for (let at = 0; at < end; at++) total += chances[at]!;
  return total;
}

export function meanOf({ least, chances }: Distribution): number {
  return chances.reduce((sum, chance, at) => sum + chance * (least + at), 0);
}
