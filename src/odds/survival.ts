import { levelAtDistance } from '../base/level.ts';
import { blastDistances, blastSettings } from '../campaign/commands/blast.ts';
import { checkedSteps } from '../campaign/commands/check-command.ts';
import { isAction } from '../campaign/commands/schema.ts';
import { paceOfStay } from '../campaign/exposure.ts';
import { creatureNamed, sceneOf } from '../campaign/lookup.ts';
import type { PlanStep } from '../campaign/plan.ts';
import type { Creature, State } from '../campaign/state.ts';
import { actionNamed } from '../rules/game.ts';
import { topLevel } from '../rules/levels.ts';
import { ruleSetOf } from '../rules/registry.ts';
import { aftermathOf, hasLaterSickness } from './aftermath.ts';
import { chanceOf, type Estimable, marginAmong } from './chance.ts';
import { effortForEach } from './effort.ts';
import type { Fate } from './forecast.ts';
import { oddsAfter } from './plan-odds.ts';

/** A dialog asks about each of a party at every key press. */
const EFFORT = effortForEach(8);

/** The chance of living through a hit or a blast, and through what it brings. */
export interface Survival extends Estimable {
  lives: number;
  /** For a blast, the seconds in its fallout that this counts: a round, or a slower pace. */
  fallout?: number;
  /** In a game with a sickness, the seconds of it that this counts. */
  later?: number;
}

export function chanceToLive({ standing, unconscious, dead }: Fate): number {
  return chanceOf(standing + unconscious, dead);
}

/** The time in which a blast's fallout acts once on a creature, if the step is a blast. */
function falloutSeconds(state: State, step: PlanStep, creature: Creature): number | undefined {
  const { rules } = state;
  const action = actionNamed(ruleSetOf(rules), step.do);
  if (action?.kind !== 'blast' || !isAction(step)) return undefined;
  const distance = blastDistances(state, step).get(creature) ?? Infinity;
  const { band } = blastSettings(action, step, rules, step.at && sceneOf(state, creature)?.map.scale);
  const level = levelAtDistance(topLevel(rules), band, distance);
  return paceOfStay(state, creature, level) ?? rules.numbers.roundSeconds;
}

export function survival(state: State, step: PlanStep, who: string): Survival {
  const { rules } = state;
  const fallout = falloutSeconds(state, checkedSteps(rules, [step])[0]!, creatureNamed(state, who));
  const later = hasLaterSickness(rules) ? aftermathOf(rules) : undefined;
  const steps = [step];
  if (fallout) steps.push({ do: 'wait', for: `${fallout} seconds` });
  if (later)
    steps.push(
      { do: 'expose', who, level: 'none' },
      { do: 'wait', for: `${later.seconds} seconds`, ...later.orders },
    );
  const odds = oddsAfter(state, steps, who, EFFORT)[0]!;
  return {
    lives: chanceToLive(odds),
    ...(fallout && { fallout }),
    ...(later && { later: later.seconds }),
    ...marginAmong([odds]),
  };
}
