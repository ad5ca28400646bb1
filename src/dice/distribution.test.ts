import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceUpTo, distributionOf, meanOf } from './distribution.ts';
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
        const { least, chances } = distributionOf(dice);
        expect(chanceUpTo({ least, chances })).toBeCloseTo(1, 13);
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

test('the far ends of a large roll stay accurate, and never vanish', () => {
  const blast = distributionOf(parseDice('10d12 + 40d20'));
  expect(meanOf(blast)).toBeCloseTo(485, 10);
  expect(blast.chances.at(-2) * 12 ** 10 * 20 ** 40).toBeCloseTo(50, 10);
  expect(distributionOf(parseDice('1000d6')).chances.every((chance) => chance > 0)).toBe(true);
});
