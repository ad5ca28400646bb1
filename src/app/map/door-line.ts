import { type Area, CELLS, runsMeet } from '../../map/area.ts';
import type { Door, GameMap, Segment, Square } from '../../map/game-map.ts';
import { valueAt } from '../../map/layer.ts';

/** The line across a square from the rock on one side to the rock on the other, if it lies in such a gap. */
export function lineAcrossGap({ rock }: GameMap, { x, y }: Square): Segment | undefined {
  if (valueAt(rock, x - 1, y) && valueAt(rock, x + 1, y)) return [x, y + 0.5, x + 1, y + 0.5];
  if (valueAt(rock, x, y - 1) && valueAt(rock, x, y + 1)) return [x + 0.5, y, x + 0.5, y + 1];
  return undefined;
}

/** Whether some ground touches the left or the right side of a square. */
function isBeside(ground: Area, { x, y }: Square): boolean {
  const columns = [x * CELLS - 1, (x + 1) * CELLS];
  return ground
    .slice(y * CELLS, (y + 1) * CELLS)
    .some((runs) => columns.some((column) => runsMeet(runs, column, column + 1)));
}

/** Where a door's leaf lies when it is shut. Players may not have seen the rock round it, so there it faces the ground that they know. */
export function doorLine(map: GameMap, door: Door, known: Area = []): Segment {
  if ('line' in door) return door.line;
  const { x, y } = door.square;
  const isRock = (dx: number, dy: number): boolean => valueAt(map.rock, x + dx, y + dy) === 1;
  const isUpright =
    isRock(0, -1) || isRock(0, 1) || (!isRock(-1, 0) && !isRock(1, 0) && isBeside(known, door.square));
  const otherwise: Segment = isUpright ? [x + 0.5, y, x + 0.5, y + 1] : [x, y + 0.5, x + 1, y + 0.5];
  return lineAcrossGap(map, door.square) ?? otherwise;
}
