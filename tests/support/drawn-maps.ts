import fc from 'fast-check';
import { DIAGONAL_RULES } from '../../src/base/squares.ts';
import { readTextMap } from '../../src/formats/text-map.ts';
import { fieldOf } from '../../src/map/field.ts';
import { blankMap } from '../../src/map/game-map.ts';

export const drawnMap = (...rows) => readTextMap(rows.join('\n'));

export const wallsAlong = (lines) => lines.map((line) => ({ line, kind: 'wall', blocks: true }));

export const walledMap = (width, height, lines, doors = []) => ({
  ...blankMap(width, height),
  walls: wallsAlong(lines),
  doors,
});

export const rowsOf = ({ width, height, levels }) =>
  Array.from({ length: height }, (_, y) => levels.subarray(y * width, (y + 1) * width).join(''));

/** A string per row, with 1 wherever an endless source at x, y reaches. */
export const reachFrom = (map, x, y) =>
  rowsOf(fieldOf({ map, emitters: [{ x, y, level: 1, band: 1e9 }], diagonals: 'equal' }));

export const anyDiagonals = fc.constantFrom(...DIAGONAL_RULES);

/** Evenly spread, unlike fc.double, which favours values near zero. */
export const between = (low, high) =>
  fc.noBias(fc.integer({ min: 0, max: 1e6 })).map((step) => low + ((high - low) * step) / 1e6);

export const SIDE = 12;

export const anyRockMap = fc
  .array(fc.constantFrom(...".......##+'"), { minLength: SIDE * SIDE, maxLength: SIDE * SIDE })
  .map((squares) => drawnMap(...squares.join('').match(new RegExp(`.{${SIDE}}`, 'g'))));

const anyCoordinate = fc.oneof(
  between(-1, SIDE + 1),
  fc.nat(SIDE * 2).map((halves) => halves / 2),
);
export const anyLine = fc.tuple(anyCoordinate, anyCoordinate, anyCoordinate, anyCoordinate);

export const anyMap = fc
  .tuple(fc.oneof(anyRockMap, fc.constant(blankMap(SIDE, SIDE))), fc.array(anyLine, { maxLength: 10 }))
  .map(([map, lines]) => ({ ...map, walls: wallsAlong(lines) }));

export const anyFootprint = fc.record({
  x: fc.nat(SIDE - 3),
  y: fc.nat(SIDE - 3),
  size: fc.constantFrom(1, 1, 1, 2, 3),
});

export const anyEmitter = fc
  .tuple(anyFootprint, fc.integer({ min: 1, max: 4 }), fc.constantFrom(1, 2, 3, 5, 1e9), fc.nat(4))
  .map(([footprint, level, band, kind]) => ({ ...footprint, level, band, ignoresWalls: kind === 4 }));
