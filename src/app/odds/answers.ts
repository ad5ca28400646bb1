import { plural } from '../../base/words.ts';
import { creatureNamed } from '../../campaign/lookup.ts';
import type { PlanStep } from '../../campaign/plan.ts';
import type { State } from '../../campaign/state.ts';
import type { Square } from '../../map/game-map.ts';
import { type Estimable, marginAmong } from '../../odds/chance.ts';
import { effortForEach } from '../../odds/effort.ts';
import type { Fate } from '../../odds/forecast.ts';
import { compareGear } from '../../odds/gear-comparison.ts';
import { oddsAfter } from '../../odds/plan-odds.ts';
import { prognoses } from '../../odds/prognosis.ts';
import { endurance, oddsAfterStaying, oddsOfStaying, partyAgainstLevels } from '../../odds/questions.ts';
import { survival } from '../../odds/survival.ts';
import { fleeCommand } from '../../routes/flight.ts';
import { gearEnds, risksToOthers } from '../../routes/others.ts';
import { compareHelp, oddsOfOuting } from '../../routes/outing-odds.ts';
import { riskMap } from '../../routes/risk-map.ts';
import { findRoutes } from '../../routes/route.ts';
import { oddsOfPath, type Walk } from '../../routes/walk.ts';
import { levelsOf } from '../../rules/levels.ts';
import { shadesOf } from './risk-shades.ts';

/** A path taken in one round, and at the creature's speed. */
function pathRisks(
  state: State,
  who: string,
  path: readonly Square[],
  speed: number,
): [dash: Walk, walk: Walk] {
  const { moved = 0 } = creatureNamed(state, who);
  return [oddsOfPath(state, who, path, moved + 2 * path.length), oddsOfPath(state, who, path, speed)];
}

/** For each level, how someone is if it acts so many `times` running, whatever its pace. */
function trial(state: State, who: string, times: readonly number[]): Fate[][] {
  const [, ...levels] = levelsOf(state.rules);
  return levels.map(({ name: level }) =>
    times.map((count) => {
      const stay: PlanStep[] = [
        { do: 'expose', who, level, every: '1 round' },
        { do: 'wait', for: plural(count, 'round') },
      ];
      return oddsAfter(state, stay, who, effortForEach(levels.length * times.length))[0]!;
    }),
  );
}

function riskShades(state: State, who: string): Estimable & { cells: Uint8Array } {
  const map = riskMap(state, who);
  return { cells: shadesOf(map.risks), ...marginAmong([map]) };
}

/** What the page can ask the worker. Each takes the campaign's state first, and changes nothing. */
export const ANSWERS = {
  compareGear,
  compareHelp,
  oddsOfOuting,
  endurance,
  oddsAfterStaying,
  oddsOfStaying,
  partyAgainstLevels,
  prognoses,
  survival,
  trial,
  pathRisks,
  findRoutes,
  risksToOthers,
  gearEnds,
  riskShades,
  fleeCommand,
};

export type Question = keyof typeof ANSWERS;
export type Details<Of extends Question> =
  Parameters<(typeof ANSWERS)[Of]> extends [State, ...infer Rest] ? Rest : never;
export type Answer<Of extends Question> = ReturnType<(typeof ANSWERS)[Of]>;
