import { isOverland } from '../../../base/scale.ts';
import { isPlainFloor } from '../../../campaign/room.ts';
import type { Creature } from '../../../campaign/state.ts';
import { type Footprint, isOnMap, type Square } from '../../../map/game-map.ts';
import { findPath } from '../../../map/path.ts';
import { creaturesOn, footprintOf, isSameSquare, overlap, squareOf } from '../selection.ts';
import type { SceneContext, Walker } from './gesture.ts';
import { apart, canWalkAlong, type Going } from './steering.ts';
import { levelsAlong, straightWalk } from './straightening.ts';

/** The leader's path, from a follower's own square. It will not do if it parts them, or meets a worse level. */
function abreast(going: Going, start: Square, path: readonly Square[]): Square[] | undefined {
  const own = path.map(({ x, y }) => ({ x: x + start.x - path[0]!.x, y: y + start.y - path[0]!.y }));
  if (!own.every((square) => isOnMap(going.map, square, going.size)) || !canWalkAlong(going, own))
    return undefined;
  const small = { ...going, size: 1 };
  const isInTouch = (end: 0 | -1): boolean => canWalkAlong(small, straightWalk(own.at(end)!, path.at(end)!));
  const worst = (levels: number[]): number => levels.reduce((a, b) => Math.max(a, b));
  const allowed = worst([...levelsAlong(small, path), ...levelsAlong(going, [start])]);
  return worst(levelsAlong(going, own)) <= allowed && (isInTouch(-1) || !isInTouch(0)) ? own : undefined;
}

/** A follower's way to the leader's path and along it, for as far as it fits. */
function inFile(going: Going, start: Square, path: readonly Square[]): Square[] {
  const joining = (step: number): Square[] | undefined =>
    findPath(going.map, { ...start, size: going.size }, path[step]!, 'alternating');
  const nearest = path.reduce(
    (best, at, step) => (apart(at, start) < apart(path[best]!, start) ? step : best),
    0,
  );
  // The nearest square may be behind a wall, which the leader went round.
  const joins = canWalkAlong(going, straightWalk(start, path[nearest]!)) ? nearest : 0;
  const way = joining(joins) ?? [start];
  if (!isSameSquare(way.at(-1)!, path[joins]!)) return way;
  for (const square of path.slice(joins + 1)) {
    if (!isOnMap(going.map, square, going.size) || !canWalkAlong(going, [way.at(-1)!, square])) break;
    way.push(square);
  }
  return way;
}

/**
 * The paths of those who go with a leader. They keep their places where there is room, and otherwise fall in behind.
 * Nobody takes more steps than the leader, or stops on another's square.
 */
export function following(
  { state, scene, levels }: SceneContext,
  leader: Walker,
  followers: readonly Creature[],
): Walker[] {
  const { map } = scene;
  const { path } = leader;
  const wishes = followers.map((creature) => {
    const going = { map, levels, size: creature.size, wobble: 0 };
    const start = squareOf(creature.token!);
    const own = abreast(going, start, path);
    const way = own ?? inFile(going, start, path);
    return { creature, way: way.slice(0, path.length), turn: own ? 0 : way.length };
  });
  const taken: Footprint[] = creaturesOn(state, scene)
    .filter((other) => other !== leader.creature && !followers.includes(other) && !other.carriedBy)
    .map(footprintOf)
    .concat({ ...path.at(-1)!, size: leader.creature.size });
  return wishes
    .toSorted((a, b) => a.turn - b.turn)
    .map(({ creature, way }) => {
      const { size } = creature;
      const hasRoom = (square: Square): boolean =>
        isOverland(map.scale) ||
        (!taken.some((other) => overlap(other, { ...square, size })) &&
          isPlainFloor(map, { ...square, size }));
      const own = way.slice(0, Math.max(0, way.findLastIndex(hasRoom)) + 1);
      taken.push({ ...own.at(-1)!, size });
      return { creature, path: own };
    });
}
