/** Works the map's tools without a browser. Points are `[x, y]`, and whole numbers are the middles of squares. */
import { firstOptions, TOOLS } from '../../src/app/map/gestures/tools.ts';
import { levelsOn } from '../../src/app/map/scene-model.ts';
import { requireScene } from '../../src/campaign/lookup.ts';

export function pointAt([x, y], { pixel = 1 / 40, by = 'mouse', modified = false } = {}) {
  return { x: x + 0.5, y: y + 0.5, pixel, by, modified };
}

/** `hand` may hold the selection, any of the tools' options, and the pointer's `pixel`, `by` and `modified`. */
export function contextOf(state, hand = {}) {
  const scene = requireScene(state);
  const options = { ...firstOptions([1, 2, 3, 4]), ...hand };
  return { state, scene, levels: levelsOn(state, scene), options, selection: hand.selection };
}

export function tapped(state, at, hand = {}) {
  const context = contextOf(state, hand);
  return TOOLS[context.options.tool].tap(context, pointAt(at, hand));
}

/** What letting go would do, after a press on the first point and a straight stroke to each of the others. */
export function dragged(state, [first, ...turns], hand = {}) {
  const context = contextOf(state, hand);
  const gesture = TOOLS[context.options.tool].grab(context, pointAt(first, hand));
  return turns.map((to) => gesture(pointAt(to, hand))).at(-1);
}
