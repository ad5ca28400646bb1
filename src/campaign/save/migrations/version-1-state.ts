import { withIds } from '../../../map/barrier-ids.ts';
import type { Door, Wall } from '../../../map/game-map.ts';
import type { Creature, Scene, State } from '../../state.ts';

/** Most entries leave the maps alone, so each list of walls or doors is gone through once. */
const identified = new WeakMap<object, object>();

function identifiedOnce<Barrier extends Wall | Door>(barriers: Barrier[]): Barrier[] {
  if (!identified.has(barriers))
    identified.set(barriers, barriers.every(({ id }) => id) ? barriers : withIds(barriers));
  return identified.get(barriers) as Barrier[];
}

function upgradedScene(scene: Scene): Scene {
  const { map } = scene;
  const [walls, doors] = [identifiedOnce(map.walls), identifiedOnce(map.doors)];
  return walls === map.walls && doors === map.doors ? scene : { ...scene, map: { ...map, walls, doors } };
}

function upgradedCreature(creature: Creature & { shrugged?: Creature['immunityLogged'] }): Creature {
  if (creature.shrugged === undefined) return creature;
  const { shrugged, ...rest } = creature;
  return { ...rest, immunityLogged: rest.immunityLogged ?? shrugged };
}

/**
 * A version 1 state in the present shape. One that has that shape already is given back as it is. A field that the
 * state gains needs its starting value here, and every old delta then follows from the states on either side of it.
 */
export function upgradedState(state: State): State {
  const [scenes, creatures] = [state.scenes.map(upgradedScene), state.creatures.map(upgradedCreature)];
  const isSame =
    scenes.every((scene, index) => scene === state.scenes[index]) &&
    creatures.every((creature, index) => creature === state.creatures[index]);
  return isSame ? state : { ...state, scenes, creatures };
}
