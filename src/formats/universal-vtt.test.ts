import { expect, test } from 'vitest';
import { bytesOf, pngHeader, UNIVERSAL_VTT } from '../../tests/support/map-files.ts';
import { readMap } from './read-map.ts';

const read = (changes) => readMap(bytesOf({ ...UNIVERSAL_VTT, ...changes }));

test('subtracts the origin, cuts walls to the map and tells doors from windows', () => {
  const { map, picture, pictureArea, leftOut } = read({});
  expect(map.walls).toEqual([
    { line: [2, 0, 2, 1], kind: 'wall', blocks: true },
    { line: [3.2, 2.2, 3.4, 2.2].map((value) => expect.closeTo(value)), kind: 'object', blocks: true },
    { line: [2, 2, 2, 3], kind: 'window', blocks: true },
  ]);
  expect(map.doors).toEqual([{ line: [2, 1, 2, 2], open: false, secret: false }]);
  expect(picture).toEqual({
    bytes: pngHeader(200, 150),
    type: 'image/png',
    pixelWidth: 200,
    pixelHeight: 150,
  });
  expect(pictureArea).toEqual({ x: 0, y: 0, width: 4, height: 3 });
  expect(leftOut).toEqual(['1 wall or door outside the map.']);
});

test('keeps a wall that crosses the map with both ends outside it', () => {
  const line_of_sight = [
    [
      { x: 8, y: 20 },
      { x: 16, y: 22 },
    ],
  ];
  expect(read({ line_of_sight }).map.walls[0].line).toEqual([0, 0.5, 4, 1.5]);
});

test.each([
  ['bare', (text) => text],
  ['as a data URL', (text) => `data:image/png;base64,${text}`],
  ['with escaped marks', (text) => text.replaceAll('/', '\\/').replaceAll('+', '\\u002B')],
  ['in lines', (text) => text.replace(/.{76}/g, '$&\\r\\n')],
])('reads a large picture written %s', (_, written) => {
  const bytes = pngHeader(200, 150, 100_001);
  const file = JSON.stringify(UNIVERSAL_VTT).replace(UNIVERSAL_VTT.image, () =>
    written(Buffer.from(bytes).toString('base64')),
  );
  expect(Buffer.compare(readMap(bytesOf(file)).picture.bytes, bytes)).toBe(0);
});

test('reports null portals and a path in place of the picture', () => {
  const { map, picture, leftOut } = read({
    portals: [null, { bounds: [{ x: null }, null] }],
    image: 'maps/mine.webp',
  });
  expect([map.doors, picture]).toEqual([[], undefined]);
  expect(leftOut.join()).toMatch(/2 walls or doors with missing.*The picture/);
});

test.each([
  [{ resolution: { map_size: { x: 1e9, y: 2 } } }, 'more than the limit'],
  [{ resolution: { map_size: { x: null, y: 2 } } }, 'resolution.map_size.x'],
  [{ line_of_sight: 'walls' }, '"line_of_sight" must be a list'],
])('refuses %j', (changes, message) => {
  expect(() => read(changes)).toThrow(message);
});

const portal = (closed, x1, y1, x2, y2) => ({
  closed,
  bounds: [
    { x: 10 + x1, y: 20 + y1 },
    { x: 10 + x2, y: 20 + y2 },
  ],
});
const withPortals = (portals, software?) =>
  read({ line_of_sight: [], objects_line_of_sight: [], portals, software }).map;

test("Arkenforge's portal that is not closed is an open door, and an outline is one door", () => {
  expect(withPortals([portal(false, 2, 1, 2, 2)], 'Arkenforge')).toMatchObject({
    walls: [],
    doors: [{ open: true }],
  });
  const [left, right] = [1.9375, 2.0625];
  const outline = [
    portal(true, left, 1, right, 1),
    portal(true, right, 1, right, 2),
    portal(true, right, 2, left, 2),
    portal(true, left, 2, left, 1),
  ];
  expect(withPortals(outline).doors).toEqual([{ line: [2, 1, 2, 2], open: false, secret: false }]);
});

test('a frame is kept only where it sticks out past its door, and a window beside a door stays', () => {
  const windows = (...line) =>
    withPortals([portal(false, ...line), portal(true, 2, 1, 2, 2)]).walls.map((wall) => wall.line);
  expect(windows(2.0625, 2, 2.0625, 1)).toEqual([]);
  expect(windows(2, 1, 2, 2.5)).toEqual([[2, 2, 2, 2.5]]);
  expect(windows(2, 2, 2, 3)).toEqual([[2, 2, 2, 3]]);
  expect(windows(2.5, 1, 2.5, 2)).toEqual([[2.5, 1, 2.5, 2]]);
});
