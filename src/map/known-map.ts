import { type Area, NO_RUNS, type Runs, runsWithout, stripsOf, unionOfRuns } from './area.ts';
import { withoutId } from './barrier-ids.ts';
import type { Door, GameMap, Layer, Rect, Segment, Square, Wall } from './game-map.ts';
import { paintLayer, valueAt } from './layer.ts';
import { type Viewing, wholeOf } from './viewing.ts';

/** A wall, and the stretches of it that have been seen, in cells along its main axis. */
export interface KnownWall extends Omit<Wall, 'id'> {
  parts: number[];
}

/** A map's rock, walls and doors, each as it was when last seen. Lists that do not change keep their identity. */
export interface KnownMap {
  rock: Layer;
  walls: KnownWall[];
  doors: Door[];
}

/** Brings what is known up to date with the part of the map that shows. */
export function withSeen(known: KnownMap, map: GameMap, viewing: Viewing): KnownMap {
  return {
    rock: seenRock(known.rock, map.rock, viewing),
    walls: seenWalls(known.walls, map.walls, viewing),
    doors: seenDoors(known.doors, map.doors, viewing),
  };
}

/** Forgets all that does not show. */
export function onlySeen({ rock, walls, doors }: KnownMap, viewing: Viewing): KnownMap {
  return {
    rock: seenRock([], rock, viewing),
    walls: walls
      .map((wall) => ({
        ...wall,
        parts: viewing.isNear(wall.line) ? [...viewing.partsOf(wall.line, wall.parts)] : [],
      }))
      .filter(({ parts }) => parts.length > 0),
    doors: doors.filter((door) => viewing.showsDoor(door)),
  };
}

function seenRock(known: Layer, rock: Layer, viewing: Viewing): Layer {
  const [floors, solids]: [Rect[], Rect[]] = [[], []];
  const differing: Area = viewing.near.map((runs, y) =>
    (known[y] ?? '') === (rock[y] ?? '') ? NO_RUNS : runs,
  );
  for (const { x: left, y, width } of stripsOf(differing)) {
    for (let x = left; x < left + width; x++) {
      const isSolid = valueAt(rock, x, y);
      if (isSolid === valueAt(known, x, y)) continue;
      const square: Square = { x, y };
      if (isSolid ? viewing.showsSolid(square) : viewing.showsFloor(square))
        (isSolid ? solids : floors).push({ x, y, width: 1, height: 1 });
    }
  }
  if (floors.length + solids.length === 0) return known;
  const layer = [...known];
  paintLayer(layer, floors, 0);
  paintLayer(layer, solids, 1);
  return layer;
}

const lineKeys = new WeakMap<Segment, string>();

function keyOf({ line, kind, blocks }: Wall): string {
  if (!lineKeys.has(line)) lineKeys.set(line, line.join());
  return `${lineKeys.get(line)} ${kind} ${blocks}`;
}

function seenWalls(known: KnownWall[], walls: readonly Wall[], viewing: Viewing): KnownWall[] {
  const standing = new Map(
    walls.filter(({ line }) => viewing.isNear(line)).map((wall) => [keyOf(wall), wall]),
  );
  let hasChanged = false;
  const withParts = (wall: Wall, had: Runs, stands: boolean): KnownWall[] => {
    const { line, kind, blocks } = wall;
    const seen = viewing.partsOf(line, stands ? runsWithout(wholeOf(line), had) : had);
    if (seen.length === 0) return had.length > 0 ? [wall as KnownWall] : [];
    hasChanged = true;
    const parts = [...(stands ? unionOfRuns(had, seen) : runsWithout(had, seen))];
    return parts.length > 0 ? [{ line, kind, blocks, parts }] : [];
  };
  const older = known.flatMap((wall) =>
    viewing.isNear(wall.line) ? withParts(wall, wall.parts, standing.delete(keyOf(wall))) : wall,
  );
  const newer = [...standing.values()].flatMap((wall) => withParts(wall, NO_RUNS, true));
  return hasChanged ? older.concat(newer) : known;
}

export function placeOfDoor(door: Door): string {
  return 'line' in door ? door.line.join() : `${door.square.x},${door.square.y}`;
}

function seenDoors(known: Door[], doors: readonly Door[], viewing: Viewing): Door[] {
  const isNear = (door: Door): boolean => !('line' in door) || viewing.isNear(door.line);
  const stateOf = (door: Door): string => `${placeOfDoor(door)} ${door.open} ${Boolean(door.seeThrough)}`;
  const standing = new Map(doors.filter(isNear).map((door) => [stateOf(door), door]));
  const older = known.filter(
    (door) => !isNear(door) || standing.delete(stateOf(door)) || !viewing.showsDoor(door),
  );
  const newer = [...standing.values()].filter((door) => viewing.showsDoor(door)).map(withoutId);
  return older.length === known.length && newer.length === 0 ? known : older.concat(newer);
}
