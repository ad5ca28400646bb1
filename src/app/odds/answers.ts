import type { PlanStep } from '../../campaign/plan.ts';
import type { State } from '../../campaign/state.ts';
import { chanceOf } from '../../odds/chance.ts';
import { fleeCommand } from '../../odds/flight.ts';
import { oddsAfter } from '../../odds/plan-odds.ts';
import { prognoses } from '../../odds/prognosis.ts';
import { endurance, oddsOfStaying, partyAgainstLevels } from '../../odds/questions.ts';
import { riskMap } from '../../odds/risk-map.ts';
import { findRoutes } from '../../odds/route.ts';
import { oddsOfPath } from '../../odds/walk.ts';

/** The chance of living through one step. */
function survival(state: State, step: PlanStep, who: string): number {
  const { standing, unconscious, dead } = oddsAfter(state, [step], who)[0]!;
  return chanceOf(standing + unconscious, dead);
}

/** What the page can ask the worker. Each takes the campaign's state first, and changes nothing. */
export const ANSWERS = {
  endurance,
  oddsOfStaying,
  partyAgainstLevels,
  prognoses,
  survival,
  oddsOfPath,
  findRoutes,
  riskMap,
  fleeCommand,
};

export type Question = keyof typeof ANSWERS;
export type Details<Of extends Question> =
  Parameters<(typeof ANSWERS)[Of]> extends [State, ...infer Rest] ? Rest : never;
export type Answer<Of extends Question> = ReturnType<(typeof ANSWERS)[Of]>;
