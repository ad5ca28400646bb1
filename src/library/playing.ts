import * as z from 'zod';
import type { ActionCommand, Command } from '../campaign/commands/schema.ts';
import * as engine from '../campaign/execute.ts';
import * as plans from '../campaign/plan.ts';
import * as states from '../campaign/state.ts';
import { checked, checkedElsewhere } from './arguments.ts';
import { stateIn, trusted } from './states.ts';

const optionsSchema = z.strictObject({
  rules: checkedElsewhere,
  seed: checkedElsewhere,
  name: checkedElsewhere,
  rulings: checkedElsewhere,
  numbers: checkedElsewhere,
});

/** The state of a campaign that has not begun. */
export function newState(options: states.StateOptions): states.State {
  return trusted(states.newState(checked('options', optionsSchema, options)));
}

/** Carries out one command. `state` is left as it was. `Name` is for the actions of a rule set of your own. */
export function execute<Name extends string = never>(
  state: states.State,
  command: Command | ActionCommand<NoInfer<Name>>,
): engine.Outcome {
  const outcome = engine.execute(stateIn(state), command as Command);
  trusted(outcome.state);
  return outcome;
}

/** Plays each step of a plan. Dice that it does not give come from `seed`, a whole number. */
export function playPlan(plan: plans.Plan, seed: number): plans.PlayedPlan {
  const played = plans.playPlan(plan, seed);
  trusted(played.state);
  return played;
}

/** A state as `hotzone play --json` prints it. */
export function reportOf(state: states.State): ReturnType<typeof plans.reportOf> {
  return plans.reportOf(stateIn(state));
}
