import { Refusal } from '../base/refusal.ts';
import { roundedUp } from '../base/time.ts';
import { standStill } from '../campaign/absence.ts';
import { checkedSteps } from '../campaign/commands/check-command.ts';
import { ExposureReader } from '../campaign/exposure.ts';
import { creaturesNamed } from '../campaign/lookup.ts';
import { atStep, openPlan, type Plan, type PlanStep } from '../campaign/plan.ts';
import type { Creature, State } from '../campaign/state.ts';
import type { Outlook } from '../rules/odds-hooks.ts';
import type { Exposure } from '../rules/types.ts';
import { Budget } from './budget.ts';
import { Chain } from './chain.ts';
import { type Fate, Forecast } from './forecast.ts';
import type { Rule } from './forked-turn.ts';
import { GivenRolls } from './given-rolls.ts';
import { Stay } from './stay.ts';
import { DryRun, kindOf, type PlannedStep, periodsOf, plannedSteps } from './steps.ts';
import { type Subject, study, withoutHooks } from './subject.ts';

interface CommonOdds extends Fate {
  name: string;
  /** The chance of being alive with each number of HP. */
  hp: Record<number, number>;
}

/** How one character may be when it is all over. Each track of the game gives the chance of being alive at each step. */
export type CharacterOdds = CommonOdds & { [track: string]: number[] | undefined };

/** The work that each character may take without counting towards a refusal, and more to share out. */
const WORK_FOR_EACH = 2e7;
const WORK_FOR_ALL = 2e10;
/** A chain caches every state and step that it meets. Past these sizes most of that is stale, so a new one is started. */
const MOST_KINDS = 20;
const MOST_STATES = 30_000;
const STEPS_TO_JUDGE_BY = 8;

/** What a step does to a character's forecast. `moveLeft` is what remains of a move on a map with a pace. */
type StepRunner = (forecast: Forecast, seconds: number, moveLeft: number) => void;

const endMove: Rule = (body) => {
  body.steppedUp = 0;
  delete body.steppedFor;
};

function runnerOf(step: PlanStep, world: State, id: string): StepRunner {
  if (step.do === 'wait') {
    const exposures = new ExposureReader(world);
    const exposureOf = (body: Creature): Exposure => exposures.exposure(body);
    const [moving, stay] = [new Stay(exposureOf, step, true), new Stay(exposureOf, step)];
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
  const { creature, budget, game, rules } = subject;
  const { id, name, carriedBy } = creature;
  const outlooks = subject.outlooks(periodsOf(state, creature, steps));
  let chain = new Chain(subject, outlooks[0]!);
  const forecast = new Forecast(chain, state.clock);
  // Equal steps share one runner, so that the chain finds their outcomes in its cache.
  const runners = new Map<string, StepRunner>();
  const spentBefore: number[] = [];
  let moveLeft = roundedUp(creature.steppedFor ?? 0, rules.numbers.roundSeconds);
  steps.forEach(({ stepFor, answers, world, seconds, absent }, index) => {
    spentBefore.push(budget.spent);
    // Estimates the work that is left: the average of the latest half of the steps, doubled because states multiply.
    if (index >= STEPS_TO_JUDGE_BY)
      budget.foresee(spentBefore[index >> 1]!, (4 * (steps.length - index)) / index);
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
      given?.refuseUnused();
    });
  });
  const tracks = Object.entries(game.forecasts?.tracks ?? {}).map(([key, track]) => [
    key,
    forecast.chancesBy((body) => track.stepOf(body), track.lastStep(creature, rules)),
  ]);
  return { name, ...forecast.fate(), hp: forecast.hp(), ...Object.fromEntries(tracks) };
}

/**
 * The exact odds of some steps, from where a campaign stands, for `who` or else everyone. Waits run to their end,
 * and a step's `rolls` fix those dice.
 */
export function oddsAfter(
  state: State,
  steps: Readonly<Plan['steps']>,
  who?: string | readonly string[],
): CharacterOdds[] {
  const planned = plannedSteps(state, checkedSteps(state.rules, steps));
  const budget = new Budget();
  const creatures = who === undefined ? state.creatures : creaturesNamed(state, who);
  const getsGear = planned.some(({ step }) => step.do === 'wear');
  return creatures.map((creature) => {
    budget.allow(WORK_FOR_EACH + WORK_FOR_ALL / creatures.length);
    // A rule set's hooks count on a character's timers keeping time with the clock.
    const { rules } = planned.some(({ absent }) => absent.has(creature.id)) ? withoutHooks(state) : state;
    return study({ rules, creature, budget, hasPlace: true, getsGear }, (subject) =>
      oddsFor(state, subject, planned),
    );
  });
}

/** The exact odds of a plan, as `hotzone odds --json` prints them. */
export function oddsOfPlan(plan: Plan): { characters: CharacterOdds[] } {
  const { state, steps } = openPlan(plan, 0);
  return { characters: oddsAfter(state, steps) };
}
