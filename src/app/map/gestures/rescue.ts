import type { Creature } from '../../../campaign/state.ts';
import type { Square } from '../../../map/game-map.ts';
import { isDown } from '../../../rules/character.ts';
import { creaturesOn, footprintOf, overlap } from '../selection.ts';
import type { SceneContext } from './gesture.ts';
import { apart, canWalkAlong, type Going } from './steering.ts';
import { straightWalk } from './straightening.ts';

/** A part of a move, which may end by picking someone up. */
export interface Leg {
  path: Square[];
  load?: Creature | undefined;
}

/** A way that comes back within 45 degrees of how it went has turned round. */
const TURNED_ROUND = Math.SQRT1_2 - 0.01;
/** How many steps either side of a square show the way's direction there. */
const APPROACH = 3;

function turnsRound(going: Going, way: readonly Square[], first: number, last: number): boolean {
  const [at, came] = [way[first]!, way[Math.max(0, first - APPROACH)]!];
  const [left, went] = [way[last]!, way[Math.min(way.length - 1, last + APPROACH)]!];
  const alike = (came.x - at.x) * (went.x - left.x) + (came.y - at.y) * (went.y - left.y);
  return (
    alike > TURNED_ROUND * apart(came, at) * apart(went, left) &&
    canWalkAlong(going, straightWalk(came, went))
  );
}

/**
 * A drawn way, cut where the walker picks up an unconscious friend: one that it stops on, or goes to and turns back
 * from. Those that it only passes over stay where they lie.
 */
export function legsOf({ state, scene }: SceneContext, going: Going, walker: Creature, way: Square[]): Leg[] {
  if (isDown(walker, state.rules)) return [{ path: way }];
  const { size, npc } = walker;
  const stops = creaturesOn(state, scene)
    .filter((other) => other.npc === npc && !other.dead && !other.carriedBy && isDown(other, state.rules))
    .flatMap((load) => {
      const isOn = (square: Square): boolean => overlap({ ...square, size }, footprintOf(load));
      const first = way.findIndex(isOn);
      if (first < 1) return [];
      if (isOn(way.at(-1)!)) return [{ load, step: way.length - 1 }];
      // A hand may overshoot by a square before it turns.
      const last = first + way.slice(first, first + 2 * (size + load.size) - 1).findLastIndex(isOn);
      return turnsRound(going, way, first, last) ? [{ load, step: first }] : [];
    })
    .toSorted((a, b) => a.step - b.step);
  return [...stops, { load: undefined, step: way.length - 1 }].map(({ load, step }, nth) => ({
    path: way.slice(stops[nth - 1]?.step ?? 0, step + 1),
    load,
  }));
}
