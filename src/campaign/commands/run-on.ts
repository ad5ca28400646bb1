import { deepCopy } from '../../base/deep-copy.ts';
import { Refusal } from '../../base/refusal.ts';
import { usualSquares } from '../../base/scale.ts';
import { cellAt } from '../../map/flood.ts';
import type { Footprint } from '../../map/game-map.ts';
import { gridOf } from '../../map/grid.ts';
import { isAtOpenEdge } from '../../map/open-edge.ts';
import { floodFrom } from '../../map/spread.ts';
import { costsOf } from '../../map/way.ts';
import { topLevel } from '../../rules/levels.ts';
import type { CommandContext } from '../context.ts';
import { ExposureReader, fieldSpecOf } from '../exposure.ts';
import { creatureNamed, sceneOf } from '../lookup.ts';
import type { Creature, Scene, State } from '../state.ts';
import { canWalk } from '../travel.ts';
import { withLoad } from './movement.ts';
import type { CommandOf } from './schema.ts';

/**
 * Reads the fallout on a map as distances, which a creature keeps once it is past the edge. They go round walls as
 * the fallout does, and are in squares of 5 feet whatever the map's scale.
 */
export function falloutByDistance(state: State, scene: Scene): (place: Footprint) => Creature['fallout'] {
  const { map, emitters, diagonals } = fieldSpecOf(state, scene, 'fallout');
  const usual = (squares: number): number => usualSquares(map.scale, squares);
  const spreads = emitters.map((emitter) => {
    const flood = floodFrom(gridOf(map), emitter, diagonals);
    return { ...emitter, area: flood.area, halves: costsOf(flood) };
  });
  return ({ x, y, size }) =>
    spreads.flatMap(({ level, band, area, halves, source }) => {
      let nearest = Infinity;
      for (let square = 0; square < size * size; square++) {
        const cost = halves[cellAt(area, x + (square % size), y + Math.floor(square / size))] ?? -1;
        if (cost >= 0) nearest = Math.min(nearest, cost >> 1);
      }
      // Fallout by distance starts at the top level, so a source that was turned down counts as further off.
      const distance = nearest + (topLevel(state.rules) - level) * band;
      if (nearest === Infinity) return [];
      return {
        distance: usual(distance),
        band: Math.max(1, usual(band)),
        ...(source.hidden && { hidden: true as const }),
      };
    });
}

/** Takes a runner and their load further from each blast by distance, and logs how far they now are. */
export function runFurther(context: CommandContext, runner: Creature, squares: number): void {
  const exposures = new ExposureReader(context.state);
  for (const moved of withLoad(context.state, runner)) {
    for (const fallout of moved.fallout) fallout.distance += squares;
    const distance = moved.fallout.at(-1)?.distance ?? 0;
    context.tell({ type: 'fled', squares, distance, level: exposures.around(moved) }, moved);
  }
}

/** Runs on from fallout by distance. One who is still on a map leaves it by the open edge where they stand. */
export function runOn(context: CommandContext, { who, squares }: CommandOf<'run-on'>): void {
  const { state } = context;
  const runner = creatureNamed(state, who);
  if (!canWalk(state, runner)) throw new Refusal('not-allowed', `${runner.name} cannot run`);
  const scene = sceneOf(state, runner);
  if (scene) {
    const place = { ...runner.token!, size: runner.size };
    if (!isAtOpenEdge(scene.map, place))
      throw new Refusal('blocked', `${runner.name} is not at an open edge of the map`);
    const fallout = falloutByDistance(state, scene)(place);
    for (const moved of withLoad(state, runner)) {
      context.tell({ type: 'left-map', map: scene.name }, moved);
      moved.token = null;
      moved.fallout.push(...deepCopy(fallout));
    }
  }
  runFurther(context, runner, squares);
}

/** Logs that someone cannot flee, and why. */
export function noWayOut(context: CommandContext, { who }: CommandOf<'no-way-out'>): void {
  const creature = creatureNamed(context.state, who);
  context.tell({ type: 'no-way-out', canWalk: canWalk(context.state, creature) }, creature);
}
