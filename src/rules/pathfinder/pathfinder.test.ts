import { expect, test } from 'vitest';
import { after } from '../../../tests/support/arbitraries.ts';
import { execute } from '../../campaign/execute.ts';
import { newCampaign } from '../../campaign/journal/campaign.ts';
import { openPlan } from '../../campaign/plan.ts';
import { readSave } from '../../campaign/save/read-save.ts';
import { writeSave } from '../../campaign/save/write-save.ts';

const who = 'Ada';
const ada = { name: who, hp: 30, fortitude: 3, level: 6, attributes: { strength: 8, constitution: 14 } };
const start = (...commands) =>
  after(openPlan({ rules: 'pathfinder', characters: [ada], steps: [] }, 1).state, ...commands);
const set = (to) => ({ do: 'set', who, to });
const wear = (item) => ({ do: 'wear', who, item });

test.each([
  ['panic-suit', 'low', []],
  ['panic-suit', 'medium', [{ dc: 17, bonus: 0 }]],
  ['hazard-suit', 'medium', [{ dc: 13 }]],
  ['hazard-suit', 'high', [{ dc: 22 }]],
  ['spacesuit', 'severe', []],
  ['antitoxin', 'low', [{ bonus: 5 }]],
  ['radiation-ward', 'low', [{ bonus: 4 }]],
])('in %s and %s, the saves are %j', (item, level, saves) => {
  const { events } = execute(start(wear(item), { do: 'expose', who, level }), { do: 'wait', for: '1 round' });
  expect(events.filter(({ type }) => type === 'save')).toMatchObject(saves);
});

test('a ward helps the daily save, and antitoxin has run out by then', () => {
  const state = start(set({ sickness: 1 }), wear('antitoxin'), wear('radiation-ward'));
  const { events } = execute(state, { do: 'wait', for: '1 day' });
  expect(events.find(({ type }) => type === 'daily-save').bonus).toBe(4);
});

test('an override of Constitution moves HP, unless it gives the HP too', () => {
  expect(start(set({ drain: 3 })).creatures[0]).toMatchObject({ hp: 18, maxHp: 18 });
  expect(start(set({ drain: 3, hp: 10 })).creatures[0]).toMatchObject({ hp: 10, maxHp: 18 });
  expect(start(set({ drain: 3 }), set({ drain: 0 })).creatures[0]).toMatchObject({ hp: 30, maxHp: 30 });
  expect(start(set({ drain: 1 }), set({ attributes: { constitution: 15 } })).creatures[0].maxHp).toBe(30);
  expect(start(set({ drain: 14, hp: 1 })).creatures[0].dead).toBe(true);
  expect(() => start(set({ strengthDamage: 9 }))).toThrow('Strength of 8');
});

test('a copy of a drained character is in full health', () => {
  expect(start(set({ drain: 5 }), { do: 'copy', who }).creatures[1]).toMatchObject({
    hp: 30,
    maxHp: 30,
    drain: 0,
  });
});

test('the revived have just enough Constitution, and restoration then gives back all their maximum HP', () => {
  const revived = start(set({ drain: 20 }), { do: 'revive', who });
  expect(revived.creatures[0]).toMatchObject({ dead: false, drain: 8, hp: 1, maxHp: 6 });
  expect(after(revived, { do: 'cast', who, spell: 'restoration' }).creatures[0]).toMatchObject({
    hp: 25,
    maxHp: 30,
  });
});

test('someone who lives on with maximum HP below 0 survives a save and a reload', () => {
  const state = start(set({ hp: 12, maxHp: 12 }), set({ drain: 5 }));
  expect(state.creatures[0]).toMatchObject({ hp: -6, maxHp: -6, dead: false });
  expect(readSave(writeSave(newCampaign(state))).campaign.state).toEqual(state);
  expect(execute(JSON.parse(JSON.stringify(state)), { do: 'wait', for: '1 day' }).state.clock).toBe(86_400);
});
