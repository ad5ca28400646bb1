import { capitalised } from '../../base/words.ts';
import { termsOf } from '../../rules/levels.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Rules } from '../../rules/types.ts';

/** What a new campaign is called: by its hazard if the GM built that, or else by its game. */
export function campaignNameFor(rules: Rules): string {
  const { builder, label } = ruleSetOf(rules);
  return builder ? capitalised(termsOf(rules).hazard) : `${label} campaign`;
}
