import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  anyDiagonals,
  anyFootprint,
  anyMap,
  drawnMap,
  SIDE,
  walledMap,
} from '../../tests/support/drawn-maps.ts';
import { pathLength, stepCost } from './distance.ts';
import { blankMap } from './game-map.ts';
import { gridOf } from './grid.ts';
import { canStand, canStep, checkPath, DIRECTIONS, findPath } from './path.ts';

/** Draws the path from A to B over its map. */
function walk(rows, size = 1) {
  const [from, to] = ['A', 'B'].map((mark) => {
    const y = rows.findIndex((row) => row.includes(mark));
    return { x: rows[y].indexOf(mark), y };
  });
  const map = drawnMap(...rows.map((row) => row.replace(/[AB*]/g, '.')));
  const path = findPath(map, { ...from, size }, to, 'equal');
  const isStep = (x, y) => path.slice(1, -1).some((square) => square.x === x && square.y === y);
  return path && rows.map((row, y) => row.replace(/[.*]/g, (_, x) => (isStep(x, y) ? '*' : '.')));
}

test.each([
  [['.......', 'A*****B', '.......']],
  [['A*.....', '..***..', '.....*B']],
  [['A.#....', '.*#***B', '..*....', '.......']],
])('a path keeps to the straight line: %j', (rows) => {
  expect(walk(rows)).toEqual(rows);
});

test('a large creature takes the gap that it fits', () => {
  expect(walk(['A..#B.', '......', '...#..'], 2)).toBeUndefined();
  const rows = ['A..#.B.', '.*...*.', '.*.#.*.', '..***..', '.......'];
  const path = walk(rows, 2);
  expect(path[3].slice(2, 4)).toBe('**');
});

test('a large creature cannot straddle a wall', () => {
  const map = walledMap(4, 3, [[2, 0, 2, 1]]);
  expect([0, 1, 2, 3].map((x) => canStand(map, { x, y: 0, size: 2 }))).toEqual([true, false, true, false]);
  expect(canStand(map, { x: 1, y: 1, size: 2 })).toBe(true);
});

test('a long way round to a near goal is found', () => {
  const path = findPath(
    walledMap(2, 200, [[1, 0, 1, 199]]),
    { x: 0, y: 0, size: 1 },
    { x: 1, y: 0 },
    'equal',
  );
  expect(pathLength(path, 'equal')).toBe(398);
});

test.each([
  [{ x: 1, y: 0 }, 'blocked'],
  [{ x: 2, y: 0 }, 'blocked'],
  [{ x: 0, y: 1 }, 'off-map'],
])('a step to %j is refused as %s', (to, code) => {
  const map = { ...blankMap(3, 1), rock: ['01'] };
  const message = expect.stringContaining(`${to.x},${to.y}`);
  expect(() => checkPath(map, [{ x: 0, y: 0 }, to], 1)).toThrow(expect.objectContaining({ code, message }));
});

test('a path is found whenever there is one, and is legal and shortest', () => {
  fc.assert(
    fc.property(anyMap, anyFootprint, anyFootprint, anyDiagonals, (map, from, to, diagonals) => {
      const costs = new Map([[from.y * SIDE + from.x, 0]]);
      const pending = [from];
      for (const { x, y } of pending) {
        DIRECTIONS.forEach(({ dx, dy }, direction) => {
          const cost = costs.get(y * SIDE + x) + stepCost(dx, dy, diagonals);
          const next = (y + dy) * SIDE + x + dx;
          if (!canStep(gridOf(map), x, y, direction, from.size) || cost >= costs.get(next)) return;
          costs.set(next, cost);
          pending.push({ x: x + dx, y: y + dy });
        });
      }
      const best = canStand(map, from) ? costs.get(to.y * SIDE + to.x) : undefined;
      const path = findPath(map, from, to, diagonals);
      expect(path && pathLength(path, diagonals)).toBe(best && Math.floor(best / 2));
      if (!path) return;
      checkPath(map, path, from.size);
      expect([path[0], path.at(-1)]).toEqual([from, to].map(({ x, y }) => ({ x, y })));
    }),
    { numRuns: 400 },
  );
});
