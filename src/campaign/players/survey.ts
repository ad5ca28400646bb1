import { LIMITS } from '../../base/limits.ts';
import { setOptional } from '../../base/optional.ts';
import { type FieldSpec, fieldOf, levelUnder } from '../../map/field.ts';
import type { Layer, Rect, Square } from '../../map/game-map.ts';
import { gridOf } from '../../map/grid.ts';
import { cellsOf, layerOf, paintLayer, valueAt } from '../../map/layer.ts';
import { canStep, DIRECTIONS } from '../../map/path.ts';
import { fieldSpecOf, type SceneField } from '../exposure.ts';
import type { Creature, Scene, Source, State } from '../state.ts';
import { disguised } from './disguise.ts';

/** The levels that the party has found by standing in them or measuring them. A reading is its level plus 1. */

/** What would make a scene's field if nothing hidden existed. */
export function openFieldSpec(state: State, scene: Scene): SceneField {
  const unseen = new Set(state.creatures.flatMap(({ id, hidden }) => (hidden ? [id] : [])));
  const sources = state.sources.filter(({ hidden, carrier }) => !hidden && !unseen.has(carrier ?? ''));
  return fieldSpecOf({ ...state, sources }, { ...scene, map: disguised(scene.map) });
}

/** The squares that a creature covers on a path. A Geiger counter, held at arm's length, reaches one step further. */
function squaresSurveyed(spec: FieldSpec, { size, geiger }: Creature, path: readonly Square[]): Square[] {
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

/** Gives `layer` itself if nothing changes. */
function noted(layer: Layer, squares: readonly Square[], readingAt: (square: Square) => number): Layer {
  const byReading: Rect[][] = Array.from({ length: LIMITS.levels + 2 }, () => []);
  for (const square of squares) {
    const [{ x, y }, reading] = [square, readingAt(square)];
    if (reading !== valueAt(layer, x, y)) byReading[reading]!.push({ x, y, width: 1, height: 1 });
  }
  if (byReading.every((rects) => rects.length === 0)) return layer;
  const copy = [...layer];
  for (const [reading, rects] of byReading.entries()) paintLayer(copy, rects, reading);
  return copy;
}

/** A scene, with the present level noted on the squares that some creatures survey on their paths. */
export function withReadings(
  state: State,
  scene: Scene,
  walks: readonly [Creature, readonly Square[]][],
): Scene {
  const open = openFieldSpec(state, scene);
  const surveyed = (geiger: boolean): Square[] =>
    walks
      .flatMap(([creature, path]) =>
        creature.geiger === geiger ? squaresSurveyed(open, creature, path) : [],
      )
      .filter(({ x, y }) => scene.noFog || !valueAt(scene.covered ?? [], x, y));
  const [walked, measuredNow] = [surveyed(false), surveyed(true)];
  const reader =
    (spec: FieldSpec) =>
    ({ x, y }: Square): number =>
      levelUnder(spec, { x, y, size: 1 }) + 1;
  const explored = noted(scene.explored, walked.concat(measuredNow), reader(open));
  if (!scene.measured && measuredNow.length === 0) return { ...scene, explored };
  // A counter's reading gives way to a walker's, unless it found more than a walker can.
  const { measured: earlier = [] } = scene;
  const outdated = walked.filter(({ x, y }) => valueAt(earlier, x, y) <= valueAt(scene.explored, x, y));
  const measured = noted(
    noted(earlier, outdated, () => 0),
    measuredNow,
    reader(fieldSpecOf(state, scene)),
  );
  return { ...scene, explored, measured };
}

/** Some readings, raised wherever a Geiger counter has found more than shows, as it does near a hidden source. */
export function withMeasured(readings: Layer, { explored, measured, map: { width, height } }: Scene): Layer {
  const finds = (row: string, y: number): boolean =>
    [...row].some((_, x) => valueAt(measured!, x, y) > valueAt(explored, x, y));
  if (!measured?.some(finds)) return readings;
  const [found, plain] = [cellsOf(measured, width, height), cellsOf(explored, width, height)];
  const raised = cellsOf(readings, width, height).map((reading, square) =>
    found[square]! > plain[square]! ? Math.max(reading, found[square]!) : reading,
  );
  return layerOf(raised, width, height);
}

/** Once sources have been hidden, takes them out of what the party has noted. Other readings stay as they were found. */
export function forgetSources(state: State, hidden: readonly Source[]): void {
  const { scenes, sources } = state;
  for (const scene of scenes.filter(({ explored, memory }) => explored.length > 0 || memory)) {
    const open = openFieldSpec(state, scene);
    const own = fieldSpecOf(
      { ...state, sources: sources.filter((source) => hidden.includes(source)) },
      scene,
    );
    const [theirs, rest] = [fieldOf({ ...own, map: open.map, paint: [] }), fieldOf(open)];
    const { width, height } = rest;
    const forgotten = (layer: Layer): Layer => {
      const readings = cellsOf(layer, width, height).map((reading, square) =>
        reading === theirs.levels[square]! + 1 ? Math.min(reading, rest.levels[square]! + 1) : reading,
      );
      return layerOf(readings, width, height);
    };
    scene.explored = forgotten(scene.explored);
    const { memory } = scene;
    setOptional(
      scene,
      'memory',
      memory && {
        ...memory,
        sources: memory.sources.filter(({ id }) => !hidden.some((source) => source.id === id)),
        ...(memory.levels && { levels: forgotten(memory.levels) }),
      },
    );
  }
}
