import { mix } from '../base/hash.ts';
import type { Door, GameMap, Wall } from './game-map.ts';

/** Ends that differ by less than one part in this many of a square count as the same place. */
const PARTS = 4096;

/** The numbers that say where a wall or door lies. */
function placeOf(barrier: Wall | Door): number[] {
  return 'line' in barrier ? barrier.line : [barrier.square.x, barrier.square.y];
}

/**
 * Walls or doors that are being added, each with an id that none of `present` has. An id comes from where the
 * thing lies, and not from a count. So two tabs, or a corrected past, give the same door the
 * same id, and never give it to another door.
 */
export function withIds<Barrier extends Wall | Door>(
  added: readonly Barrier[],
  present: readonly Barrier[] = [],
): Barrier[] {
  const taken = new Set(present.map(({ id }) => id));
  const latest = new Map<number, number>();
  return added.map((barrier) => {
    const hash = placeOf(barrier).reduce((sum, length) => mix(sum + Math.round(length * PARTS)), 1);
    // Twins carry on from the last one's number, so that a heap of them is not counted through for each.
    let number = latest.get(hash) ?? hash >>> 0;
    while (taken.has(`@${number.toString(36)}`)) latest.set(hash, ++number);
    const id = `@${number.toString(36)}`;
    taken.add(id);
    // A key added after a spread gives each object a hidden class of its own, four times its size.
    return Object.assign({}, barrier, { id });
  });
}

export function mapWithIds(map: GameMap): GameMap {
  return { ...map, walls: withIds(map.walls), doors: withIds(map.doors) };
}

export function withoutId<Barrier extends Wall | Door>({ id: _, ...barrier }: Barrier): Barrier {
  return barrier as Barrier;
}
