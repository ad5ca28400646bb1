import { expect, test } from 'vitest';
import { bytesOf, FOUNDRY_SCENE, OSE_ACTOR } from '../../tests/support/map-files.ts';
import { kindOfFile } from './file-kind.ts';
import { readMap } from './read-map.ts';
import { readParty } from './read-party.ts';

const scene = (name, changes = {}) => ({ ...FOUNDRY_SCENE, _id: name, name, ...changes });
const database = (...entries) => `${entries.map((entry) => JSON.stringify(entry)).join('\r\n')}\r\n`;
const [adit, shaft] = [scene('Adit'), scene('Shaft', { width: 800 })];

test.each([
  ['a pack', database(adit, scene('#[CF_tempEntity]'), shaft)],
  ['a list', [adit, shaft]],
  ['an adventure', { name: 'Mine', actors: [{ saves: {} }], scenes: [adit, shaft] }],
  ['a pack of adventures', database({ scenes: [adit] }, { scenes: [shaft] })],
  [
    'a pack with edits',
    database(adit, scene('Shaft'), scene('Gone'), shaft, { $$deleted: true, _id: 'Gone' }),
  ],
])('%s offers its scenes', (_, file) => {
  const bytes = bytesOf(file);
  expect(kindOfFile(bytes)).toBe('map');
  expect(readMap(bytes)).toMatchObject({ scenes: ['Adit', 'Shaft'], scene: 1, map: { width: 4 } });
  for (const wanted of [2, '2', 'shaft'])
    expect(readMap(bytes, { scene: wanted })).toMatchObject({ name: 'Shaft', scene: 2, map: { width: 8 } });
});

test('a pack or an adventure gives its actors', () => {
  const [rat, bat, folder] = ['Rat', 'Bat', '#[CF_tempEntity]'].map((name) => ({
    ...OSE_ACTOR,
    _id: name,
    name,
  }));
  for (const file of [database(rat, folder, bat, rat), { name: 'Mine', actors: [rat, bat] }]) {
    expect(kindOfFile(bytesOf(file))).toBe('party');
    expect(readParty(bytesOf(file)).sheets.map(({ name }) => name)).toEqual(['Rat', 'Bat']);
  }
});

test('a scene that cannot be read does not keep the others out', () => {
  const bytes = bytesOf([scene('World', { grid: { size: 100, type: 2 } }), adit]);
  expect(readMap(bytes).scene).toBe(2);
  expect(() => readMap(bytes, { scene: 1 })).toThrow(/World.*hex grid/);
});

test.each([
  [[adit, adit], 'Adit', 'Give its number: 1, 2'],
  [[adit, shaft], 3, 'no scene "3"'],
  [database(adit, shaft).slice(0, -20), 1, /Entry 2.*cut off/],
  ['...', 2, 'one map'],
  [`{"grid":100,"walls":[${'{},'.repeat(1_000_000)}{}]}`, 1, 'objects and lists'],
  [{ ...adit, walls: Array(200_001).fill(0) }, 1, 'items in "walls"'],
])('refusal %# names its cause', (file, wanted, message) => {
  expect(() => readMap(bytesOf(file), { scene: wanted })).toThrow(message);
});
