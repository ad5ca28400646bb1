import { expect, test } from 'vitest';
import { after } from '../../tests/support/arbitraries.ts';
import { WEEK } from '../base/time.ts';
import { openPlan } from '../campaign/plan.ts';
import { blankMap } from '../map/game-map.ts';
import { aftermathOf } from './aftermath.ts';
import { oddsAfter } from './plan-odds.ts';
import { oddsAfterStaying } from './questions.ts';
import { survival } from './survival.ts';
import { enduranceFigures, enduranceText } from './wording.ts';

const who = 'Mara';
const stateOf = (rules, sheet) =>
  openPlan({ rules, characters: [{ name: who, ...sheet }], steps: [] }, 1).state;
const inUnder = (hp) =>
  stateOf('under', { hp, bodilyDefense: 15, attributes: { physique: 5, dexterity: 5 } });

test('surviving a hit counts the weeks of sickness', () => {
  const state = stateOf('labyrinth-lord', { hp: 40, save: 14 });
  expect(survival(state, { do: 'hit', who, dice: '5d6' }, who)).toEqual({
    lives: expect.closeTo(0.883, 3),
    later: 5 * WEEK,
  });
});

test('surviving a blast counts its fallout, outside the blast too', () => {
  const at = (hp, distance) => survival(inUnder(hp), { do: 'blast', distances: { [who]: distance } }, who);
  expect(at(500, 10)).toEqual({ lives: expect.closeTo(0.089, 3), fallout: 6 });
  // High always hits, and 5d12 shows 60 once in 12 ** 5.
  expect(at(60, 106).lives).toBeCloseTo(1 - 12 ** -5, 12);
});

test('on a slow map the fallout is counted until it acts', () => {
  const state = after(
    inUnder(500),
    { do: 'add-map', name: 'Waste', map: blankMap(20, 20) },
    { do: 'edit-map', pace: '10 minutes' },
    { do: 'place', who, at: { x: 10, y: 0 } },
  );
  expect(survival(state, { do: 'blast', at: { x: 0, y: 0 } }, who)).toEqual({
    lives: expect.closeTo(0.089, 3),
    fallout: 600,
  });
});

test.each([
  ['labyrinth-lord', { hp: 40, save: 14 }],
  ['starfinder', { hp: 40, fortitude: 3 }],
  ['pathfinder', { hp: 40, fortitude: 2, attributes: { strength: 6, constitution: 9 } }],
])('a stay and its sickness in %s agree with the plan of the same', (rules, sheet) => {
  const state = stateOf(rules, sheet);
  const { seconds, orders } = aftermathOf(state.rules);
  const stay = [
    { do: 'expose', who, level: 'low' },
    { do: 'wait', for: '6 rounds' },
  ];
  const rest = [
    { do: 'expose', who, level: 'none' },
    { do: 'wait', for: `${seconds} seconds`, ...orders },
  ];
  const { dead } = oddsAfterStaying(state, who, 6, 1);
  expect(dead).toBeCloseTo(oddsAfter(state, [...stay, ...rest])[0].dead, 12);
  expect(dead).toBeGreaterThan(oddsAfter(state, stay)[0].dead + 0.01);
});

test.each([
  [{ safeRounds: 11, evenRounds: 15 }, 'Safe for about 11 more rounds. Collapse is likely within 16 rounds'],
  [{ safeRounds: 1, evenRounds: 1 }, 'Safe for about 1 more round. Then collapse is likely'],
  [{ safeRounds: 100, evenRounds: 100 }, 'Safe for 100+ more rounds'],
  [{ nextRound: 0.3, evenRounds: 100 }, '30% to collapse this round'],
  [{ nextRound: 0.703, risk: 'death', margin: 0.02 }, 'About 70%, give or take 2, to die this round'],
  [
    { safeRounds: 9, evenRounds: 100, pace: 86_400, margin: 0.02 },
    'Safe for about 9 more days. Risk estimated, give or take 2%',
  ],
])('a card reads at a glance: %j', (figures, words) => {
  const plain = { risk: 'collapse', nextRound: 0, safeRounds: 0, evenRounds: 0, roundsAhead: 100 };
  expect(enduranceText({ ...plain, ...figures })).toBe(words);
  expect(enduranceFigures({ ...plain, ...figures }).includes('about')).toBe('margin' in figures);
});
