import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  between,
  chancesAt,
  chanceUpTo,
  damageOf,
  distributionOf,
  meanOf,
  mixtureOf,
  negated,
  sumOf,
} from './distribution.ts';
import { parseDice, totalOf } from './notation.ts';

test('a distribution equals a count of every roll', () => {
  const group = fc
    .tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 6 }))
    .map(([n, sides]) => `${n}d${sides}`);
  fc.assert(
    fc.property(
      group,
      fc.oneof(
        group.map((more) => `+${more}`),
        fc.constantFrom('', '+3', '-4', ' x 15'),
      ),
      (first, rest) => {
        const dice = parseDice(first + rest);
        let sums = [0];
        for (const sides of dice.groups.flatMap(({ count, sides }) => Array(count).fill(sides))) {
          sums = sums.flatMap((sum) => Array.from({ length: sides }, (_, face) => sum + face + 1));
        }
        const totals = sums.map((sum) => totalOf(dice, sum));
        const found = distributionOf(dice);
        const [{ least }, chances] = [found, chancesAt(found, 1)];
        expect(chanceUpTo(found)).toBeCloseTo(1, 13);
        chances.forEach((chance, at) => {
          expect(chance).toBeCloseTo(
            totals.filter((total) => total === least + at).length / totals.length,
            14,
          );
        });
      },
    ),
  );
});

test('distributions with gaps add, mix and cut as their lists of values do', () => {
  const pairsOf = ({ least, step, chances }) => [...chances].map((chance, at) => [least + at * step, chance]);
  const expectSame = (found, pairs) => {
    const totals = new Map();
    for (const [value, chance] of pairs) if (chance > 0) totals.set(value, (totals.get(value) ?? 0) + chance);
    expect(pairsOf(found).filter(([, chance]) => chance > 0)).toEqual(
      [...totals].sort(([a], [b]) => a - b).map(([value, chance]) => [value, expect.closeTo(chance, 14)]),
    );
  };
  const dice = fc
    .constantFrom('7', '1d4', '2d4 x 15', '1d3 x 6 + 1', '2d2 x 10 - 25', '1d1 x 4')
    .map(parseDice);
  fc.assert(
    fc.property(dice, dice, fc.boolean(), fc.nat(40), (first, second, halved, amount) => {
      const [a, b] = [distributionOf(first), damageOf(second, halved, amount)];
      expectSame(
        b,
        pairsOf(distributionOf(second)).map(([value, chance]) => [
          Math.max(0, (halved ? value >> 1 : value) - amount),
          chance,
        ]),
      );
      expectSame(
        sumOf(a, negated(b)),
        pairsOf(a).flatMap(([x, p]) => pairsOf(b).map(([y, q]) => [x - y, p * q])),
      );
      expectSame(mixtureOf([a, b].map((part) => ({ part, weight: 1 }))), [...pairsOf(a), ...pairsOf(b)]);
      expectSame(
        between(a, amount, 2 * amount),
        pairsOf(a).filter(([value]) => value >= amount && value <= 2 * amount),
      );
    }),
  );
});

test('the far ends of a large roll stay accurate, and never vanish', () => {
  const blast = distributionOf(parseDice('10d12 + 40d20'));
  expect(meanOf(blast)).toBeCloseTo(485, 10);
  expect(blast.chances.at(-2) * 12 ** 10 * 20 ** 40).toBeCloseTo(50, 10);
  expect(distributionOf(parseDice('1000d6')).chances.every((chance) => chance > 0)).toBe(true);
});
