import {
  between,
  chanceUpTo,
  type Distribution,
  damageOf,
  distributionOf,
  sumOf,
} from '../dice/distribution.ts';
import type { Dice } from '../dice/notation.ts';
import type { Check } from '../rules/turn.ts';
import type { Budget } from './budget.ts';

/** The results that a roll can have, and the chance of each. */
export interface RollResults {
  values: number[];
  chances: number[];
}

/** What working out the distribution of some dice costs, in the budget's multiplications. */
export function workOf(dice: Dice): number {
  return (dice.most - dice.least + 1) * (dice.least + dice.multiplier);
}

function resultsOf({ least, step, chances }: Distribution): RollResults {
  const results: RollResults = { values: [], chances: [] };
  chances.forEach((chance, at) => {
    if (chance === 0) return;
    results.values.push(least + at * step);
    results.chances.push(chance);
  });
  return results;
}

/** The rolls that one question has met, each worked out once. */
export class RollChances {
  private readonly budget: Budget;
  private amounts: Map<string, RollResults> | undefined;
  private checks: Map<string | number, Distribution[]> | undefined;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  amount(dice: Dice, halved: boolean): RollResults {
    const name = halved ? `half of ${dice.text}` : dice.text;
    this.amounts ??= new Map();
    let results = this.amounts.get(name);
    if (!results) {
      this.budget.spend(workOf(dice));
      results = resultsOf(damageOf(dice, halved));
      this.amounts.set(name, results);
    }
    return results;
  }

  /** The chance of so many `passes` in `times` checks, each of which can both pass and fail. */
  chanceOfPasses({ dice, least, most }: Check & { dice: Dice }, passes: number, times: number): number {
    // A check on one die is known by two small numbers, which saves building text in the hottest loop.
    const name = dice.least === 1 ? dice.most * 2 ** 16 + most - least : `${dice.text} ${least} ${most}`;
    this.checks ??= new Map();
    let known = this.checks.get(name);
    if (!known) {
      known = [{ least: 0, step: 1, chances: this.failAndPass(dice, least, most) }];
      this.checks.set(name, known);
    }
    while (known.length < times) {
      this.budget.spend(100 * known.length);
      known.push(sumOf(known.at(-1)!, known[0]!));
    }
    return known[times - 1]!.chances[passes]!;
  }

  private failAndPass(dice: Dice, least: number, most: number): Float64Array {
    this.budget.spend(workOf(dice));
    const shown = distributionOf({ ...dice, multiplier: 1, bonus: 0 });
    const fail = chanceUpTo(shown, least - 1) + chanceUpTo(between(shown, most + 1, Infinity));
    return Float64Array.of(fail, chanceUpTo(between(shown, least, most)));
  }
}
