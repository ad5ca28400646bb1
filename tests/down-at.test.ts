import { expect, test } from 'vitest';
import { execute } from '../src/campaign/execute.ts';
import { playPlan, reportOf } from '../src/campaign/plan.ts';
import { newState } from '../src/campaign/state.ts';
import { checkOdds } from '../src/odds/check-odds.ts';
import { oddsOfPlan } from '../src/odds/plan-odds.ts';
import { endurance } from '../src/odds/questions.ts';
import { ordinarySheet } from '../src/rules/character.ts';

const who = 'Mara';
const round = { do: 'wait', for: '1 round' };

function plan(rules, steps, rulings = { downAt: 0, deathAt: -10 }, hp = 6) {
  return { rules, rulings, characters: [ordinarySheet(rules, who, hp)], steps };
}

test.each(['under', 'labyrinth-lord'])('in %s, a creature is down at downAt and wakes above it', (rules) => {
  const steps = [5, 1].map((hp) => ({ do: 'damage', who, hp }));
  const down = playPlan(plan(rules, steps), 1);
  expect(down.steps.map(({ events }) => events.map(({ type }) => type))).toEqual([
    ['harm'],
    ['harm', 'collapse'],
  ]);
  expect(reportOf(down.state).characters[0]).toMatchObject({ hp: 0, dead: false, unconscious: true });
  expect(execute(down.state, { do: 'heal', who, hp: 1 }).events.at(-1).type).toBe('wake');
  expect(oddsOfPlan(plan(rules, [...steps, { do: 'heal', who, hp: 1 }])).characters[0]).toMatchObject({
    standing: 1,
    collapsed: 1,
  });
});

test.each(['under', 'labyrinth-lord'])('in %s, the odds of being down agree with brute force', (rules) => {
  const steps = [{ do: 'expose', who, level: 'low' }, round, { do: 'heal', who, hp: 2 }];
  const asked = plan(rules, steps, { downAt: 2, deathAt: -3 });
  // Brute force is slow to follow a failed save vs poison through every symptom.
  if (rules === 'labyrinth-lord') asked.characters[0].save = 1;
  const { unconscious, dead, collapsed } = oddsOfPlan(asked).characters[0];
  expect(unconscious).toBeGreaterThan(0);
  expect(collapsed).toBeGreaterThan(unconscious + dead);
  expect(checkOdds([asked])).toEqual([]);
});

test('a game without unconsciousness gains it, and `none` takes it away again', () => {
  const { state } = playPlan(plan('labyrinth-lord', []), 1);
  expect(endurance(state, who, 1).risk).toBe('collapse');
  const after = execute(state, { do: 'rules', rulings: { downAt: 'none', deathAt: 0 } });
  expect(after.state.rules).toEqual(newState({ rules: 'labyrinth-lord', seed: 1 }).rules);
  expect(after.events).toHaveLength(2);
  expect(endurance(after.state, who, 1).risk).toBe('death');
  expect(() => execute(state, { do: 'rules', rulings: { downAt: 'low' } })).toThrow('rulings, downAt');
});

test('regaining a score wakes nobody whose HP keeps them down', () => {
  const steps = [{ do: 'damage', who, hp: 6 }];
  const { state } = playPlan(plan('under', steps), 1);
  const weak = execute(state, {
    do: 'set',
    who,
    to: { lost: { physique: state.creatures[0].attributes.physique } },
  });
  const types = execute(weak.state, { do: 'wait', for: '1 week' }).events.map(({ type }) => type);
  expect(types).toContain('regain');
  expect(types).not.toContain('wake');
});
