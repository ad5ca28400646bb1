import { expect, test } from 'vitest';
import { partyCsvOf } from '../../formats/party-export.ts';
import { readParty } from '../../formats/read-party.ts';
import { ordinarySheet, sheetOf } from '../../rules/character.ts';
import { execute } from '../execute.ts';
import { playPlan } from '../plan.ts';

const after = (rules, sheet, steps, seed = 1) => playPlan({ rules, characters: [sheet], steps }, seed).state;
const updated = (state, sheet) => execute(state, { do: 'update', who: 'Mara', sheet }).state;
const exposure = (level, time) => [
  { do: 'expose', who: 'Mara', level },
  { do: 'wait', for: time },
];

test.each([
  ['under', exposure('moderate', '3 rounds')],
  ['labyrinth-lord', [{ do: 'hit', who: 'Mara', dice: '3d6' }]],
  ['starfinder', exposure('severe', '2 rounds')],
  ['pathfinder', exposure('high', '1 round')],
])('in %s, a newer sheet keeps what radiation did, and an export changes nothing', (rules, steps) => {
  const sheet = { ...ordinarySheet(rules, 'Mara', 200), ...(rules.endsWith('finder') && { fortitude: -20 }) };
  const state = after(rules, sheet, steps);
  const [sick] = state.creatures;
  expect(sick.dead).toBe(false);
  expect(updated(state, sheet)).toEqual(state);
  expect(updated(state, readParty(partyCsvOf(state), rules).sheets[0])).toEqual(state);
  expect(updated(state, { ...sheet, hp: 210, speed: 4 }).creatures).toEqual([
    { ...sick, hp: sick.hp + 10, maxHp: sick.maxHp + 10, speed: 4 },
  ]);
});

test('drained Constitution counts against a new level too', () => {
  const sheet = {
    name: 'Mara',
    hp: 50,
    fortitude: 5,
    level: 5,
    attributes: { strength: 12, constitution: 14 },
  };
  const { state } = execute(after('pathfinder', sheet, []), { do: 'set', who: 'Mara', to: { drain: 4 } });
  const [mara] = updated(state, { ...sheet, hp: 60, level: 6 }).creatures;
  expect([mara.hp, mara.maxHp, mara.drain, sheetOf(mara).maxHp]).toEqual([48, 48, 4, 60]);
});

test('a lost spell slot stays lost', () => {
  const sheet = { name: 'Mara', hp: 500, save: 20, spellSlots: [2] };
  const states = Array.from({ length: 60 }, (_, seed) =>
    after('labyrinth-lord', sheet, [{ do: 'hit', who: 'Mara', dice: '3d6' }], seed),
  );
  const state = states.find(({ creatures }) => creatures[0].spellSlots[0] === 1);
  const newer = { ...sheet, spellSlots: [3, 1] };
  expect(updated(updated(state, newer), newer).creatures[0].spellSlots).toEqual([2, 1]);
});

test('a sheet fells nobody by its maximum, raises nobody, and reveals nobody', () => {
  const sheet = { name: 'Mara', hp: 30, save: 12, hidden: true };
  const hurt = (hp) => after('labyrinth-lord', sheet, [{ do: 'damage', who: 'Mara', hp }]);
  expect(updated(hurt(25), { ...sheet, hp: 10, hidden: false }).creatures[0]).toMatchObject({
    hp: 1,
    maxHp: 10,
    dead: false,
    hidden: true,
  });
  expect(updated(hurt(30), { ...sheet, hp: 40 }).creatures[0]).toMatchObject({
    hp: 0,
    maxHp: 40,
    dead: true,
  });
});

test('a spreadsheet of present HP leaves the maximum, and "none" ends an immunity', () => {
  const state = after(
    'labyrinth-lord',
    { name: 'Mara', hp: 15, maxHp: 20, save: 12, immune: ['radiation'] },
    [],
  );
  const from = (text) => updated(state, readParty(text, 'labyrinth-lord', state).sheets[0]).creatures[0];
  expect(from('Name,Current HP,Save\nmara,9,12')).toMatchObject({ hp: 9, maxHp: 20, immune: ['radiation'] });
  expect(from('Name,HP,Save,Immune\nMara,15,12,?').immune).toEqual(['radiation']);
  expect(from('Name,HP,Save,Immune\nMara,24,12,none')).toMatchObject({ hp: 19, maxHp: 24, immune: [] });
});
