import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { casesOf } from '../../tests/support/cases.ts';
import { smallPlans } from '../../tests/support/odds-plans.ts';
import { execute } from '../campaign/execute.ts';
import { openPlan } from '../campaign/plan.ts';
import { parseDuration } from '../dice/duration.ts';
import { isDown } from '../rules/character.ts';
import { chancesOf } from './brute-force.ts';
import { chancesIn, checkOddsOfPlan } from './check-odds.ts';
import { oddsAfter, oddsOfPlan } from './plan-odds.ts';

const RUNS = 40;

test.each(Object.keys(smallPlans))(
  '%s odds equal every game played out, with hooks and without',
  (system) => {
    fc.assert(
      fc.property(smallPlans[system], (plan) => {
        expect(checkOddsOfPlan(plan, Infinity)).toEqual({ faults: [], stepsPlayed: plan.steps.length });
      }),
      { numRuns: RUNS, endOnFailure: true },
    );
  },
);

const mara = { name: 'Mara', hp: 60, bodilyDefense: 15, attributes: { physique: 5, dexterity: 5 } };
const hild = { name: 'Mara', hp: 40, save: 13, lifeStage: 'middle-aged', spellSlots: [2, 1] };
const expose = (level) => ({ do: 'expose', who: 'Mara', level });
const wait = (time, orders = {}) => ({ do: 'wait', for: time, ...orders });
const hit = (dice) => ({ do: 'hit', who: 'Mara', dice });
const under = (character, steps, rulings = {}) => ({
  rules: 'under',
  rulings,
  characters: [{ ...mara, ...character }],
  steps,
});
const lord = (character, steps, rulings = {}) => ({
  rules: 'labyrinth-lord',
  rulings,
  characters: [{ ...hild, ...character }],
  steps,
});
const oddsOf = (plan) => oddsOfPlan(plan).characters[0];

test.each([
  [
    'recovery in the middle of exposure',
    under({ hp: 110, bodilyDefense: 22, attributes: { physique: 3, dexterity: 4 } }, [
      ...[expose('moderate'), wait('4 rounds'), expose('none'), wait('296 rounds')],
      ...[expose('moderate'), wait('5 rounds'), expose('none'), wait('1 hour')],
    ]),
  ],
  [
    'a blast and the flight from it',
    under(
      { hp: 400, bodilyDefense: 30, speed: 40, immune: ['fire'], attributes: { physique: 6, dexterity: 9 } },
      [
        { do: 'blast', distances: { Mara: 100 } },
        ...[1, 2, 3, 4].flatMap(() => [{ do: 'flee' }, wait('1 round')]),
      ],
    ),
  ],
  [
    'rerolled symptoms over six weeks',
    lord({}, [hit('4d4'), wait('10 days'), hit('3d4'), wait('32 days', { rest: true, mendAfter: 3 })], {
      repeatSymptom: 'reroll',
    }),
  ],
  [
    'an emitter, then Delay Poison',
    lord({}, [
      ...[expose('moderate'), wait('3 rounds'), expose('none'), wait('2 days', { mendAfter: 1 })],
      ...[{ do: 'cast', who: 'Mara', spell: 'delay-poison' }, wait('6 days', { rest: true, mendAfter: 1 })],
    ]),
  ],
])('the odds hold against seeded games: %s', (_, plan) => {
  const count = 15 * RUNS;
  const games = Array.from({ length: count }, (__, seed) => {
    let { state, steps } = openPlan(plan, seed);
    let collapsed = false;
    for (const step of steps) {
      const end =
        state.clock + (step.do === 'wait' ? parseDuration(step.for, state.rules.numbers.roundSeconds) : 0);
      do {
        state = execute(
          state,
          step.do === 'wait' ? { ...step, for: `${end - state.clock} seconds` } : step,
        ).state;
        collapsed ||= isDown(state.creatures[0], state.rules);
      } while (state.clock < end);
    }
    return { state, collapsed, weight: 1 / count };
  });
  const seen = chancesOf(games);
  const odds = chancesIn(oddsOf(plan));
  expect(Object.keys(odds)).toEqual(expect.arrayContaining(Object.keys(seen)));
  for (const [key, chance] of Object.entries(odds)) {
    const allowed = 4 * Math.sqrt((chance * (1 - chance)) / count) + 2 / count;
    expect(Math.abs((seen[key] ?? 0) - chance), key).toBeLessThan(allowed);
  }
});

describe('given rolls', () => {
  const cases = casesOf('play');

  test('a plan that gives every die has one certain outcome, unless a wait may stop', () => {
    let compared = 0;
    for (const { plan, expect: played } of cases) {
      if (plan.steps.some(({ stop }) => stop)) continue;
      compared++;
      expect(oddsOfPlan(plan).characters.map(({ dead, hp }) => ({ dead, hp }))).toEqual(
        played.characters.map(({ dead, hp }) => ({ dead: Number(dead), hp: dead ? {} : { [hp]: 1 } })),
      );
    }
    expect(compared).toBeGreaterThan(50);
  });

  test('a wait that may stop is refused', () => {
    expect(() => oddsOf(under({}, [expose('low'), wait('1 round', { stop: true })]))).toThrow(/2.*"stop"/);
  });

  test('what is not given is left to chance', () => {
    const { hp } = oddsOf(under({}, [expose('low'), wait('1 round', { rolls: { Mara: { attack: [20] } } })]));
    expect([hp[60], hp[58], hp[51]]).toEqual([undefined, 1 / 64, 8 / 64]);
  });

  test('a given rest roll waits for a dawn on which they are hurt', () => {
    const steps = [hit('1d2-1'), wait('1 day', { rest: true, rolls: { Mara: { rest: [3] } } })];
    expect(oddsOf(lord({ save: 1 }, steps))).toMatchObject({ dead: 0, hp: { 40: 1 } });
  });

  test('an impossible or needless roll is refused', () => {
    const rolled = (given) => () =>
      oddsOf(under({}, [expose('low'), wait('1 round', { rolls: { Mara: given } })]));
    expect(rolled({ attack: [21] })).toThrow('steps #2: rolls, Mara, attack #1: 1d20 cannot show 21');
    expect(rolled({ attack: [1], damage: [5] })).toThrow('damage: 1 roll given, but none can be needed');
  });
});

test('the barely possible is never 0 or 1, and the certain always is', () => {
  const steps = [expose('severe'), wait('100 years')];
  expect(oddsOf(under({}, steps))).toEqual({
    name: 'Mara',
    exact: true,
    standing: 0,
    unconscious: 0,
    dead: 1,
    collapsed: 1,
    hp: {},
  });
  const lucky = oddsOf(under({}, steps, { naturalRolls: true }));
  expect(lucky.standing).toBeGreaterThan(0);
  expect(lucky.dead).toBeLessThan(1);
  expect(lucky.dead).toBeCloseTo(1, 14);
  expect(oddsOf(under({ bodilyDefense: 70 }, steps, { escalation: 'flat' }))).toMatchObject({
    standing: 1,
    dead: 0,
    hp: { 60: 1 },
  });
});

test('the round of the first hit still decides who has woken, hours later', () => {
  const steps = (rounds) => [expose('high'), wait('3 rounds'), expose('none'), wait(`${rounds} rounds`)];
  const frail = { hp: 500, bodilyDefense: 31, attributes: { physique: 3, dexterity: 9 } };
  // The attacks hit 25%, 50% and 75% of the time. One hit fells her until 300 rounds after it.
  const [first, second, third, never] = [
    0.25 * 0.5 * 0.25,
    0.75 * 0.5 * 0.25,
    0.75 * 0.5 * 0.75,
    0.75 * 0.5 * 0.25,
  ];
  const wanted = [never, never + first, never + first + second, never + first + second + third];
  wanted.forEach((standing, later) => {
    expect(oddsOf(under(frail, steps(297 + later))).standing).toBeCloseTo(standing, 12);
  });
});

test('a day in which one attack in twenty hits is all but sure to kill', () => {
  const steps = [expose('moderate'), wait('1 day')];
  const odds = oddsOf(
    under({ hp: 600, bodilyDefense: 99 }, steps, { escalation: 'flat', naturalRolls: true }),
  );
  expect(odds.dead).toBeCloseTo(1, 12);
  expect(Math.min(odds.standing, odds.unconscious)).toBeGreaterThan(0);
});

test('losses that can never fell someone leave a long stay as it would be without them', () => {
  const tough = { hp: 5000, bodilyDefense: 37, attributes: { physique: 4, dexterity: 4 } };
  const plan = under(tough, [expose('high'), wait('1 hour')], { escalation: 'flat', attributeLoss: 'worst' });
  const harmless = { levels: { high: { loss: { physique: 0, dexterity: 0 } } } };
  expect(oddsOf(plan).dead).toBeCloseTo(oddsOf({ ...plan, numbers: harmless }).dead, 12);
});

test('a party of twenty is not refused what each of them would be answered', () => {
  const characters = Array.from({ length: 20 }, (_, at) => ({ ...hild, name: `Hild ${at}`, hp: 60 }));
  const who = characters.map(({ name }) => name);
  const round = [{ ...hit('3d6'), who }, wait('2 days', { rest: true, mendAfter: 2 })];
  const steps = [...round, ...round, ...round, wait('6 weeks', { rest: true, mendAfter: 2 })];
  const odds = oddsOfPlan({ ...lord({}, steps, { repeatSymptom: 'reroll' }), characters }).characters;
  expect(odds[19]).toEqual({ ...odds[0], name: 'Hild 19' });
});

test('each character has its own odds', () => {
  const steps = [
    { do: 'expose', who: ['Mara', 'Tam'], level: 'low' },
    { do: 'damage', who: 'Tam', hp: 59 },
    wait('1 round'),
  ];
  const plan = {
    rules: 'under',
    characters: [mara, { ...mara, name: 'Tam' }, { ...mara, name: 'Ola' }],
    steps,
  };
  expect(oddsOfPlan(plan).characters.map(({ dead, hp }) => [dead, hp[60]])).toEqual([
    [0, 0.6],
    [0.4, undefined],
    [0, 1],
  ]);
});

test('odds start from the present state, and leave it alone', () => {
  const first = wait('1 round', { rolls: { Mara: { attack: [20], damage: [9], penalty: [1] } } });
  const { state } = openPlan(under({}, []), 1);
  const now = execute(execute(state, expose('moderate')).state, first).state;
  const before = structuredClone(now);
  expect(oddsAfter(now, [wait('4 rounds')])[0]).toEqual(
    oddsOf(under({}, [expose('moderate'), first, wait('4 rounds')])),
  );
  expect(now).toEqual(before);
});

test('a bad plan is refused with its step', () => {
  expect(() => oddsOf(under({}, [hit('1d6')]))).toThrow('steps #1: "hit" belongs to');
});
