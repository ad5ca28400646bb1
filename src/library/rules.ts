import * as z from 'zod';
import type { RuleModule } from '../campaign/register.ts';
import * as conformance from '../conformance/check-rule-set.ts';
import type { CheckOptions } from '../conformance/scenarios.ts';
import * as parties from '../formats/read-party.ts';
import * as levels from '../rules/levels.ts';
import { ruleSetOf } from '../rules/registry.ts';
import type { Rules } from '../rules/types.ts';
import { bytesSchema, checked, checkedElsewhere, rulesIn, textSchema } from './arguments.ts';

const partySchema = z.union([textSchema, bytesSchema], 'expected text, or bytes as a Uint8Array');
const optionsSchema = z.strictObject({
  characters: z.array(z.looseObject({})).min(1).optional(),
  rulings: checkedElsewhere,
  numbers: checkedElsewhere,
});

/** Every level of a state's `rules`, or of a rule set by its id, from 0 for the clear. */
export function levelsOf(rules: Rules | string): readonly levels.LevelInfo[] {
  return levels.levelsOf(rulesIn(rules));
}

/** Reads a spreadsheet, or another tool's JSON that a rule set knows. Without `system`, the file decides it. */
export function readParty(input: Uint8Array | string, system?: string): ReturnType<typeof parties.readParty> {
  if (system !== undefined) ruleSetOf(checked('system', textSchema, system));
  return parties.readParty(checked('input', partySchema, input), system);
}

/**
 * Plays a rule set in each of its levels, and holds it to what Hotzone relies on. It takes a rule module, which it
 * registers, or the id of a known rule set. It gives a line for each check, or throws a `Refusal` that lists those that failed.
 */
export function checkRuleSet(ruleSet: RuleModule | string, options: CheckOptions = {}): string[] {
  return conformance.checkRuleSet(ruleSet, checked('options', optionsSchema, options));
}
