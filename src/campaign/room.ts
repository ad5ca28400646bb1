import { Refusal } from '../base/refusal.ts';
import { isOverland } from '../base/scale.ts';
import type { Footprint, GameMap, Square } from '../map/game-map.ts';
import { gridOf } from '../map/grid.ts';
import { canStand, canStep, DIRECTIONS } from '../map/path.ts';
import { clipSegment } from '../map/segment.ts';
import { checkOnMap } from '../map/size.ts';
import { disguised } from './players/disguise.ts';
import type { Creature, Scene, State } from './state.ts';

/** A door this near to the edge of a square is beside it, and not across it. */
const EDGE = 0.25;

/** Whether a creature can be put down there without standing astride a shut door, or giving a secret one away. */
export function isPlainFloor(map: GameMap, at: Footprint): boolean {
  const [left, top, inside] = [at.x + EDGE, at.y + EDGE, at.size - 2 * EDGE];
  return (
    canStand(disguised(map), at) &&
    !map.doors.some(
      (door) =>
        'line' in door &&
        (!door.open || door.secret) &&
        clipSegment(door.line, left, top, left + inside, top + inside),
    )
  );
}

/** The squares that can be walked to from `start`, nearest first. */
function* squaresFrom(map: GameMap, start: Square): Generator<Square> {
  const grid = gridOf(map);
  const queue = [start];
  const seen = new Set([start.y * map.width + start.x]);
  for (const square of queue) {
    yield square;
    DIRECTIONS.forEach(({ dx, dy }, direction) => {
      const [x, y] = [square.x + dx, square.y + dy];
      if (seen.has(y * map.width + x) || !canStep(grid, square.x, square.y, direction, 1)) return;
      seen.add(y * map.width + x);
      queue.push({ x, y });
    });
  }
}

/** A square, or the nearest one on its side of the door if it has a shut or a secret door across it. */
export function outOfDoorway(map: GameMap, square: Square): Square {
  for (const near of squaresFrom(map, square)) if (isPlainFloor(map, { ...near, size: 1 })) return near;
  return square;
}

/**
 * `wanted`, or the nearest plain floor where a creature has room. The search passes no shut door and no secret one.
 * In a full room, creatures share a square.
 */
export function freeSquareNear(
  state: State,
  scene: Scene,
  wanted: Square,
  { id, name, size }: Creature,
): Square {
  const { map } = scene;
  checkOnMap(map, wanted, 1, name);
  const covered = ({ x, y }: Square, side: number): number[] =>
    Array.from(
      { length: side * side },
      (_, nth) => (y + Math.floor(nth / side)) * map.width + x + (nth % side),
    );
  const others = isOverland(map.scale) ? [] : state.creatures;
  const taken = new Set(
    others.flatMap((other) =>
      other.token?.scene === scene.id && other.id !== id ? covered(other.token, other.size) : [],
    ),
  );
  const isFree = (square: Square): boolean => !covered(square, size).some((key) => taken.has(key));
  let crowded = canStand(map, { ...wanted, size }) ? wanted : undefined;
  if (crowded && isFree(wanted)) return wanted;
  for (const square of squaresFrom(disguised(map), outOfDoorway(map, wanted))) {
    if ((crowded && !isFree(square)) || !isPlainFloor(map, { ...square, size })) continue;
    if (isFree(square)) return square;
    crowded = square;
  }
  if (crowded) return crowded;
  throw new Refusal('blocked', `there is no room for ${name} at square ${wanted.x},${wanted.y}`);
}
