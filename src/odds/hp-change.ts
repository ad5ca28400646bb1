import {
  between,
  chanceUpTo,
  type Distribution,
  damageOf,
  IMPOSSIBLE,
  mapped,
  mixtureOf,
  mostOf,
  negated,
  sumOf,
} from '../dice/distribution.ts';
import type { Dice } from '../dice/notation.ts';
import type { Budget } from './budget.ts';
import { workOf } from './roll-chances.ts';

/** The HP of those who live, and the chance of having died on the way there. */
export interface HpResult {
  hp: Distribution;
  dead: number;
}

type Kind = 'harm' | 'halved-harm' | 'heal' | 'cut' | 'survive' | 'die' | 'if-hurt' | 'if-unhurt';

/**
 * All that one run of a rule did to HP, in order, as a list that can be applied to a whole distribution of HP. Equal
 * lists are one object and share their beginnings, so each sum is done once however many outcomes follow from it.
 */
export class HpChange {
  readonly before: HpChange | undefined;
  private readonly kind: Kind | undefined;
  private readonly dice: Dice | undefined;
  private readonly maxHp: number;
  private readonly resist: number;
  private readonly successors: HpChange[] = [];
  private amount: Distribution | undefined;
  /** The last distribution that it was applied to, and what came of that. */
  private input: Distribution | undefined;
  private result: HpResult | undefined;

  /** With no arguments, it changes nothing. */
  constructor(before?: HpChange, kind?: Kind, dice?: Dice, maxHp: number = 0, resist: number = 0) {
    this.before = before;
    this.kind = kind;
    this.dice = dice;
    this.maxHp = maxHp;
    this.resist = resist;
  }

  /** Whether it does harm after its last check for death. */
  get hasUncheckedHarm(): boolean {
    if (!this.before || this.kind === 'survive') return false;
    return ['harm', 'halved-harm', 'cut'].includes(this.kind!) || this.before.hasUncheckedHarm;
  }

  /** `maxHp` and `resist` are the character's at that point, for the kinds that depend on it. */
  and(kind: Kind, dice?: Dice, maxHp: number = 0, resist: number = 0): HpChange {
    // Checking for death twice running, or dying twice, adds nothing.
    if (kind === this.kind && (kind === 'survive' || kind === 'die')) return this;
    for (const next of this.successors) {
      if (
        next.kind === kind &&
        next.dice?.text === dice?.text &&
        next.maxHp === maxHp &&
        next.resist === resist
      )
        return next;
    }
    const next = new HpChange(this, kind, dice, maxHp, resist);
    this.successors.push(next);
    return next;
  }

  andAll(other: HpChange): HpChange {
    return other.before
      ? this.andAll(other.before).and(other.kind!, other.dice, other.maxHp, other.resist)
      : this;
  }

  /** The same change, as if nobody died of it. */
  withoutDeath(): HpChange {
    if (!this.before) return this;
    const before = this.before.withoutDeath();
    return this.kind === 'survive' || this.kind === 'die'
      ? before
      : before.and(this.kind!, this.dice, this.maxHp, this.resist);
  }

  applyTo(hp: Distribution, deathAt: number, budget: Budget): HpResult {
    if (!this.before) return { hp, dead: 0 };
    if (this.input !== hp) {
      this.result = this.applyLast(this.before.applyTo(hp, deathAt, budget), deathAt, budget);
      this.input = hp;
    }
    return this.result!;
  }

  private applyLast({ hp, dead }: HpResult, deathAt: number, budget: Budget): HpResult {
    const { maxHp } = this;
    switch (this.kind) {
      case 'survive':
        return { hp: between(hp, deathAt + 1, Infinity), dead: dead + chanceUpTo(hp, deathAt) };
      case 'die':
        return { hp: IMPOSSIBLE, dead: dead + chanceUpTo(hp) };
      case 'cut':
        if (mostOf(hp) <= maxHp) return { hp, dead };
        budget.spend(4 * hp.chances.length);
        return { hp: mapped(hp, (each) => Math.min(maxHp, each)), dead };
      case 'if-hurt':
        return { hp: between(hp, -Infinity, maxHp - 1), dead };
      case 'if-unhurt':
        // The run that took `if-hurt` has counted those who died before this point.
        return { hp: between(hp, maxHp, Infinity), dead: 0 };
      case 'heal': {
        budget.spend(4 * hp.chances.length);
        const sums = this.added(between(hp, -Infinity, maxHp), budget);
        const healed = mapped(sums, (sum) => Math.min(maxHp, sum));
        // HP above a maximum that has been lowered stays as it is.
        const above = between(hp, maxHp + 1, Infinity);
        if (above.chances.length === 0) return { hp: healed, dead };
        const parts = healed.chances.length === 0 ? [above] : [healed, above];
        return { hp: mixtureOf(parts.map((part) => ({ part, weight: 1 }))), dead };
      }
      default:
        return { hp: this.added(hp, budget), dead };
    }
  }

  private added(hp: Distribution, budget: Budget): Distribution {
    const dice = this.dice!;
    const totals = dice.most - dice.least + 1;
    if (!this.amount) {
      budget.spend(workOf(dice));
      const amount = damageOf(dice, this.kind === 'halved-harm', this.resist);
      this.amount = this.kind === 'heal' ? amount : negated(amount);
    }
    if (totals > 1) budget.spend(hp.chances.length * (totals + 2) + 4 * this.amount.chances.length);
    return sumOf(hp, this.amount);
  }
}
