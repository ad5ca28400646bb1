import { expect, test } from 'vitest';
import { areaOfRects } from '../../map/area.ts';
import { blankMap } from '../../map/game-map.ts';
import { doorLine } from './door-line.ts';

test('a door whose rock the players have not seen faces the ground that they know', () => {
  const door = { square: { x: 1, y: 1 }, open: false, secret: false };
  const seenFrom = (x, y) => doorLine(blankMap(3, 3), door, areaOfRects([{ x, y, width: 1, height: 1 }]));
  expect(seenFrom(0, 1)).toEqual([1.5, 1, 1.5, 2]);
  expect(seenFrom(1, 2)).toEqual([1, 1.5, 2, 1.5]);
});
