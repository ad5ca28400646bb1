import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playPlan, reportOf } from '../src/campaign/plan.ts';

const cases = JSON.parse(readFileSync(new URL('cases/play.json', import.meta.url), 'utf8'));

test.each(cases)('$name', ({ plan, expect: expected }) => {
  const played = playPlan(plan, 1);
  expect(reportOf(played.state)).toEqual(expected);
  // The cases give every die, so a generated one means that the rules asked for too many.
  const rolls = played.steps.flatMap(({ events }) => events.flatMap((event) => event.rolls ?? []));
  expect(rolls.filter((roll) => roll.by !== 'hand')).toEqual([]);
});
