import { expect, test } from 'vitest';
import { rollDice, seededGenerator } from './generator.ts';
import { parseDice } from './notation.ts';

const first = (dice, ...keys) => rollDice(parseDice(dice), seededGenerator(...keys))[0];

function chiSquared(results, kinds) {
  const counts = Array(kinds).fill(0);
  for (const result of results) counts[result - 1]++;
  const even = results.length / kinds;
  return counts.reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
}

const upTo = (count) => [...Array(count).keys()];

// Fair dice pass 43.8 with 19 degrees of freedom, and 66.6 with 35, one time in a thousand.
test.each([
  ['seeds', (n) => [n]],
  ['streams', (n) => [1, n]],
  ['positions', (n) => [1, 1, n]],
  ['large seeds', (n) => [n * 2 ** 32]],
])('the first die is fair, and unrelated to its neighbour, over small %s', (_, keys) => {
  expect(
    chiSquared(
      upTo(4000).map((n) => first('d20', ...keys(n))),
      20,
    ),
  ).toBeLessThan(43.8);
  const pairs = upTo(4000).map(
    (n) => 6 * (first('d6', ...keys(2 * n)) - 1) + first('d6', ...keys(2 * n + 1)),
  );
  expect(chiSquared(pairs, 36)).toBeLessThan(66.6);
});

test('the dice of one roll are fair, and unrelated to each other', () => {
  const pairs = upTo(4000).map((seed) => {
    const [a, b] = rollDice(parseDice('2d6'), seededGenerator(seed));
    return 6 * (a - 1) + b;
  });
  expect(chiSquared(pairs, 36)).toBeLessThan(66.6);
});
