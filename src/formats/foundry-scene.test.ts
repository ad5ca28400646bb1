import { expect, test } from 'vitest';
import { bytesOf, FOUNDRY_SCENE } from '../../tests/support/map-files.ts';
import { hasCell } from '../map/area.ts';
import { blockersOf } from '../map/blockers.ts';
import { fieldOf } from '../map/field.ts';
import { canStand, findPath } from '../map/path.ts';
import { sightFrom } from '../map/sight.ts';
import { readMap } from './read-map.ts';

const read = (changes, options?) => readMap(bytesOf({ ...FOUNDRY_SCENE, ...changes }), options);
const grid = (changes) => ({ grid: { ...FOUNDRY_SCENE.grid, ...changes } });

test('takes off the padding, and shifts the picture but not the grid', () => {
  const { map, pictureArea, name } = read({});
  expect(name).toBe('Adit');
  expect(map.walls).toEqual([{ line: [2, 0, 2, 2], kind: 'wall', blocks: true }]);
  expect(map.doors).toEqual([{ line: [2, 2, 2, 3], open: false, secret: true }]);
  expect(map.canvas).toEqual({ left: 100, top: 100, pixelsPerSquare: 100 });
  expect(pictureArea).toEqual({ x: 0.25, y: -0.1, width: 4, height: 3 });
});

test("rounds the padding as the scene's own version did", () => {
  const wide = { width: 4200, padding: 0.25 };
  expect(read({ ...wide, ...grid({ size: 150 }) }).map.canvas.left).toBe(1200);
  expect(read({ ...wide, grid: 150 }).map.canvas.left).toBe(1050);
  expect(read({ padding: 0 }).map.canvas.left).toBe(0);
});

test.each([
  [
    { move: 20, sight: 10 },
    { kind: 'wall', blocks: true },
  ],
  [
    { move: 1, sense: 0 },
    { kind: 'fence', blocks: true },
  ],
  [
    { move: 20, sight: 0, sound: 20 },
    { kind: 'window', blocks: true },
  ],
  [
    { move: 20, sight: 30 },
    { kind: 'window', blocks: true },
  ],
  [
    { move: 0, sight: 20 },
    { kind: 'curtain', blocks: false },
  ],
  [
    { move: 0, sight: 20, door: 2 },
    { open: false, secret: true },
  ],
  [
    { move: 0, sight: 0 },
    { kind: 'fence', blocks: false },
  ],
  [
    { move: 20, sight: 40 },
    { kind: 'wall', blocks: true },
  ],
  [
    { move: 20, sight: 0, door: 1 },
    { open: false, seeThrough: true },
  ],
  [
    { move: 20, door: 1, ds: 1 },
    { open: true, secret: false },
  ],
])('reads %j as %j', (wall, barrier) => {
  const { map } = read({ walls: [{ c: [300, 100, 300, 300], ...wall }] });
  expect([...map.walls, ...map.doors]).toMatchObject([barrier]);
});

test('a short see-through run between true walls is a window, and a long or loose one is a fence', () => {
  const kinds = (...stretches) => {
    const walls = stretches.map(([from, to, sight]) => ({ c: [from, 100, to, 100], move: 20, sight }));
    return read({ width: 900, padding: 0, walls })
      .map.walls.map(({ kind }) => kind)
      .join(' ');
  };
  expect(kinds([0, 100, 20], [100, 250, 0], [400, 250, 0], [405, 900, 20])).toBe('wall window window wall');
  expect(kinds([0, 100, 20], [100, 250, 0], [250, 450, 0], [450, 900, 20])).toBe('wall fence fence wall');
  expect(kinds([0, 100, 20], [100, 200, 0])).toBe('wall fence');
});

test("a river's bank stops walkers of any size, and not radiation", () => {
  const { map } = read({ padding: 0, walls: [{ c: [200, 0, 200, 300], move: 20, sight: 0, sound: 0 }] });
  const { levels } = fieldOf({ map, emitters: [{ x: 1, y: 1, level: 4, band: 9 }], diagonals: 'equal' });
  expect(levels.join('')).toBe('4'.repeat(12));
  const walk = (map) => findPath(map, { x: 1, y: 1, size: 1 }, { x: 2, y: 1 }, 'equal');
  expect(walk(map)).toBeUndefined();
  expect([0, 1].map((x) => canStand(map, { x, y: 0, size: 2 }))).toEqual([true, false]);
  expect(walk({ ...map, walls: [{ ...map.walls[0], blocks: false }] })).toHaveLength(2);
});

test.each([
  [10, 'ft.', 8, 'split into four'],
  [3, 'm', 8, '3 m, so each is split'],
  [1.5, 'Meters', 4, 'are 1.5 Meters.'],
  [2, 'm', 4, '2 m, counted here as 5 feet'],
  [6, 'mi', 4, 'not in feet'],
])('squares of %d %s make the map %d wide', (distance, units, width, words) => {
  const imported = read(grid({ distance, units }));
  expect([imported.map.width, imported.map.canvas.pixelsPerSquare]).toEqual([width, 400 / width]);
  expect(imported.map.walls[0].line[0]).toBe(width / 2);
  expect([...imported.read, ...imported.leftOut].join(' ')).toContain(words);
});

test('reads one floor at a time, with the walls that all floors share', () => {
  const floors = {
    levels: [
      { _id: 'a', name: 'Cellar' },
      { _id: 'b', name: 'Hall' },
    ],
    initialLevel: 'b',
    walls: [['a'], ['b'], []].map((levels, at) => ({
      c: [200 + at * 100, 100, 200 + at * 100, 200],
      levels,
    })),
  };
  const columns = (floor) => read(floors, { floor }).map.walls.map((wall) => wall.line[0]);
  expect([undefined, 1, 'cellar'].map(columns)).toEqual([
    [2, 3],
    [1, 3],
    [1, 3],
  ]);
  expect(read(floors)).toMatchObject({ floors: ['Cellar', 'Hall'], floor: 2 });
  expect(() => columns(3)).toThrow('no floor "3"');
  expect(() => read({}, { floor: 2 })).toThrow('only one floor');
});

test.each([
  [{ move: 20, sight: 0, door: 1 }, true],
  [{ move: 0, sight: 0 }, true],
  [{ move: 20, sight: 30 }, true],
  [{ move: 20, sight: 0, door: 2 }, false],
  [{ move: 0, sight: 20 }, false],
  [{ move: 20, sight: 10 }, false],
  [{ move: 20, sight: 40 }, false],
])('the party sees past %j: %s', (wall, sees) => {
  const { map } = read({ padding: 0, walls: [{ c: [200, 0, 200, 300], ...wall }] });
  expect(hasCell(sightFrom(blockersOf(map), [{ x: 0, y: 1 }]).squares, 3, 1)).toBe(sees);
});

test('refuses hexes, and a scene whose walls are stored elsewhere', () => {
  expect(() => read(grid({ type: 4 }))).toThrow('hex grid');
  expect(() => read({ grid: 100, gridType: 2 })).toThrow('hex grid');
  expect(() => read({ walls: ['id1', 'id2'] })).toThrow('No wall or door');
});
