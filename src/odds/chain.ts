import type { Creature } from '../campaign/state.ts';
import type { Distribution } from '../dice/distribution.ts';
import { isDown } from '../rules/body.ts';
import type { Rules } from '../rules/rules.ts';
import { PURPOSES, type Turn } from '../rules/turn.ts';
import type { Budget } from './budget.ts';
import { copyOf, distil, type Outlook, timersOf } from './essence.ts';
import { ForkedTurn } from './forked-turn.ts';
import type { GivenRolls, Used } from './given-rolls.ts';
import { HpChange } from './hp-change.ts';

/** Anything that play does to one character. */
export type Rule = (body: Creature, turn: Turn<Rules>) => unknown;

/** One state that a living character can be in, apart from its HP. Equal states are one node. */
export interface Node {
  readonly body: Creature;
  readonly isDown: boolean;
  /** Whether it has been unconscious at any time. */
  readonly hasFallen: boolean;
  readonly used: Used | undefined;
  readonly timers: readonly number[];
  /** The soonest of its timers. */
  readonly due: number;
  /** What rules have been found to do to it, each good until a moment on the clock. */
  readonly known: { rule: Rule; from: number; until: number; outcomes: Outcome[] }[];
}

export interface Outcome {
  weight: number;
  change: HpChange;
  /** Missing when the rule kills. */
  next: Node | undefined;
}

/** One run of a rule, in the budget's multiplications. */
const RUN_WORK = 10_000;

/** The states of one character, and the chances of getting from one to another, found by running the rules. */
export class Chain {
  readonly rules: Rules;
  readonly budget: Budget;
  readonly given: GivenRolls | undefined;
  readonly noChange: HpChange = new HpChange();
  /** By the chance of passing a check, and then by the number of checks. */
  readonly passes = new Map<number, Distribution[]>();
  private readonly outlook: Outlook;
  private readonly nodes = new Map<string, Node>();
  private readonly repeats = new Map<Rule, Rule[]>();

  constructor(rules: Rules, outlook: Outlook, budget: Budget, given?: GivenRolls) {
    this.rules = rules;
    this.outlook = outlook;
    this.budget = budget;
    this.given = given;
  }

  /** Takes `copy` for its own. */
  nodeOf(copy: Creature, hadFallen: boolean, used?: Used): Node {
    let key = distil(copy, this.rules, this.outlook);
    if (hadFallen && !isDown(copy)) key += ' woke';
    if (used) key += ` ${PURPOSES.map((purpose) => used[purpose])}`;
    let node = this.nodes.get(key);
    if (!node) {
      const timers = timersOf(copy);
      const down = isDown(copy);
      const due = Math.min(...timers);
      node = { body: copy, isDown: down, hasFallen: hadFallen || down, used, timers, due, known: [] };
      this.nodes.set(key, node);
    }
    return node;
  }

  /** Every way that a rule can leave a character. A rule must not depend on the clock except through timers. */
  outcomes(node: Node, rule: Rule, now: number): Outcome[] {
    const known = node.known.find((entry) => entry.rule === rule);
    if (known && (now === known.from || (now > known.from && now < known.until))) return known.outcomes;
    const outcomes = this.run(node, rule, now);
    const setsTimer = outcomes.some(({ next }) =>
      next?.timers.some((timer, place) => timer !== Infinity && timer !== node.timers[place]),
    );
    const found = { rule, from: now, until: setsTimer ? now : node.due, outcomes };
    if (known) Object.assign(known, found);
    else node.known.push(found);
    return outcomes;
  }

  /** `step` taken so many times, as a rule that keeps its identity. */
  repeated(step: Rule, times: number): Rule {
    const rules = this.repeats.get(step) ?? [step];
    this.repeats.set(step, rules);
    const again = step as (body: Creature, turn: Turn<Rules>) => boolean;
    rules[times - 1] ??= (body, turn) => turn.repeat(times - 1, body, again) && turn.repeat(1, body, again);
    return rules[times - 1]!;
  }

  private run(node: Node, rule: Rule, now: number): Outcome[] {
    const outcomes: Outcome[] = [];
    const turn = new ForkedTurn(this, now, node.used);
    do {
      this.budget.spend(RUN_WORK + outcomes.length);
      const body = copyOf(node.body);
      rule(body, turn);
      const { weight, change } = turn;
      const next = turn.isKilled ? undefined : this.nodeOf(body, node.hasFallen, turn.used);
      const same = outcomes.find((outcome) => outcome.next === next && outcome.change === change);
      if (same) same.weight += weight;
      else outcomes.push({ weight, change, next });
    } while (turn.rewind());
    return outcomes;
  }
}
