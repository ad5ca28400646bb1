import * as z from 'zod';
import { LIMITS } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { InvalidValue, recordOf, validate } from '../base/validate.ts';
import { parseDuration } from '../dice/duration.ts';
import { isDown, valuesOf } from '../rules/character.ts';
import { ruleSetOf } from '../rules/registry.ts';
import type { Sheet } from '../rules/types.ts';
import { checkedSteps } from './commands/check-command.ts';
import type { ActionCommand, PlanStep } from './commands/schema.ts';
import { CommandContext, workingCopy } from './context.ts';
import { DiceSource } from './dice-source.ts';
import type { GameEvent } from './event.ts';
import { execute, handle } from './execute.ts';
import { RollQueue } from './roll-queue.ts';
import { type Creature, newState, type State } from './state.ts';
import { refuseUnfit } from './unfit-outcome.ts';
import { scoresOf } from './wording/status.ts';

const changes = recordOf(z.unknown()).optional();

/** The outline of a plan. Its rule set says what may be in each part. */
export const planSchema = z.strictObject({
  /** Lets an editor find the JSON Schema. */
  $schema: z.string().optional(),
  /** `newState` checks it, and can say which rule sets there are. */
  rules: z.unknown().optional() as z.ZodType<string>,
  rulings: changes,
  /** House rules: the numbers that differ from the rule set's own. */
  numbers: changes,
  characters: z.array(z.custom<Sheet>()).max(LIMITS.creatures),
  steps: z.array(z.custom<PlanStep | ActionCommand<string>>()),
});

/** Characters, and what happens to them. */
export type Plan = z.infer<typeof planSchema>;
export type { PlanStep };

/** Checks a plan, and gives the state before its first step. */
export function openPlan(plan: Plan, seed: number): { state: State; steps: PlanStep[] } {
  const { rules, rulings, numbers, characters, steps } = validate(planSchema, plan);
  const empty = newState({ rules, rulings, numbers, seed });
  const checked = checkedSteps(empty.rules, steps);
  return { state: execute(empty, { do: 'add', characters }).state, steps: checked };
}

/** Runs `work` for a plan's step, and names that step in any refusal. */
export function atStep<T>(index: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw Object.assign(new InvalidValue(['steps', index], error.message, error.code), {
      cause: error.cause,
    });
  }
}

export interface PlayedPlan {
  state: State;
  /** Each step, with the clock before and after it. `stopped` marks a wait that did not reach its end. */
  steps: { step: PlanStep; from: number; to: number; events: GameEvent[]; stopped?: true }[];
}

/** Without `keepsLog`, the steps have no events, and a plan of any length needs little memory. */
export function playPlan(plan: Plan, seed: number, keepsLog: boolean = true): PlayedPlan {
  const opened = openPlan(plan, seed);
  // One copy serves every step, so that a step costs no more for the characters that it leaves alone.
  const state = workingCopy(opened.state);
  let logged = 0;
  const steps = opened.steps.map((step, index) =>
    atStep(index, () => {
      const from = state.clock;
      const given = new RollQueue(state, step);
      const mayStop = step.do === 'wait' && Boolean(step.stop || step.untilSomething);
      const dice = new DiceSource(seed, given.asRealDice);
      const context = new CommandContext(state, dice, mayStop ? {} : { endsAt: Infinity });
      handle(context, step);
      given.refuseUnused();
      refuseUnfit(state, context.events);
      const events = keepsLog ? context.events : [];
      logged += events.length;
      if (logged > LIMITS.eventsInPlan) {
        const limit = `the limit of ${LIMITS.eventsInPlan.toLocaleString('en')} lines`;
        throw new Refusal(
          'too-large',
          `the plan's log passes ${limit}. Shorten it, or ask for the end alone with --json`,
        );
      }
      const stopped =
        mayStop && state.clock < from + parseDuration(step.for, state.rules.numbers.roundSeconds);
      return { step, from, to: state.clock, events, ...(stopped && { stopped }) };
    }),
  );
  return { state, steps };
}

function characterReport(creature: Creature, { rules }: State): Record<string, unknown> {
  const { name, hp, dead } = creature;
  if (dead) return { name, hp, dead };
  const scores = scoresOf(creature, rules).map(({ attribute, now }) => [attribute, now]);
  const { report, body = {} } = ruleSetOf(rules);
  const own = report?.(creature, rules) ?? {
    unconscious: isDown(creature, rules),
    ...Object.fromEntries(Object.keys(body).map((key) => [key, valuesOf(creature)[key]])),
  };
  const attributes = scores.length > 0 && { attributes: Object.fromEntries(scores) };
  const down = rules.rulings.downAt !== undefined && { unconscious: isDown(creature, rules) };
  return { name, hp, dead, ...attributes, ...own, ...down };
}

/** A state as `hotzone play --json` prints it. */
export function reportOf(state: State): { seconds: number; characters: Record<string, unknown>[] } {
  return {
    seconds: state.clock,
    characters: state.creatures.map((creature) => characterReport(creature, state)),
  };
}
