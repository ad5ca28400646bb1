import { LIMITS } from '../../base/limits.ts';
import { type FieldSpec, fieldOf, levelUnder } from '../../map/field.ts';
import type { Layer, Rect, Square } from '../../map/game-map.ts';
import { gridOf } from '../../map/grid.ts';
import { cellsOf, layerOf, paintLayer } from '../../map/layer.ts';
import { canStep, DIRECTIONS } from '../../map/path.ts';
import { fieldSpecOf, type SceneField } from '../exposure.ts';
import type { Creature, Scene, State } from '../state.ts';
import { disguised } from './disguise.ts';
import { isInParty } from './witnesses.ts';

/** What would make a scene's field if nothing hidden existed. */
export function openFieldSpec(state: State, scene: Scene): SceneField {
  const unseen = new Set(state.creatures.flatMap(({ id, hidden }) => (hidden ? [id] : [])));
  const sources = state.sources.filter(({ hidden, carrier }) => !hidden && !unseen.has(carrier ?? ''));
  return fieldSpecOf({ ...state, sources }, { ...scene, map: disguised(scene.map) });
}

/** The squares that a creature covers on a path. A Geiger counter, held at arm's length, reaches one step further. */
export function squaresSurveyed(
  spec: FieldSpec,
  { size, geiger }: Creature,
  path: readonly Square[],
): Square[] {
  const covered = path.flatMap(({ x, y }) =>
    Array.from({ length: size * size }, (_, nth) => ({ x: x + (nth % size), y: y + Math.floor(nth / size) })),
  );
  if (!geiger) return covered;
  const grid = gridOf(spec.map);
  const around = ({ x, y }: Square): Square[] =>
    DIRECTIONS.flatMap(({ dx, dy }, direction) =>
      canStep(grid, x, y, direction, 1) ? [{ x: x + dx, y: y + dy }] : [],
    );
  return covered.concat(covered.flatMap(around));
}

/** A scene's `explored`, with the present level of each of `squares` noted on it. */
export function withReadings(explored: Layer, spec: FieldSpec, squares: readonly Square[]): Layer {
  const byLevel: Rect[][] = Array.from({ length: LIMITS.levels + 1 }, () => []);
  for (const { x, y } of squares)
    byLevel[levelUnder(spec, { x, y, size: 1 })]!.push({ x, y, width: 1, height: 1 });
  const noted = [...explored];
  for (const [level, rects] of byLevel.entries()) paintLayer(noted, rects, level + 1);
  return noted;
}

export function explore(state: State, scene: Scene, creature: Creature, path: readonly Square[]): void {
  if (!isInParty(creature)) return;
  const spec = openFieldSpec(state, scene);
  scene.explored = withReadings(scene.explored, spec, squaresSurveyed(spec, creature, path));
}

/** Once something has been hidden, takes its radiation out of what the party has noted. */
export function forgetHidden(state: State): void {
  for (const scene of state.scenes.filter(({ explored }) => explored.length > 0)) {
    const { width, height, levels } = fieldOf(openFieldSpec(state, scene));
    const noted = cellsOf(scene.explored, width, height);
    const capped = noted.map((reading, square) => Math.min(reading, levels[square]! + 1));
    scene.explored = layerOf(capped, width, height);
  }
}
