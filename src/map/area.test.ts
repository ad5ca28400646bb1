import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  areaOfRects,
  CELLS,
  common,
  hasCell,
  packArea,
  squaresTouched,
  unionOf,
  unpackArea,
  without,
} from './area.ts';

const SIDE = 32;
const rect = fc.record({
  x: fc.nat(19),
  y: fc.nat(19),
  width: fc.integer({ min: 1, max: 12 }),
  height: fc.integer({ min: 1, max: 12 }),
});
const rects = fc.array(rect, { maxLength: 5 });
const covers = (list) => (x, y) =>
  list.some((each) => x >= each.x && y >= each.y && x < each.x + each.width && y < each.y + each.height);
const drawn = (has, side = SIDE) =>
  Array.from({ length: side * side }, (_, nth) => +has(nth % side, Math.floor(nth / side))).join('');
const drawnArea = (area, side) => drawn((x, y) => hasCell(area, x, y), side);

test('areas combine as sets of cells do, and come back from packing', () => {
  const property = fc.property(rects, rects, (first, second) => {
    const [a, b, inA, inB] = [areaOfRects(first, 1), areaOfRects(second, 1), covers(first), covers(second)];
    expect(drawnArea(unionOf(a, b))).toBe(drawn((x, y) => inA(x, y) || inB(x, y)));
    expect(drawnArea(common(a, b))).toBe(drawn((x, y) => inA(x, y) && inB(x, y)));
    expect(drawnArea(without(a, b))).toBe(drawn((x, y) => inA(x, y) && !inB(x, y)));
    expect(unpackArea(packArea(without(a, b)))).toEqual(without(a, b));
    const near = (x, y) =>
      first.some(
        (each) =>
          each.x < (x + 1) * CELLS + 2 &&
          each.x + each.width > x * CELLS - 2 &&
          each.y < (y + 1) * CELLS + 2 &&
          each.y + each.height > y * CELLS - 2,
      );
    expect(drawnArea(squaresTouched(a, 2), 6)).toBe(drawn(near, 6));
  });
  fc.assert(property);
});
