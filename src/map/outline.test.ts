import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areaOfRects, CELLS, hasCell } from './area.ts';
import { outlineOf } from './outline.ts';

function isInside(loops, x, y) {
  const crosses = (loop) =>
    loop.filter(([x1, y1], at) => {
      const [x2, y2] = loop.at(at - 1);
      return y1 > y !== y2 > y && x < x1 + ((y - y1) / (y2 - y1)) * (x2 - x1);
    });
  return loops.flatMap(crosses).length % 2 === 1;
}

test('a room keeps its four corners', () => {
  const [loop, ...others] = outlineOf(areaOfRects([{ x: 1, y: 2, width: 3, height: 4 }]));
  expect([loop.map(String).sort(), others]).toEqual([['1,2', '1,6', '4,2', '4,6'], []]);
});

test('an outline reaches the middle of every cell in its area, and passes the middle of no other', () => {
  const [place, side] = [fc.nat(14), fc.integer({ min: 1, max: 9 })];
  const rects = fc.array(fc.record({ x: place, y: place, width: side, height: side }), { maxLength: 8 });
  fc.assert(
    fc.property(rects, (cells) => {
      const area = areaOfRects(cells, 1);
      const loops = outlineOf(area);
      const wrong = [];
      for (let y = 0; y < 24; y++) {
        for (let x = 0; x < 24; x++) {
          // A bump of one cell is cut through its very middle.
          const sides = [0.49, 0.51].map((by) => isInside(loops, (x + by) / CELLS, (y + by) / CELLS));
          if (!sides.includes(hasCell(area, x, y))) wrong.push([x, y]);
        }
      }
      expect(wrong).toEqual([]);
    }),
  );
});
