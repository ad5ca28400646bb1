import type { CreatureOf } from '../campaign/context.ts';
import type { Creature } from '../campaign/state.ts';
import type { Distribution } from '../dice/distribution.ts';
import { isDown } from '../rules/body.ts';
import type { Rules } from '../rules/rules.ts';
import { PURPOSES, type Turn } from '../rules/turn.ts';
import type { Budget } from './budget.ts';
import { ForkedTurn } from './forked-turn.ts';
import type { GivenRolls, Used } from './given-rolls.ts';
import { HpChange } from './hp-change.ts';
import { copyInto, type Outlook, stateKey, timersOf } from './state-key.ts';

/** Anything that play does to one character. */
export type Rule = (body: Creature, turn: Turn<Rules>) => unknown;

/** One state that a living character can be in, apart from its HP. Equal states are one node. */
export interface Node {
  readonly key: readonly number[];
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
  /** The nodes that are the same but for when a level of sickness passes, by that moment. */
  twins: Map<number, Node> | undefined;
}

export interface Outcome {
  weight: number;
  change: HpChange;
  /** Missing when the rule kills. */
  next: Node | undefined;
}

/** One run of a rule, in the budget's multiplications. */
const RUN_WORK = 1500;
const NODE_WORK = 5000;
const TWIN_WORK = 100;

/** A small integer, because looking states up by text took longer than running the rules. */
function hashOf(key: readonly number[]): number {
  let hash = 0;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key[at]! ^ (hash >>> 15), 0x9e3779b1) + 1;
  return hash >>> 2;
}

function isSame(a: readonly number[], b: readonly number[]): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return a.length === b.length;
}

/** The states of one character, and the chances of getting from one to another, found by running the rules. */
export class Chain {
  readonly rules: Rules;
  readonly outlook: Outlook;
  readonly budget: Budget;
  readonly given: GivenRolls | undefined;
  readonly noChange: HpChange = new HpChange();
  /** By the chance of passing a check, and then by the number of checks. */
  readonly passes = new Map<number, Distribution[]>();
  private readonly nodes = new Map<number, Node[]>();
  /** Copies of the character that no rule is at work on. */
  private readonly spares: Creature[] = [];
  private readonly repeats = new Map<Rule, Rule[]>();

  constructor(rules: Rules, outlook: Outlook, budget: Budget, given?: GivenRolls) {
    this.rules = rules;
    this.outlook = outlook;
    this.budget = budget;
    this.given = given;
  }

  /** About how many states it has met. */
  get size(): number {
    return this.nodes.size;
  }

  /** The node of a creature, which is left as it is. */
  nodeLike(creature: Creature, hadFallen: boolean, used?: Used): Node {
    const copy = this.borrow(creature);
    const node = this.nodeOf(copy, hadFallen, used);
    this.spares.push(copy);
    return node;
  }

  private borrow(model: Creature): Creature {
    return copyInto(this.spares.pop() ?? { ...model }, model);
  }

  private nodeOf(copy: Creature, hadFallen: boolean, used?: Used): Node {
    const key = stateKey(copy, this.rules, this.outlook);
    const down = isDown(copy);
    key.push(Number(hadFallen || down));
    if (used) for (const purpose of PURPOSES) key.push(used[purpose] ?? 0);
    const hash = hashOf(key);
    const alike = this.nodes.get(hash);
    if (alike) for (const node of alike) if (isSame(node.key, key)) return node;
    this.budget.spend(NODE_WORK);
    const timers = timersOf(copy);
    const due = Math.min(...timers);
    const node = {
      key,
      body: { ...copy },
      isDown: down,
      hasFallen: hadFallen || down,
      used,
      timers,
      due,
      known: [],
      twins: undefined,
    };
    if (alike) alike.push(node);
    else this.nodes.set(hash, [node]);
    return node;
  }

  /** Every way that a rule can leave a character. A rule must not depend on the clock except through timers. */
  outcomes(node: Node, rule: Rule, now: number): Outcome[] {
    const shared = this.fromTwin(node, rule, now);
    if (shared) return shared;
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

  /** Until a recovery is due only Delay Poison looks at it, so one run serves every time that it could have. */
  private fromTwin(node: Node, rule: Rule, now: number): Outcome[] | undefined {
    const { body, due } = node;
    if (body.system === 'under' || due <= now || due === Infinity || this.outlook.delay === 'now') return;
    const outcomes = this.outcomes(this.twinOf(node, Infinity), rule, now);
    this.budget.spend(TWIN_WORK * outcomes.length);
    return outcomes.map(({ weight, change, next }) => ({
      weight,
      change,
      next: next && this.twinOf(next, due),
    }));
  }

  private twinOf(node: Node, recoveryAt: number): Node {
    const body = node.body as CreatureOf<'labyrinth-lord'>;
    if (body.recoveryAt === null) return node;
    node.twins ??= new Map();
    let twin = node.twins.get(recoveryAt);
    if (!twin) {
      const copy = this.borrow(body) as typeof body;
      copy.recoveryAt = recoveryAt;
      twin = this.nodeOf(copy, node.hasFallen, node.used);
      this.spares.push(copy);
      node.twins.set(recoveryAt, twin);
    }
    return twin;
  }

  private run(node: Node, rule: Rule, now: number): Outcome[] {
    const outcomes: Outcome[] = [];
    const turn = new ForkedTurn(this, now, node.used);
    do {
      this.budget.spend(RUN_WORK + outcomes.length);
      const body = this.borrow(node.body);
      rule(body, turn);
      const { weight, change } = turn;
      const next = turn.isKilled ? undefined : this.nodeOf(body, node.hasFallen, turn.used);
      this.spares.push(body);
      const same = outcomes.find((outcome) => outcome.next === next && outcome.change === change);
      if (same) same.weight += weight;
      else outcomes.push({ weight, change, next });
    } while (turn.rewind());
    return outcomes;
  }
}
