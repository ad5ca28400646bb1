import type { Door, GameMap, Segment, Square } from '../../map/game-map.ts';
import { valueAt } from '../../map/layer.ts';

/** The line across a square from the rock on one side to the rock on the other, if it lies in such a gap. */
export function lineAcrossGap({ rock }: GameMap, { x, y }: Square): Segment | undefined {
  if (valueAt(rock, x - 1, y) && valueAt(rock, x + 1, y)) return [x, y + 0.5, x + 1, y + 0.5];
  if (valueAt(rock, x, y - 1) && valueAt(rock, x, y + 1)) return [x + 0.5, y, x + 0.5, y + 1];
  return undefined;
}

/** Where a door's leaf lies when it is shut. */
export function doorLine(map: GameMap, door: Door): Segment {
  if ('line' in door) return door.line;
  const { x, y } = door.square;
  const isUpright = valueAt(map.rock, x, y - 1) || valueAt(map.rock, x, y + 1);
  const otherwise: Segment = isUpright ? [x + 0.5, y, x + 0.5, y + 1] : [x, y + 0.5, x + 1, y + 0.5];
  return lineAcrossGap(map, door.square) ?? otherwise;
}
