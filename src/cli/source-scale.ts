import { Refusal, within } from '../base/refusal.ts';
import type { Diagonals } from '../base/squares.ts';
import { openPlan, type Plan } from '../campaign/plan.ts';
import { withPlan } from '../formats/plan-file.ts';
import type { Game } from '../rules/game.ts';
import { levelsOf, termsOf } from '../rules/levels.ts';
import { ruleSetNamed, ruleSetOf } from '../rules/registry.ts';
import type { Rules } from '../rules/types.ts';
import { readInput } from './read-file.ts';

/** What a source's level and band mean. */
export interface SourceScale {
  /** Every level by its number, from `none`. */
  names: readonly string[];
  band: number;
  /** From level 1 up. */
  labels?: readonly string[];
  hazard?: string;
  ignoresWalls?: boolean;
  diagonals?: Diagonals;
}

export function scaleOf(rules: Rules): SourceScale {
  return {
    names: levelsOf(rules).map(({ name }) => name),
    band: rules.numbers.band,
    labels: termsOf(rules).levels,
    hazard: termsOf(rules).hazard,
    ignoresWalls: ruleSetOf(rules).sourcesIgnoreWalls?.(rules) ?? false,
    diagonals: rules.rulings.diagonals,
  };
}

/** The rule set that `--rules` names. One whose numbers the GM builds has none to go by. */
export function ruleSetFlagged(id: string): Game {
  const game = within('--rules', () => ruleSetNamed(id, []));
  if (game.builder)
    throw new Refusal('bad-input', `--rules ${id} has no numbers of its own: give the hazard with --plan`);
  return game;
}

/** The scale of a plan's rules, or else of a rule set's own. */
export function scaleFrom({ plan: path, rules }: { plan?: string; rules?: string }): SourceScale {
  if (path === undefined) return scaleOf(ruleSetFlagged(rules!).defaultRules);
  const bytes = readInput(path);
  const open = (plan: Plan): Rules => openPlan({ ...plan, characters: [], steps: [] }, 0).state.rules;
  return scaleOf(within(path, () => withPlan(bytes, open)));
}
