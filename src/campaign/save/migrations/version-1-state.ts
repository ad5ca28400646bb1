import { withIds } from '../../../map/barrier-ids.ts';
import type { Door, GameMap, Layer, Wall } from '../../../map/game-map.ts';
import { isValues } from '../../../rules/fields.ts';
import type { Creature, Scene, State } from '../../state.ts';
import { reachingEdges } from './version-1-walls.ts';

/** Most entries leave the maps alone, so each map, and each list in one, is gone through once. */
const upgradedParts = new WeakMap<object, object>();

function once<Part extends object>(part: Part, upgrade: (part: Part) => Part): Part {
  if (!upgradedParts.has(part)) upgradedParts.set(part, upgrade(part));
  return upgradedParts.get(part) as Part;
}

/** Version 1 let a program write solid squares as any digit up to 4. */
function plainRock(rock: Layer): Layer {
  return rock.some((row) => /[2-4]/.test(row)) ? rock.map((row) => row.replace(/[2-4]/g, '1')) : rock;
}

/** Only those of a version 1 map have no ids. */
function upgradedBarriers<Barrier extends Wall | Door>(barriers: Barrier[], map: GameMap): Barrier[] {
  return barriers.every(({ id }) => id) ? barriers : once(reachingEdges(barriers, map), withIds<Barrier>);
}

function upgradedMap(map: GameMap): GameMap {
  const rock = once(map.rock, plainRock);
  const [walls, doors] = [upgradedBarriers(map.walls, map), upgradedBarriers(map.doors, map)];
  const isSame = rock === map.rock && walls === map.walls && doors === map.doors;
  return isSame ? map : { ...map, rock, walls, doors };
}

function upgradedScene(scene: Scene): Scene {
  const map = once(scene.map, upgradedMap);
  return map === scene.map ? scene : { ...scene, map };
}

function upgradedCreature(creature: Creature & { shrugged?: Creature['immunityLogged'] }): Creature {
  if (creature.shrugged === undefined) return creature;
  const { shrugged, ...rest } = creature;
  return { ...rest, immunityLogged: rest.immunityLogged ?? shrugged };
}

/** Dice or a rolled time, such as `1d6x10 + 1d4x1`, whose last multiplier is 1. Version 1 then dropped them all. */
const LOST_MULTIPLIER = /^[\d\sd%+−-]+[x×*][\d\sd%+−x×*-]+[x×*]\s*0*1(?!\d)[\d\s+−-]*[a-z]*\s*$/i;
const asRolled = new WeakMap<object, unknown>();

/** Rules in which such dice, which are now refused, are written as they were rolled. */
export function withDiceAsRolled<Value>(value: Value): Value {
  if (typeof value === 'string')
    return (LOST_MULTIPLIER.test(value) ? value.replace(/\s*[x×*]\s*\d+/gi, '') : value) as Value;
  if (!isValues(value)) return value;
  if (!asRolled.has(value)) {
    const parts = Object.entries(value).map(([key, part]) => [key, withDiceAsRolled(part)] as const);
    asRolled.set(
      value,
      parts.every(([key, part]) => Object.is(part, value[key])) ? value : Object.fromEntries(parts),
    );
  }
  return asRolled.get(value) as Value;
}

/**
 * A version 1 state in the present shape. One that has that shape already is given back as it is. A field that the
 * state gains needs its starting value here, and every old delta then follows from the states on either side of it.
 */
export function upgradedState(state: State): State {
  const [scenes, creatures] = [state.scenes.map(upgradedScene), state.creatures.map(upgradedCreature)];
  const rules = withDiceAsRolled(state.rules);
  const isSame =
    rules === state.rules &&
    scenes.every((scene, index) => scene === state.scenes[index]) &&
    creatures.every((creature, index) => creature === state.creatures[index]);
  return isSame ? state : { ...state, rules, scenes, creatures };
}
