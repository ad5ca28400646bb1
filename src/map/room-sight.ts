import { CELLS, runsWithout, unionOf } from './area.ts';
import { blockersOf } from './blockers.ts';
import type { GameMap, Square } from './game-map.ts';
import { gridOf } from './grid.ts';
import { NO_SIGHT, type Sight, sightFrom } from './sight.ts';
import { DIRECTIONS } from './steps.ts';

/** All that can be seen from anywhere in the room around a square, with its doors, curtains and windows shut. */
export function sightOfRoom(map: GameMap, start: Square): Sight {
  const shut: GameMap = {
    ...map,
    walls: map.walls.flatMap(({ line, kind }) =>
      kind === 'fence' ? [] : { line, kind: 'wall', blocks: true },
    ),
    doors: map.doors.map((door) => ({ ...door, open: false, seeThrough: false })),
  };
  const [{ steps, width }, blockers] = [gridOf(shut), blockersOf(shut)];
  const reached = new Uint8Array(steps.length);
  const queue = [start.y * width + start.x];
  let sight = NO_SIGHT;
  for (const square of queue) {
    const [x, y] = [square % width, Math.floor(square / width)];
    if (!isAllSeen(sight, x, y)) {
      const { cells, squares } = sightFrom(blockers, [{ x, y }]);
      sight = { cells: unionOf(sight.cells, cells), squares: unionOf(sight.squares, squares) };
    }
    for (const [direction, { dx, dy }] of DIRECTIONS.entries()) {
      const next = square + dy * width + dx;
      if (!((steps[square]! >> direction) & 1) || reached[next]) continue;
      reached[next] = 1;
      queue.push(next);
    }
  }
  return sight;
}

function isAllSeen({ cells }: Sight, x: number, y: number): boolean {
  for (let row = y * CELLS; row < (y + 1) * CELLS; row++)
    if (runsWithout([x * CELLS, (x + 1) * CELLS], cells[row] ?? []).length > 0) return false;
  return true;
}
