import { LIMITS } from '../../base/limits.ts';
import { isPlainFloor } from '../../campaign/room.ts';
import { type Door, type GameMap, isOnMap, type Square } from '../../map/game-map.ts';
import { gridOf } from '../../map/grid.ts';
import { DIRECTIONS } from '../../map/path.ts';
import { clamp } from './canvas/viewport.ts';
import { doorLine } from './door-line.ts';

export function nearestOnMap({ width, height }: GameMap, { x, y }: Square, size: number = 1): Square {
  return { x: clamp(Math.floor(x), 0, width - size), y: clamp(Math.floor(y), 0, height - size) };
}

/** The cells on either side of a door. */
function cellsBeside(map: GameMap, door: Door): number[] {
  const [x1, y1, x2, y2] = doorLine(map, door);
  const length = Math.hypot(x2 - x1, y2 - y1);
  return [0.6 / length, -0.6 / length]
    .map((side) => ({
      x: Math.floor((x1 + x2) / 2 + side * (y2 - y1)),
      y: Math.floor((y1 + y2) / 2 - side * (x2 - x1)),
    }))
    .flatMap((square) => (isOnMap(map, square) ? square.y * map.width + square.x : []));
}

/** The floor that leads to each of some doors, as lists of cells that are joined to each other. */
function areasAt(map: GameMap, doors: readonly Door[]): number[][] {
  const { width, steps } = gridOf(map);
  const isSeen = new Uint8Array(steps.length);
  return doors
    .flatMap((door) => cellsBeside(map, door))
    .map((start) => {
      const area: number[] = [];
      const reach = (cell: number): void => {
        if (!isSeen[cell]) area.push(cell);
        isSeen[cell] = 1;
      };
      reach(start);
      for (const cell of area) {
        DIRECTIONS.forEach(({ dx, dy }, direction) => {
          if ((steps[cell]! >> direction) & 1) reach(cell + dy * width + dx);
        });
      }
      return area;
    });
}

/** Per cell, how poor a place it is to arrive: in the blank round a building, or worse, in a secret part of it. */
function faultsOf(map: GameMap): Uint8Array {
  const faults = new Uint8Array(map.width * map.height);
  if (map.walls.length > 0) {
    faults.fill(1);
    for (const area of areasAt(map, map.doors)) for (const cell of area) faults[cell] = 0;
  }
  const secret = map.doors.filter((door) => door.secret);
  if (secret.length === 0) return faults;
  // Of the parts that secret doors divide a map into, the largest is taken to be the one that is no secret.
  const doors = map.doors.map((door) => ({ ...door, open: !door.secret }));
  const parts = areasAt({ ...map, doors }, secret).toSorted((a, b) => b.length - a.length);
  for (const part of parts.slice(1)) for (const cell of part) faults[cell] = 2;
  return faults;
}

/** The plain floor nearest to a point: in a room that is no secret, and then as cool as can be if `levels` are given. */
export function floorNear(map: GameMap, point: Square, levels?: Uint8Array): Square {
  const { width, height, steps } = gridOf(map);
  const faults = faultsOf(map);
  const start = nearestOnMap(map, point);
  const farthest = width ** 2 + height ** 2;
  let [best, least] = [start, Number.POSITIVE_INFINITY];
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      if (steps[cell] === 0) continue;
      const rank = faults[cell]! * (LIMITS.levels + 1) + (levels?.[cell] ?? 0);
      const cost = rank * farthest + (x - start.x) ** 2 + (y - start.y) ** 2;
      if (cost < least && isPlainFloor(map, { x, y, size: 1 })) [best, least] = [{ x, y }, cost];
    }
  }
  return best;
}
