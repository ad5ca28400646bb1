import { expect, test } from 'vitest';
import { DAY, WEEK } from '../base/time.ts';
import { execute } from '../campaign/execute.ts';
import { openPlan } from '../campaign/plan.ts';
import { chanceText } from './chance.ts';
import { oddsAfter } from './plan-odds.ts';
import { prognoses } from './prognosis.ts';
import { endurance, fatesOfStaying, oddsOfStaying, partyAgainstLevels } from './questions.ts';
import { withoutHooks } from './subject.ts';
import { hpRanges } from './wording.ts';

const mara = { name: 'Mara', hp: 60, bodilyDefense: 15, attributes: { physique: 5, dexterity: 5 } };
const stateOf = (rules, characters, ...steps) =>
  steps.reduce(
    (state, step) => execute(state, step).state,
    openPlan({ rules, characters, steps: [] }, 1).state,
  );
const inLevel = (level) => stateOf('under', [mara], { do: 'expose', who: 'Mara', level });

test('only the impossible is 0%, and only the certain 100%', () => {
  expect([0, 1e-150, 0.001, 0.05, 0.41298, 0.999, 1 - 1e-16, 1].map(chanceText).join(' ')).toBe(
    '0% <0.1% 0.1% 5% 41.3% 99.9% >99.9% 100%',
  );
  expect(
    hpRanges({ 1: 1e-20, 3: 0.5, 4: 0.5 }, 2).map(({ label, chance }) => `${label}: ${chanceText(chance)}`),
  ).toEqual(['1 to 2: <0.1%', '3 to 4: >99.9%']);
});

test.each(['low', 'moderate', 'high'])('staying in %s agrees with the plan of the same wait', (level) => {
  const state = inLevel(level);
  const { byRound, hp } = oddsOfStaying(state, 'Mara', 12);
  byRound.forEach((fate, rounds) => {
    const [odds] = oddsAfter(state, [{ do: 'wait', for: `${rounds} rounds` }]);
    for (const key of Object.keys(fate)) expect(fate[key]).toBeCloseTo(odds[key], 12);
    if (rounds === 12) expect(Object.keys(hp)).toEqual(Object.keys(odds.hp));
  });
  const passes = (limit) => byRound.findIndex(({ collapsed }) => collapsed > limit) - 1;
  expect(endurance(state, 'Mara')).toEqual({
    risk: 'collapse',
    nextRound: byRound[1].collapsed,
    safeRounds: passes(0.05),
    evenRounds: passes(0.5),
    roundsAhead: 100,
  });
});

test.each([
  ['starfinder', { hp: 46, fortitude: 7, level: 6 }],
  ['starfinder', { hp: 200, fortitude: 7, level: 6 }],
  ['pathfinder', { hp: 30, fortitude: 5, level: 7, attributes: { strength: 3, constitution: 16 } }],
])('a stay in %s agrees with the plan, as gear runs out and a dawn passes', (system, sheet) => {
  for (const before of ['1 hour', '14394 rounds']) {
    const state = stateOf(
      system,
      [{ name: 'Mara', ...sheet }],
      { do: 'wait', for: before },
      {
        do: 'wear',
        who: 'Mara',
        item: { name: 'Charm', bonus: 3, counts: { medium: 'low' }, lasts: '3 rounds' },
      },
      { do: 'expose', who: 'Mara', level: 'medium' },
    );
    const stays = [state, withoutHooks(state)].map((each) => fatesOfStaying(each, 'Mara', 9));
    for (let rounds = 0; rounds <= 9; rounds++) {
      const [odds] = oddsAfter(state, [{ do: 'wait', for: `${rounds} rounds` }]);
      for (const fates of [...stays, oddsOfStaying(state, 'Mara', 9).byRound])
        for (const [key, chance] of Object.entries(fates[rounds])) expect(chance).toBeCloseTo(odds[key], 12);
    }
  }
});

test('the party is measured against every level, immunity included', () => {
  const [first, ghost] = partyAgainstLevels(
    stateOf('under', [mara, { ...mara, name: 'Ghost', immune: ['radiation'] }]),
  );
  expect(first.levels[2]).toEqual(endurance(inLevel('moderate'), 'Mara'));
  expect(first.levels[4]).toMatchObject({ nextRound: 1, evenRounds: 0 });
  expect(ghost.levels[4]).toMatchObject({ nextRound: 0, safeRounds: 100 });
});

test('the sick are compared with no spell, Delay Poison and Neutralize Poison', () => {
  const state = stateOf('labyrinth-lord', [{ name: 'Hild', hp: 30, save: 5 }], {
    do: 'set',
    who: 'Hild',
    to: { sickness: 5 },
  });
  // The level passes before the seventh dawn's death save.
  expect(prognoses(state, 'Hild')).toEqual([
    { spell: null, lives: expect.closeTo(0.8 ** 6, 12), seconds: 5 * WEEK },
    { spell: 'delay-poison', lives: expect.closeTo(0.8 ** 3, 12), seconds: 17.5 * DAY },
    { spell: 'neutralize-poison', lives: 1, seconds: 4 * WEEK },
  ]);
});
