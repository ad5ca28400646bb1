import { LIMITS, refuseAbove } from '../base/limits.ts';
import { type JsonObject, nameOf, numberOf, objectOf } from '../base/loose-json.ts';
import type { FoundryFloor } from '../map/game-map.ts';

export interface Floor {
  name: string;
  /** Where its Regions go. */
  place: FoundryFloor;
  has: (wall: JsonObject) => boolean;
  /** Whether the scene opens on it. */
  isInitial: boolean;
}

/** Heights in the scene's units. An open end is infinite. */
interface Span {
  bottom: number;
  top: number;
}

/** Walls that start less far apart than this are of one floor, such as a wall and the window in it. */
const LOWEST_STOREY_FEET = 7;

/** A scene's floors: Foundry's own from version 14, or else those of the Levels and Wall Height modules. */
export function floorsOf(scene: JsonObject, walls: JsonObject[], feetInUnit: number): Floor[] {
  const levels = floorList(scene.levels).map(objectOf);
  if (levels.length < 2) return moduleFloors(objectOf(scene.flags), walls, LOWEST_STOREY_FEET / feetInUnit);
  return levels.map(({ _id, name }, index) => ({
    name: nameOf(name) ?? `Floor ${index + 1}`,
    place: { id: nameOf(_id) },
    // A wall that names no floor is on every one.
    has: ({ levels }) => !Array.isArray(levels) || levels.length === 0 || levels.includes(_id),
    isInitial: _id === scene.initialLevel,
  }));
}

function floorList(value: unknown): unknown[] {
  const floors = Array.isArray(value) ? value : [];
  refuseAbove(LIMITS.floors, floors.length, 'floors');
  return floors;
}

function moduleFloors(flags: JsonObject, walls: JsonObject[], storey: number): Floor[] {
  const { sceneLevels, backgroundElevation } = objectOf(flags.levels);
  const listed = floorList(sceneLevels)
    .map((level) => {
      const { bottom, top, name } = Array.isArray(level)
        ? { bottom: level[0], top: level[1], name: level[2] }
        : objectOf(level);
      return { ...spanOf(bottom, top), name: nameOf(name) };
    })
    .sort((a, b) => a.bottom - b.bottom);
  const ignoresHeights = objectOf(flags['wall-height'] ?? flags.wallHeight).advancedVision === false;
  const unlisted = ignoresHeights
    ? []
    : walls.map(heightsOf).filter((wall) => !listed.some((floor) => reaches(wall, floor)));
  const floors: (Span & { name?: string })[] = [...listed, ...storeysOf(unlisted, storey)];
  const ground = numberOf(backgroundElevation) || 0;
  return floors.map(({ bottom, top, name }, index) => ({
    name: name ?? (Number.isFinite(bottom) ? `Elevation ${bottom}` : `Floor ${index + 1}`),
    place: { ...(Number.isFinite(bottom) && { bottom }), ...(Number.isFinite(top) && { top }) },
    has: (wall) => reaches(heightsOf(wall), { bottom, top }),
    isInitial: bottom <= ground && ground < top,
  }));
}

function spanOf(bottom: unknown, top: unknown): Span {
  const end = (value: unknown, open: number): number =>
    Number.isFinite(numberOf(value)) ? numberOf(value) : open;
  const ends = [end(bottom, -Infinity), end(top, Infinity)];
  return { bottom: Math.min(...ends), top: Math.max(...ends) };
}

/** Wall Height changed its keys in version 4, and packs made before that still have the old ones. */
function heightsOf(wall: JsonObject): Span {
  const flags = objectOf(wall.flags);
  const [now, old] = [objectOf(flags['wall-height']), objectOf(flags.wallHeight)];
  return spanOf(now.bottom ?? old.wallHeightBottom, now.top ?? old.wallHeightTop);
}

/** Floors are given both as 0 to 9 and as 0 to 10, so a wall that only touches the next floor is not on it. */
function reaches(wall: Span, floor: Span): boolean {
  return wall.bottom === floor.bottom || (wall.bottom < floor.top && wall.top > floor.bottom);
}

/** The floors that walls stand on, where the scene does not list them. */
function storeysOf(walls: Span[], storey: number): Span[] {
  const standing = walls
    .map(({ bottom, top }) => ({
      bottom: Number.isFinite(bottom) ? bottom : top > 0 ? 0 : top - storey,
      top,
    }))
    .sort((a, b) => a.bottom - b.bottom);
  const floors: Span[] = [];
  for (const wall of standing) {
    const last = floors.at(-1);
    if (last && wall.bottom - last.bottom < storey) last.top = Math.max(last.top, wall.top);
    else {
      if (last) last.top = Math.min(last.top, wall.bottom);
      floors.push(wall);
    }
  }
  refuseAbove(LIMITS.floors, floors.length, 'floors');
  return floors;
}
