import { expect, test } from 'vitest';
import { after, sheet } from '../../tests/support/arbitraries.ts';
import { gearOnSheet } from '../campaign/commands/gear.ts';
import { newState } from '../campaign/state.ts';
import { sheetOf } from '../rules/character.ts';
import { writePartyCsv } from './party-csv.ts';
import { readParty } from './read-party.ts';

const read = (cell, campaign?) =>
  readParty(`Name\tHP\tSave\tGear\nAda\t9\t12\t${cell}`, 'labyrinth-lord', campaign);

test('a Gear cell names ready-made items, or says what an item does', () => {
  const cell =
    'Sealed Suit, purging tonic (lasts 20 min); Vest (Low as none, high counts as low, Bonus: +2, resist 1)';
  expect(read(cell).sheets[0].gear).toEqual([
    'sealed-suit',
    { name: 'purging-tonic', lasts: '20 min' },
    { name: 'Vest', counts: { Low: 'none', high: 'low' }, bonus: 2, resist: 1 },
  ]);
});

test('a name with a comma in it is read whole, as a card shows it', () => {
  const { sheets, notes } = readParty(
    'Name\tHP\tFortitude\tLevel\tGear\nAda\t9\t2\t7\tArmor, level 7 or more (lasts 2 days), radiation clothing\nBo\t9\t2\t1\tArmor, radiation clothing',
    'starfinder',
  );
  expect(sheets.map(({ gear }) => gear)).toEqual([
    [{ name: 'armor-7', lasts: '2 days' }, 'radiation-clothing'],
    ['armor', 'radiation-clothing'],
  ]);
  expect(notes).toEqual([]);
});

test('other belongings are left out, with a note', () => {
  const { sheets, notes } = read(
    'Rope (50 ft), Sword (+1), Lead-lined cloak, Torch (as good as new), 3 rations',
  );
  expect(sheets[0].gear).toEqual(['lead-lined-cloak']);
  expect(notes).toEqual([
    expect.stringMatching(/^Row 2, column 4 \(Gear\): .Rope.*Sword.*Torch.*rations. left out/),
  ]);
  expect(read('none')).toMatchObject({ notes: [], sheets: [expect.not.objectContaining({ gear: [] })] });
});

test.each([
  ['Vest (lwo as none)', /^Row 2, column 4 \(Gear\): .*counts, lwo: .lwo. is not a level/],
  ['Vest (bonus two)', /bonus: expected a number/],
  ['Sealed suit (torn)', /.torn. is not known/],
])('%s is refused with its place and cause', (cell, message) => {
  expect(() => read(cell)).toThrow(message);
});

test('a campaign’s own items are known by name, and its party comes back from its CSV in the same gear', () => {
  const empty = newState({ rules: 'labyrinth-lord', seed: 1 });
  const wear = (who, item) => ({ do: 'wear', who, item });
  const state = after(
    empty,
    { do: 'add', characters: ['Ada', 'Bo', 'Cy'].map((name) => sheet('labyrinth-lord', name)) },
    ...['sealed-suit', 'lead-lined-cloak', { name: 'Vest', bonus: -1 }, { name: 'Hat' }].map((item) =>
      wear('Ada', item),
    ),
    wear('Bo', { name: '=Mask (old), patched', counts: { high: 'low' }, lasts: '1 day' }),
    { do: 'wait', for: '90 minutes' },
  );
  expect(read('vest (lasts 1 hour)', state).sheets[0].gear).toEqual([
    { name: 'vest', bonus: -1, lasts: '1 hour' },
  ]);
  const sheets = state.creatures.map((creature) => ({
    ...sheetOf(creature),
    gear: gearOnSheet(creature, state),
  }));
  const characters = readParty(writePartyCsv(sheets, 'labyrinth-lord')).sheets;
  const again = after({ ...empty, clock: state.clock }, { do: 'add', characters });
  expect(again.creatures.map(({ gear }) => gear)).toEqual(state.creatures.map(({ gear }) => gear));
});
