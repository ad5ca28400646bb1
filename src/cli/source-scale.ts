import { within } from '../base/refusal.ts';
import type { Diagonals } from '../base/squares.ts';
import { levelsOf, termsOf } from '../rules/levels.ts';
import { ruleSetNamed, ruleSetOf } from '../rules/registry.ts';
import type { Rules } from '../rules/types.ts';

/** What a source's level and band mean. */
export interface SourceScale {
  /** Every level by its number, from `none`. */
  names: readonly string[];
  band: number;
  /** From level 1 up. */
  labels?: readonly string[];
  ignoresWalls?: boolean;
  diagonals?: Diagonals;
}

export function scaleOf(rules: Rules): SourceScale {
  return {
    names: levelsOf(rules).map(({ name }) => name),
    band: rules.numbers.band,
    labels: termsOf(rules).levels,
    ignoresWalls: ruleSetOf(rules).sourcesIgnoreWalls?.(rules) ?? false,
    diagonals: rules.rulings.diagonals,
  };
}

export function scaleNamed(id: string): SourceScale {
  return scaleOf(within('--rules', () => ruleSetNamed(id, [])).defaultRules);
}
