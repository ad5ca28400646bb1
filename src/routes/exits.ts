import { type Level, levelAtDistance, worse } from '../base/level.ts';
import { squaresAt } from '../base/scale.ts';
import { falloutByDistance } from '../campaign/commands/run-on.ts';
import { fieldSpecOf } from '../campaign/exposure.ts';
import type { Creature, Scene, State } from '../campaign/state.ts';
import { mapPace } from '../campaign/travel.ts';
import { levelUnder } from '../map/field.ts';
import { cellAt } from '../map/flood.ts';
import type { Square } from '../map/game-map.ts';
import { isAtOpenEdge } from '../map/open-edge.ts';
import { rememberRecent } from '../map/recent.ts';
import { topLevel } from '../rules/levels.ts';
import type { Journey } from './journey.ts';
import { type Terrain, withDoorsOpen } from './terrain.ts';

/** A place at an open edge of the map, from which a runner can go on by distance. */
export interface Exit {
  /** The squares of the map that it would still take to be clear of the fallout. */
  left: number;
  /** The level after running on for so many squares of 5 feet. */
  levelAfter(squares: number): Level;
}

const NO_EXITS: ReadonlyMap<number, Exit> = new Map();

/** A run past the edge that would take longer than this is no way out. */
export const MOST_ROUNDS_BEYOND = 2000;

/** A journey's exits. Only a way out of fallout has any. */
export function exitsOf(
  { state, creature, doors, goal }: Journey,
  open: readonly number[] = [],
): ReadonlyMap<number, Exit> {
  const { scene } = doors;
  const terrain = doors.terrain(open);
  if (!('level' in goal) || goal.level !== terrain.least) return NO_EXITS;
  const place = { ...creature.token!, size: creature.size };
  if (levelUnder(fieldSpecOf(state, scene, 'fallout'), place) === 0) return NO_EXITS;
  return exitsOn(state, scene, terrain, creature.size, open);
}

/** By cell. A map with a pace has none, as flight by distance goes in rounds. */
export function exitsOn(
  state: State,
  scene: Scene,
  terrain: Terrain,
  size: number,
  open: readonly number[] = [],
): ReadonlyMap<number, Exit> {
  return mapPace(state, scene) ? NO_EXITS : recentExits(state, scene, terrain, size, open.join());
}

const recentExits = rememberRecent(
  2,
  (state: State, shut: Scene, terrain: Terrain, size: number, open: string) => {
    const scene = { ...shut, map: withDoorsOpen(shut.map, open ? open.split(',').map(Number) : []) };
    const exits = new Map<number, Exit>();
    const [right, bottom] = [terrain.width - size, terrain.height - size];
    let falloutAt: ReturnType<typeof falloutByDistance> | undefined;
    for (let y = 0; y <= bottom; y++) {
      for (let x = 0; x <= right; x += y === 0 || y === bottom ? 1 : Math.max(1, right)) {
        const cell = cellAt(terrain, x, y);
        if (terrain.solid[cell] || terrain.levels[cell]! <= terrain.least) continue;
        if (!isAtOpenEdge(scene.map, { x, y, size })) continue;
        falloutAt ??= falloutByDistance(state, scene);
        const fallout = falloutAt({ x, y, size });
        if (fallout.length > 0)
          exits.set(cell, exitWith(fallout, topLevel(state.rules), terrain.least, scene));
      }
    }
    return exits;
  },
);

/** Going on by distance from a square, with some doors open, for someone who feels `least` wherever they are. */
export function exitAt(
  state: State,
  scene: Scene,
  open: readonly number[],
  place: Square & { size: number },
  least: Level,
): Exit {
  const fallout = falloutByDistance(state, { ...scene, map: withDoorsOpen(scene.map, open) })(place);
  return exitWith(fallout, topLevel(state.rules), least, scene);
}

function exitWith(fallout: Creature['fallout'], top: Level, least: Level, { map }: Scene): Exit {
  const left = Math.max(...fallout.map(({ distance, band }) => top * band + 1 - distance));
  return {
    left: Math.max(1, Math.ceil(squaresAt(map.scale, left))),
    levelAfter: (squares) =>
      fallout.reduce(
        (level, { distance, band }) => worse(level, levelAtDistance(top, band, distance + squares)),
        least,
      ),
  };
}
