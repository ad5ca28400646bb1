import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { registerToy, toyRuleSets } from '../../tests/support/toy-games.ts';
import { openPlan, playPlan } from '../campaign/plan.ts';
import { levelsOf } from '../rules/levels.ts';
import { ruleSetOf } from '../rules/registry.ts';
import { checkOdds, checkOddsOfPlan } from './check-odds.ts';
import { oddsOfPlan } from './plan-odds.ts';
import { endurance, oddsOfStaying, partyAgainstLevels } from './questions.ts';

for (const [id, toy] of Object.entries(toyRuleSets)) registerToy(id, toy);

const who = 'Mara';
const expose = (level) => ({ do: 'expose', who, level });
const wait = (time, more = {}) => ({ do: 'wait', for: time, ...more });
const planOf = (rules, steps, hp = 9) => ({ rules, characters: [{ name: who, hp }], steps });
const oddsOf = (...plan) => oddsOfPlan(planOf(...plan)).characters[0];

test('dying on 4 or more of a d6 is 50%', () => {
  expect(oddsOf('coin', [expose('low'), wait('1 round')]).dead).toBeCloseTo(0.5, 15);
});

test('a new counter that kills at 2 is 25% in two rounds, and its track is reported', () => {
  expect(oddsOf('counter', [expose('low'), wait('2 rounds')])).toMatchObject({
    dead: 0.25,
    marks: [0.25, 0.5],
  });
});

test.each(Object.keys(toyRuleSets))('the odds of %s equal every game played out', (id) => {
  const game = ruleSetOf(id);
  const one = fc.constantFrom;
  const levels = levelsOf(game.defaultRules).map(({ name }) => name);
  const stay = fc.tuple(one(...levels).map(expose), one('1 round', '2 rounds').map(wait));
  const days = [expose('none'), wait('2 days', game.orders.rest && { rest: true })];
  const others = one(
    [{ do: 'damage', who, hp: 2 }],
    [{ do: 'heal', who, hp: 3 }],
    ...Object.keys(game.actions).map((action) => [{ do: action, who }]),
    ...(game.nextDue ? [days, days] : []),
  );
  const parts = fc.array(fc.oneof(stay, others), { minLength: 2, maxLength: 4 });
  fc.assert(
    fc.property(stay, parts, fc.integer({ min: 3, max: 14 }), (first, rest, hp) => {
      const plan = planOf(id, [...first, ...rest.flat()], hp);
      expect(checkOddsOfPlan(plan, Infinity)).toEqual({ faults: [], stepsPlayed: plan.steps.length });
    }),
    { numRuns: 12, endOnFailure: true },
  );
});

test('a card’s risk comes from the rules, in every one of ten levels', () => {
  const stateOf = (id) => openPlan(planOf(id, []), 1).state;
  expect(endurance(stateOf('counter'), who, 1)).toMatchObject({
    risk: 'death',
    safeRounds: 1,
    evenRounds: 3,
  });
  const [{ levels }] = partyAgainstLevels(stateOf('pool'));
  // Ring 10 rolls four dice, and three or more of them must show 5 or 6.
  expect(levels[10]).toMatchObject({ risk: 'collapse', nextRound: expect.closeTo(9 / 81, 15) });
  expect(Object.keys(levels)).toHaveLength(10);
});

test('given rolls fix a new game’s dice', () => {
  const given = (rolls) =>
    oddsOf('drain', [expose('thick'), wait('1 round', { rolls: { [who]: rolls } })]).hp;
  expect(given({ save: [5], drain: [3] })).toEqual({ 6: 1 });
  expect(given({ save: [4] })).toEqual({ 9: 1 });
});

test('HP above a lowered maximum is left alone by healing', () => {
  const steps = [expose('damp'), wait('1 round'), ...Array(2).fill({ do: 'salve', who })];
  expect(checkOdds([planOf('fever', [...steps.slice(2), ...steps])])).toEqual([]);
  expect(oddsOf('fever', steps.slice(2)).hp).toEqual({ 9: 1 });
});

test('immunity that a round gives counts from the next, in play, in a plan’s odds and on a card', () => {
  const id = registerToy('hardening', {
    round(body, { level }, turn) {
      if (level === 0) return;
      turn.harm('radiation', 1);
      if (body.hp === 6) body.immune = ['radiation'];
    },
  });
  const plan = planOf(id, [expose('low'), wait('5 rounds')]);
  expect(playPlan(plan, 1).state.creatures[0].hp).toBe(6);
  expect(oddsOfPlan(plan).characters[0].hp).toEqual({ 6: 1 });
  expect(oddsOfStaying(openPlan(plan, 1).state, who, 5, 1).hp).toEqual({ 6: 1 });
});

test('a stay is exact where a rule that writes HP reads the clock, or leads to thousands of states', () => {
  const stayIn = (id, round, rounds) => {
    const body = { mark: { type: 'number', default: 0 } };
    const game = registerToy(id, { body, rolls: { mark: { label: 'Mark' } }, round });
    const plan = { rules: game, characters: [{ name: who, hp: 70 }], steps: [] };
    return oddsOfStaying(openPlan(plan, 1).state, who, rounds, 1);
  };
  const late = (body, _, turn) => {
    if (turn.now === 18) body.hp -= turn.roll('mark', '1d2');
  };
  expect(stayIn('late', late, 5).hp).toEqual({ 68: 0.5, 69: 0.5 });
  const wide = (body, _, turn) => {
    body.hp -= turn.roll('mark', '1d100');
    body.mark = turn.roll('mark', '1d64');
  };
  const { byRound, hp, margin } = stayIn('wide', wide, 1);
  expect([byRound[1].dead, hp[1], margin]).toEqual([
    expect.closeTo(0.31, 12),
    expect.closeTo(0.01, 12),
    undefined,
  ]);
});

test('a long wait is answered without playing each round', () => {
  expect(oddsOf('coin', [wait('100 years')]).standing).toBe(1);
  for (const [id, level] of [
    ['coin', 'low'],
    ['drain', 'thin'],
  ]) {
    const { standing, dead } = oddsOf(id, [expose(level), wait('100 years')]);
    expect([standing > 0, dead < 1, dead > 1 - 1e-15]).toEqual([true, true, true]);
  }
});

test('HP is noticed however a rule reaches it', () => {
  const peeks = {
    spread: (body) => ({ ...body }).hp,
    json: (body) => JSON.parse(JSON.stringify(body)).hp,
    caught(body) {
      try {
        return body.hp;
      } catch {
        return 99;
      }
    },
  };
  for (const [name, peek] of Object.entries(peeks)) {
    const id = registerToy(`peek-${name}`, {
      rolls: { damage: { label: 'Damage' } },
      round(body, _, turn) {
        turn.harm('radiation', '1d4');
        if (peek(body) === 7) turn.kill('luck');
      },
    });
    expect(oddsOf(id, [wait('1 round')]).dead, name).toBe(0.25);
  }
});

test('a rule that goes on until death ends, and one that may roll for ever is estimated', () => {
  const rolls = { damage: { label: 'Damage' } };
  const toDeath = registerToy('to-death', {
    rolls,
    round(_, __, turn) {
      while (turn.survives()) turn.harm('radiation', 2);
    },
  });
  expect(oddsOf(toDeath, [wait('1 round')]).dead).toBe(1);
  const exploding = registerToy('exploding', {
    rolls,
    round(_, __, turn) {
      while (turn.roll('damage', '1d6') === 6) turn.harm('radiation', 1);
    },
  });
  const { exact, hp, margin } = oddsOf(exploding, [wait('1 round')]);
  expect(exact).toBe(false);
  expect(Math.abs(hp[9] - 5 / 6)).toBeLessThan(margin);
  expect(Math.abs(hp[8] - 5 / 36)).toBeLessThan(margin);
});

describe('the conformance check', () => {
  const steps = [
    expose('sodden'),
    wait('2 rounds'),
    expose('none'),
    ...Array(4).fill(wait('1 round')),
    wait('1 day'),
  ];
  const faultsWith = (id, changes) => checkOdds([planOf(registerToy(id, toyRuleSets.fever, changes), steps)]);

  test('passes a true hook', () => {
    const forget = (body) => {
      body.run = Math.min(2, body.run);
    };
    expect(faultsWith('true-hook', { odds: { forget, leavesHpToTurn: true } })).toEqual([]);
  });

  test.each([
    ['forget', (body) => Object.assign(body, { scars: [] })],
    ['ignoredRolls', ['fever']],
    ['timers', () => []],
    [
      'compact',
      {
        key: ({ run }, key) => key.add(run),
        copyInto: (copy, model) => Object.assign(copy, structuredClone(model)),
      },
    ],
    ['roundDamage', () => ({ start: null, damage: (level) => level, after: () => null })],
  ])('catches a wrong %s', (hook, value) => {
    const faults = faultsWith(`wrong-${hook.toLowerCase()}`, { odds: { [hook]: value } });
    expect(faults[0]).toMatch(/^An odds hook changes the answer: ".+" is [\d.]+, and should be [\d.]+/);
  });

  test('catches a rule that keeps a secret of its own', () => {
    let calls = 0;
    const round = (_, __, turn) => turn.harm('radiation', ++calls);
    expect(faultsWith('impure', { round })[0]).toContain('The odds differ from play');
  });

  test('does not pass a game that it could not play', () => {
    const round = (_, __, turn) => turn.roll('fever', '1d100') + turn.roll('fever', '1d100');
    expect(faultsWith('vast', { round })).toEqual([expect.stringContaining('The odds were not checked')]);
  });
});
