import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf, layerOf, paintLayer, rectsOf, valueAt } from './layer.ts';

test('painting keeps the trimmed form', () => {
  const layer = [];
  paintLayer(layer, [{ x: 2, y: 1, width: 2, height: 2 }], 3);
  expect(layer).toEqual(['', '0033', '0033']);
  expect([valueAt(layer, 2, 1), valueAt(layer, 9, 1), valueAt(layer, 0, 9)]).toEqual([3, 0, 0]);
  paintLayer(layer, [{ x: -1, y: 2, width: 9, height: 9 }], 0);
  expect(layer).toEqual(['', '0033']);
});

test('painting assigns only the rows that change', () => {
  const assigned = [];
  const layer = new Proxy(['11', '01', '11'], { set: (_, row, text) => assigned.push([row, text]) > 0 });
  paintLayer(layer, [{ x: 0, y: 0, width: 2, height: 3 }], 1);
  expect(assigned).toEqual([['1', '11']]);
});

test('equal runs merge downwards', () => {
  expect(rectsOf(cellsOf(['110', '110', '011'], 3, 3), 3, 3, 1)).toEqual([
    { x: 0, y: 0, width: 2, height: 2 },
    { x: 1, y: 2, width: 2, height: 1 },
  ]);
});

test('cells survive the trip through a layer, and through rectangles', () => {
  fc.assert(
    fc.property(fc.uint8Array({ min: 0, max: 2, minLength: 30, maxLength: 30 }), (cells) => {
      const painted = [];
      for (const value of [1, 2]) paintLayer(painted, rectsOf(cells, 6, 5, value), value);
      expect(painted).toEqual(layerOf(cells, 6, 5));
      expect(cellsOf(painted, 6, 5)).toEqual(cells);
    }),
  );
});
