import { cellAt, flood } from '../map/flood.ts';
import type { Square } from '../map/game-map.ts';
import { rememberRecent } from '../map/recent.ts';
import { wayTo } from '../map/way.ts';
import { type Exit, exitsOf } from './exits.ts';
import type { Journey } from './journey.ts';
import { inRounds, type Leg, waysThroughDoors } from './legs.ts';
import { cellsUpTo, type Terrain, usefulSteps } from './terrain.ts';

/** The shortest ways to a cell, or else to anywhere at `level` or less. A party that flees shares them. */
const floodBack = rememberRecent(
  2,
  (terrain: Terrain, level: number, cell: number, exits: ReadonlyMap<number, Exit>) =>
    flood(
      { ...terrain, steps: usefulSteps(terrain) },
      cell < 0 ? cellsUpTo(terrain, level) : [cell],
      Infinity,
      terrain.diagonals,
      () => 1,
      undefined,
      new Map([...exits].map(([exit, { left }]) => [exit, 2 * left])),
    ),
);

function shortestOn(journey: Journey, terrain: Terrain, open: readonly number[]): Square[][] | undefined {
  const { creature, goal } = journey;
  const [level, cell] = 'level' in goal ? [goal.level, -1] : [-1, cellAt(terrain, goal.x, goal.y)];
  const path = wayTo(floodBack(terrain, level, cell, exitsOf(journey, open)), creature.token!)?.way.reverse();
  return path && inRounds(path, journey, terrain.diagonals);
}

/** The ways with the fewest squares, at full speed: that with no door opened, and any others through doors. */
export function shortestWays(journey: Journey): Leg[][] {
  return waysThroughDoors(journey, (terrain, open) => shortestOn(journey, terrain, open), Infinity);
}
