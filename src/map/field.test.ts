import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  anyDiagonals,
  anyEmitter,
  anyFootprint,
  anyMap,
  anyRockMap,
  drawnMap,
  rowsOf,
  SIDE,
  walledMap,
} from '../../tests/support/drawn-maps.ts';
import { levelAtDistance } from '../base/level.ts';
import { pathLength } from './distance.ts';
import { explainSquare, fieldOf, levelUnder } from './field.ts';
import { gridOf, isSolid } from './grid.ts';
import { DIRECTIONS } from './steps.ts';

const specOf = (map, ...emitters) => ({ map, emitters, diagonals: 'equal' });
const drawn = (spec) => rowsOf(fieldOf(spec));

describe('examples', () => {
  test('a source that ignores walls passes rock, which still has no level', () => {
    const emitter = { x: 0, y: 0, level: 3, band: 1, ignoresWalls: true };
    expect(drawn(specOf(drawnMap('.#...'), emitter))).toEqual(['30210']);
  });

  test('a large carrier radiates from all of its squares', () => {
    const emitter = { x: 2, y: 0, size: 2, level: 2, band: 1 };
    expect(drawn(specOf(drawnMap('.......', '.......'), emitter))).toEqual(['1222210', '1222210']);
  });

  test('a crack in the rock does not radiate through a wall', () => {
    const map = { ...walledMap(3, 1, [[2, 0, 2, 1]]), rock: ['01'] };
    expect(drawn(specOf(map, { x: 1, y: 0, level: 1, band: 4 }))).toEqual(['110']);
  });

  test('paint counts where it is worse, and never on rock', () => {
    const spec = { ...specOf(drawnMap('...#.'), { x: 0, y: 0, level: 2, band: 4 }), paint: ['13244'] };
    expect(drawn(spec)).toEqual(['23204']);
    expect(explainSquare(spec, { x: 1, y: 0 })).toEqual({ level: 3, painted: true, way: [] });
    expect(explainSquare(spec, { x: 2, y: 0 })).toMatchObject({ level: 2, painted: false, distance: 2 });
  });

  test('a square is explained by the nearest of its worst sources, and the way from it', () => {
    const sources = [0, 2].map((x) => ({ x, y: 0, level: 2, band: 9 }));
    const { way, ...rest } = explainSquare(specOf(drawnMap('...#.', '.....'), ...sources), { x: 4, y: 0 });
    expect(rest).toEqual({ level: 2, painted: false, emitter: 1, distance: 2 });
    expect(way.map(({ x, y }) => `${x},${y}`)).toEqual(['2,0', '3,1', '4,0']);
  });

  test('a source off the map is refused', () => {
    const spec = specOf(drawnMap('..'), { x: 2, y: 0, level: 1, band: 4 });
    const refusal = expect.objectContaining({ code: 'off-map', message: expect.stringContaining('2,0') });
    expect(() => fieldOf(spec)).toThrow(refusal);
    expect(() => levelUnder(spec, { x: 0, y: 0, size: 1 })).toThrow(refusal);
  });
});

/** The rules as written, for maps of squares: relaxes every step until no distance improves. */
function naiveLevels(map, { x, y, size, level, band, ignoresWalls }, diagonals) {
  const grid = gridOf(map);
  const isOwn = (i, j) => i >= x && i < x + size && j >= y && j < y + size;
  const isOpen = (i, j) =>
    ignoresWalls ? Math.min(i, j) >= 0 && Math.max(i, j) < SIDE : !isSolid(grid, i, j);
  const squares = Array.from({ length: SIDE * SIDE }, (_, square) => [
    square % SIDE,
    Math.floor(square / SIDE),
  ]);
  const distances = squares.map(([i, j]) => (isOwn(i, j) ? 0 : Infinity));
  for (let improved = true; improved; ) {
    improved = false;
    for (const [i, j] of squares) {
      for (const { dx, dy } of DIRECTIONS) {
        const isDiagonal = dx !== 0 && dy !== 0;
        if (!isOpen(i + dx, j + dy) || (isDiagonal && !isOpen(i + dx, j) && !isOpen(i, j + dy))) continue;
        const cost = isDiagonal ? { equal: 1, alternating: 1.5, double: 2 }[diagonals] : 1;
        const next = (j + dy) * SIDE + i + dx;
        if (distances[j * SIDE + i] + cost >= distances[next]) continue;
        distances[next] = distances[j * SIDE + i] + cost;
        improved = true;
      }
    }
  }
  return squares.map(([i, j], square) =>
    isSolid(grid, i, j) && !isOwn(i, j) ? 0 : levelAtDistance(level, band, Math.floor(distances[square])),
  );
}

describe('properties', () => {
  const anySpec = fc.record({
    map: anyMap,
    emitters: fc.array(anyEmitter, { maxLength: 4 }),
    diagonals: anyDiagonals,
    paint: fc.array(fc.stringMatching(/^[0-4]{0,8}$/), { maxLength: 4 }),
  });

  test('the spread equals a naive one, under each rule for diagonals', () => {
    fc.assert(
      fc.property(anyRockMap, anyEmitter, anyDiagonals, (map, emitter, diagonals) => {
        const { levels } = fieldOf({ map, emitters: [emitter], diagonals });
        expect([...levels]).toEqual(naiveLevels(map, emitter, diagonals));
      }),
      { numRuns: 400 },
    );
  });

  test('the order of sources never matters', () => {
    fc.assert(
      fc.property(anySpec, (spec) => {
        expect(drawn({ ...spec, emitters: spec.emitters.toReversed() })).toEqual(drawn(spec));
      }),
    );
  });

  test('a creature is rolled for at the worst level drawn under it', () => {
    fc.assert(
      fc.property(anySpec, anyFootprint, (spec, { x, y, size }) => {
        const under = drawn(spec)
          .slice(y, y + size)
          .flatMap((row) => [...row.slice(x, x + size)].map(Number));
        expect(levelUnder(spec, { x, y, size })).toBe(Math.max(...under));
      }),
      { numRuns: 400 },
    );
  });

  test('an explanation agrees with the field, and its way runs from the source to the square', () => {
    fc.assert(
      fc.property(anySpec, anyFootprint, (spec, { x, y }) => {
        const { level, painted, emitter, distance, way } = explainSquare(spec, { x, y });
        expect(level).toBe(Number(drawn(spec)[y][x]));
        if (level === 0 || painted) return;
        const source = spec.emitters[emitter];
        expect(levelAtDistance(source.level, source.band, distance)).toBe(level);
        expect(way.at(-1)).toEqual({ x, y });
        expect(Math.max(way[0].x - source.x, way[0].y - source.y)).toBeLessThan(source.size);
        if (gridOf(spec.map).narrowGaps.size === 0) expect(pathLength(way, spec.diagonals)).toBe(distance);
      }),
      { numRuns: 400 },
    );
  });
});
