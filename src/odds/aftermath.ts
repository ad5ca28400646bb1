import { isSameName } from '../base/named.ts';
import { Refusal } from '../base/refusal.ts';
import { WEEK, YEAR } from '../base/time.ts';
import { listOf, quote } from '../base/words.ts';
import type { Values } from '../rules/fields.ts';
import type { Recovery } from '../rules/odds-hooks.ts';
import { ruleSetOf } from '../rules/registry.ts';
import type { Orders, Rules } from '../rules/types.ts';

const USUAL_SECONDS = 4 * WEEK;

/** The time after radiation in which its sickness runs its course. */
export interface Aftermath {
  seconds: number;
  /** The standing orders that it is spent under, and a sentence that says so. */
  orders: Orders & Values;
  note: string;
  /** One of the game's actions, which is done as it starts. */
  treatment?: { do: string } & Values;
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
    note: recovery?.note ?? 'In the clear, with nothing else done for them.',
  };
}

/** The game's treatments that do something. */
export function curesOf(rules: Rules): Recovery['treatments'] {
  return ruleSetOf(rules).forecasts?.recovery?.treatments.filter((each) => each.do ?? each.orders) ?? [];
}

/** The aftermath of someone who is given one of those, by its label, on coming out. */
export function aftermathWith(rules: Rules, label: string): Aftermath {
  const cures = curesOf(rules);
  const found = cures.find((each) => isSameName(each.label, label.replaceAll('-', ' ')));
  if (!found) {
    const known =
      cures.length > 0
        ? `These rules have ${listOf(cures.map((each) => each.label))}`
        : 'These rules have none';
    throw new Refusal('unknown-name', `there is no cure called ${quote(label)}. ${known}`);
  }
  const usual = aftermathOf(rules);
  return {
    ...usual,
    orders: { ...(found.orders ?? usual.orders) },
    ...(found.do && { treatment: { ...found.args, do: found.do } }),
  };
}
