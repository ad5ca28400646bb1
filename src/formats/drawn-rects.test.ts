import { expect, test } from 'vitest';
import { blankMap } from '../map/game-map.ts';
import { drawnRects } from './drawn-rects.ts';

test('the rectangles of all levels count towards one limit', () => {
  const cells = new Uint8Array(501 * 400).map((_, at) => 1 + (at % 2));
  expect(drawnRects(cells, blankMap(501, 400))[0]).toHaveLength(100_200);
  expect(() => drawnRects(cells, blankMap(501, 400), 2)).toThrow('200,400 rectangles');
});
