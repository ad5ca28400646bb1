import type { Footprint, GameMap, Segment } from './game-map.ts';
import { rememberRecent } from './recent.ts';
import { segmentsTouch } from './segment.ts';
import { DIRECTIONS } from './steps.ts';

/** The walls and shut doors that come near enough to the map's edge to close it. */
const rimOf = rememberRecent(1, ({ width, height, walls, doors }: GameMap): Segment[] => {
  const isByEdge = ([x1, y1, x2, y2]: Segment): boolean =>
    Math.min(x1, y1, x2, y2) < 1 || Math.max(x1, x2) > width - 1 || Math.max(y1, y2) > height - 1;
  return [
    ...walls.flatMap(({ line, blocks }) => (blocks ? [line] : [])),
    ...doors.flatMap((door) => ('line' in door && !door.open ? [door.line] : [])),
  ].filter(isByEdge);
});

/** Whether a creature is at the edge of a map, with no wall between it and what lies outside. */
export function isAtOpenEdge(map: GameMap, { x, y, size }: Footprint): boolean {
  const isAtSide = [x + size === map.width, y + size === map.height, x === 0, y === 0];
  return isAtSide.some((isThere, side) => {
    if (!isThere) return false;
    const { dx, dy } = DIRECTIONS[side]!;
    for (let along = 0; along < size; along++) {
      const fromX = x + 0.5 + (dx === 0 ? along : Math.max(0, dx) * (size - 1));
      const fromY = y + 0.5 + (dy === 0 ? along : Math.max(0, dy) * (size - 1));
      if (rimOf(map).some((line) => segmentsTouch(line, [fromX, fromY, fromX + dx, fromY + dy])))
        return false;
    }
    return true;
  });
}
