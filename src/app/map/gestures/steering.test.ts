import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTextMap } from '../../../formats/text-map.ts';
import { blankMap } from '../../../map/game-map.ts';
import { checkPath } from '../../../map/path.ts';
import { squaresBetween } from './gesture.ts';
import { extended, smoothed } from './steering.ts';

const OPEN = { map: blankMap(9, 9), levels: new Uint8Array(81), size: 1, diagonals: 'equal' };

/** The path left by a pointer that goes, square by square, through each turn. */
function steered(going, ...turns) {
  const [start, ...others] = turns.map(([x, y]) => ({ x, y }));
  const squares = others.flatMap((to, leg) => squaresBetween(others[leg - 1] ?? start, to));
  return squares.reduce((path, to) => smoothed(going, extended(going, path, to) ?? path), [start]);
}

test('a wandering context leaves a straight path over clear ground', () => {
  expect(steered(OPEN, [0, 4], [2, 0], [5, 7], [4, 4])).toEqual([0, 1, 2, 3, 4].map((x) => ({ x, y: 4 })));
});

test('a detour round radiation is kept, and a dash through it is too', () => {
  const levels = OPEN.levels.map((_, cell) => (cell % 9 === 4 && cell > 9 ? 3 : 0));
  const worst = (path) => Math.max(...path.map(({ x, y }) => levels[y * 9 + x]));
  expect(worst(steered({ ...OPEN, levels }, [1, 7], [3, 0], [5, 0], [7, 7]))).toBe(0);
  expect(worst(steered({ ...OPEN, levels }, [1, 1], [7, 1]))).toBe(3);
});

test('however the pointer goes, the path can be walked', () => {
  const map = readTextMap(
    ['......#..', '..##..#..', '..#......', '......##.', '.#....#..', '......#..'].join('\n'),
  );
  const turn = fc.tuple(fc.nat(8), fc.nat(5));
  fc.assert(
    fc.property(fc.array(turn, { maxLength: 8 }), fc.constantFrom(1, 2), (turns, size) => {
      const levels = new Uint8Array(54).map((_, cell) => cell % 5);
      const path = steered({ map, levels, size, diagonals: 'alternating' }, [0, 0], ...turns);
      expect(path[0]).toEqual({ x: 0, y: 0 });
      checkPath(map, path, size);
    }),
  );
});
