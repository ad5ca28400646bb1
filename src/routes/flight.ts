import { levelsUpTo } from '../base/level.ts';
import { spanText } from '../base/time.ts';
import { standsStill } from '../campaign/absence.ts';
import { canFlee } from '../campaign/commands/blast.ts';
import { stepsOfMove } from '../campaign/commands/march.ts';
import type { CommandOf, SingleCommand } from '../campaign/commands/schema.ts';
import { actionCommand } from '../campaign/commands/schema.ts';
import { ExposureReader } from '../campaign/exposure.ts';
import type { Creature, State } from '../campaign/state.ts';
import { onePace, tablePace } from '../campaign/table-pace.ts';
import { canWalk, companyOf, speedOfAll, takingUpTheFallen } from '../campaign/travel.ts';
import { cellAt } from '../map/flood.ts';
import { canStand } from '../map/path.ts';
import { type Effort, effortForEach } from '../odds/effort.ts';
import { radiationFelt } from '../rules/character.ts';
import { ruleSetOf } from '../rules/registry.ts';
import { waysTogether } from './company.ts';
import { Doors } from './doors.ts';
import { moveLeft } from './journey.ts';
import type { Move } from './legs.ts';
import { sceneUnder } from './terrain.ts';

/** The work that each runner's search by real odds may take, in seconds. */
const SEARCH = 0.1;

/** The first round of the safest way out or, where there is none, of that to the mildest level in reach. */
function firstDash(
  state: State,
  company: Creature[],
  effort: Effort,
): { move: Move | undefined; leadsOut: boolean } {
  const runner = company[0]!;
  // The immune leave too, since they may be carrying someone who is not.
  const creature = radiationFelt(runner, state.rules) === 'all' ? runner : { ...runner, immune: [] };
  const doors = new Doors(state, creature, 'ordinary');
  const terrain = doors.terrain();
  const speed = speedOfAll(state, company);
  const here = terrain.levels[cellAt(terrain, creature.token!.x, creature.token!.y)]!;
  for (const level of levelsUpTo(here).slice(terrain.least, -1)) {
    const ways = waysTogether(
      { state, creature, doors, speed, firstMove: moveLeft(company, speed), goal: { level } },
      SEARCH,
      effort,
    );
    if (ways) return { move: ways.safest[0], leadsOut: level === 0 };
  }
  return { move: undefined, leadsOut: here === 0 };
}

/** Rock keeps radiation off someone under a cave-in, but they cannot get out either. */
function isBuried(state: State, creature: Creature): boolean {
  const { token, size } = creature;
  return token !== null && !canStand(sceneUnder(state, creature).map, { ...token, size });
}

/**
 * One round or pace of flight as one action. All who are on their feet in radiation on the shown map move along their
 * way out, those who flee a blast by distance do that, and the round passes. The log says who cannot get out.
 */
export function fleeCommand(state: State): CommandOf<'sequence'> {
  const exposures = new ExposureReader(state);
  const [flight] =
    Object.entries(ruleSetOf(state.rules).actions).find(([, { kind }]) => kind === 'flee') ?? [];
  const isByDistance = flight !== undefined && state.creatures.some((each) => canFlee(each, state.rules));
  // It comes first, so that nobody who leaves the map in this round runs twice.
  const steps: SingleCommand[] = isByDistance ? [actionCommand(flight, {})] : [];
  const present = state.creatures.filter(
    (each) => !each.dead && !standsStill(state, each) && (!each.token || each.token.scene === state.shown),
  );
  const effort = effortForEach(present.filter((each) => exposures.around(each) > 0).length);
  const gone = new Set<string>();
  const trapped = new Set<string>();
  for (const creature of present) {
    if (!creature.token || gone.has(creature.id) || !canWalk(state, creature)) continue;
    const company = companyOf(state, creature);
    const ids = company.map(({ id }) => id);
    for (const id of ids) gone.add(id);
    if (exposures.around(creature) === 0) continue;
    const { move, leadsOut } = firstDash(state, company, effort);
    if (!leadsOut) for (const id of ids) trapped.add(id);
    if (!move) continue;
    const takingUp = move.path.length > 1 ? takingUpTheFallen(state, creature) : [];
    for (const id of takingUp.flatMap(({ who }) => who)) gone.add(id);
    steps.push(...takingUp, ...stepsOfMove(ids, move));
  }
  for (const creature of present) {
    const isLeft = !canWalk(state, creature) && !creature.carriedBy && !gone.has(creature.id);
    if (isBuried(state, creature) || ((isLeft || trapped.has(creature.id)) && exposures.felt(creature) > 0))
      steps.push({ do: 'no-way-out', who: creature.id });
  }
  // Flight by distance is counted in rounds, whatever the pace.
  const pace = isByDistance ? undefined : tablePace(state);
  return {
    do: 'sequence',
    title: `Flee for ${pace ? spanText(pace) : 'a round'}`,
    steps: [...steps, onePace(pace)],
  };
}
