import { sourcesOn } from '../../../campaign/exposure.ts';
import type { Creature } from '../../../campaign/state.ts';
import type { Door, Footprint, GameMap, Segment, Square, Wall } from '../../../map/game-map.ts';
import { nearestAlong } from '../../../map/segment.ts';
import { isDown } from '../../../rules/character.ts';
import type { MapPoint } from '../canvas/pointer.ts';
import { clamp } from '../canvas/viewport.ts';
import { doorLine } from '../door-line.ts';
import { creaturesOn, footprintOf, isSameSquare, type Selection, squareOf } from '../selection.ts';
import type { SceneContext } from './gesture.ts';

/** By how many pixels a press may miss a thing and still pick it. */
const REACH = { mouse: 12, touch: 22, keys: 0 };
const LEAST_REACH = { mouse: 6, touch: 12, keys: 0 };
/** A tap this near to the middle of a token, as a part of its width, is squarely on it. */
export const ON_PIECE = 0.36;

export function distanceTo(line: Segment, { x, y }: Square): number {
  const along = nearestAlong(line, x, y);
  return Math.hypot(line[0] + along * (line[2] - line[0]) - x, line[1] + along * (line[3] - line[1]) - y);
}

/** The place of the nearest thing that is within `reach`, or -1. Of equals, the first. */
export function nearest<Thing>(
  things: readonly Thing[],
  reach: number,
  distance: (thing: Thing) => number,
): number {
  let [found, least] = [-1, Number.POSITIVE_INFINITY];
  things.forEach((thing, index) => {
    const away = distance(thing);
    if (away <= reach && away < least) [found, least] = [index, away];
  });
  return found;
}

/** In squares: generous, but short of the middle of the next square unless squares are tiny. */
export function reachOf({ pixel, by }: MapPoint, most: number = 0.4): number {
  return Math.max(LEAST_REACH[by] * pixel, Math.min(most, REACH[by] * pixel));
}

export function outside({ x, y, size }: Footprint, point: Square): number {
  return Math.hypot(clamp(point.x, x, x + size) - point.x, clamp(point.y, y, y + size) - point.y);
}

export function fromMiddle({ x, y, size }: Footprint, point: Square): number {
  return Math.hypot(x + size / 2 - point.x, y + size / 2 - point.y);
}

/** Tokens and then sources, each where it can be taken hold of: those on their feet, and the small, come first. */
export function piecesOn({
  state,
  scene,
}: SceneContext): { selection: Selection & { id: string }; at: Footprint }[] {
  const isInert = (creature: Creature): boolean => creature.away || isDown(creature, state.rules);
  const creatures = creaturesOn(state, scene)
    .filter(({ carriedBy }) => !carriedBy)
    .toSorted((a, b) => Number(isInert(a)) - Number(isInert(b)) || a.size - b.size);
  return [
    ...creatures.map((each) => ({
      selection: { kind: 'token' as const, id: each.id },
      at: footprintOf(each),
    })),
    ...sourcesOn(state, scene)
      .filter(({ source }) => source.spot)
      .map(({ x, y, source }) => ({
        selection: { kind: 'source' as const, id: source.id },
        at: { x, y, size: 1 },
      })),
  ];
}

/** The token or source under a point. Of several, one of the `preferred`. */
export function pieceAt(
  setting: SceneContext,
  point: MapPoint,
  preferred: readonly string[] = [],
): ReturnType<typeof piecesOn>[number] | undefined {
  const pieces = piecesOn(setting).toSorted(
    (a, b) => Number(preferred.includes(b.selection.id)) - Number(preferred.includes(a.selection.id)),
  );
  const beyondSquare = Math.max(0, 0.8 * REACH[point.by] * point.pixel - 0.5);
  return pieces[nearest(pieces, beyondSquare, ({ at }) => outside(at, point))];
}

export function doorAt(
  map: GameMap,
  point: MapPoint,
  reach: number,
): (Selection & { id: string; door: Door }) | undefined {
  const index = nearest(map.doors, reach, (door) =>
    'square' in door && isSameSquare(door.square, squareOf(point))
      ? 0
      : distanceTo(doorLine(map, door), point),
  );
  const door = map.doors[index];
  return door && { kind: 'door', id: door.id!, door };
}

/** A tap within this many squares of a door is on it. */
const ON_DOOR = 0.4;

/**
 * Whether squares are too small to tell if a tap meant a door, or what lies beside it. A wrong guess would let
 * radiation out and show the players a room.
 */
export function isDoubtful(context: SceneContext, point: MapPoint): boolean {
  const { map } = context.scene;
  const miss = LEAST_REACH[point.by] * point.pixel;
  if (miss <= 0.5) return false;
  const near = map.doors
    .map((door) => distanceTo(doorLine(map, door), point))
    .filter((away) => away <= 1.5 * miss);
  if (near.length === 0) return false;
  const pieces = piecesOn(context).filter(({ at }) => fromMiddle(at, point) <= miss + (at.size - 1) / 2);
  const isOnDoor = near.some((away) => away <= ON_DOOR);
  // A token that is hit squarely is only selected, which does no harm.
  if (!isOnDoor) return !pieces.some(({ at }) => fromMiddle(at, point) <= at.size * ON_PIECE);
  return near.filter((away) => away <= miss).length + pieces.length > 1;
}

export function wallAt(
  map: GameMap,
  point: MapPoint,
  reach: number,
): (Selection & { id: string; wall: Wall }) | undefined {
  const index = nearest(map.walls, reach, ({ line }) => distanceTo(line, point));
  const wall = map.walls[index];
  return wall && { kind: 'wall', id: wall.id!, wall };
}
