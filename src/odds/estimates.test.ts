import fc from 'fast-check';
import { expect, test } from 'vitest';
import { smallPlans } from '../../tests/support/odds-plans.ts';
import { registerToy, toyRuleSets } from '../../tests/support/toy-games.ts';
import { openPlan } from '../campaign/plan.ts';
import { chanceText } from './chance.ts';
import { chancesIn } from './check-odds.ts';
import { standingIn, withCourses } from './course.ts';
import { oddsAfter } from './plan-odds.ts';
import { endurance } from './questions.ts';

const BY_PLAY = { exact: 0, play: 0.01 };
const who = 'Mara';
const expose = (level, every?) => ({ do: 'expose', who, level, ...(every && { every }) });
const wait = (time, more = {}) => ({ do: 'wait', for: time, ...more });
const mara = { name: who, hp: 60, bodilyDefense: 15, attributes: { physique: 5, dexterity: 5 } };
const under = (steps, characters = [mara]) => ({ rules: 'under', characters, steps });

function oddsOf(plan, effort?) {
  const { state, steps } = openPlan(plan, 0);
  return oddsAfter(state, steps, undefined, effort);
}

/** Thousands of chances are compared, so each gets twice the margin, which is four standard deviations. */
function expectAgreement(plan, effort = BY_PLAY) {
  const [[exact], [estimate]] = [oddsOf(plan), oddsOf(plan, effort)];
  expect([exact.exact, estimate.exact]).toEqual([true, false]);
  const [wanted, found] = [chancesIn(exact), chancesIn(estimate)];
  for (const key of Object.keys({ ...wanted, ...found })) {
    if (found[key] > 1e-9) expect(wanted[key], key).toBeGreaterThan(0);
    expect(Math.abs((found[key] ?? 0) - (wanted[key] ?? 0)), key).toBeLessThan(2 * estimate.margin);
  }
}

test.each(Object.keys(smallPlans))('%s estimates agree with the exact odds', (system) => {
  fc.assert(
    fc.property(smallPlans[system], (plan) => expectAgreement(plan)),
    { numRuns: 15, endOnFailure: true },
  );
});

const walker = { name: who, hp: 40, fortitude: 6, level: 4 };
const days = [expose('low', '5 hours'), wait('13 hours'), wait('2 days'), expose('none'), wait('9 days')];

test.each([
  ['a slow pace in Starfinder', { rules: 'starfinder', characters: [walker], steps: days }],
  [
    'a slow pace in Pathfinder',
    {
      rules: 'pathfinder',
      characters: [{ ...walker, attributes: { strength: 4, constitution: 8 } }],
      steps: days,
    },
  ],
  [
    'gear that runs out',
    under([{ do: 'wear', who, item: 'warding-charm' }, expose('low'), wait('13 rounds')]),
  ],
  [
    'given rolls',
    under([expose('low'), wait('3 rounds', { rolls: { Mara: { attack: [20, 1], damage: [16] } } })]),
  ],
  [
    'a century in a game that does not say when something is due',
    {
      rules: registerToy('estimated-coin', toyRuleSets.coin),
      characters: [{ name: who, hp: 9 }],
      steps: [expose('low', '1 hour'), wait('150 minutes'), expose('none'), wait('100 years')],
    },
  ],
])('an estimate follows %s', (_, plan) => expectAgreement(plan, { exact: 0, play: 0.05 }));

test('an estimate is the same each time, and is never certain', () => {
  const plan = under([expose('severe'), wait('10 rounds')]);
  const [odds] = oddsOf(plan, BY_PLAY);
  expect(oddsOf(plan, BY_PLAY)).toEqual([odds]);
  expect([odds.dead < 1, odds.standing > 0]).toEqual([true, true]);
  expect(chanceText(odds.dead, odds)).toMatch(/^about 100%, give or take [12]$/);
  expect(chanceText(0.413, { margin: 0.0098 })).toBe('about 41%, give or take 1');
});

test('the margin holds about 19 times in 20, however likely death is', () => {
  // Each effort buys another number of plays, and with it other dice.
  for (const rounds of [10, 13, 16]) {
    const plan = under([expose('low'), wait(`${rounds} rounds`)]);
    const [{ dead }] = oddsOf(plan);
    const estimates = Array.from(
      { length: 40 },
      (_, nth) => oddsOf(plan, { exact: 0, play: 0.0015 + nth / 5e4 })[0],
    );
    const misses = estimates.filter((each) => Math.abs(each.dead - dead) > each.margin);
    expect(new Set(estimates.map(({ margin }) => margin)).size).toBeGreaterThan(20);
    expect(misses.length).toBeLessThanOrEqual(5);
  }
});

test('an estimate refuses a given roll that no play needs', () => {
  const plan = under([expose('low'), wait('1 round', { rolls: { Mara: { attack: [1], damage: [5] } } })]);
  expect(() => oddsOf(plan, BY_PLAY)).toThrow(/damage: 1 roll given, but none came up in \d+ plays/);
});

test('a card and a walk can be estimated, and a fork leaves its parent alone', () => {
  const { state } = openPlan(under([]), 0);
  const [exact, estimate] = [endurance(state, who, 1), endurance(state, who, 1, BY_PLAY)];
  expect(estimate).toMatchObject({ evenRounds: exact.evenRounds, margin: expect.any(Number) });
  const walk = (courses) => {
    const forecast = courses.start();
    courses.pass(forecast.fork(), standingIn(4));
    return [forecast.fate(), courses.walk([3, 3, 3].map(standingIn)).at(-1)];
  };
  const [[, walked], [start, played]] = [undefined, BY_PLAY].map((effort) =>
    withCourses(state, state.creatures[0], 3, walk, effort),
  );
  expect(start.collapsed).toBeCloseTo(0, 9);
  for (const key of ['standing', 'unconscious', 'dead'])
    expect(Math.abs(played[key] - walked[key])).toBeLessThan(2 * played.margin);
});

test('the hard member of a party gets the work that the others leave', () => {
  const party = [
    { ...mara, hp: 9000 },
    ...Array.from({ length: 9 }, (_, nth) => ({ ...mara, name: `P${nth}` })),
  ];
  const plan = under([expose('low'), wait('1000 rounds')], party);
  const effort = { exact: 0.2, play: 0.01 };
  expect(oddsOf(plan, effort)[0].exact).toBe(true);
  expect(oddsOf(under(plan.steps, [party[0]]), { ...effort, exact: 0.02 })[0].exact).toBe(false);
});

test('what is too long even to play is refused with its step', () => {
  const plan = under([expose('low'), wait('1 year')], [{ ...mara, hp: 900_000 }]);
  expect(() => oddsOf(plan, BY_PLAY)).toThrow('steps #2: this would take too long even to estimate');
});
