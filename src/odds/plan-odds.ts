import { Refusal } from '../base/refusal.ts';
import { validate } from '../base/validate.ts';
import { ExposureReader } from '../campaign/exposure.ts';
import { creaturesNamed } from '../campaign/lookup.ts';
import { atStep, openPlan, type Plan, type PlanStep, planSchema } from '../campaign/plan.ts';
import type { Creature, State } from '../campaign/state.ts';
import { Budget } from './budget.ts';
import { Chain, type Rule } from './chain.ts';
import { type Fate, Forecast } from './forecast.ts';
import { GivenRolls } from './given-rolls.ts';
import { isSameOutlook, outlooksOf } from './outlooks.ts';
import { Stay } from './stay.ts';
import { DryRun, type PlannedStep, plannedSteps } from './steps.ts';

/** How one character may be when it is all over. */
export interface CharacterOdds extends Fate {
  name: string;
  /** The chance of being alive with each number of HP. */
  hp: Record<number, number>;
  /** Labyrinth Lord: the chance of being alive at each level of sickness, from 0. */
  sickness?: number[];
}

/** The work that each character may take without counting towards a refusal, and more to share out. */
const WORK_FOR_EACH = 2e7;
const WORK_FOR_ALL = 2e10;
/** A chain is left for a fresh one once it knows this many different steps, or states that are mostly past. */
const MOST_KINDS = 20;
const MOST_STATES = 30_000;
const STEPS_TO_JUDGE_BY = 8;

/** What a step does to a character's forecast. */
type Performance = (forecast: Forecast, seconds: number) => void;

function performanceOf(step: PlanStep, world: State, id: string): Performance {
  if (step.do === 'wait') {
    const exposures = new ExposureReader(world);
    const stay = new Stay((body) => exposures.exposure(body), step);
    return (forecast, seconds) => forecast.wait(seconds, stay);
  }
  const others = world.creatures.filter((other) => other.id !== id);
  const rehearsal = new DryRun(world);
  const rule: Rule = (body, turn) =>
    rehearsal.run(step, [body, ...others.map((other) => ({ ...other }))], turn);
  return (forecast) => forecast.apply(rule);
}

function oddsFor(
  state: State,
  creature: Creature,
  acts: readonly PlannedStep[],
  budget: Budget,
): CharacterOdds {
  const { rules, clock } = state;
  const { id, name, carriedBy } = creature;
  const everything = { end: Infinity, radiation: true, dawn: true, mendAfter: Infinity, everySymptom: true };
  let chain = new Chain(rules, everything, budget);
  const forecast = new Forecast(creature, clock, chain);
  // A step that comes again is the same rule again, whose outcomes the chain already knows.
  const performances = new Map<string, Performance>();
  const outlooks = outlooksOf(state, creature, acts);
  const spentBefore: number[] = [];
  acts.forEach((act, index) => {
    spentBefore.push(budget.spent);
    // The steps ahead are judged by the later half of those behind, and doubled because states multiply.
    if (index >= STEPS_TO_JUDGE_BY)
      budget.foresee(spentBefore[index >> 1]!, (4 * (acts.length - index)) / index);
    atStep(index, () => {
      const step = act.stepFor(id);
      if (carriedBy && ['flee', 'expose'].includes(act.stepFor(carriedBy)?.do ?? '')) {
        throw new Refusal('unsupported', `${name} is carried, and the odds follow one character at a time`);
      }
      const given = act.answers[id] && new GivenRolls(name, act.answers[id]);
      if (step) {
        const outlook = outlooks[index]!;
        const isFull = performances.size > MOST_KINDS || chain.size > MOST_STATES;
        if (given || chain.given || isFull || !isSameOutlook(outlook, chain.outlook)) {
          chain = new Chain(rules, outlook, budget, given);
          forecast.moveTo(chain);
          performances.clear();
        }
        const kind = JSON.stringify([{ ...step, for: undefined }, act.world.sources.length]);
        if (!performances.has(kind)) performances.set(kind, performanceOf(step, act.world, id));
        performances.get(kind)!(forecast, act.seconds);
      }
      given?.refuseUnused();
    });
  });
  const odds = { name, ...forecast.fate(), hp: forecast.hp() };
  if (rules.system === 'under' || creature.system === 'under') return odds;
  const sickness = Array.from(
    { length: Math.max(rules.numbers.deadlyLevel, creature.sickness) + 1 },
    (_, level) => forecast.chanceThat((body) => 'sickness' in body && body.sickness === level),
  );
  return { ...odds, sickness };
}

/**
 * The exact odds of some steps, from where a campaign stands, for `who` or else everyone. Waits run to their end,
 * and a step's `rolls` fix those dice.
 */
export function oddsAfter(
  state: State,
  steps: readonly PlanStep[],
  who?: string | readonly string[],
): CharacterOdds[] {
  const acts = plannedSteps(state, validate(planSchema.shape.steps, steps, ['steps']));
  const budget = new Budget();
  const creatures = who === undefined ? state.creatures : creaturesNamed(state, who);
  return creatures.map((creature) => {
    budget.allow(WORK_FOR_EACH + WORK_FOR_ALL / creatures.length);
    return oddsFor(state, creature, acts, budget);
  });
}

/** The exact odds of a plan, as `hotzone odds --json` prints them. */
export function oddsOfPlan(plan: Plan): { characters: CharacterOdds[] } {
  const { state, steps } = openPlan(plan, 0);
  return { characters: oddsAfter(state, steps) };
}
