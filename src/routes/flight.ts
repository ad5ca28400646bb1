import { levelsUpTo } from '../base/level.ts';
import { spanText } from '../base/time.ts';
import { standsStill } from '../campaign/absence.ts';
import { canFlee } from '../campaign/commands/blast.ts';
import type { Command, SingleCommand } from '../campaign/commands/schema.ts';
import { actionCommand } from '../campaign/commands/schema.ts';
import { ExposureReader } from '../campaign/exposure.ts';
import type { Creature, State } from '../campaign/state.ts';
import { onePace, tablePace } from '../campaign/table-pace.ts';
import { canWalk, companyOf, speedOfAll, takingUpTheFallen } from '../campaign/travel.ts';
import { cellAt } from '../map/flood.ts';
import type { Square } from '../map/game-map.ts';
import { radiationFelt } from '../rules/character.ts';
import { ruleSetOf } from '../rules/registry.ts';
import { terrainFor } from './terrain.ts';
import { safestWay, shortestWay } from './ways.ts';

/** The first round of the safest way out or, where there is no way out, to the mildest level in reach. */
function firstDash(state: State, runner: Creature, speed: number): Square[] | undefined {
  // The immune leave too, since they may be carrying someone who is not.
  const creature = radiationFelt(runner, state.rules) === 'all' ? runner : { ...runner, immune: [] };
  const terrain = terrainFor(state, creature);
  const { x, y } = creature.token!;
  for (const level of levelsUpTo(terrain.levels[cellAt(terrain, x, y)]!).slice(0, -1)) {
    const journey = { state, creature, terrain, speed, goal: { level } };
    const shortest = shortestWay(journey);
    if (shortest) return safestWay(journey, shortest)[0]?.path;
  }
  return undefined;
}

/**
 * One round or pace of flight as one action. All who are on their feet in radiation on the shown map move along their way
 * out, those who flee a blast by distance do that, and the round passes.
 */
export function fleeCommand(state: State): Command {
  const exposures = new ExposureReader(state);
  const steps: SingleCommand[] = [];
  const gone = new Set<Creature>();
  for (const creature of state.creatures) {
    if (creature.token?.scene !== state.shown || gone.has(creature)) continue;
    if (!canWalk(state, creature) || standsStill(state, creature)) continue;
    const company = companyOf(state, creature);
    const path =
      exposures.around(creature) > 0 ? firstDash(state, creature, speedOfAll(state, company)) : undefined;
    if (path && path.length > 1) steps.push(...takingUpTheFallen(state, creature));
    for (const member of company) {
      gone.add(member);
      if (path && path.length > 1) steps.push({ do: 'move', who: member.id, path });
    }
  }
  const [flight] =
    Object.entries(ruleSetOf(state.rules).actions).find(([, { kind }]) => kind === 'flee') ?? [];
  if (flight && state.creatures.some((each) => canFlee(each, state.rules)))
    steps.push(actionCommand(flight, {}));
  // Flight by distance is counted in rounds, whatever the pace.
  const pace = steps.every((step) => step.do !== flight) ? tablePace(state) : undefined;
  return {
    do: 'sequence',
    title: `Flee for ${pace ? spanText(pace) : 'a round'}`,
    steps: [...steps, onePace(pace)],
  };
}
