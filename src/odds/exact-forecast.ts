import { nextDawn, roundedUp } from '../base/time.ts';
import type { Creature } from '../campaign/state.ts';
import {
  between,
  certainly,
  chanceUpTo,
  type Distribution,
  FAINTEST,
  meanOf,
  mixtureOf,
  type Share,
} from '../dice/distribution.ts';
import { isHpDown, nextDue } from '../rules/character.ts';
import { gearEndsAt } from '../rules/gear.ts';
import { betweenActs, timeToAct } from '../rules/pace.ts';
import type { Exposure } from '../rules/types.ts';
import {
  Arrivals,
  type Branch,
  chanceIn,
  type Gathering,
  gather,
  isBelow,
  merged,
  NEGLIGIBLE,
  NegligibleBranches,
} from './branches.ts';
import type { Budget } from './budget.ts';
import { Chain, type Node, type Outcome, type Transition } from './chain.ts';
import { chanceOf } from './chance.ts';
import { type Fate, Forecast, fateOf, hpChancesOf } from './forecast.ts';
import type { Rule } from './forked-turn.ts';
import type { Stay } from './stay.ts';

/** Following one outcome of a branch, in the budget's multiplications. */
const OUTCOME_WORK = 500;
/** Only adding its chance to a sum. */
const SUM_WORK = 120;
/** With more states than this, it pays to ask whether a wait can be lived through at all. */
const MANY_STATES = 200;
/** Even negligible branches are followed through these, so that every way in which a wait can end stays possible. */
const LAST_ACTS = 30;
/** No more than the rounding in a long sum of chances. */
const HOPELESS = 1e-13;

/** Follows every way that the dice can fall. */
export class ExactForecast extends Forecast {
  private readonly budget: Budget;
  private readonly deathAt: number;
  /** Set where being down depends on HP that is kept apart. */
  private readonly downAt: number | undefined;
  private branches: Branch[] = [];
  private dead: number = 1;
  /** The chance of having been left unconscious on the way. */
  private left: number = 0;

  constructor(chain: Chain, now: number) {
    super(chain, now);
    const { creature, rules, budget, isHpApart } = chain.subject;
    this.budget = budget;
    this.deathAt = rules.rulings.deathAt ?? -Infinity;
    this.downAt = isHpApart ? rules.rulings.downAt : undefined;
    if (creature.dead) return;
    this.dead = 0;
    // Where HP is part of the state, every branch keeps this same distribution, and only its weight counts.
    const part = certainly(isHpApart ? creature.hp : 0);
    const node = chain.nodeLike(chain.subject.bodies.first, isHpDown(creature.hp, rules));
    this.branches = [{ node, count: creature.paceCount ?? 0, part, weight: 1 }];
  }

  get isOver(): boolean {
    return this.branches.length === 0;
  }

  fork(): Forecast {
    const copy = new ExactForecast(this.chain, this.now);
    copy.branches = [...this.branches];
    copy.dead = this.dead;
    copy.left = this.left;
    return copy;
  }

  weigh(valueIn: (body: Creature, hp: number) => number): number {
    let total = 0;
    for (const { node, part, weight } of this.branches) {
      const chance = chanceUpTo(part);
      const hp = this.subject.isHpApart ? meanOf(part) / chance : node.hp;
      total += chance * weight * valueIn(this.bodyIn(node), hp);
    }
    return total;
  }

  moveTo(chain: Chain): void {
    if (chain === this.chain) return;
    this.chain = chain;
    const arrivals = new Arrivals();
    for (const { node, count, part, weight } of this.branches) {
      this.budget.spend(2 * OUTCOME_WORK);
      arrivals.add(chain.nodeLike(node.snapshot, node.hasFallen), count, part, weight);
    }
    this.branches = arrivals.merged(this.budget);
  }

  apply(rule: Rule): void {
    const moment = { now: this.now, isDawn: false };
    const arrivals = new Arrivals();
    for (const branch of this.branches)
      this.send(branch, this.chain.transition(branch.node, rule, moment), branch.count, arrivals);
    this.branches = arrivals.merged(this.budget);
  }

  protected endRound(stay: Stay): void {
    const moment = this.roundEnding();
    const arrivals = new Arrivals();
    for (const branch of this.branches) {
      const { node, count } = branch;
      const exposure = this.exposureIn(node, stay);
      const rule = this.ruleFor(branch, stay);
      this.send(
        branch,
        this.chain.transition(node, rule, moment),
        this.countAfter(count, exposure),
        arrivals,
      );
    }
    this.branches = arrivals.merged(this.budget);
  }

  protected gearEndsAt(): number {
    return this.isOver || !this.subject.hasGear ? Infinity : gearEndsAt(this.bodyIn(this.branches[0]!.node));
  }

  protected waitInSameGear(seconds: number, stay: Stay): void {
    let slowest = 0;
    for (const { node } of this.branches) {
      const { level, pace = this.roundSeconds } = this.exposureIn(node, stay);
      if (level > 0) slowest = Math.max(slowest, pace);
    }
    const last = LAST_ACTS * slowest;
    const isLong = last > 0 && seconds > last;
    if (isLong) this.pass(seconds - last, stay, true);
    this.pass(isLong ? last : seconds, stay, false);
  }

  private bodyIn(node: Node): Creature {
    return this.subject.bodies.view(node.snapshot);
  }

  private exposureIn(node: Node, stay: Stay): Exposure {
    return this.chain.roundOf(node, stay).exposure;
  }

  private ruleFor({ node, count }: Branch, stay: Stay): Rule {
    const { exposure, rule } = this.chain.roundOf(node, stay);
    return this.isBetweenActs(count, exposure) ? stay.roundIn(betweenActs(exposure)).rule : rule;
  }

  /** Takes a branch down each of a transition's outcomes. `count` is its count afterwards. */
  private send(branch: Branch, { outcomes }: Transition, count: number, arrivals: Arrivals): void {
    if (this.subject.isHpApart) for (const outcome of outcomes) this.follow(outcome, branch, count, arrivals);
    else {
      this.budget.spend(SUM_WORK * (outcomes.length + 1));
      this.dead += arrivals.shareOut(branch, outcomes, count);
    }
  }

  /** Passes time. Each branch jumps to the next round in which anything can happen to it. */
  private pass(seconds: number, stay: Stay, setsNegligibleAside: boolean): void {
    if (seconds === 0) return;
    const end = this.now + seconds;
    const agenda = new Map<number, Gathering>();
    const book = (due: number, node: Node, { pace }: Exposure, count: number, share: Share): void => {
      const jumped = pace ? Math.min(due - this.roundSeconds, end) - this.now : 0;
      const moment = due > end ? Infinity : due;
      if (!agenda.has(moment)) agenda.set(moment, new Map());
      gather(agenda.get(moment)!, node, count + jumped, share);
    };
    const { budget, chain } = this;
    const negligible = new NegligibleBranches();
    // Once a round may leave someone just as they were, their chance may dwindle for ever without reaching 0.
    let canStayUnharmed = false;
    let mayBeHopeless = Boolean(this.subject.hooks.bestCase) && !chain.options.isBestCase && !chain.given;
    this.now += this.roundSeconds;
    while (this.now <= end) {
      if (canStayUnharmed && mayBeHopeless && agenda.size === 0 && this.branches.length > MANY_STATES) {
        mayBeHopeless = false;
        if (this.isHopeless(end, stay)) {
          for (const branch of this.branches.splice(0)) {
            this.dead += chanceIn(branch);
            negligible.keep(branch, NEGLIGIBLE);
          }
          break;
        }
      }
      const moment = this.roundEnding();
      const arrivals = new Arrivals();
      for (const branch of this.branches) {
        const { node } = branch;
        if (canStayUnharmed && this.dead > 0 && isBelow(branch, NEGLIGIBLE)) {
          negligible.keep(branch);
          continue;
        }
        const exposure = this.exposureIn(node, stay);
        const rule = this.ruleFor(branch, stay);
        const count = this.countAfter(branch.count, exposure);
        const transition = chain.transition(node, rule, moment);
        const { outcomes, until, isDawn } = transition;
        if (outcomes.some(({ next, change }) => next === node && !change.before)) {
          const isSlowAct = exposure.pace && !this.isBetweenActs(branch.count, exposure);
          if (outcomes.length === 1 && until > moment.now && isDawn !== true && !isSlowAct) {
            const nextAct = exposure.pace
              ? this.now + timeToAct(exposure, count, this.roundSeconds)
              : Infinity;
            book(Math.min(this.lapseOf(transition), nextAct), node, exposure, count, branch);
            continue;
          }
          if (outcomes.length > 1) canStayUnharmed = setsNegligibleAside;
        }
        this.send(branch, transition, count, arrivals);
      }
      for (const after of arrivals.merged(budget)) {
        budget.spend(2 * OUTCOME_WORK);
        const ahead = this.exposureIn(after.node, stay);
        book(this.dueAfter(after, ahead, stay), after.node, ahead, after.count, after);
      }
      budget.spend(OUTCOME_WORK + 8 * agenda.size);
      this.now = Infinity;
      for (const due of agenda.keys()) this.now = Math.min(this.now, due);
      this.branches = merged(agenda.get(this.now) ?? new Map(), budget);
      agenda.delete(this.now);
    }
    this.branches.push(...negligible.branches);
    this.now = end;
  }

  leaveTheFallen(): void {
    for (const branch of this.branches) this.left += this.chanceDown(branch);
    this.branches = this.branches.flatMap((branch) => this.upright(branch));
  }

  private chanceDown(branch: Branch): number {
    if (branch.node.isDown) return chanceIn(branch);
    return this.downAt === undefined ? 0 : chanceUpTo(branch.part, this.downAt) * branch.weight;
  }

  /** As much of a branch as is on its feet, if any is. */
  private upright(branch: Branch): Branch[] {
    if (branch.node.isDown) return [];
    if (this.downAt === undefined) return [branch];
    const part = between(branch.part, this.downAt + 1, Infinity);
    return part.chances.length > 0 ? [{ ...branch, part }] : [];
  }

  fate(): Fate {
    let unhurt = 0;
    let woken = 0;
    let unconscious = this.left;
    const { downAt } = this;
    const { isHpApart } = this.subject;
    for (const { node, part, weight } of this.branches) {
      if (downAt !== undefined && node.hasFallen && !node.isDown) {
        unconscious += chanceUpTo(part, downAt) * weight;
        woken += chanceUpTo(between(part, downAt + 1, Infinity)) * weight;
        continue;
      }
      const chance = isHpApart ? chanceUpTo(part) * weight : weight;
      if (!node.hasFallen) unhurt += chance;
      else if (node.isDown) unconscious += chance;
      else woken += chance;
    }
    return fateOf(unhurt, woken, unconscious, this.dead);
  }

  chancesBy(stepOf: (body: Creature) => number, last: number): number[] {
    const steps = this.branches.map(({ node }) => stepOf(this.bodyIn(node)));
    const length = this.trackLength(steps, last);
    this.budget.spend(length * (OUTCOME_WORK + 4 * steps.length));
    const chances = this.branches.map(chanceIn);
    return Array.from({ length }, (_, step) => {
      let part = 0;
      let rest = this.dead + this.left;
      chances.forEach((chance, at) => {
        if (steps[at] === step) part += chance;
        else rest += chance;
      });
      return chanceOf(part, rest);
    });
  }

  hp(): Record<number, number> {
    return hpChancesOf(
      this.subject.isHpApart ? mixtureOf(this.branches) : this.hpOfStates(),
      this.dead + this.left,
    );
  }

  private hpOfStates(): Distribution {
    return mixtureOf(this.branches.map(({ node, weight }) => ({ part: certainly(node.hp), weight })));
  }

  /**
   * Whether the rounds from this one to `end` are all but sure to kill, even in the best case. That takes a few
   * states to find out, where the real wait takes thousands.
   */
  private isHopeless(end: number, stay: Stay): boolean {
    const { chain } = this;
    const best = new ExactForecast(chain, this.now - this.roundSeconds);
    best.branches = this.branches;
    best.moveTo(new Chain(this.subject, chain.outlook, { isBestCase: true }));
    best.pass(end - best.now, stay, true);
    return best.branches.reduce((alive, branch) => alive + chanceIn(branch), 0) < HOPELESS;
  }

  /** Counts an outcome's dead, and sends on any who live. Those whom low HP has just felled are a branch of their own. */
  private follow(
    { change, next, weight: chance }: Outcome,
    branch: Branch,
    count: number,
    arrivals: Arrivals,
  ): void {
    const { budget } = this;
    // Thousands of states no longer fit the processor's cache, and each takes several times as long.
    const crowding = (Math.max(0, this.branches.length - 1000) * (branch.part.chances.length + 100)) / 500;
    budget.spend(OUTCOME_WORK + crowding);
    const { hp, dead } = change.applyTo(branch.part, this.deathAt, budget);
    const weight = Math.max(FAINTEST, chance * branch.weight);
    this.dead += dead * weight;
    if (hp.chances.length === 0) return;
    const { downAt } = this;
    if (downAt === undefined || next!.hasFallen || hp.least > downAt) {
      arrivals.add(next!, count, hp, weight);
      return;
    }
    arrivals.add(this.chain.afterFall(next!), count, between(hp, -Infinity, downAt), weight);
    const upright = between(hp, downAt + 1, Infinity);
    if (upright.chances.length > 0) arrivals.add(next!, count, upright, weight);
  }

  private dueAfter({ node, count, part }: Branch, exposure: Exposure, { orders }: Stay): number {
    const { hooks, isHpApart, rules } = this.subject;
    const body = this.bodyIn(node);
    if (isHpApart && hooks.leavesHpToTurn) body.hp = part.least;
    return nextDue(body, exposure, count, orders, this.now, rules);
  }

  /** The end of the first round for which a transition may no longer hold. */
  private lapseOf({ until, isDawn }: Transition): number {
    const lapse = isDawn === undefined ? until : Math.min(until, nextDawn(this.now));
    return this.now + roundedUp(lapse - this.now, this.roundSeconds);
  }
}
