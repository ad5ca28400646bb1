import { nextDawn, roundedUp } from '../base/time.ts';
import type { Creature } from '../campaign/state.ts';
import { certainly, FAINTEST, mixtureOf, type Share } from '../dice/distribution.ts';
import { nextDue } from '../rules/body.ts';
import { type Branch, chanceIn, type Gathering, gather, isBelow, merged } from './branches.ts';
import { Chain, type Node, type Outcome, type Rule } from './chain.ts';
import { chanceOf, uncertain } from './chance.ts';
import type { HpLimits } from './hp-change.ts';
import type { Stay } from './stay.ts';
import { NEGLIGIBLE, Traces } from './traces.ts';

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
/** With more states than this, it pays to ask whether a wait can be lived through at all. */
const CROWD = 200;
/** Even traces are followed through these, so that every way in which a wait can end stays possible. */
const LAST_ROUNDS = 30;
/** No more than the rounding in a long sum of chances. */
const HOPELESS = 1e-13;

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
    this.branches = [{ node: chain.nodeLike(creature, false), part: certainly(creature.hp), weight: 1 }];
  }

  /** Whether nothing more can happen. */
  get isOver(): boolean {
    return this.branches.length === 0;
  }

  /** Goes on in a chain with another outlook or other given rolls. */
  moveTo(chain: Chain): void {
    if (chain === this.chain) return;
    this.chain = chain;
    const gathering: Gathering = new Map();
    for (const branch of this.branches) {
      const { node } = branch;
      chain.budget.spend(2 * OUTCOME_WORK);
      gather(gathering, chain.nodeLike(node.body, node.hasFallen), branch);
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

  wait(seconds: number, stay: Stay): void {
    const { system, numbers } = this.chain.rules;
    const last = LAST_ROUNDS * numbers.roundSeconds;
    const long = system === 'under' && seconds > last ? seconds - last : 0;
    this.pass(long, stay, true);
    this.pass(seconds - long, stay, false);
  }

  /** Each branch jumps to the next round in which anything can happen to it. */
  private pass(seconds: number, stay: Stay, keepsTraces: boolean): void {
    if (seconds === 0) return;
    const end = this.now + seconds;
    const agenda = new Map<number, Gathering>();
    const book = (due: number, node: Node, share: Share): void => {
      const moment = due > end ? Infinity : due;
      if (!agenda.has(moment)) agenda.set(moment, new Map());
      gather(agenda.get(moment)!, node, share);
    };
    const { budget } = this.chain;
    const spentBefore = budget.spent;
    const traces = new Traces();
    let canBeMissed = false;
    let mayBeHopeless = !this.chain.outlook.unweakened;
    this.now += this.chain.rules.numbers.roundSeconds;
    while (this.now <= end) {
      if (canBeMissed && mayBeHopeless && agenda.size === 0 && this.branches.length > CROWD) {
        mayBeHopeless = false;
        if (this.isHopeless(end, stay)) {
          for (const branch of this.branches.splice(0)) {
            this.dead += chanceIn(branch);
            traces.keep(branch, NEGLIGIBLE);
          }
          break;
        }
      }
      const rule = this.ruleNow(stay);
      const { now } = this;
      const { spent } = budget;
      for (const branch of this.branches) {
        const { node } = branch;
        if (canBeMissed && this.dead > 0 && isBelow(branch, NEGLIGIBLE)) {
          traces.keep(branch);
          continue;
        }
        const outcomes = this.chain.outcomes(node, rule, this.now);
        if (rule === stay.round && outcomes.some(({ next, change }) => next === node && !change.before)) {
          if (outcomes.length === 1) {
            book(this.nextChange(node), node, branch);
            continue;
          }
          canBeMissed = keepsTraces;
        }
        for (const outcome of outcomes) {
          const after = this.follow(outcome, branch);
          if (after) book(this.dueAfter(outcome.next!, after, stay), outcome.next!, after);
        }
      }
      budget.spend(OUTCOME_WORK + 8 * agenda.size);
      this.now = Infinity;
      for (const moment of agenda.keys()) this.now = Math.min(this.now, moment);
      this.branches = merged(agenda.get(this.now) ?? new Map(), budget);
      agenda.delete(this.now);
      if (this.now <= end && budget.isMostlySpentSince(spentBefore))
        budget.foresee(spent, (end - now) / (this.now - now));
    }
    this.branches.push(...traces.branches);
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

  /**
   * Whether the rounds from this one to `end` are all but sure to kill even someone who loses no attributes, and so
   * is never drained. That takes one state to find out, where the losses take thousands.
   */
  private isHopeless(end: number, stay: Stay): boolean {
    const { rules, outlook, budget, given } = this.chain;
    if (given) return false;
    const hardy = new Forecast(
      this.branches[0]!.node.body,
      this.now - rules.numbers.roundSeconds,
      this.chain,
    );
    hardy.branches = this.branches;
    hardy.moveTo(new Chain(rules, { ...outlook, unweakened: true }, budget));
    hardy.pass(end - hardy.now, stay, true);
    return hardy.branches.reduce((alive, branch) => alive + chanceIn(branch), 0) < HOPELESS;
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
    // Thousands of states no longer fit the processor's cache, and each takes several times as long.
    const crowding = (Math.max(0, this.branches.length - 1000) * (branch.part.chances.length + 100)) / 500;
    budget.spend(OUTCOME_WORK + crowding);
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
