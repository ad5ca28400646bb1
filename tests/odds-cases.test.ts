import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { oddsOfPlan } from '../src/odds/plan-odds.ts';

const read = (name) => JSON.parse(readFileSync(new URL(`cases/${name}.json`, import.meta.url), 'utf8'));

function expectClose(found, wanted) {
  if (typeof wanted === 'string') expect(found).toBe(wanted);
  else if (typeof wanted === 'number') expect(Math.abs(found - wanted)).toBeLessThan(1e-9);
  else for (const key of Object.keys(wanted)) expectClose(found[key], wanted[key]);
}

test.each(read('odds'))('$name', ({ plan, expect: expected }) => {
  const { characters } = oddsOfPlan(plan);
  expectClose(characters, expected.characters);
  expect(characters.map(({ hp }) => Object.keys(hp).sort())).toEqual(
    expected.characters.map(({ hp }) => Object.keys(hp).sort()),
  );
});
