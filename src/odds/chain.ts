import type { Creature } from '../campaign/state.ts';
import { isDown } from '../rules/character.ts';
import type { Outlook } from '../rules/odds-hooks.ts';
import type { Turn } from '../rules/turn.ts';
import type { Exposure } from '../rules/types.ts';
import { ForkedTurn, type Moment, type Rule, type TurnHost } from './forked-turn.ts';
import type { GivenRolls, Used } from './given-rolls.ts';
import { HpChange } from './hp-change.ts';
import type { Subject } from './subject.ts';

/** One state that a living character can be in. Equal states are one node. */
export interface Node {
  /** Its place among the last `Arrivals` that it was in. */
  place: number;
  readonly key: readonly number[];
  /** Its HP where that is part of the state, and otherwise 0. */
  readonly hp: number;
  /** An earlier node with the same hash. */
  readonly alike: Node | undefined;
  /** A snapshot. The rule set's functions see it through `Subject.view`. */
  readonly body: Creature;
  /** With HP apart, this leaves out being down from low HP. */
  readonly isDown: boolean;
  /** Whether it has been unconscious at any time. */
  readonly hasFallen: boolean;
  readonly used: Used | undefined;
  /** What the `timers` hook gives, and the soonest of them. */
  readonly timers: readonly number[];
  readonly due: number;
  transitions: readonly Transition[];
  /** The nodes that differ from it only in their movable timer, by that timer's moment. */
  retimed: Map<number, Node> | undefined;
  /** The same state after a fall, once that has been needed. */
  fallen: Node | undefined;
  /** The last stay that it was in, and the radiation that it felt there. */
  stay: object | undefined;
  exposure: Exposure | undefined;
}

export interface Outcome {
  weight: number;
  /** What it does to HP that is kept apart. */
  change: HpChange;
  /** The HP that it leaves where that is part of the state, and otherwise 0. */
  hp: number;
  /** Missing when the rule kills. */
  next: Node | undefined;
}

/** Every way that a rule can leave a state, and when that holds. */
export interface Transition {
  rule: Rule;
  outcomes: Outcome[];
  /** It holds at `from`, and from then until just before `until`. */
  from: number;
  until: number;
  /** Whether it holds at dawn or at other times. It is missing if the rule never asked. */
  isDawn: boolean | undefined;
}

export interface ChainOptions {
  given?: GivenRolls | undefined;
  /** Whether every state is replaced by what the `bestCase` hook makes of it. */
  isBestCase?: boolean;
}

/** One run of a rule and one new node, in the budget's multiplications. */
const RUN_WORK = 1500;
const NODE_WORK = 5000;
const RETIME_WORK = 100;
/** How many times as long they take when the whole body is copied and compared. */
const WHOLE_BODY_FACTOR = 5;

const NO_TIMERS: readonly number[] = [];
const NO_TRANSITIONS: readonly Transition[] = [];

/** A small integer, because looking states up by text took longer than running the rules. */
function hashOf(key: readonly number[], hp: number): number {
  let hash = Math.imul(hp, 0x85ebca6b);
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key[at]! ^ (hash >>> 15), 0x9e3779b1) + 1;
  return hash >>> 2;
}

function isSame(a: readonly number[], b: readonly number[]): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return a.length === b.length;
}

function outcomeLike(
  outcomes: readonly Outcome[],
  next: Node | undefined,
  change: HpChange,
  hp: number,
): Outcome | undefined {
  for (const other of outcomes)
    if (other.next === next && other.change === change && other.hp === hp) return other;
  return undefined;
}

/** The Markov chain of one character: its states, and the chances between them, found by running the rules. */
export class Chain implements TurnHost {
  readonly subject: Subject;
  readonly outlook: Outlook;
  readonly options: ChainOptions;
  readonly given: GivenRolls | undefined;
  readonly noChange: HpChange = new HpChange();
  private readonly nodes = new Map<number, Node>();
  private repeats: Map<Rule, Rule[]> | undefined;
  private readonly workFactor: number;
  private readonly canMoveTimer: boolean;

  constructor(subject: Subject, outlook: Outlook, options: ChainOptions = {}) {
    this.subject = subject;
    this.outlook = outlook;
    this.options = options;
    this.given = options.given;
    this.workFactor = subject.hooks.compact ? 1 : WHOLE_BODY_FACTOR;
    this.canMoveTimer = subject.hooks.movableTimer?.holds(outlook) ?? false;
  }

  /** About how many states it has met. */
  get size(): number {
    return this.nodes.size;
  }

  /** The node of a creature, which is left as it is. */
  nodeLike(creature: Creature, hadFallen: boolean, used?: Used): Node {
    return this.nodeOf(this.subject.borrow(creature), hadFallen, used);
  }

  afterFall(node: Node): Node {
    node.fallen ??= this.nodeLike(node.body, true, node.used);
    return node.fallen;
  }

  /** The node of a borrowed copy, which it gives back. */
  private nodeOf(copy: Creature, hadFallen: boolean, used?: Used): Node {
    const { subject, options } = this;
    const { hooks, rules } = subject;
    if (options.isBestCase) hooks.bestCase!(copy);
    hooks.forget?.(copy, rules, this.outlook);
    const key = subject.keyOf(copy);
    const down = subject.isHpApart ? (subject.game.isDown?.(copy, rules) ?? false) : isDown(copy, rules);
    const hasFallen = hadFallen || down;
    const hp = subject.isHpApart ? 0 : copy.hp;
    if (this.given) for (const purpose of this.given.purposes) key.push(used?.[purpose] ?? 0);
    subject.giveBack(copy);
    const hash = hashOf(key, hp);
    const alike = this.nodes.get(hash);
    let compared = 0;
    for (let node = alike; node; node = node.alike, compared++)
      if (node.hp === hp && node.hasFallen === hasFallen && isSame(node.key, key)) return node;
    subject.budget.spend(NODE_WORK * this.workFactor + 20 * compared);
    const timers = hooks.timers?.(copy) ?? NO_TIMERS;
    const node = {
      place: 0,
      key,
      hp,
      alike,
      body: subject.snapshot(copy),
      isDown: down,
      hasFallen,
      used,
      timers,
      due: timers.length > 0 ? Math.min(...timers) : Infinity,
      transitions: NO_TRANSITIONS,
      retimed: undefined,
      fallen: undefined,
      stay: undefined,
      exposure: undefined,
    };
    this.nodes.set(hash, node);
    return node;
  }

  /** What a rule does to a state. It is run again only at a moment when it might do something else. */
  transition(node: Node, rule: Rule, moment: Moment): Transition {
    const { now, isDawn } = moment;
    if (this.canMoveTimer && node.due > now && node.due < Infinity)
      return this.byMovingTimer(node, rule, moment);
    const { transitions } = node;
    let place = 0;
    for (; place < transitions.length; place++) {
      const known = transitions[place]!;
      if (known.rule !== rule || known.isDawn === !isDawn) continue;
      if (now === known.from || (now > known.from && now < known.until)) return known;
      break;
    }
    const found = this.run(node, rule, moment);
    // Most nodes have only one, and an array that is pushed to takes room for 17.
    node.transitions = transitions.length === 0 ? [found] : transitions.toSpliced(place, 1, found);
    return found;
  }

  /**
   * A timer that is not yet due makes no difference to the rule. So the rule is run for the same state with a timer
   * that never ends, and the real timer is put back in each outcome. States that differ only in it share that run.
   */
  private byMovingTimer(node: Node, rule: Rule, moment: Moment): Transition {
    const shared = this.transition(this.retimed(node, Infinity), rule, moment);
    // Past a thousand states, each that is looked up is likely to have left the processor's cache.
    const crowding = Math.min(1500, Math.max(0, this.size - 1000));
    this.subject.budget.spend((RETIME_WORK + crowding) * shared.outcomes.length);
    const outcomes = shared.outcomes.map(({ weight, change, hp, next }) => ({
      weight,
      change,
      hp,
      next: next && this.retimed(next, node.due),
    }));
    return {
      rule,
      outcomes,
      from: shared.from,
      until: Math.min(shared.until, node.due),
      isDawn: shared.isDawn,
    };
  }

  private retimed(node: Node, due: number): Node {
    node.retimed ??= new Map();
    let found = node.retimed.get(due);
    if (!found) {
      const copy = this.subject.borrow(node.body);
      this.subject.hooks.movableTimer!.move(copy, due);
      found = this.nodeOf(copy, node.hasFallen, node.used);
      node.retimed.set(due, found);
    }
    return found;
  }

  /** Runs a rule once for each way that its dice can fall. */
  private run(node: Node, rule: Rule, moment: Moment): Transition {
    const { subject } = this;
    const outcomes: Outcome[] = [];
    const turn = new ForkedTurn(this, moment, node.used);
    do {
      subject.budget.spend(RUN_WORK * this.workFactor + outcomes.length);
      const body = subject.borrow(node.body);
      turn.play(rule, body);
      const { weight, change } = turn;
      const hp = subject.isHpApart ? 0 : body.hp;
      let next: Node | undefined;
      if (body.dead) subject.giveBack(body);
      else next = this.nodeOf(body, node.hasFallen, turn.used);
      const same = outcomeLike(outcomes, next, change, hp);
      if (same) same.weight += weight;
      else outcomes.push({ weight, change, hp, next });
    } while (turn.rewind());
    const isDawn = turn.hasReadDawn ? moment.isDawn : undefined;
    if (!turn.hasReadClock) return { rule, outcomes, from: -Infinity, until: Infinity, isDawn };
    const dependsOnNow =
      !subject.hooks.timers ||
      outcomes.some(({ next }) =>
        next?.timers.some((timer, place) => timer !== Infinity && timer !== node.timers[place]),
      );
    return { rule, outcomes, from: moment.now, until: dependsOnNow ? moment.now : node.due, isDawn };
  }

  repeated(body: Creature, used: Used | undefined, step: Rule, times: number, moment: Moment): Transition {
    // The rule for each number of times is kept, because transitions are remembered by their rule's identity.
    this.repeats ??= new Map();
    const rules = this.repeats.get(step) ?? [step];
    this.repeats.set(step, rules);
    const again = step as (body: Creature, turn: Turn) => boolean;
    rules[times - 1] ??= (own, turn) => turn.repeat(times - 1, own, again) && turn.repeat(1, own, again);
    return this.transition(this.nodeLike(body, false, used), rules[times - 1]!, moment);
  }
}
