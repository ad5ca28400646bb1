import { expect, test } from 'vitest';
import { drawnMap, wallsAlong } from '../../tests/support/drawn-maps.ts';
import { gameMapSchema } from './schema.ts';

const map = { ...drawnMap('.#+', "..'"), walls: wallsAlong([[-3, 0.5, 9, 1]]) };

test('a map passes unchanged', () => {
  expect(gameMapSchema.parse(map)).toEqual(map);
});

test.each([
  { width: 2.5 },
  { width: 4000, height: 4000 },
  { width: 2 },
  { rock: ['0x'] },
  { walls: wallsAlong([[0, 0, Infinity, 1]]) },
])('%j is refused', (change) => {
  expect(gameMapSchema.safeParse({ ...map, ...change }).success).toBe(false);
});
