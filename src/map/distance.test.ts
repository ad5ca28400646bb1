import { expect, test } from 'vitest';
import { pathLength, straightDistance } from './distance.ts';

test.each([
  ['equal', 4, 3],
  ['alternating', 5, 4],
  ['double', 7, 6],
])('under %s diagonals', (diagonals, straight, walked) => {
  expect(straightDistance({ x: 0, y: 0, size: 2 }, { x: 5, y: 4 }, diagonals)).toBe(straight);
  expect(straightDistance({ x: 0, y: 0, size: 2 }, { x: 1, y: 1 }, diagonals)).toBe(0);
  const path = [0, 1, 2, 3].map((step) => ({ x: step, y: step }));
  expect(pathLength(path, diagonals)).toBe(walked);
});
