import { setOptional } from '../../base/optional.ts';
import { type Area, unpackArea, without } from '../../map/area.ts';
import type { Layer, Square } from '../../map/game-map.ts';
import { cellsOf, layerOf, valueAt } from '../../map/layer.ts';
import { rememberRecent } from '../../map/recent.ts';
import type { Creature, Scene, State } from '../state.ts';
import { withDoorsFound } from './disguise.ts';
import { withSight } from './memory.ts';
import { isLooking, isReporting, partyOn, partySight, sightAt } from './party-sight.ts';
import { withReadings } from './survey.ts';

/** A scene, without the cover on the ground that the party has entered behind blank screens. */
function afterEntering(state: State, stored: Scene): Scene {
  if (!stored.entered) return stored;
  const { entered, ...scene } = stored;
  const there = partyOn(state, scene).filter(({ id }) => entered.includes(id));
  uncover(
    scene,
    there.map(({ token }) => token!),
  );
  return scene;
}

/** A scene, with what the party sees and reads where it now stands. */
export function afterLooking(state: State, stored: Scene): Scene {
  const scene = afterEntering(state, stored);
  const party = partyOn(state, scene);
  if (party.length === 0) return scene;
  const read = withReadings(
    state,
    scene,
    party.filter((creature) => isReporting(creature, state)).map((creature) => [creature, [creature.token!]]),
  );
  return scene.noFog ? read : { ...read, memory: withSight(state, scene, partySight(state, scene)) };
}

/** Has the party look around on every map that it is on. `state` is a working copy. */
export function lookAround(state: State): void {
  state.scenes = state.scenes.map((scene) => afterLooking(state, scene));
}

/** Notes what a creature sees and reads on a walk. */
export function lookAlong(state: State, scene: Scene, creature: Creature, path: readonly Square[]): void {
  if (!isReporting(creature, state)) return;
  uncover(scene, path.slice(1));
  if (isLooking(creature, state)) scene.map = withDoorsFound(scene.map, path, creature.size);
  Object.assign(scene, withReadings(state, scene, [[creature, path]]));
  if (scene.noFog || !isLooking(creature, state)) return;
  const { size } = creature;
  scene.memory = withSight(
    state,
    scene,
    sightAt(
      scene,
      path.map(({ x, y }) => ({ x, y, size })),
    ),
  );
}

/** Lifts each patch of the GM's cover that has one of some squares in it. */
export function uncover(scene: Scene, squares: readonly Square[]): void {
  const {
    covered: before,
    map: { width, height },
  } = scene;
  const queue = before ? squares.filter(({ x, y }) => valueAt(before, x, y)) : [];
  if (queue.length === 0) return;
  const covered = cellsOf(before!, width, height);
  for (const { x, y } of queue) {
    if (x < 0 || x >= width || !covered[y * width + x]) continue;
    covered[y * width + x] = 0;
    queue.push({ x: x - 1, y }, { x: x + 1, y }, { x, y: y - 1 }, { x, y: y + 1 });
  }
  setCovered(scene, layerOf(covered, width, height));
}

export function setCovered(scene: Scene, covered: Layer): void {
  setOptional(scene, 'covered', covered.length > 0 ? covered : null);
}

/** A map's fog, in cells. */
export interface Fog {
  known: Area;
  inSight: Area;
  /** The known ground whose pixels the players may have. */
  pictured: Area;
  /** 1 on the squares that the GM has hidden. */
  covered: Layer;
}

const NOTHING: string[] = [];
const recentlyEntered = rememberRecent(1, afterEntering);

/** Null for a map with no fog. Its parts keep their identity while they are unchanged. */
export function sightOf(state: State, stored: Scene): Fog | null {
  const scene = recentlyEntered(state, stored);
  if (scene.noFog) return null;
  const sight = partySight(state, scene);
  const { ground, unpictured = NOTHING } = withSight(state, scene, sight);
  return { ...recentAreas(ground, unpictured), inSight: sight.cells, covered: scene.covered ?? NOTHING };
}

const recentAreas = rememberRecent(4, (ground: string[], unpictured: string[]) => {
  const known = unpackArea(ground);
  return { known, pictured: without(known, unpackArea(unpictured)) };
});
