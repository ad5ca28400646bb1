import { expect, test } from 'vitest';
import { playPlan, reportOf } from '../src/campaign/plan.ts';
import { casesOf } from './support/cases.ts';

test.each(casesOf('play'))('$name', ({ plan, expect: expected }) => {
  const played = playPlan(plan, 1);
  // Some games' cases give no HP for the dead.
  const characters = expected.characters.map((each) =>
    each.dead ? { hp: expect.any(Number), ...each } : each,
  );
  expect(reportOf(played.state)).toEqual({ ...expected, characters });
  // The cases give every die, so a generated one means that the rules asked for too many.
  const rolls = played.steps.flatMap(({ events }) => events.flatMap((event) => event.rolls ?? []));
  expect(rolls.filter((roll) => roll.by !== 'hand')).toEqual([]);
});
