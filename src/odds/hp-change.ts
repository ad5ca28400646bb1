import {
  between,
  chanceUpTo,
  type Distribution,
  distributionOf,
  IMPOSSIBLE,
  mapped,
  sumOf,
} from '../dice/distribution.ts';
import type { Dice } from '../dice/notation.ts';
import type { Budget } from './budget.ts';

/** The HP of those who live, and the chance of having died on the way there. */
export interface Aftermath {
  hp: Distribution;
  dead: number;
}

export interface HpLimits {
  deathAt: number;
  maxHp: number;
}

type Kind = 'harm' | 'halved-harm' | 'heal' | 'survive' | 'die' | 'if-hurt' | 'if-unhurt';

/** The damage of a roll, as the rules take it. */
export function damageOf(dice: Dice, halved: boolean): Distribution {
  const full = distributionOf(dice);
  return halved ? mapped(full, (amount) => Math.floor(amount / 2)) : full;
}

/**
 * All that one run of a rule did to HP, in order. Equal runs are one object and share their beginnings, so each
 * sum over a distribution is done once however many outcomes follow from it.
 */
export class HpChange {
  readonly before: HpChange | undefined;
  private readonly kind: Kind | undefined;
  private readonly dice: Dice | undefined;
  private readonly successors: HpChange[] = [];
  private amount: Distribution | undefined;
  private given: Distribution | undefined;
  private result: Aftermath | undefined;

  /** With no arguments, it changes nothing. */
  constructor(before?: HpChange, kind?: Kind, dice?: Dice) {
    this.before = before;
    this.kind = kind;
    this.dice = dice;
  }

  and(kind: Kind, dice?: Dice): HpChange {
    for (const successor of this.successors) {
      if (successor.kind === kind && successor.dice?.text === dice?.text) return successor;
    }
    const successor = new HpChange(this, kind, dice);
    this.successors.push(successor);
    return successor;
  }

  andAll(other: HpChange): HpChange {
    return other.before ? this.andAll(other.before).and(other.kind!, other.dice) : this;
  }

  applyTo(hp: Distribution, limits: HpLimits, budget: Budget): Aftermath {
    if (!this.before) return { hp, dead: 0 };
    if (this.given !== hp) {
      this.result = this.applyLast(this.before.applyTo(hp, limits, budget), limits, budget);
      this.given = hp;
    }
    return this.result!;
  }

  private applyLast({ hp, dead }: Aftermath, { deathAt, maxHp }: HpLimits, budget: Budget): Aftermath {
    switch (this.kind) {
      case 'survive':
        return { hp: between(hp, deathAt + 1, Infinity), dead: dead + chanceUpTo(hp, deathAt) };
      case 'die':
        return { hp: IMPOSSIBLE, dead: dead + chanceUpTo(hp) };
      case 'if-hurt':
        return { hp: between(hp, -Infinity, maxHp - 1), dead };
      case 'if-unhurt':
        // Its twin has counted the dead.
        return { hp: between(hp, maxHp, maxHp), dead: 0 };
      case 'heal':
        budget.spend(4 * hp.chances.length);
        return { hp: mapped(this.added(hp, budget), (healed) => Math.min(maxHp, healed)), dead };
      default:
        return { hp: this.added(hp, budget), dead };
    }
  }

  private added(hp: Distribution, budget: Budget): Distribution {
    const dice = this.dice!;
    const totals = dice.most - dice.least + 1;
    if (!this.amount) {
      budget.spend(totals * (dice.least + dice.multiplier));
      const amount = damageOf(dice, this.kind === 'halved-harm');
      this.amount = this.kind === 'heal' ? amount : mapped(amount, (harm) => 0 - harm);
    }
    if (totals > 1) budget.spend(hp.chances.length * (totals + 2) + 4 * this.amount.chances.length);
    return sumOf(hp, this.amount);
  }
}
