import { nextDawn, roundedUp } from '../base/time.ts';
import type { Creature } from '../campaign/state.ts';
import { certainly, FAINTEST, mixtureOf, type Share } from '../dice/distribution.ts';
import { nextDue } from '../rules/body.ts';
import { type Branch, chanceIn, type Gathering, gather, merged } from './branches.ts';
import type { Chain, Node, Outcome, Rule } from './chain.ts';
import { chanceOf, uncertain } from './chance.ts';
import { copyOf } from './essence.ts';
import type { HpLimits } from './hp-change.ts';
import type { Stay } from './stay.ts';

/** How a character is at one moment. The first three add up to 1. */
export interface Fate {
  standing: number;
  unconscious: number;
  dead: number;
  /** Unconscious or dead, then or at any time before. */
  collapsed: number;
}

/** Following one outcome of a branch, in the budget's multiplications. */
const OUTCOME_WORK = 500;
/** Far below what a sum of chances can show. */
const NEGLIGIBLE = 1e-30;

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
    this.branches = [
      { node: chain.nodeOf(copyOf(creature), false), part: certainly(creature.hp), weight: 1 },
    ];
  }

  /** Whether nothing more can happen. */
  get isOver(): boolean {
    return this.branches.length === 0;
  }

  /** Goes on in a chain with another outlook or other given rolls. */
  moveTo(chain: Chain): void {
    this.chain = chain;
    const gathering: Gathering = new Map();
    for (const branch of this.branches) {
      const { node } = branch;
      chain.budget.spend(8 * OUTCOME_WORK);
      gather(gathering, chain.nodeOf(copyOf(node.body), node.hasFallen), branch);
    }
    this.branches = merged(gathering, this.chain.budget);
  }

  /** Applies a rule between rounds. */
  apply(rule: Rule): void {
    const gathering: Gathering = new Map();
    for (const branch of this.branches) {
      for (const outcome of this.chain.outcomes(branch.node, rule, this.now)) {
        const after = this.follow(outcome, branch);
        if (after) gather(gathering, outcome.next!, after);
      }
    }
    this.branches = merged(gathering, this.chain.budget);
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
    const book = (due: number, node: Node, share: Share): void => {
      const moment = due > end ? Infinity : due;
      if (!agenda.has(moment)) agenda.set(moment, new Map());
      gather(agenda.get(moment)!, node, share);
    };
    this.now += this.chain.rules.numbers.roundSeconds;
    while (this.now <= end) {
      const rule = this.ruleNow(stay);
      for (const branch of this.branches) {
        const { node } = branch;
        const outcomes = this.chain.outcomes(node, rule, this.now);
        if (rule === stay.round && isIdle(branch, outcomes)) {
          book(this.nextChange(node), node, branch);
          continue;
        }
        for (const outcome of outcomes) {
          const after = this.follow(outcome, branch);
          if (after) book(this.dueAfter(outcome.next!, after, stay), outcome.next!, after);
        }
      }
      this.chain.budget.spend(OUTCOME_WORK + 8 * agenda.size);
      this.now = Infinity;
      for (const moment of agenda.keys()) this.now = Math.min(this.now, moment);
      this.branches = merged(agenda.get(this.now) ?? new Map(), this.chain.budget);
      agenda.delete(this.now);
    }
    this.now = end;
  }

  /** Follows the unconscious no further, as when a walk stops with their fall. */
  leaveTheFallen(): void {
    for (const branch of this.branches) if (branch.node.isDown) this.left += chanceIn(branch);
    this.branches = this.branches.filter(({ node }) => !node.isDown);
  }

  fate(): Fate {
    let unhurt = 0;
    let woken = 0;
    let unconscious = this.left;
    for (const branch of this.branches) {
      const { node } = branch;
      const chance = chanceIn(branch);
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
    for (const branch of this.branches) {
      if (holds(branch.node.body)) part += chanceIn(branch);
      else rest += chanceIn(branch);
    }
    return chanceOf(part, rest);
  }

  /** The chance of being alive with each number of HP that is possible. */
  hp(): Record<number, number> {
    const { least, chances } = mixtureOf(this.branches);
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
  private follow(outcome: Outcome, branch: Branch): Share | undefined {
    const { budget } = this.chain;
    budget.spend(OUTCOME_WORK);
    const { hp, dead } = outcome.change.applyTo(branch.part, this.limits, budget);
    const weight = Math.max(FAINTEST, outcome.weight * branch.weight);
    this.dead += dead * weight;
    return hp.chances.length > 0 ? { part: hp, weight } : undefined;
  }

  private dueAfter({ body }: Node, { part }: Share, { exposureOf, orders }: Stay): number {
    // Whether a dawn of rest matters is the one thing that is read from a body's own HP.
    body.hp = part.least;
    return nextDue(body, exposureOf(body).level, orders, this.now, this.chain.rules);
  }

  private nextChange({ due }: Node): number {
    const seconds = Math.max(1, Math.min(due, this.dawnAfter(this.now)) - this.now);
    return this.now + roundedUp(seconds, this.chain.rules.numbers.roundSeconds);
  }
}

/**
 * Whether rounds can be skipped: nothing can happen in them, or else this is the last trace of someone whom every
 * attack might miss, which then stays possible and stays negligible.
 */
function isIdle(branch: Branch, outcomes: readonly Outcome[]): boolean {
  const canStay = outcomes.some(({ next, change }) => next === branch.node && !change.before);
  return canStay && (outcomes.length === 1 || chanceIn(branch) < NEGLIGIBLE);
}
