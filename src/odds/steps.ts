import { deepCopy } from '../base/deep-copy.ts';
import type { Level } from '../base/level.ts';
import { Refusal } from '../base/refusal.ts';
import { standsStill } from '../campaign/absence.ts';
import { itemIn } from '../campaign/commands/gear.ts';
import { isAction } from '../campaign/commands/schema.ts';
import { CommandContext, type Work, workingCopy } from '../campaign/context.ts';
import type { Answers } from '../campaign/dice-source.ts';
import { handle } from '../campaign/execute.ts';
import { ExposureReader } from '../campaign/exposure.ts';
import { creatureNamed, creaturesNamed } from '../campaign/lookup.ts';
import { atStep, type PlanStep } from '../campaign/plan.ts';
import { answersIn } from '../campaign/roll-queue.ts';
import type { Creature, State } from '../campaign/state.ts';
import { parseDuration } from '../dice/duration.ts';
import { applyRule } from '../rules/character.ts';
import { actionNamed } from '../rules/game.ts';
import { gearBonus, outfitsOf, type Wearer, wornBy } from '../rules/gear.ts';
import { isItemCalled, withItemOn } from '../rules/gear-items.ts';
import { levelNamed, topLevel } from '../rules/levels.ts';
import type { Period } from '../rules/odds-hooks.ts';
import { ruleSetOf } from '../rules/registry.ts';
import type { Action } from '../rules/rule-set.ts';
import type { Turn } from '../rules/turn.ts';

/** Runs a command as play does, but for one character's turn at most, and into no log. */
export class DryRun extends CommandContext {
  private readonly sources: State['sources'];
  private turn: Turn | undefined;

  constructor(state: State) {
    super(workingCopy({ ...state, creatures: [] }));
    this.sources = state.sources;
  }

  /** `turn` is given to `creatures[0]`. The sources are reset each time, because a blast adds one. */
  run(step: PlanStep, creatures: Creature[], turn: Turn): void {
    // A rule that has read the clock is run again at another time.
    if (step.do === 'wear') this.state.clock = turn.now;
    this.state.creatures = creatures;
    this.state.sources = [...this.sources];
    this.turn = turn;
    handle(this, step);
  }

  override tell(): void {}

  override atOnce(creature: Creature, work: Work): void {
    const { turn } = this;
    if (turn && creature === this.state.creatures[0]) applyRule(creature, turn, () => work(creature, turn));
  }
}

/** A step, with all that is the same however the dice fall. */
export interface PlannedStep {
  step: PlanStep;
  /** The maps and sources before it, with the creatures that carry any. */
  world: State;
  seconds: number;
  /** The ids of those for whom time stands still during it. */
  absent: ReadonlySet<string>;
  /** The step as it applies to one character, if it does. */
  stepFor(id: string): PlanStep | undefined;
  answers: Answers;
}

export function plannedSteps(state: State, steps: readonly PlanStep[]): PlannedStep[] {
  const carriers = state.creatures.filter(({ id }) => state.sources.some(({ carrier }) => carrier === id));
  const dryRun = new DryRun(state);
  dryRun.state.creatures = deepCopy(state.creatures);
  return steps.map((step, index) =>
    atStep(index, () => {
      if (step.do === 'wait' && step.stop)
        throw new Refusal(
          'unsupported',
          'the odds follow one character at a time, so they cannot stop a wait for another. Leave out "stop"',
        );
      const world = {
        ...state,
        gear: dryRun.state.gear,
        sources: [...dryRun.state.sources],
        creatures: carriers,
      };
      if (step.do !== 'wait') handle(dryRun, step);
      // A dry run gives nobody a turn here, but who has left a map decides whether time runs on it.
      if (step.do === 'expose')
        for (const left of creaturesNamed(dryRun.state, step.who)) if (!left.dead) left.token = null;
      const seconds = step.do === 'wait' ? parseDuration(step.for, state.rules.numbers.roundSeconds) : 0;
      const absent = dryRun.state.creatures.filter((each) => seconds > 0 && standsStill(dryRun.state, each));
      return {
        step,
        world,
        seconds,
        absent: new Set(absent.map(({ id }) => id)),
        stepFor: narrowing(state, step),
        answers: answersIn(state, step),
      };
    }),
  );
}

/** The kind of action that a step is, if it is one of the rule set's own. */
export function kindOf(step: PlanStep | undefined, { rules }: State): Action['kind'] {
  return step && actionNamed(ruleSetOf(rules), step.do)?.kind;
}

function narrowing(state: State, step: PlanStep): PlannedStep['stepFor'] {
  if (step.do === 'wait') return () => step;
  if (isAction(step) && kindOf(step, state) === 'blast') {
    if (step.at) return () => step;
    const distances = new Map(
      Object.entries(step.distances!).map(([who, squares]) => [creatureNamed(state, who).id, squares]),
    );
    return (id) => (distances.has(id) ? { ...step, distances: { [id]: distances.get(id)! } } : undefined);
  }
  const named = step.who && new Set(creaturesNamed(state, step.who).map(({ id }) => id));
  return (id) => (!named || named.has(id) ? { ...step, who: id } : undefined);
}

/** The steps as one character meets them, for a rule set's hooks to look ahead by. There is always at least one. */
export function periodsOf(state: State, creature: Creature, steps: readonly PlannedStep[]): Period[] {
  const exposures = new ExposureReader(state);
  let trueLevel = Math.max(creature.steppedUp, exposures.around(creature));
  let start = state.clock;
  let worn = wornBy(creature);
  let reach = reachOf({ gear: worn }, trueLevel);
  const periodOf = (seconds: number, step?: PlanStep, givenRolls: string[] = []): Period => {
    // In a large party, most steps are someone else's and change nothing.
    if (step) reach = reachOf({ gear: worn }, trueLevel);
    return { start, seconds, step, givenRolls, worstLevel: reach.worstLevel, gearBonuses: reach.gearBonuses };
  };
  if (steps.length === 0) return [periodOf(0)];
  return steps.map(({ stepFor, seconds, answers, world }) => {
    const step = stepFor(creature.id);
    if (step?.do === 'expose') trueLevel = levelNamed(state.rules, step.level);
    else if (kindOf(step, state) === 'blast') trueLevel = topLevel(state.rules);
    else if (step?.do === 'take-off') worn = worn.filter((item) => !isItemCalled(item, step.item));
    else if (step?.do === 'wear') worn = withItemOn(state.rules, worn, itemIn(world, step.item), start);
    const period = periodOf(seconds, step, Object.keys(answers[creature.id] ?? {}));
    start += seconds;
    return period;
  });
}

/** What a period can hold for someone in `trueLevel` or less, as their gear runs out. */
export function reachOf(wearer: Wearer, trueLevel: Level): Pick<Period, 'worstLevel' | 'gearBonuses'> {
  if (!wearer.gear) return { worstLevel: trueLevel, gearBonuses: [0] };
  // Gear may make a level count as a worse one.
  const counts = wornBy(wearer).flatMap(({ counts = [] }) =>
    counts.filter(({ level }) => level <= trueLevel),
  );
  return {
    worstLevel: Math.max(trueLevel, ...counts.map(({ as }) => as)),
    gearBonuses: outfitsOf(wearer).map(gearBonus),
  };
}
