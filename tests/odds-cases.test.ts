import { expect, test } from 'vitest';
import { oddsOfPlan } from '../src/odds/plan-odds.ts';
import { casesOf } from './support/cases.ts';

function expectClose(found, wanted) {
  if (typeof wanted === 'string') expect(found).toBe(wanted);
  else if (typeof wanted === 'number') expect(Math.abs(found - wanted)).toBeLessThan(1e-9);
  else for (const key of Object.keys(wanted)) expectClose(found[key], wanted[key]);
}

test.each(casesOf('odds'))('$name', ({ plan, expect: expected }) => {
  const { characters } = oddsOfPlan(plan);
  expectClose(characters, expected.characters);
  expect(characters.map(({ hp }) => Object.keys(hp).sort())).toEqual(
    expected.characters.map(({ hp }) => Object.keys(hp).sort()),
  );
});
