import { type Level, worse } from '../base/level.ts';
import { named } from '../base/named.ts';
import { Refusal } from '../base/refusal.ts';
import { withLoad } from '../campaign/commands/movement.ts';
import { ExposureReader, fieldSpecOf } from '../campaign/exposure.ts';
import type { Creature, Scene, State } from '../campaign/state.ts';
import { type Field, sharedFieldOf } from '../map/field.ts';
import { type Area, type Flood, flood } from '../map/flood.ts';
import type { Diagonals } from '../map/game-map.ts';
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
  diagonals: Diagonals;
  /** What `floodOut` has found, by level. */
  floods: Flood[];
}

export function sceneUnder(state: State, { token, name }: Creature): Scene {
  if (!token) throw new Refusal('not-allowed', `${name} is not on a map`);
  return named(state.scenes, token.scene, 'map');
}

/** Every other creature, and any source that one carries, is taken to stay where it is. */
export function terrainFor(
  state: State,
  creature: Creature,
  scene: Scene = sceneUnder(state, creature),
): Terrain {
  const felt = radiationFelt(creature, state.rules);
  const { map, emitters, diagonals, paint } = fieldSpecOf(state, scene, felt === 'fallout' ? felt : 'all');
  if (felt === 'none')
    return recentTerrain(
      sharedFieldOf({ map, emitters: [], diagonals }),
      gridOf(map),
      diagonals,
      creature.size,
      0,
    );
  const load = new Set(withLoad(state, creature).map(({ id }) => id));
  // What it takes along is the same on every square.
  let least = new ExposureReader(state).felt({ ...creature, token: null });
  const fixed = [];
  for (const { source, ...emitter } of emitters) {
    if (source.carrier && load.has(source.carrier)) least = worse(least, emitter.level);
    else fixed.push(emitter);
  }
  const field = sharedFieldOf({ map, paint, emitters: fixed, diagonals });
  return recentTerrain(field, gridOf(map), diagonals, creature.size, least);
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
    return { x: 0, y: 0, width, height, steps, solid, jumps: new Map(), levels, diagonals, floods: [] };
  },
);

/** The shortest ways from `cells` to everywhere. */
export function floodFromCells(terrain: Terrain, cells: readonly number[]): Flood {
  const { diagonals, steps } = terrain;
  // A diagonal that counts double gains nothing, and may not fit in what is left of a round.
  const area =
    diagonals === 'double' ? { ...terrain, steps: steps.map((open) => open & STRAIGHT_STEPS) } : terrain;
  return flood(area, cells, Infinity, diagonals, () => 1);
}

/** The shortest ways to anywhere at `level` or less. */
export function floodOut(terrain: Terrain, level: Level): Flood {
  terrain.floods[level] ??= floodFromCells(terrain, cellsUpTo(terrain, level));
  return terrain.floods[level];
}

/** Where the creature can stand at `level` or less. */
export function cellsUpTo({ levels, solid }: Terrain, level: Level): number[] {
  const cells = new Array<number>(levels.length);
  let count = 0;
  for (let cell = 0; cell < levels.length; cell++)
    if (levels[cell]! <= level && !solid[cell]) cells[count++] = cell;
  cells.length = count;
  return cells;
}
