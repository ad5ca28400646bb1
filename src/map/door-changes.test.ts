import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankMap } from './game-map.ts';
import { gridOf } from './grid.ts';
import { layerOf } from './layer.ts';

const SIDE = 8;
const place = fc.integer({ min: 0, max: 4 * SIDE }).map((quarters) => quarters / 4 + 0.03);
const line = fc.tuple(place, place, place, place);
const square = fc.record({ x: fc.nat(SIDE - 1), y: fc.nat(SIDE - 1) });

const rockOn = (squares) => {
  const cells = new Uint8Array(SIDE * SIDE);
  for (const { x, y } of squares) cells[y * SIDE + x] = 1;
  return layerOf(cells, SIDE, SIDE);
};
const wallsOn = (lines) => lines.map((each) => ({ line: each, kind: 'wall', blocks: true }));

/** For each square, the lowest that radiation can reach from it. */
function regionsOf({ steps, narrowGaps }) {
  const offsets = [1, SIDE, -1, -SIDE, SIDE + 1, SIDE - 1, -SIDE - 1, 1 - SIDE];
  return Array.from(steps, (_, start) => {
    const reached = new Set([start]);
    for (const at of reached) {
      for (const [direction, offset] of offsets.entries())
        if ((steps[at] >> direction) & 1) reached.add(at + offset);
      for (const { to } of narrowGaps.get(at) ?? []) reached.add(to);
    }
    return Math.min(...reached);
  });
}

test('shut doors, laid over a map that has been read, do what walls and rock in their place would', () => {
  const few = (of) => fc.array(of, { maxLength: 4 });
  fc.assert(
    fc.property(few(line), few(square), few(line), few(square), (walls, rock, lines, squares) => {
      const blank = blankMap(SIDE, SIDE);
      const doors = [...lines.map((each) => ({ line: each })), ...squares.map((each) => ({ square: each }))];
      const withDoors = gridOf({
        ...{ ...blank, walls: wallsOn(walls), rock: rockOn(rock) },
        doors: doors.map((door) => ({ ...door, open: false, secret: false })),
      });
      const built = gridOf({
        ...blank,
        walls: wallsOn([...walls, ...lines]),
        rock: rockOn([...rock, ...squares]),
      });
      expect([...withDoors.steps]).toEqual([...built.steps]);
      expect(regionsOf(withDoors)).toEqual(regionsOf(built));
    }),
    { numRuns: 300 },
  );
});
