import { ruleSetOf } from '../rules/registry.ts';
import type { Offer } from '../rules/rule-set.ts';
import type { Rules } from '../rules/types.ts';
import { actionCommand, type Command } from './commands/schema.ts';
import type { Creature } from './state.ts';

export interface OfferedCommand extends Offer {
  command: Command;
}

/** What the game's actions offer to do to a character as it is now, such as a cure. */
export function offersFor(creature: Creature, rules: Rules): OfferedCommand[] {
  if (creature.dead) return [];
  return Object.entries(ruleSetOf(rules).actions).flatMap(([name, action]) =>
    ('offers' in action ? (action.offers?.(creature, rules) ?? []) : []).map((offer) => ({
      ...offer,
      group: offer.group ?? action.label,
      command: actionCommand(name, { ...offer.args, who: creature.id }),
    })),
  );
}
