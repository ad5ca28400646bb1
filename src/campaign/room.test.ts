import { expect, test } from 'vitest';
import { after, startingState } from '../../tests/support/arbitraries.ts';
import { drawnMap } from '../../tests/support/drawn-maps.ts';

/** A passage with a door across the middle of square 3,1, as a Watabou dungeon has them. */
function passage(door) {
  const doors = [{ line: [3.5, 1, 3.5, 2], ...door }];
  const map = { ...drawnMap('#######', '#.....#', '#######'), doors };
  return after(startingState('under'), { do: 'add-map', name: 'Passage', map });
}

function landed(state, who, x) {
  const { creatures } = after(state, { do: 'place', who, at: { x, y: 1 } });
  return creatures.flatMap(({ token }) => token?.x ?? []);
}

test.each([
  { open: false, secret: false },
  { open: false, secret: true },
  { open: true, secret: true },
])('a party lands on one side of a door, and never in it: %j', (door) => {
  for (const x of [1, 2, 3, 4, 5]) {
    const sides = landed(passage(door), ['Ada', 'Bo', 'Cy'], x).map((column) => Math.sign(column - 3));
    expect([x, ...new Set(sides)]).toEqual([x, Math.sign(x - 3) || sides[0] || 'a side']);
  }
});

test('a party spreads through an open door', () => {
  expect(landed(passage({ open: true, secret: false }), ['Ada', 'Bo', 'Cy'], 1)).toEqual([1, 2, 3]);
});

test('one creature goes on the square that was asked for, even in a doorway', () => {
  expect(landed(passage({ open: false, secret: true }), 'Ada', 3)).toEqual([3]);
});
