import { expect, test } from 'vitest';
import { after } from '../../../tests/support/arbitraries.ts';
import { execute } from '../../campaign/execute.ts';
import { openPlan } from '../../campaign/plan.ts';
import { basisOf, sentence } from '../../campaign/wording/events.ts';
import { afflictionsOf } from '../../campaign/wording/status.ts';
import { summariesOf } from '../../campaign/wording/summary.ts';

const who = 'Ada';
const start = (...commands) =>
  after(
    openPlan({ rules: 'starfinder', characters: [{ name: who, hp: 30, fortitude: 3 }], steps: [] }, 1).state,
    ...commands,
  );
const set = (to) => ({ do: 'set', who, to });

test.each([
  [['armor'], 'low', undefined],
  [['armor'], 'medium', 4],
  [['armor', 'armor-7'], 'medium', undefined],
  [['armor', 'armor-7'], 'high', 6],
  [['armor-7', 'armor', 'radiation-clothing', 'anti-radiation-serum'], 'medium', 9],
])('in %j and %s, the save has a bonus of %s', (items, level, bonus) => {
  const state = start(...items.map((item) => ({ do: 'wear', who, item })), { do: 'expose', who, level });
  const { events } = execute(state, { do: 'wait', for: '1 round' });
  expect(events.find(({ type }) => type === 'save')?.bonus).toBe(bonus);
});

test('HP stops at 0, and the log leaves dying to the table', () => {
  const { state, events } = execute(start(), { do: 'damage', who, hp: 99 });
  expect(state.creatures[0]).toMatchObject({ hp: 0, dead: false });
  expect(events.map(sentence)).toEqual([
    'Ada takes 30 damage and is at 0 HP.',
    expect.stringContaining('does not track Resolve'),
  ]);
  expect(basisOf(events[1])).toContainEqual({
    from: 'ruling',
    text: expect.stringContaining('HP stops at 0'),
  });
  expect(() => start(set({ hp: -1 }))).toThrow('HP goes no lower than 0');
});

test('a summary counts the step that kills', () => {
  const doomed = start(set({ poison: 4 }), { do: 'expose', who, level: 'severe' });
  const [{ lines }] = summariesOf(execute(doomed, { do: 'wait', for: '1 hour' }).events);
  expect(lines.join(' ')).toMatch(/went 1 step down the poison track.*dies of radiation poisoning/);
});

test('a step keeps the effects of those before it on the card', () => {
  const { creatures, rules } = start(set({ poison: 3, sickness: 3 }));
  expect(afflictionsOf(creatures[0], rules, 0)).toMatchObject([
    { label: 'Poison 3: Debilitated', note: expect.stringMatching(/^-4 to Fortitude.*own DCs.*costs 1 HP/) },
    { label: 'Sickness 3: Impaired', note: expect.stringMatching(/^sickened.*exhausted/) },
  ]);
});

test('overrides keep the tracks whole', () => {
  const sick = start({ do: 'expose', who, level: 'high' }, set({ sickness: 2, successes: 2 }));
  expect(sick.creatures[0]).toMatchObject({ sicknessDc: 22, successes: 2 });
  expect(after(sick, set({ sickness: 0 })).creatures[0]).toMatchObject({ sicknessDc: 0, successes: 0 });
  expect(() => start(set({ sicknessDc: 20 }))).toThrow('only the sick');
  const dead = start(set({ poison: 5 }));
  expect(dead.creatures[0].dead).toBe(true);
  expect(after(dead, { do: 'revive', who }).creatures[0]).toMatchObject({ dead: false, poison: 3 });
});
