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
/** A wall that pokes through a floor or a ceiling by less than this share of a storey is in nobody's way there. */
const POKING = 1 / 3;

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
    : walls.map(heightsOf).filter((wall) => !listed.some((floor) => reaches(wall, floor, storey)));
  const floors: (Span & { name?: string })[] = [...listed, ...storeysOf(unlisted, storey)];
  const ground = numberOf(backgroundElevation) || 0;
  // Walls with no heights are on every floor, so a ground floor that has no others is often not listed.
  const above = Math.min(...floors.map(({ bottom, top }) => (top > ground ? bottom : Infinity)));
  const bare = { bottom: ground, top: above };
  if (
    listed.length > 0 &&
    above - ground >= storey &&
    walls.some((wall) => reaches(heightsOf(wall), bare, storey))
  )
    floors.splice(listed.filter(({ top }) => top <= ground).length, 0, bare);
  return floors.map(({ bottom, top, name }, index) => ({
    name: name ?? (Number.isFinite(bottom) ? `Elevation ${bottom}` : `Floor ${index + 1}`),
    place: { ...(Number.isFinite(bottom) && { bottom }), ...(Number.isFinite(top) && { top }) },
    has: (wall) => reaches(heightsOf(wall), { bottom, top }, storey),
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

/** Floors are given as 0 to 9, 0 to 10 or 0 to 12, so a wall that only just gets into the next floor is not on it. */
function reaches(wall: Span, floor: Span, storey: number): boolean {
  const shared = Math.min(wall.top, floor.top) - Math.max(wall.bottom, floor.bottom);
  const least = Math.min(POKING * storey, (wall.top - wall.bottom) / 2, (floor.top - floor.bottom) / 2);
  const isWithin = wall.bottom < floor.top && wall.top > floor.bottom;
  return wall.bottom === floor.bottom || (isWithin && shared >= least);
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
