import { expect, onTestFinished, test } from 'vitest';
import { certainly, distributionOf, mapped } from '../src/dice/distribution.ts';
import { checkRuleSet, oddsOfPlan, parseDice, playPlan, Refusal, registerRuleSet } from '../src/index.ts';
import { removeGame } from '../src/rules/registry.ts';

/** Registers a game with this rule, and gives a plan of one round under it. */
function planWith(rule, more = {}) {
  registerRuleSet({
    id: 'careless',
    label: 'Careless',
    body: { count: { type: 'number', max: 1, default: 0 } },
    round: (body, _, turn) => rule(body, turn),
    ...more,
  });
  onTestFinished(() => removeGame('careless'));
  return {
    rules: 'careless',
    characters: [{ name: 'Ada', hp: 10 }],
    steps: [{ do: 'wait', for: '1 round' }],
  };
}

const d6 = { dice: '1d6', least: 4 };

test.each([
  ['throws', (body) => body.lungs.left, /"careless" failed in round: TypeError/],
  ['is async', async () => {}, /it is async/],
  ['gives a check no bound', (_, turn) => turn.check('grit', { dice: '1d6', target: 4 }), /least or most/],
  ['gives a check NaN', (_, turn) => turn.check('grit', { ...d6, least: NaN }), /not NaN/],
  ['rolls half a die', (_, turn) => turn.check('grit', d6, 1.5), /1.5 times/],
  ['accepts no face', (_, turn) => turn.pick('organ', 6, () => false), /no face of its d6/],
  [
    'leaves a fraction of HP',
    (body) => {
      body.hp /= 4;
    },
    /left Ada .*whole number/,
  ],
  [
    'adds a missing value',
    (body) => {
      body.count += body.dose;
    },
    /count: expected a number|put NaN/,
  ],
])('a rule that %s is refused in play and in the odds', (_, rule, message) => {
  const plan = planWith(rule);
  for (const work of [() => playPlan(plan, 1), () => oddsOfPlan(plan)]) {
    expect(work).toThrow(Refusal);
    expect(work).toThrow(message);
  }
});

test.each([
  [
    'an undeclared key',
    (body) => {
      body.dose = 1;
    },
    {},
    /left Ada unlike what it declares.*"dose"/,
  ],
  [
    'a value over its limit',
    (body) => {
      body.count = 2;
    },
    {},
    /count: 2 is more than/,
  ],
  ['a key of the log', (_, turn) => turn.tell({ type: 'ill', name: 'Cough' }), {}, /the key "name"/],
  ['a card that throws', () => {}, { threat: (body) => body.lungs.left }, /failed in threat/],
  [
    'a sentence that throws',
    (_, turn) => turn.tell({ type: 'ill' }),
    { events: { ill: { sentence: (event) => event.organ.name } } },
    /failed in events.ill.sentence/,
  ],
])('%s never reaches a save', (_, rule, more, message) => {
  const plan = planWith(rule, more);
  expect(() => playPlan(plan, 1)).toThrow(message);
});

test('a bound between two faces has the odds that it has in play', () => {
  const plan = planWith((_, turn) => turn.check('grit', { ...d6, least: 4.5 }) && turn.kill('grit'));
  expect(oddsOfPlan(plan).characters[0].dead).toBeCloseTo(1 / 3, 12);
});

test('a rule that sets dead itself kills as any other does', () => {
  const plan = planWith((body) => {
    body.dead = true;
  });
  expect(playPlan(plan, 1).state.creatures[0]).toMatchObject({ dead: true, diedAt: 6 });
});

test('a sum with NaN in it spoils no later odds', () => {
  mapped(certainly(1), () => NaN);
  expect([...distributionOf(parseDice('2d2')).chances]).toEqual([0.25, 0.5, 0.25]);
});

test('the check finds a rule that writes to the rules', () => {
  planWith((_, turn) => turn.rules.numbers.band++);
  expect(() => checkRuleSet('careless')).toThrow(/rules.numbers.band is \d+ before play/);
});
