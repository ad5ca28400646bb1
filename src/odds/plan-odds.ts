import { Refusal } from '../base/refusal.ts';
import { nextDawn } from '../base/time.ts';
import { validate } from '../base/validate.ts';
import { type Answers, Cup } from '../campaign/cup.ts';
import { answersIn, handle } from '../campaign/execute.ts';
import { Gauge } from '../campaign/exposure.ts';
import { creatureNamed, creaturesNamed } from '../campaign/lookup.ts';
import { atStep, openPlan, type Plan, type PlanStep, planSchema } from '../campaign/plan.ts';
import type { Creature, State } from '../campaign/state.ts';
import { Table, workingCopy } from '../campaign/table.ts';
import { parseDuration } from '../dice/duration.ts';
import type { Rules } from '../rules/rules.ts';
import type { Turn } from '../rules/turn.ts';
import { Budget } from './budget.ts';
import { Chain } from './chain.ts';
import type { Outlook } from './essence.ts';
import { type Fate, Forecast } from './forecast.ts';
import { GivenRolls } from './given-rolls.ts';
import { Stay } from './stay.ts';

/** How one character may be when it is all over. */
export interface CharacterOdds extends Fate {
  name: string;
  /** The chance of being alive with each number of HP. */
  hp: Record<number, number>;
  /** Labyrinth Lord: the chance of being alive at each level of sickness, from 0. */
  sickness?: number[];
}

/** The work that each character may take without counting towards a refusal. */
const WORK_FOR_EACH = 2e7;

/** Runs a command as play does, but for one character's turn at most, and into no log. */
class Rehearsal extends Table {
  private readonly actor: [Creature, Turn<Rules>] | undefined;

  constructor(state: State, creatures: Creature[], actor?: [Creature, Turn<Rules>]) {
    super({ ...workingCopy({ ...state, creatures: [] }), creatures }, new Cup(0, {}, true));
    this.actor = actor;
  }

  override tell(): void {}

  override atOnce(creature: Creature, work: (creature: never, turn: never) => void): void {
    if (creature === this.actor?.[0]) work(creature as never, this.actor[1] as never);
  }
}

/** A step, with all that is the same however the dice fall. */
interface Act {
  step: PlanStep;
  /** The maps and sources before it, with the creatures that carry any. */
  world: State;
  seconds: number;
  /** The step as it applies to one character, if it does. */
  stepFor(id: string): PlanStep | undefined;
  answers: Answers;
}

function actsOf(state: State, steps: readonly PlanStep[]): Act[] {
  const carriers = state.creatures.filter(({ id }) => state.sources.some(({ carrier }) => carrier === id));
  const dryRun = new Rehearsal(state, structuredClone(state.creatures));
  return steps.map((step, index) =>
    atStep(index, () => {
      const world = { ...state, sources: [...dryRun.state.sources], creatures: carriers };
      if (step.do !== 'wait') handle(dryRun, step);
      const seconds = step.do === 'wait' ? parseDuration(step.for, state.rules.numbers.roundSeconds) : 0;
      return { step, world, seconds, stepFor: narrowing(state, step), answers: answersIn(state, step) };
    }),
  );
}

function narrowing(state: State, step: PlanStep): Act['stepFor'] {
  if (step.do === 'wait' || (step.do === 'blast' && step.at)) return () => step;
  if (step.do === 'blast') {
    const distances = new Map(
      Object.entries(step.distances!).map(([who, squares]) => [creatureNamed(state, who).id, squares]),
    );
    return (id) => (distances.has(id) ? { ...step, distances: { [id]: distances.get(id)! } } : undefined);
  }
  const named = step.who && new Set(creaturesNamed(state, step.who).map(({ id }) => id));
  return (id) => (!named || named.has(id) ? { ...step, who: id } : undefined);
}

/** What is still to come for a character, at the start of each step. */
function outlooksOf(state: State, creature: Creature, acts: readonly Act[]): Outlook[] {
  let isExposed = new Gauge(state).exposure(creature).level > 0;
  let end = state.clock;
  const own = acts.map(({ stepFor, seconds, answers }) => {
    const step = stepFor(creature.id);
    if (step?.do === 'expose') isExposed = step.level !== 'none';
    if (step?.do === 'blast') isExposed = true;
    const start = end;
    end += seconds;
    return {
      step,
      start,
      isHot: step?.do === 'hit' || (isExposed && seconds > 0),
      given: answers[creature.id],
    };
  });
  let later: Outlook = { end, radiation: false, dawn: false };
  return own
    .reverse()
    .map(({ step, start, isHot, given = {} }) => {
      later = {
        end,
        moves: true,
        radiation: later.radiation || isHot,
        dawn: nextDawn(start) <= end,
        delay: later.delay || (step?.do === 'cast' && step.spell === 'delay-poison'),
        mendAfter: Math.max(later.mendAfter ?? 0, (step?.do === 'wait' && step.mendAfter) || 0),
        everySymptom:
          later.everySymptom || ['symptom', 'spellSlot', 'fatigue', 'teeth'].some((key) => key in given),
      };
      return later;
    })
    .reverse();
}

function perform(forecast: Forecast, step: PlanStep, { world, seconds }: Act, id: string): void {
  if (step.do === 'wait') {
    const gauge = new Gauge(world);
    forecast.wait(seconds, new Stay((body) => gauge.exposure(body), step));
    return;
  }
  const others = world.creatures.filter((other) => other.id !== id);
  forecast.apply((body, turn) => {
    handle(new Rehearsal(world, [body, ...others.map((other) => ({ ...other }))], [body, turn]), step);
  });
}

function oddsFor(state: State, creature: Creature, acts: readonly Act[], budget: Budget): CharacterOdds {
  const { rules, clock } = state;
  const { id, name, carriedBy } = creature;
  const everything = { end: Infinity, radiation: true, dawn: true, mendAfter: Infinity, everySymptom: true };
  const forecast = new Forecast(creature, clock, new Chain(rules, everything, budget));
  const outlooks = outlooksOf(state, creature, acts);
  budget.allow(WORK_FOR_EACH);
  acts.forEach((act, index) => {
    atStep(index, () => {
      const step = act.stepFor(id);
      if (carriedBy && ['flee', 'expose'].includes(act.stepFor(carriedBy)?.do ?? '')) {
        throw new Refusal('unsupported', `${name} is carried, and the odds follow one character at a time`);
      }
      const given = act.answers[id] && new GivenRolls(name, act.answers[id]);
      if (step) {
        forecast.moveTo(new Chain(rules, outlooks[index]!, budget, given));
        perform(forecast, step, act, id);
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
  const acts = actsOf(state, validate(planSchema.shape.steps, steps, ['steps']));
  const budget = new Budget();
  const creatures = who === undefined ? state.creatures : creaturesNamed(state, who);
  return creatures.map((creature) => oddsFor(state, creature, acts, budget));
}

/** The exact odds of a plan, as `hotzone odds --json` prints them. */
export function oddsOfPlan(plan: Plan): { characters: CharacterOdds[] } {
  const { state, steps } = openPlan(plan, 0);
  return { characters: oddsAfter(state, steps) };
}
