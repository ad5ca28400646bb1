import { Refusal } from '../base/refusal.ts';
import { roundedUp } from '../base/time.ts';
import { standStill } from '../campaign/absence.ts';
import { checkedSteps } from '../campaign/commands/check-command.ts';
import { ExposureReader } from '../campaign/exposure.ts';
import { creaturesNamed } from '../campaign/lookup.ts';
import { atStep, openPlan, type Plan, type PlanStep } from '../campaign/plan.ts';
import type { Creature, State } from '../campaign/state.ts';
import type { Outlook } from '../rules/odds-hooks.ts';
import { ruleSetOf } from '../rules/registry.ts';
import type { Exposure } from '../rules/types.ts';
import { Chain } from './chain.ts';
import { answerEach, type Effort, FULL_EFFORT, startForecast, type Task } from './effort.ts';
import type { Fate, Forecast } from './forecast.ts';
import type { Rule } from './forked-turn.ts';
import { GivenRolls } from './given-rolls.ts';
import { Stay } from './stay.ts';
import { DryRun, kindOf, type PlannedStep, periodsOf, plannedSteps } from './steps.ts';
import { type Subject, withoutHooks } from './subject.ts';

interface CommonOdds extends Fate {
  name: string;
  /** False for an estimate, which has a `margin`. */
  exact: boolean;
  /** The chance of being alive with each number of HP. */
  hp: Record<number, number>;
}

/** How one character may be when it is all over. Each track of the game gives the chance of being alive at each step. */
export type CharacterOdds = CommonOdds & { [track: string]: number[] | undefined };

/** A chain caches every state and step that it meets. Past these sizes most of that is stale, so a new one is started. */
const MOST_KINDS = 20;
const MOST_STATES = 30_000;

/** What a step does to a character's forecast. `moveLeft` is what remains of a move on a map with a pace. */
type StepRunner = (forecast: Forecast, seconds: number, moveLeft: number) => void;

const endMove: Rule = (body) => {
  body.steppedUp = 0;
  delete body.steppedFor;
};

function runnerOf(step: PlanStep, world: State, id: string): StepRunner {
  if (step.do === 'wait') {
    const [game, exposures] = [ruleSetOf(world.rules), new ExposureReader(world)];
    const exposureOf = (body: Creature): Exposure => exposures.exposure(body);
    const moving = new Stay(game, exposureOf, { orders: step, isMoving: true });
    const stay = new Stay(game, exposureOf, { orders: step });
    return (forecast, seconds, moveLeft) => {
      forecast.wait(Math.min(seconds, moveLeft), moving);
      if (moveLeft > seconds) return;
      if (moveLeft > 0) forecast.apply(endMove);
      forecast.wait(seconds - moveLeft, stay);
    };
  }
  const others = world.creatures.filter((other) => other.id !== id);
  const dryRun = new DryRun(world);
  const rule: Rule = (body, turn) => dryRun.run(step, [body, ...others.map((other) => ({ ...other }))], turn);
  return (forecast) => forecast.apply(rule);
}

function isSameOutlook(a: Outlook, b: Outlook): boolean {
  return a === b || (Object.keys({ ...a, ...b }) as (keyof Outlook)[]).every((key) => a[key] === b[key]);
}

function oddsFor(state: State, subject: Subject, steps: readonly PlannedStep[]): CharacterOdds {
  const { creature, game, rules } = subject;
  const { id, name, carriedBy } = creature;
  const outlooks = subject.outlooks(periodsOf(state, creature, steps));
  let chain = new Chain(subject, outlooks[0]!);
  const forecast = startForecast(chain, state.clock);
  // Equal steps share one runner, so that the chain finds their outcomes in its cache.
  const runners = new Map<string, StepRunner>();
  let moveLeft = roundedUp(creature.steppedFor ?? 0, rules.numbers.roundSeconds);
  steps.forEach(({ stepFor, answers, world, seconds, absent }, index) => {
    atStep(index, () => {
      const step = stepFor(id);
      const ofCarrier = carriedBy ? stepFor(carriedBy) : undefined;
      // Whether someone who is carried can flee depends on whether their carrier has fallen by then.
      if (ofCarrier?.do === 'expose' || (carriedBy && kindOf(ofCarrier ?? step, world) === 'flee')) {
        throw new Refusal('unsupported', `${name} is carried, and the odds follow one character at a time`);
      }
      const given = answers[id] && new GivenRolls(name, answers[id]);
      if (absent.has(id)) {
        forecast.apply((body) => standStill(body, seconds));
        forecast.now += seconds;
      } else if (step) {
        const outlook = outlooks[index]!;
        const isFull = runners.size > MOST_KINDS || chain.size > MOST_STATES;
        if (given || chain.given || isFull || !isSameOutlook(outlook, chain.outlook)) {
          chain = new Chain(subject, outlook, { given });
          forecast.moveTo(chain);
          runners.clear();
        }
        const kind = JSON.stringify([
          { ...step, for: undefined },
          world.sources.length,
          step.do === 'wear' && world.gear,
        ]);
        if (!runners.has(kind)) runners.set(kind, runnerOf(step, world, id));
        runners.get(kind)!(forecast, seconds, moveLeft);
        moveLeft = step.do === 'expose' ? 0 : Math.max(0, moveLeft - seconds);
      }
      if (!subject.isTrial) given?.refuseUnused(subject.plays);
    });
  });
  const tracks = Object.entries(game.forecasts?.tracks ?? {}).map(([key, track]) => [
    key,
    forecast.chancesBy((body) => track.stepOf(body), track.lastStep(creature, rules)),
  ]);
  return {
    name,
    exact: subject.plays === 0,
    ...forecast.fate(),
    hp: forecast.hp(),
    ...Object.fromEntries(tracks),
  };
}

/**
 * The odds of some steps, from where a campaign stands, for `who` or else everyone. Waits run to their end,
 * and a step's `rolls` fix those dice.
 */
export function oddsAfter(
  state: State,
  steps: Readonly<Plan['steps']>,
  who?: string | readonly string[],
  effort: Effort = FULL_EFFORT,
): CharacterOdds[] {
  const planned = plannedSteps(state, checkedSteps(state.rules, steps));
  const creatures = who === undefined ? state.creatures : creaturesNamed(state, who);
  const getsGear = planned.some(({ step }) => step.do === 'wear');
  const tasks = creatures.map((creature): Task<CharacterOdds> => {
    // A rule set's hooks count on a character's timers keeping time with the clock.
    const { rules } = planned.some(({ absent }) => absent.has(creature.id)) ? withoutHooks(state) : state;
    return { rules, creature, hasPlace: true, getsGear, work: (subject) => oddsFor(state, subject, planned) };
  });
  return answerEach(tasks, effort);
}

/** The odds of a plan, as `hotzone odds --json` prints them. */
export function oddsOfPlan(plan: Plan): { characters: CharacterOdds[] } {
  const { state, steps } = openPlan(plan, 0);
  return { characters: oddsAfter(state, steps) };
}
