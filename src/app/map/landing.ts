import { LIMITS } from '../../base/limits.ts';
import { type GameMap, isOnMap, type Square } from '../../map/game-map.ts';
import { gridOf } from '../../map/grid.ts';
import { DIRECTIONS } from '../../map/path.ts';
import { clamp } from './canvas/viewport.ts';
import { doorLine } from './door-line.ts';

export function nearestOnMap({ width, height }: GameMap, { x, y }: Square, size: number = 1): Square {
  return { x: clamp(Math.floor(x), 0, width - size), y: clamp(Math.floor(y), 0, height - size) };
}

/** 1 for floor that leads to a door. Between line walls, that tells a room from the blank around it. */
function roomsOf(map: GameMap): Uint8Array {
  const { width, steps } = gridOf(map);
  const rooms = new Uint8Array(steps.length);
  const queue: number[] = [];
  const reach = (cell: number): void => {
    if (!rooms[cell]) queue.push(cell);
    rooms[cell] = 1;
  };
  for (const door of map.doors) {
    const [x1, y1, x2, y2] = doorLine(map, door);
    const length = Math.hypot(x2 - x1, y2 - y1);
    for (const side of [0.6 / length, -0.6 / length]) {
      const x = Math.floor((x1 + x2) / 2 + side * (y2 - y1));
      const y = Math.floor((y1 + y2) / 2 - side * (x2 - x1));
      if (isOnMap(map, { x, y })) reach(y * width + x);
    }
  }
  for (const cell of queue) {
    DIRECTIONS.forEach(({ dx, dy }, direction) => {
      if ((steps[cell]! >> direction) & 1) reach(cell + dy * width + dx);
    });
  }
  return rooms;
}

/** The open floor nearest to a point: in a room if there is one, and then as cool as can be if `levels` are given. */
export function floorNear(map: GameMap, point: Square, levels?: Uint8Array): Square {
  const { width, height, steps } = gridOf(map);
  const rooms = map.walls.length > 0 && map.doors.length > 0 ? roomsOf(map) : undefined;
  const start = nearestOnMap(map, point);
  const farthest = width ** 2 + height ** 2;
  let [best, least] = [start, Number.POSITIVE_INFINITY];
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      if (steps[cell] === 0) continue;
      const faults = (rooms?.[cell] === 0 ? LIMITS.levels + 1 : 0) + (levels?.[cell] ?? 0);
      const cost = faults * farthest + (x - start.x) ** 2 + (y - start.y) ** 2;
      if (cost < least) [best, least] = [{ x, y }, cost];
    }
  }
  return best;
}
