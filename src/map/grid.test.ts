import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  anyLine,
  anyMap,
  anyRockMap,
  between,
  drawnMap,
  reachFrom,
  SIDE,
  walledMap,
  wallsAlong,
} from '../../tests/support/drawn-maps.ts';
import { gridOf, isSolid } from './grid.ts';
import { DIRECTIONS, directionOf } from './steps.ts';

const door = (line, open) => ({ line, open, secret: false });
const passes = (lines, doors = []) => reachFrom(walledMap(6, 5, lines, doors), 0, 0)[4][5] === '1';

describe('examples', () => {
  test('a square belongs to the side that its centre is on', () => {
    expect(reachFrom(walledMap(5, 3, [[1.2, 0, 3.9, 3]]), 0, 0)).toEqual(['11000', '11100', '11100']);
  });

  test('a centre on a wall falls to exactly one side', () => {
    const map = walledMap(3, 3, [
      [0, 0, 1.5, 1.5],
      [1.5, 1.5, 3, 3],
    ]);
    expect(reachFrom(map, 2, 0)).toEqual(['011', '001', '000']);
    expect(reachFrom(map, 0, 2)).toEqual(['100', '110', '111']);
  });

  test.each([
    [0.12, false],
    [0.125, true],
    [0.4, true],
  ])('a gap of %f passes: %s', (gap, expected) => {
    for (const y of [2, 2.2, 2.45, 2.5]) {
      const upper = [3, 0, 3, y];
      expect(passes([upper, [3, y + gap, 3, 5]])).toBe(expected);
      expect(passes([upper], [door([3, y + gap, 3, 5], false)])).toBe(expected);
      expect(passes([upper, [0, y + gap, 4, y + gap]])).toBe(expected);
      expect(passes([upper], [door([0, y + gap, 4, y + gap], false)])).toBe(expected);
    }
    expect(passes([[3, 0, 3, 5 - gap]])).toBe(expected);
  });

  test('a wall that does not block is not there', () => {
    const map = walledMap(2, 1, [[1, 0, 1, 1]]);
    expect(reachFrom(map, 0, 0)).toEqual(['10']);
    expect(reachFrom({ ...map, walls: [{ ...map.walls[0], blocks: false }] }, 0, 0)).toEqual(['11']);
  });

  test('a wall with both ends far off the map still cuts it', () => {
    expect(passes([[3, -1e12, 3, 1e12]])).toBe(false);
    expect(passes([[-1e12, -5, 1e12, -5]])).toBe(true);
  });

  test('nothing rounds the end of a door through rock', () => {
    for (const line of [
      [2, 1, 2, 2],
      [2.5, 1.1, 2.5, 1.9],
      [2.2, 1, 2.9, 2],
    ]) {
      const map = drawnMap('..##.', '.....', '.###.');
      expect(reachFrom({ ...map, doors: [door(line, false)] }, 0, 0)[0]).toBe('11000');
      expect(reachFrom({ ...map, doors: [door(line, true)] }, 0, 0)[0]).toBe('11001');
    }
  });

  test('a slim door in a thick wall passes, though no centre lies in it', () => {
    const blocks = [
      [1.2, 0, 1.2, 1.7],
      [1.2, 1.7, 3.8, 1.7],
      [3.8, 1.7, 3.8, 0],
      [1.2, 4, 1.2, 2.3],
      [1.2, 2.3, 3.8, 2.3],
      [3.8, 2.3, 3.8, 4],
    ];
    const reach = (open) => reachFrom(walledMap(5, 4, blocks, [door([2, 1.7, 2, 2.3], open)]), 0, 0);
    expect(reach(true)).toEqual(Array(4).fill('10001'));
    expect(reach(false)).toEqual(Array(4).fill('10000'));
  });

  test('a finely drawn bend does not shut in the centre that it curls round', () => {
    const bend = [
      [0, 1.46],
      [1.48, 1.46],
      [1.53, 1.5],
      [1.48, 1.54],
    ];
    const lines = bend.slice(1).map((point, i) => [...bend[i], ...point]);
    expect(reachFrom(walledMap(3, 3, lines), 2, 2)[1][1]).toBe('1');
  });

  test('a ring of thousands of pieces a square holds, with a slip in it', () => {
    const point = (step) => [2.5 + 1.2 * Math.cos(step / 3000), 2.5 + 1.2 * Math.sin(step / 3000)];
    const lines = Array.from({ length: 18_750 }, (_, step) => [...point(step), ...point(step + 1)]);
    expect(reachFrom(walledMap(5, 5, lines), 2, 2)).toEqual(['00000', '00100', '01110', '00100', '00000']);
  });

  test('a closed square door is solid, and so is everything off the map', () => {
    const grid = gridOf(drawnMap(".#+'"));
    expect([-1, 0, 1, 2, 3, 4].map((x) => isSolid(grid, x, 0))).toEqual([
      true,
      false,
      true,
      true,
      false,
      true,
    ]);
  });

  test('a map keeps its grid, and its walls keep their work when a door changes', () => {
    const map = walledMap(4, 4, [[2, 0, 2, 3]], [door([2, 3, 2, 4], false)]);
    const grid = gridOf(map);
    expect(gridOf({ ...map })).toBe(grid);
    const opened = gridOf({ ...map, doors: [door([2, 3, 2, 4], true)] });
    expect(opened.steps).not.toEqual(grid.steps);
    expect(opened.barriers.drawn[0]).toBe(grid.barriers.drawn[0]);
  });
});

function isInside(corners, x, y) {
  let inside = false;
  corners.forEach(([x1, y1], i) => {
    const [x2, y2] = corners[(i + 1) % corners.length];
    if (y1 > y !== y2 > y && x < x1 + ((x2 - x1) * (y - y1)) / (y2 - y1)) inside = !inside;
  });
  return inside;
}

/** Turns points about the middle of a 20 x 20 map. */
const anyPlacing = fc
  .tuple(
    fc.oneof(
      between(0, 2 * Math.PI),
      fc.nat(7).map((eighths) => (eighths * Math.PI) / 4),
    ),
    ...Array(2).fill(fc.oneof(between(0, 1), fc.constantFrom(0, 0.5))),
  )
  .map(([angle, dx, dy]) => (x, y) => [
    10 + dx + x * Math.cos(angle) - y * Math.sin(angle),
    10 + dy + x * Math.sin(angle) + y * Math.cos(angle),
  ]);

const outline = (points) => points.slice(1).map((point, i) => [...points[i], ...point]);

function joins(map, from, to) {
  const [x, y] = to.map(Math.floor);
  return reachFrom(map, ...from.map(Math.floor))[y][x] === '1';
}

describe('properties', () => {
  const anyRoom = fc
    .tuple(fc.array(between(1.5, 8), { minLength: 4, maxLength: 14 }), anyPlacing, fc.boolean())
    .map(([radii, place, onCentres]) =>
      radii.map((radius, i) => {
        const angle = (2 * Math.PI * i) / radii.length;
        const corner = place(radius * Math.cos(angle), radius * Math.sin(angle));
        return onCentres ? corner.map((value) => Math.floor(value) + 0.5) : corner;
      }),
    );
  const anySlip = fc.tuple(between(-0.085, 0.085), between(-0.085, 0.085));

  test('a closed room never leaks, however sloppily its walls and doors meet', () => {
    const sloppiness = fc.option(fc.array(anySlip, { minLength: 14, maxLength: 14 }), { freq: 2 });
    fc.assert(
      fc.property(anyRoom, sloppiness, fc.nat(3), (corners, slips, doorCount) => {
        const lines = outline([...corners, corners[0]]).map(([x1, y1, x2, y2], i) => {
          const [dx, dy] = slips?.[i] ?? [0, 0];
          return [x1 + dx, y1 + dy, x2, y2];
        });
        const doors = lines.slice(0, doorCount).map((line) => door(line, false));
        const reach = reachFrom(walledMap(20, 20, lines.slice(doorCount), doors), 0, 0);
        const margin = slips ? 0.2 : 1e-4;
        const leaks = reach.flatMap((row, y) =>
          [...row].flatMap((mark, x) => {
            const around = DIRECTIONS.map(({ dx, dy }) => [x + 0.5 + dx * margin, y + 0.5 + dy * margin]);
            const isDeep = [[x + 0.5, y + 0.5], ...around].every((point) => isInside(corners, ...point));
            return mark === '1' && isDeep ? [[x, y]] : [];
          }),
        );
        expect(leaks).toEqual([]);
      }),
      { numRuns: 600 },
    );
  });

  test('one long wall parts the map into exactly two sides', () => {
    fc.assert(
      fc.property(anyPlacing, (place) => {
        const map = walledMap(20, 20, outline([place(-40, 0), place(0, 0), place(40, 0)]));
        const [one, other] = [3, -3].map((y) => reachFrom(map, ...place(0, y).map(Math.floor)).join(''));
        expect([...one].map((mark, i) => Number(mark) + Number(other[i]))).toEqual(Array(400).fill(1));
      }),
      { numRuns: 300 },
    );
  });

  test('a door in a wall of any thickness and angle passes when open, and only then', () => {
    const anyHalfDepth = fc.oneof(fc.constant(0), between(0, 2));
    const anyHalfWidth = fc.oneof(fc.constant(0.5), between(0.1, 0.5));
    fc.assert(
      fc.property(anyPlacing, anyHalfDepth, anyHalfWidth, (place, depth, width) => {
        const jambs = [width, -width].flatMap((x) =>
          outline([place(x * 400, depth), place(x, depth), place(x, -depth), place(x * 400, -depth)]),
        );
        for (const open of [true, false]) {
          const map = walledMap(20, 20, jambs, [door([...place(-width, 0), ...place(width, 0)], open)]);
          expect(joins(map, place(0, 5), place(0, -5))).toBe(open);
        }
      }),
      { numRuns: 600 },
    );
  });

  test('a corridor one square wide passes by steps alone, at any angle and round any bend', () => {
    fc.assert(
      fc.property(anyPlacing, fc.oneof(fc.constant(0), between(-2, 2)), (place, slope) => {
        const half = Math.hypot(1, slope) / 2;
        const sides = [half, -half].flatMap((x) =>
          outline([
            place(x * 200, 2),
            place(x, 2),
            place(x + 2 * slope, 0),
            place(x, -2),
            place(x * 200, -2),
          ]),
        );
        const map = walledMap(20, 20, sides);
        const [from, to] = [5, -5].map((y) => place(0, y).map(Math.floor));
        const { steps } = gridOf(map);
        const reached = new Set([from[1] * 20 + from[0]]);
        for (const square of reached) {
          DIRECTIONS.forEach(({ dx, dy }, bit) => {
            if ((steps[square] >> bit) & 1) reached.add(square + dy * 20 + dx);
          });
        }
        expect(reached.has(to[1] * 20 + to[0])).toBe(true);
      }),
      { numRuns: 600 },
    );
  });

  test('walls drawn round squares act as rock does', () => {
    fc.assert(
      fc.property(anyRockMap, (map) => {
        const { solid, steps } = gridOf(map);
        const lines = [...solid.keys()].flatMap((square) => {
          const [x, y] = [square % SIDE, Math.floor(square / SIDE)];
          const corners = [0, 1, 1, 0, 0].map((dx, i) => [x + dx, y + (i === 2 || i === 3 ? 1 : 0)]);
          return solid[square] ? outline(corners) : [];
        });
        expect(gridOf(walledMap(SIDE, SIDE, lines)).steps).toEqual(steps);
      }),
    );
  });

  test('a closed door acts as a wall does', () => {
    fc.assert(
      fc.property(anyMap, fc.array(anyLine, { maxLength: 5 }), (map, lines) => {
        const asDoors = { ...map, doors: [...map.doors, ...lines.map((line) => door(line, false))] };
        const asWalls = { ...map, walls: [...map.walls, ...wallsAlong(lines)] };
        expect(reachFrom(asDoors, 5, 5)).toEqual(reachFrom(asWalls, 5, 5));
      }),
      { numRuns: 300 },
    );
  });

  test('every step stays on the map and is open both ways', () => {
    fc.assert(
      fc.property(anyMap, (map) => {
        const grid = gridOf(map);
        const oneWay = [...grid.steps.keys()].filter((square) =>
          DIRECTIONS.some(({ dx, dy }, bit) => {
            const [x, y] = [(square % SIDE) + dx, Math.floor(square / SIDE) + dy];
            const back = !isSolid(grid, x, y) && (grid.steps[y * SIDE + x] >> directionOf(-dx, -dy)) & 1;
            return (grid.steps[square] >> bit) & 1 && !back;
          }),
        );
        expect(oneWay).toEqual([]);
      }),
    );
  });
});
