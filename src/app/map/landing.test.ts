import { expect, test } from 'vitest';
import { drawnMap } from '../../../tests/support/drawn-maps.ts';
import { floorNear } from './landing.ts';

test('with no square chosen, nobody arrives in a doorway or a secret room', () => {
  const doors = [
    { line: [2.5, 1, 2.5, 2], open: false, secret: false },
    { line: [5.5, 1, 5.5, 2], open: false, secret: true },
  ];
  const map = { ...drawnMap('########', '........', '########'), doors };
  const columns = [0, 1, 2, 3, 4, 5, 6, 7].map((x) => floorNear(map, { x, y: 1 }).x);
  expect(columns).toEqual([0, 1, 1, 3, 4, 4, 4, 4]);
});
