import { WEEK, YEAR } from '../base/time.ts';
import type { Values } from '../rules/fields.ts';
import { ruleSetOf } from '../rules/registry.ts';
import type { Orders, Rules } from '../rules/types.ts';

const USUAL_SECONDS = 4 * WEEK;

/** The time after radiation in which its sickness runs its course. */
export interface Aftermath {
  seconds: number;
  /** The standing orders that it is spent under, and a sentence that says so. */
  orders: Orders & Values;
  note: string;
}

/** Whether a game has a sickness that goes on out of radiation. */
export function hasLaterSickness(rules: Rules): boolean {
  return ruleSetOf(rules).forecasts?.recovery !== undefined;
}

export function aftermathOf(rules: Rules): Aftermath {
  const recovery = ruleSetOf(rules).forecasts?.recovery;
  return {
    seconds: Math.min(YEAR, recovery?.longest?.(rules) ?? USUAL_SECONDS),
    orders: recovery?.orders ?? {},
    note: recovery?.note ?? 'Out of radiation, with nothing else done for them.',
  };
}
