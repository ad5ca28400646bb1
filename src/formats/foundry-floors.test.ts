import { expect, test } from 'vitest';
import { bytesOf, FOUNDRY_SCENE } from '../../tests/support/map-files.ts';
import { readMap } from './read-map.ts';

const heights = (bottom, top) => ({ 'wall-height': { bottom, top } });

/** Each floor's name, with the places in `wallFlags` of its walls. A star marks the one that is read first. */
function floorsWith(flags, ...wallFlags) {
  const walls = wallFlags.map((each, at) => ({ c: [100 + at * 100, 100, 100 + at * 100, 200], flags: each }));
  const bytes = bytesOf({ ...FOUNDRY_SCENE, flags, walls });
  const { floors, floor } = readMap(bytes);
  return floors?.map((name, at) => {
    const places = readMap(bytes, { floor: at + 1 }).map.walls.map(({ line }) => line[0]);
    return `${at + 1 === floor ? '*' : ''}${name}: ${places}`;
  });
}

test("the Levels module's floors count from the lowest, and a wall is on each that it reaches into", () => {
  const sceneLevels = [
    ['10', '20', 'Loft'],
    [0, 10, 'Hall'],
    ['-10', '0', ''],
  ];
  const old = { wallHeight: { wallHeightBottom: 10, wallHeightTop: null } };
  expect(floorsWith({ levels: { sceneLevels } }, heights(0, 10), old, {}, heights(-10, 4))).toEqual([
    'Elevation -10: 2,3',
    '*Hall: 0,2,3',
    'Loft: 1,2',
  ]);
});

test('walls that are on no listed floor make one of their own', () => {
  const flags = { levels: { sceneLevels: [['0', '9', 'Hall']] } };
  expect(floorsWith(flags, heights(0, 9), heights(-10, -1))).toEqual(['*Hall: 0', 'Elevation -10: 1']);
});

test('Wall Height alone gives floors, but not for a low wall and a window, nor when it is switched off', () => {
  const stacked = [heights(null, 9), heights(10, 19), {}];
  expect(floorsWith({}, ...stacked)).toEqual(['*Elevation 0: 0,2', 'Elevation 10: 1,2']);
  expect(floorsWith({}, heights(0, 3), heights(3, 7), {})).toBeUndefined();
  expect(floorsWith({ 'wall-height': { advancedVision: false } }, ...stacked)).toBeUndefined();
});

test('a ground floor that is not listed, and whose walls have no heights, is still a floor', () => {
  const [cellar, loft] = [
    [-10, -1, 'Cellar'],
    [10, 19, 'Loft'],
  ];
  const listing = (...sceneLevels) => ({ levels: { sceneLevels } });
  expect(floorsWith(listing(loft), {}, heights(10, 19))).toEqual(['*Elevation 0: 0', 'Loft: 0,1']);
  expect(floorsWith(listing(loft, cellar), {}, heights(-10, -1))).toEqual([
    'Cellar: 0,1',
    '*Elevation 0: 0',
    'Loft: 0',
  ]);
  expect(floorsWith(listing(loft, cellar), heights(10, 19))).toEqual(['*Cellar: ', 'Loft: 0']);
});

test('a wall that pokes a little way into another floor is not on it', () => {
  const sceneLevels = [
    [0, 10, 'Hall'],
    [10, 20, 'Loft'],
  ];
  expect(floorsWith({ levels: { sceneLevels } }, heights(0, 12), heights(9, 19), heights(8, 11))).toEqual([
    '*Hall: 0,2',
    'Loft: 1',
  ]);
});

test('floors are told apart in a scene that counts in squares', () => {
  const walls = [0, 2].map((bottom) => ({ c: [100, 100, 100, 200], flags: heights(bottom, bottom + 2) }));
  const grid = { size: 100, distance: 1, units: 'sq' };
  expect(readMap(bytesOf({ ...FOUNDRY_SCENE, grid, walls })).floors).toHaveLength(2);
});

const withLevels = (...names) =>
  bytesOf({ ...FOUNDRY_SCENE, levels: names.map((name, at) => ({ _id: `id${at}`, name })) });

test('where names are numbers, typed text is a name and a number is a place in the list', () => {
  const floorOf = (floor, ...names) => readMap(withLevels(...names), { floor }).floor;
  expect(['0', '1', '2', 1, 3].map((floor) => floorOf(floor, '0', '1', '2'))).toEqual([1, 2, 3, 1, 3]);
  expect(() => floorOf('3', '0', '1', '2')).toThrow(
    'No floor is called "3", and number 3 in the list is called "2"',
  );
  expect(() => floorOf('1', '00', '01')).toThrow('Give the name: "00", "01"');
  expect([floorOf('2', '01', '02'), floorOf('2', '0', '0'), floorOf('2', '0', 'Loft')]).toEqual([2, 2, 2]);
  const pack = bytesOf(['2', '3'].map((name) => ({ ...FOUNDRY_SCENE, name })));
  expect(() => readMap(pack, { scene: '1' })).toThrow('No scene is called "1"');
});

test('the only floor can be asked for by its name', () => {
  const listed = bytesOf({ ...FOUNDRY_SCENE, flags: { levels: { sceneLevels: [[0, 10, 'Hall']] } } });
  for (const bytes of [withLevels('Hall'), listed]) {
    expect(readMap(bytes, { floor: 'hall' })).toEqual(readMap(bytes));
    expect(() => readMap(bytes, { floor: 'Loft' })).toThrow(
      'only one floor, "Hall", so there is no floor "Loft"',
    );
  }
});
