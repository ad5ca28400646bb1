import { areaAround, cellAt, flood } from '../../../map/flood.ts';
import type { GameMap, Square } from '../../../map/game-map.ts';
import { gridOf } from '../../../map/grid.ts';
import { rememberRecent } from '../../../map/recent.ts';
import type { BoardModel } from '../board-model.ts';
import { doorLine } from '../door-line.ts';

/** What is further from the door than this many squares changes last, all at once. */
const FURTHEST = 60;

type Field = Pick<BoardModel, 'map' | 'levels'>;

/** The levels to show at a share of the way through a change, from 0 to 1. */
export type Flow = (share: number) => Uint8Array;

/** The middle of a door that has been opened or shut. */
function swungDoor(before: GameMap, now: GameMap): (Square & { open: boolean }) | undefined {
  if (before.doors === now.doors || before.width !== now.width || before.height !== now.height)
    return undefined;
  const wasOpen = new Map(before.doors.map((door) => [doorLine(before, door).join(), door.open]));
  const door = now.doors.find((each) => wasOpen.get(doorLine(now, each).join()) === !each.open);
  if (!door) return undefined;
  const [x1, y1, x2, y2] = doorLine(now, door);
  return { x: (x1 + x2) / 2, y: (y1 + y2) / 2, open: door.open };
}

/**
 * How a field pours through a door that has just opened, or draws back to one that has shut. At every moment each
 * square has its old level or its new one. With no such door, there is no flow.
 */
export function flowBetween(before: Field, now: Field): Flow | undefined {
  const door = swungDoor(before.map, now.map);
  if (!door) return undefined;
  const { width, height } = now.map;
  const changed: number[] = [];
  now.levels.forEach((level, square) => void (level !== before.levels[square] && changed.push(square)));
  if (changed.length === 0) return undefined;
  const grid = gridOf((door.open ? now : before).map);
  const inside = (at: number, size: number): number => Math.max(0, Math.min(size - 1, Math.floor(at)));
  const start = { x: inside(door.x, width), y: inside(door.y, height), size: 1 };
  const area = areaAround(grid, grid.steps, start, FURTHEST);
  const { marks } = flood(
    area,
    [cellAt(area, start.x, start.y)],
    FURTHEST,
    'alternating',
    (squares) => squares + 1,
  );
  const distances = changed.map(
    (square) => marks[cellAt(area, square % width, Math.floor(square / width))] ?? 0,
  );
  const last = distances.reduce((most, distance) => Math.max(most, distance)) + 1;
  const levelsAt = rememberRecent(1, (front: number) => {
    const reached = changed.filter((_, place) => (distances[place] || last) <= front === door.open);
    if (reached.length === 0) return before.levels;
    const levels = before.levels.slice();
    for (const square of reached) levels[square] = now.levels[square]!;
    return levels;
  });
  // The same array for as long as the front is on one square, so those frames need no drawing.
  return (share) => levelsAt(Math.floor(last * (door.open ? share : 1 - share)));
}
