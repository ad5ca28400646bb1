import type { MapPoint } from '../canvas/pointer.ts';
import { nearestOnMap } from '../landing.ts';
import { creaturesOn, footprintOf, type Selection, selectionOf, tokensIn } from '../selection.ts';
import { type Gesture, rectBetween, type SceneContext } from './gesture.ts';

/** A selection with a token added, or taken out if it was in. */
export function toggled(selection: Selection | undefined, id: string): Selection | undefined {
  const ids = tokensIn(selection);
  return selectionOf(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);
}

/** Selects the tokens that a box touches. The dead are left out, unless it holds nobody else. */
export function selectingBox({ state, scene }: SceneContext, from: MapPoint): Gesture {
  return (to) => {
    const frame = rectBetween(nearestOnMap(scene.map, from), nearestOnMap(scene.map, to));
    const inside = creaturesOn(state, scene).filter((creature) => {
      const { x, y, size } = footprintOf(creature);
      return (
        x + size > frame.x && x < frame.x + frame.width && y + size > frame.y && y < frame.y + frame.height
      );
    });
    const living = inside.filter(({ dead }) => !dead);
    return { frame, selection: selectionOf((living.length > 0 ? living : inside).map(({ id }) => id)) };
  };
}
