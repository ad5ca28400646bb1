import type { Creature, State } from '../campaign/state.ts';
import { type Generator, seededGenerator } from '../dice/generator.ts';
import { isHpFatal } from '../rules/character.ts';
import { endOf } from '../rules/checkpoints.ts';
import type { Game } from '../rules/game.ts';
import type { OddsHooks, Outlook, Period } from '../rules/odds-hooks.ts';
import { ruleSetOf } from '../rules/registry.ts';
import type { Rules } from '../rules/types.ts';
import { type Bodies, type HpPlace, hpGuard } from './bodies.ts';
import type { Budget } from './budget.ts';
import { FreshBodies, ReusedBodies } from './compact-bodies.ts';
import { RollChances } from './roll-chances.ts';
import { WholeBodies } from './whole-body.ts';

const rulesWithoutHooks = new WeakSet<Rules>();

/** The same campaign, for which the odds leave the rule set's hooks unused. */
export function withoutHooks(state: State): State {
  const rules = { ...state.rules };
  rulesWithoutHooks.add(rules);
  return { ...state, rules };
}

const NO_HOOKS: OddsHooks = {};

export function hooksOf(rules: Rules, game: Game = ruleSetOf(rules)): OddsHooks {
  return (!rulesWithoutHooks.has(rules) && game.odds) || NO_HOOKS;
}

export interface Question {
  rules: Rules;
  creature: Creature;
  /** Whether it has steps that move the creature, or rounds that read where it stands. */
  hasPlace: boolean;
  /** Whether rules put gear on it. */
  getsGear: boolean;
}

/**
 * Works out a question about one creature. Most rules only hand damage to their `Turn`, so that one run of a rule
 * serves for every number of HP, and that is tried first. If a rule touches HP itself, the work starts again with
 * each number of HP as a state of its own.
 */
export function study<T>(question: Question, budget: Budget, work: (subject: Subject) => T): T {
  const { rules, creature } = question;
  // Someone who lives on at fatal HP, after a change of rules, dies only if HP really falls.
  const game = ruleSetOf(rules);
  if (game.leastHp === undefined && (hooksOf(rules, game).leavesHpToTurn ?? !isHpFatal(creature.hp, rules))) {
    hpGuard.wasTouched = false;
    try {
      const answer = work(new Subject(question, budget, true));
      if (!hpGuard.wasTouched) return answer;
    } catch (thrown) {
      if (!hpGuard.wasTouched) throw thrown;
    }
  }
  return work(new Subject(question, budget, false));
}

/** The creature that a question is about: how to copy it, and how to tell its states apart. */
export class Subject {
  readonly rules: Rules;
  readonly game: Game;
  readonly hooks: OddsHooks;
  readonly creature: Creature;
  readonly budget: Budget;
  readonly roundSeconds: number;
  readonly hasGear: boolean;
  /** Whether HP is kept as a distribution beside each state, and not in it. */
  readonly isHpApart: boolean;
  /** How many plays an estimate takes, or 0 for exact odds. A trial only finds out what a play costs. */
  readonly plays: number;
  readonly isTrial: boolean;
  /** All the forecasts of an estimate draw on one run of dice, so that a fork never repeats its parent's. */
  readonly generator: Generator | undefined;
  readonly rollChances: RollChances;
  readonly bodies: Bodies;

  constructor(
    { rules, creature, hasPlace, getsGear }: Question,
    budget: Budget,
    isHpApart: boolean,
    plays: number = 0,
    isTrial: boolean = false,
  ) {
    this.plays = plays;
    this.isTrial = isTrial;
    this.generator = plays > 0 ? seededGenerator(plays) : undefined;
    this.hasGear = getsGear || creature.gear !== undefined;
    this.rules = rules;
    this.game = ruleSetOf(rules);
    this.hooks = hooksOf(rules, this.game);
    this.creature = creature;
    this.budget = budget;
    this.roundSeconds = rules.numbers.roundSeconds;
    this.isHpApart = isHpApart;
    this.rollChances = new RollChances(budget);
    this.bodies = this.newBodies(hasPlace);
  }

  outlooks(periods: readonly Period[]): Outlook[] {
    const outlook = { end: endOf(periods) };
    return this.hooks.lookAhead?.(periods, this.creature, this.rules) ?? periods.map(() => outlook);
  }

  private newBodies(hasPlace: boolean): Bodies {
    const { creature, rules, hasGear } = this;
    const { compact, leavesHpToTurn } = this.hooks;
    const hp: HpPlace = !this.isHpApart ? 'state' : leavesHpToTurn ? 'apart' : 'guarded';
    if (!compact) return new WholeBodies(creature, hp);
    const extent = { hp, hasGear, hasPlace };
    return compact.copyOf && !hasPlace && hp !== 'guarded'
      ? new FreshBodies(creature, compact, rules, extent)
      : new ReusedBodies(creature, compact, rules, extent);
  }
}
