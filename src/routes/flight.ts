import { levelsUpTo } from '../base/level.ts';
import { canFlee } from '../campaign/commands/blast.ts';
import type { Command, SingleCommand } from '../campaign/commands/schema.ts';
import { actionCommand } from '../campaign/commands/schema.ts';
import { ONE_ROUND } from '../campaign/commands/wait.ts';
import { ExposureReader } from '../campaign/exposure.ts';
import type { Creature, State } from '../campaign/state.ts';
import { cellAt } from '../map/flood.ts';
import type { Square } from '../map/game-map.ts';
import { isDown, radiationFelt } from '../rules/character.ts';
import { ruleSetOf } from '../rules/registry.ts';
import { terrainFor } from './terrain.ts';
import { safestWay, shortestWay } from './ways.ts';

/** The first round of the safest way out or, where there is no way out, to the mildest level in reach. */
function firstDash(state: State, runner: Creature): Square[] | undefined {
  // The immune leave too, since they may be carrying someone who is not.
  const creature = radiationFelt(runner, state.rules) === 'all' ? runner : { ...runner, immune: [] };
  const terrain = terrainFor(state, creature);
  const { x, y } = creature.token!;
  for (const level of levelsUpTo(terrain.levels[cellAt(terrain, x, y)]!).slice(0, -1)) {
    const journey = { state, creature, terrain, speed: creature.speed, goal: { level } };
    const shortest = shortestWay(journey);
    if (shortest) return safestWay(journey, shortest)[0]?.path;
  }
  return undefined;
}

/**
 * One round of flight as one action. All who are on their feet in radiation on the shown map move along their way
 * out, those who flee a blast by distance do that, and the round passes.
 */
export function fleeCommand(state: State): Command {
  const exposures = new ExposureReader(state);
  const steps: SingleCommand[] = [];
  for (const creature of state.creatures) {
    const { id, token, speed, carriedBy } = creature;
    if (!token || token.scene !== state.shown || speed === 0 || carriedBy || isDown(creature, state.rules))
      continue;
    const path = exposures.around(creature) > 0 ? firstDash(state, creature) : undefined;
    if (path && path.length > 1) steps.push({ do: 'move', who: id, path });
  }
  const [flight] =
    Object.entries(ruleSetOf(state.rules).actions).find(([, { kind }]) => kind === 'flee') ?? [];
  if (flight && state.creatures.some((each) => canFlee(each, state.rules)))
    steps.push(actionCommand(flight, {}));
  return { do: 'sequence', title: 'Flee for a round', steps: [...steps, ONE_ROUND] };
}
