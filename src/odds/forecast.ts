import { nextDawn, roundedUp } from '../base/time.ts';
import type { Creature } from '../campaign/state.ts';
import { certainly, chanceUpTo, type Distribution, mixtureOf, type Share } from '../dice/distribution.ts';
import { nextDue, resolveRound } from '../rules/body.ts';
import type { Exposure, Orders } from '../rules/turn.ts';
import type { Chain, Node, Outcome, Rule } from './chain.ts';
import { chanceOf, uncertain } from './chance.ts';
import { copyOf } from './essence.ts';
import type { HpLimits } from './hp-change.ts';

/** How a character is at one moment. The first three add up to 1. */
export interface Fate {
  standing: number;
  unconscious: number;
  dead: number;
  /** Unconscious or dead, then or at any time before. */
  collapsed: number;
}

/** One state, and the chance of being in it with each number of HP. */
interface Branch {
  node: Node;
  hp: Distribution;
}

type Gathering = Map<Node, Share[]>;

/** Following one outcome of a branch, in the budget's multiplications. */
const OUTCOME_WORK = 1000;
/** Far below what a sum of chances can show. */
const NEGLIGIBLE = 1e-30;

/** What happens in each round of a stay. It is made once, so that the chain knows its rules again. */
export class Stay {
  readonly exposureOf: (body: Creature) => Exposure;
  readonly orders: Orders;
  /** Two rules that do the same, because the chain must not take an ordinary round for a dawn. */
  readonly round: Rule;
  readonly dawn: Rule;

  constructor(exposureOf: (body: Creature) => Exposure, orders: Orders = {}) {
    this.exposureOf = exposureOf;
    this.orders = orders;
    this.round = (body, turn) => {
      resolveRound(body, exposureOf(body), orders, turn);
      body.steppedUp = 0;
    };
    this.dawn = (body, turn) => this.round(body, turn);
  }
}

/** The chance of every way that one character may be, carried forward through the rules. */
export class Forecast {
  now: number;
  private chain: Chain;
  private readonly limits: HpLimits;
  private branches: Branch[] = [];
  private dead: number = 1;
  /** The chance of having been left unconscious on the way. */
  private left: number = 0;

  constructor(creature: Creature, now: number, chain: Chain) {
    this.now = now;
    this.chain = chain;
    this.limits = { deathAt: chain.rules.rulings.deathAt, maxHp: creature.maxHp };
    if (creature.dead) return;
    this.dead = 0;
    this.branches = [{ node: chain.nodeOf(copyOf(creature), false), hp: certainly(creature.hp) }];
  }

  /** Whether nothing more can happen. */
  get isOver(): boolean {
    return this.branches.length === 0;
  }

  /** Goes on in a chain with another outlook or other given rolls. */
  moveTo(chain: Chain): void {
    this.chain = chain;
    const gathering: Gathering = new Map();
    for (const { node, hp } of this.branches) {
      chain.budget.spend(4 * OUTCOME_WORK);
      gather(gathering, chain.nodeOf(copyOf(node.body), node.hasFallen), hp, 1);
    }
    this.branches = this.merged(gathering);
  }

  /** Applies a rule between rounds. */
  apply(rule: Rule): void {
    const gathering: Gathering = new Map();
    for (const { node, hp } of this.branches) {
      for (const outcome of this.chain.outcomes(node, rule, this.now)) {
        const after = this.follow(outcome, hp);
        if (after) gather(gathering, outcome.next!, after, outcome.weight);
      }
    }
    this.branches = this.merged(gathering);
  }

  passRound(stay: Stay): void {
    this.now += this.chain.rules.numbers.roundSeconds;
    this.apply(this.ruleNow(stay));
  }

  /** Passes time. Each branch jumps to the next round in which anything can happen to it. */
  wait(seconds: number, stay: Stay): void {
    if (seconds === 0) return;
    const end = this.now + seconds;
    const agenda = new Map<number, Gathering>();
    const book = (due: number, node: Node, hp: Distribution, weight: number): void => {
      const moment = due > end ? Infinity : due;
      if (!agenda.has(moment)) agenda.set(moment, new Map());
      gather(agenda.get(moment)!, node, hp, weight);
    };
    this.now += this.chain.rules.numbers.roundSeconds;
    while (this.now <= end) {
      const rule = this.ruleNow(stay);
      for (const { node, hp } of this.branches) {
        const outcomes = this.chain.outcomes(node, rule, this.now);
        if (rule === stay.round && isIdle(node, outcomes, hp)) {
          book(this.nextChange(node), node, hp, 1);
          continue;
        }
        for (const outcome of outcomes) {
          const after = this.follow(outcome, hp);
          if (after) book(this.dueAfter(outcome.next!, after, stay), outcome.next!, after, outcome.weight);
        }
      }
      this.chain.budget.spend(OUTCOME_WORK + 8 * agenda.size);
      this.now = Infinity;
      for (const moment of agenda.keys()) this.now = Math.min(this.now, moment);
      this.branches = this.merged(agenda.get(this.now) ?? new Map());
      agenda.delete(this.now);
    }
    this.now = end;
  }

  /** Follows the unconscious no further, as when a walk stops with their fall. */
  leaveTheFallen(): void {
    for (const { node, hp } of this.branches) if (node.isDown) this.left += chanceUpTo(hp);
    this.branches = this.branches.filter(({ node }) => !node.isDown);
  }

  fate(): Fate {
    let unhurt = 0;
    let woken = 0;
    let unconscious = this.left;
    for (const { node, hp } of this.branches) {
      const chance = chanceUpTo(hp);
      if (node.isDown) unconscious += chance;
      else if (node.hasFallen) woken += chance;
      else unhurt += chance;
    }
    const { dead } = this;
    return {
      standing: chanceOf(unhurt + woken, unconscious + dead),
      unconscious: chanceOf(unconscious, unhurt + woken + dead),
      dead: chanceOf(dead, unhurt + woken + unconscious),
      collapsed: chanceOf(woken + unconscious + dead, unhurt),
    };
  }

  /** The chance of being alive and as `holds` asks. */
  chanceThat(holds: (body: Creature) => boolean): number {
    let part = 0;
    let rest = this.dead + this.left;
    for (const { node, hp } of this.branches) {
      if (holds(node.body)) part += chanceUpTo(hp);
      else rest += chanceUpTo(hp);
    }
    return chanceOf(part, rest);
  }

  /** The chance of being alive with each number of HP that is possible. */
  hp(): Record<number, number> {
    const { least, chances } = mixtureOf(this.branches.map(({ hp }) => ({ part: hp, weight: 1 })));
    const isCertain = chances.length === 1 && this.dead + this.left === 0;
    const spread: Record<number, number> = {};
    chances.forEach((chance, at) => {
      if (chance > 0) spread[least + at] = isCertain ? 1 : uncertain(chance);
    });
    return spread;
  }

  private ruleNow(stay: Stay): Rule {
    return this.dawnAfter(this.now - this.chain.rules.numbers.roundSeconds) <= this.now
      ? stay.dawn
      : stay.round;
  }

  /** Under's rules take no notice of dawn. */
  private dawnAfter(moment: number): number {
    return this.chain.rules.system === 'under' ? Infinity : nextDawn(moment);
  }

  /** Counts an outcome's dead, and gives the HP of any who live. */
  private follow({ change, weight }: Outcome, before: Distribution): Distribution | undefined {
    const { budget } = this.chain;
    budget.spend(OUTCOME_WORK);
    const { hp, dead } = change.applyTo(before, this.limits, budget);
    this.dead += dead * weight;
    return hp.chances.length > 0 ? hp : undefined;
  }

  private dueAfter({ body }: Node, hp: Distribution, { exposureOf, orders }: Stay): number {
    // Whether a dawn of rest matters is the one thing that is read from a body's own HP.
    body.hp = hp.least;
    return nextDue(body, exposureOf(body).level, orders, this.now, this.chain.rules);
  }

  private nextChange({ due }: Node): number {
    const seconds = Math.max(1, Math.min(due, this.dawnAfter(this.now)) - this.now);
    return this.now + roundedUp(seconds, this.chain.rules.numbers.roundSeconds);
  }

  private merged(gathering: Gathering): Branch[] {
    const branches: Branch[] = [];
    for (const [node, shares] of gathering) {
      const hp = mixtureOf(shares);
      if (hp !== shares[0]!.part) this.chain.budget.spend(hp.chances.length * (shares.length + 2));
      branches.push({ node, hp });
    }
    return branches;
  }
}

function gather(gathering: Gathering, node: Node, part: Distribution, weight: number): void {
  const shares = gathering.get(node);
  if (shares) shares.push({ part, weight });
  else gathering.set(node, [{ part, weight }]);
}

/**
 * Whether rounds can be skipped: nothing can happen in them, or else this is the last trace of someone whom every
 * attack might miss, which then stays possible and stays negligible.
 */
function isIdle(node: Node, outcomes: readonly Outcome[], hp: Distribution): boolean {
  const canStay = outcomes.some(({ next, change }) => next === node && !change.before);
  return canStay && (outcomes.length === 1 || chanceUpTo(hp) < NEGLIGIBLE);
}
