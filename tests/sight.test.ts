import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readMap } from '../src/formats/read-map.ts';
import { CELLS, hasCell } from '../src/map/area.ts';
import { blockersOf } from '../src/map/blockers.ts';
import { valueAt } from '../src/map/layer.ts';
import { sightFrom } from '../src/map/sight.ts';
import { anyMap, drawnMap, SIDE, walledMap } from './support/drawn-maps.ts';
import { centreOf, cornersOf, cuts, isPlain, screensOf } from './support/rays.ts';
import { bytesOf, hasRealMaps, REAL_MAPS } from './support/real-maps.ts';

/** Gaps under an eighth of a square are sealed, so a view is plain only with half of that on each side. */
const ROOM = 1 / 16;

/** Where sight from a square disagrees with single rays, at some cells and the centres of their squares. */
function faultsAt(map, square, cells, range = Infinity) {
  const [lines, eye] = [screensOf(map), centreOf(square)];
  const isInside = valueAt(blockersOf(map).solid, square.x, square.y) === 1;
  const sight = sightFrom(blockersOf(map), [square], range);
  const beyond = (point) => Math.hypot(point[0] - eye[0], point[1] - eye[1]) - range - 0.5;
  const judge = (what, isSeen, points, middle, room) => {
    if (
      isSeen &&
      points.some((point) => beyond(point) > 1e-3 || lines.some((line) => cuts(line, eye, point)))
    )
      return `${what} is seen through a wall`;
    const isClear = !isSeen && !isInside && beyond(middle) < -room && isPlain(lines, eye, middle, room);
    return isClear ? `${what} is hidden in plain view` : [];
  };
  return cells.flatMap(([x, y]) => {
    const [left, top, side] = [x / CELLS, y / CELLS, 1 / CELLS];
    const own = { x: Math.floor(left), y: Math.floor(top) };
    const corners = cornersOf(left, top, left + side, top + side);
    const middle = [left + side / 2, top + side / 2];
    return [
      judge(`cell ${x},${y}`, hasCell(sight.cells, x, y), [...corners, middle], middle, ROOM + side),
      judge(
        `square ${own.x},${own.y}`,
        hasCell(sight.squares, own.x, own.y),
        [centreOf(own)],
        centreOf(own),
        ROOM,
      ),
    ].flat();
  });
}

const anySquare = ({ width, height }) =>
  fc.noBias(fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) }));

test('sight never passes a wall at any angle, and never hides a plain view', () => {
  const cells = Array.from({ length: (SIDE * CELLS) ** 2 }, (_, nth) => [
    nth % (SIDE * CELLS),
    Math.floor(nth / (SIDE * CELLS)),
  ]);
  const property = fc.property(
    anyMap,
    anySquare({ width: SIDE, height: SIDE }),
    fc.constantFrom(Infinity, Infinity, 1, 4),
    fc.nat(10),
    (map, eye, range, first) => {
      const some = cells.filter((_, nth) => nth % 11 === first);
      expect(faultsAt(map, eye, some, range).slice(0, 5)).toEqual([]);
    },
  );
  fc.assert(property, { numRuns: 80 });
});

describe.skipIf(!hasRealMaps)('on real maps too', () => {
  test.each(REAL_MAPS)('%s', (name) => {
    const read = readMap(bytesOf(name)).map;
    const map = { ...read, doors: read.doors.map((door) => ({ ...door, secret: false })) };
    const offsets = fc.sample(fc.noBias(fc.tuple(...Array(2).fill(fc.integer({ min: -90, max: 90 })))), 150);
    for (const eye of fc.sample(anySquare(map), 8)) {
      const cells = offsets
        .map(([x, y]) => [eye.x * CELLS + x, eye.y * CELLS + y])
        .filter(([x, y]) => x >= 0 && y >= 0 && x < map.width * CELLS && y < map.height * CELLS);
      expect(faultsAt(map, eye, cells).slice(0, 5), `from ${eye.x},${eye.y}`).toEqual([]);
    }
  });
});

const seenFrom = (map, x, y) => {
  const { squares } = sightFrom(blockersOf(map), [{ x, y }]);
  return Array.from({ length: map.height }, (_, row) =>
    Array.from({ length: map.width }, (_, column) => (hasCell(squares, column, row) ? 'o' : '.')).join(''),
  );
};

test.each([
  ['wall', true, 'oo..'],
  ['object', true, 'oo..'],
  ['curtain', false, 'oo..'],
  ['window', true, 'oooo'],
  ['fence', true, 'oooo'],
])('what is seen past a %s', (kind, blocks, seen) => {
  const map = { ...walledMap(4, 1, []), walls: [{ line: [2, 0, 2, 1], kind, blocks }] };
  expect(seenFrom(map, 0, 0)).toEqual([seen]);
});

test('sight does not slip through a corner, a hairline gap or the joint of two walls', () => {
  expect(seenFrom(drawnMap('.#', '#.'), 0, 0)).toEqual(['o.', '..']);
  for (const gap of [0, 0.05]) {
    const map = walledMap(4, 1, [
      [2, 0, 2, 0.5 - gap],
      [2, 0.5 + gap, 2, 1],
    ]);
    expect(seenFrom(map, 0, 0)).toEqual(['oo..']);
  }
});
