import type { Creature } from '../campaign/state.ts';
import type { Outlook } from '../rules/odds-hooks.ts';
import type { Turn } from '../rules/turn.ts';
import type { Bodies, Snapshot } from './bodies.ts';
import { ForkedTurn, type Moment, type Rule, type TurnHost } from './forked-turn.ts';
import type { GivenRolls, Used } from './given-rolls.ts';
import { HpChange } from './hp-change.ts';
import { States } from './states.ts';
import type { Round, Stay } from './stay.ts';
import type { Subject } from './subject.ts';

/** One state that a living character can be in. Equal states are one node. */
export interface Node {
  /** Its place among the last `Arrivals` that it was in. */
  place: number;
  /** Its HP where that is part of the state, and otherwise 0. */
  readonly hp: number;
  readonly snapshot: Snapshot;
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
  /** The last stay that it was in, and its round there. */
  stay: Stay | undefined;
  round: Round | undefined;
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

/** In the budget's multiplications. */
const RETIME_WORK = 100;

const NO_OPTIONS: ChainOptions = {};
const NO_TIMERS: readonly number[] = [];
const NO_TRANSITIONS: readonly Transition[] = [];

function soonestOf(timers: readonly number[]): number {
  let soonest = Infinity;
  for (let at = 0; at < timers.length; at++) soonest = Math.min(soonest, timers[at]!);
  return soonest;
}

const NO_OUTCOMES: Outcome[] = [];

/** Most rules have one or two outcomes, and a list that is pushed to is first given room for 17. */
function withOneMore(outcomes: Outcome[], outcome: Outcome): Outcome[] {
  if (outcomes.length < 2) return outcomes.length === 0 ? [outcome] : [outcomes[0]!, outcome];
  outcomes.push(outcome);
  return outcomes;
}

function outcomeLike(
  outcomes: readonly Outcome[],
  next: Node | undefined,
  change: HpChange,
  hp: number,
): Outcome | undefined {
  for (let at = 0; at < outcomes.length; at++) {
    const other = outcomes[at]!;
    if (other.next === next && other.change === change && other.hp === hp) return other;
  }
  return undefined;
}

/** The Markov chain of one character: its states, and the chances between them, found by running the rules. */
export class Chain implements TurnHost {
  readonly subject: Subject;
  readonly outlook: Outlook;
  readonly options: ChainOptions;
  readonly given: GivenRolls | undefined;
  readonly noChange: HpChange = new HpChange();
  private readonly bodies: Bodies;
  private readonly states: States;
  /** By their states' numbers. */
  private readonly nodes: Node[] = [];
  private repeats: Map<Rule, Rule[]> | undefined;
  /** A turn that no run is using. A rule that repeats a step starts another run before its own has ended. */
  private idleTurn: ForkedTurn | undefined;
  private readonly canMoveTimer: boolean;

  constructor(subject: Subject, outlook: Outlook, options: ChainOptions = NO_OPTIONS) {
    this.subject = subject;
    this.bodies = subject.bodies;
    this.outlook = outlook;
    this.options = options;
    this.given = options.given;
    this.states = new States(subject, outlook, options.given);
    this.canMoveTimer = subject.hooks.movableTimer?.holds(outlook) ?? false;
  }

  /** How many states it has met. */
  get size(): number {
    return this.nodes.length;
  }

  /** The node of a snapshot, which may be from another chain of the same subject. */
  nodeLike(snapshot: Snapshot, hadFallen: boolean, used?: Used): Node {
    return this.nodeOf(this.bodies.borrow(snapshot), hadFallen, used);
  }

  /** The round that a state has in a stay. */
  roundOf(node: Node, stay: Stay): Round {
    if (node.stay !== stay) {
      node.round = stay.roundIn(stay.exposureOf(this.bodies.view(node.snapshot)));
      node.stay = stay;
    }
    return node.round!;
  }

  afterFall(node: Node): Node {
    node.fallen ??= this.nodeLike(node.snapshot, true, node.used);
    return node.fallen;
  }

  /** The node of a borrowed copy, which it keeps or gives back. */
  private nodeOf(copy: Creature, hadFallen: boolean, used?: Used): Node {
    const { subject, bodies, states, nodes } = this;
    if (this.options.isBestCase) subject.hooks.bestCase!(copy);
    const number = states.numberOf(copy, hadFallen, used);
    if (number < nodes.length) {
      bodies.giveBack(copy);
      return nodes[number]!;
    }
    const timers = subject.hooks.timers?.(copy) ?? NO_TIMERS;
    const node = {
      place: 0,
      hp: subject.isHpApart ? 0 : copy.hp,
      snapshot: bodies.keep(copy),
      isDown: states.isDown,
      hasFallen: hadFallen || states.isDown,
      used,
      timers,
      due: soonestOf(timers),
      transitions: NO_TRANSITIONS,
      retimed: undefined,
      fallen: undefined,
      stay: undefined,
      round: undefined,
    };
    nodes.push(node);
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
      const copy = this.bodies.borrow(node.snapshot);
      this.subject.hooks.movableTimer!.move(copy, due);
      found = this.nodeOf(copy, node.hasFallen, node.used);
      node.retimed.set(due, found);
    }
    return found;
  }

  /** Runs a rule once for each way that its dice can fall. */
  private run(node: Node, rule: Rule, moment: Moment): Transition {
    const { subject, bodies } = this;
    let outcomes: Outcome[] = NO_OUTCOMES;
    const turn = this.idleTurn ?? new ForkedTurn(this);
    this.idleTurn = undefined;
    turn.begin(moment, node.used);
    do {
      subject.budget.spend(this.states.runWork + outcomes.length);
      const body = bodies.borrow(node.snapshot);
      turn.play(rule, body);
      const { weight, change } = turn;
      const hp = subject.isHpApart ? 0 : body.hp;
      let next: Node | undefined;
      if (body.dead) bodies.giveBack(body);
      else next = this.nodeOf(body, node.hasFallen, turn.used);
      const same = outcomeLike(outcomes, next, change, hp);
      if (same) same.weight += weight;
      else outcomes = withOneMore(outcomes, { weight, change, hp, next });
    } while (turn.rewind());
    this.idleTurn = turn;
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
    return this.transition(this.nodeLike(this.bodies.glance(body), false, used), rules[times - 1]!, moment);
  }
}
