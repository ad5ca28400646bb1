import { type Level, worse } from '../base/level.ts';
import { named } from '../base/named.ts';
import { Refusal } from '../base/refusal.ts';
import { withLoad } from '../campaign/commands/movement.ts';
import { ExposureReader, fieldSpecOf } from '../campaign/exposure.ts';
import type { Creature, Scene, Source, State } from '../campaign/state.ts';
import { companyOf } from '../campaign/travel.ts';
import { type Field, sharedFieldOf } from '../map/field.ts';
import type { Area } from '../map/flood.ts';
import type { Diagonals, GameMap } from '../map/game-map.ts';
import { type Grid, gridOf } from '../map/grid.ts';
import { roomFor } from '../map/path.ts';
import { rememberRecent } from '../map/recent.ts';
import { STRAIGHT_STEPS } from '../map/steps.ts';
import { radiationFelt } from '../rules/character.ts';

/** A map as one creature meets it. Each cell is a place for its top left square. */
export interface Terrain extends Area {
  solid: Uint8Array;
  /** The level that it would feel there. */
  levels: Uint8Array;
  /** What it takes along, and so feels everywhere. */
  least: Level;
  diagonals: Diagonals;
}

export function sceneUnder(state: State, { token, name }: Creature): Scene {
  if (!token) throw new Refusal('not-allowed', `${name} is not on a map`);
  return named(state.scenes, token.scene, 'map');
}

/** A map with the doors at some places in its list opened. */
export function withDoorsOpen(map: GameMap, open: readonly number[]): GameMap {
  if (open.length === 0) return map;
  return {
    ...map,
    doors: map.doors.map((door, place) => (open.includes(place) ? { ...door, open: true } : door)),
  };
}

/** The ids of some who travel together, and of all whom they carry. */
function idsWithLoads(state: State, company: readonly Creature[]): Set<string> {
  return new Set(company.flatMap((member) => withLoad(state, member)).map(({ id }) => id));
}

/** The campaign as one of a company meets it on the way: it cannot get away from a source that any of them carries. */
export function amongCompany(state: State, company: readonly Creature[], member: Creature): State {
  const ids = idsWithLoads(state, company);
  const isWithAnother = ({ carrier }: Source): boolean =>
    !!carrier && carrier !== member.id && ids.has(carrier);
  if (!state.sources.some(isWithAnother)) return state;
  const sources = state.sources.map((each) => (isWithAnother(each) ? { ...each, carrier: member.id } : each));
  return { ...state, sources };
}

/** The sources that are switched on and go where a creature goes. */
export function carriedSources(state: State, creature: Creature): Source[] {
  const ids = idsWithLoads(state, companyOf(state, creature));
  return state.sources.filter(({ on, carrier }) => on && carrier && ids.has(carrier));
}

/** The terrains of the latest state, which a party shares. */
const terrainsIn = rememberRecent(1, (_: State) => new Map<string, Terrain>());
/** They hold no more cells than this between them. */
const MOST_CELLS_KEPT = 8_000_000;

/** Every creature outside its company, and any source that one carries, is taken to stay where it is. */
export function terrainFor(
  state: State,
  creature: Creature,
  scene: Scene = sceneUnder(state, creature),
  open: readonly number[] = [],
): Terrain {
  const felt = radiationFelt(creature, state.rules);
  const carried = carriedSources(state, creature);
  let least = new ExposureReader(state).felt({ ...creature, token: null });
  for (const { level, fallout } of carried)
    if (felt === 'all' || (felt === 'fallout' && fallout)) least = worse(least, level);

  const terrains = terrainsIn(state);
  const key = JSON.stringify([scene.id, creature.size, felt, least, carried.map(({ id }) => id), open]);
  if (!terrains.has(key)) {
    const { emitters, diagonals, paint } = fieldSpecOf(state, scene, felt === 'fallout' ? felt : 'all');
    const map = withDoorsOpen(scene.map, open);
    const fixed = emitters.filter(({ source }) => !carried.includes(source));
    const field = sharedFieldOf({
      map,
      diagonals,
      ...(felt === 'none' ? { emitters: [] } : { emitters: fixed, paint }),
    });
    if (terrains.size * field.levels.length > MOST_CELLS_KEPT) terrains.clear();
    terrains.set(key, recentTerrain(field, gridOf(map), diagonals, creature.size, least));
  }
  return terrains.get(key)!;
}

/** A party shares one terrain, from round to round. */
const recentTerrain = rememberRecent(
  2,
  (field: Field, grid: Grid, diagonals: Diagonals, size: number, least: Level): Terrain => {
    const { width, height } = field;
    const levels = field.levels.slice();
    // A large creature feels the worst level under any of its squares.
    for (const offset of [1, width]) {
      for (let grown = 1; grown < size; grown++) {
        for (let at = 0; at + offset < levels.length; at++)
          levels[at] = Math.max(levels[at]!, levels[at + offset]!);
      }
    }
    if (least > 0) for (let at = 0; at < levels.length; at++) levels[at] = Math.max(least, levels[at]!);
    const { steps, solid } = roomFor(grid, size);
    return { x: 0, y: 0, width, height, steps, solid, jumps: new Map(), levels, least, diagonals };
  },
);

/** The steps that a long way needs. A diagonal that counts double gains nothing, and may not fit in a round. */
export function usefulSteps({ steps, diagonals }: Terrain): Uint8Array {
  return diagonals === 'double' ? steps.map((open) => open & STRAIGHT_STEPS) : steps;
}

/** Where the creature can stand at `level` or less. */
export function cellsUpTo({ levels, solid }: Terrain, level: Level): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < levels.length; cell++)
    if (levels[cell]! <= level && !solid[cell]) cells.push(cell);
  return cells;
}

export function hasSameLevels({ levels }: Terrain, { levels: others }: Terrain): boolean {
  if (levels !== others)
    for (let cell = 0; cell < levels.length; cell++) if (levels[cell] !== others[cell]) return false;
  return true;
}
