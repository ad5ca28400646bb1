import { Refusal } from '../base/refusal.ts';
import { isOverland } from '../base/scale.ts';
import type { Square } from '../map/game-map.ts';
import { gridOf } from '../map/grid.ts';
import { canStand, canStep, DIRECTIONS } from '../map/path.ts';
import { checkOnMap } from '../map/size.ts';
import type { Creature, Scene, State } from './state.ts';

/** The nearest square to `wanted`, on its side of the walls, where a creature has room. In a full room, `wanted`. */
export function freeSquareNear(
  state: State,
  scene: Scene,
  wanted: Square,
  { id, name, size }: Creature,
): Square {
  checkOnMap(scene.map, wanted, 1, name);
  const { map } = scene;
  const keyOf = (x: number, y: number): number => y * map.width + x;
  const covered = ({ x, y }: Square, side: number): number[] =>
    Array.from({ length: side * side }, (_, nth) => keyOf(x + (nth % side), y + Math.floor(nth / side)));
  const others = isOverland(map.scale) ? [] : state.creatures;
  const taken = new Set(
    others.flatMap((other) =>
      other.token?.scene === scene.id && other.id !== id ? covered(other.token, other.size) : [],
    ),
  );
  const grid = gridOf(map);
  const queue = [wanted];
  const seen = new Set([keyOf(wanted.x, wanted.y)]);
  let crowded: Square | undefined;
  for (const square of queue) {
    if (canStand(map, { ...square, size })) {
      if (!covered(square, size).some((key) => taken.has(key))) return square;
      crowded ??= square;
    }
    DIRECTIONS.forEach(({ dx, dy }, direction) => {
      const next = { x: square.x + dx, y: square.y + dy };
      if (seen.has(keyOf(next.x, next.y)) || !canStep(grid, square.x, square.y, direction, 1)) return;
      seen.add(keyOf(next.x, next.y));
      queue.push(next);
    });
  }
  if (crowded) return crowded;
  throw new Refusal('blocked', `there is no room for ${name} at square ${wanted.x},${wanted.y}`);
}
