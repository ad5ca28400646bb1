import { isPlainFloor } from '../../../campaign/room.ts';
import type { Creature, Scene } from '../../../campaign/state.ts';
import { isOnMap, type Square } from '../../../map/game-map.ts';
import { DIRECTIONS } from '../../../map/path.ts';
import { squareOf } from '../selection.ts';
import type { Gesture } from './gesture.ts';
import { nearest } from './targets.ts';

/** Carries a party over the map, and shows where each would stand. Let go off the floor, nobody arrives. */
export function arrivalDrag({ map }: Scene, party: readonly Creature[]): Gesture {
  return (to) => {
    const under = squareOf(to);
    if (!isOnMap(map, under)) return {};
    const around = [under, ...DIRECTIONS.map(({ dx, dy }) => ({ x: under.x + dx, y: under.y + dy }))];
    const floor = around.filter((square) => isPlainFloor(map, { ...square, size: 1 }));
    const away = ({ x, y }: Square): number => Math.hypot(x + 0.5 - to.x, y + 0.5 - to.y);
    const at = floor[nearest(floor, Number.POSITIVE_INFINITY, away)];
    return {
      frame: { ...(at ?? under), width: 1, height: 1 },
      command: at && { do: 'place', who: party.map(({ id }) => id), at },
    };
  };
}
