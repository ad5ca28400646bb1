import type * as z from 'zod';
import { Refusal } from '../base/refusal.ts';
import { validate } from '../base/validate.ts';
import type { Game } from '../rules/game.ts';
import { levelsOf } from '../rules/levels.ts';
import { ruleSetFault } from '../rules/named-faults.ts';
import { isShipped, ruleSetOf } from '../rules/registry.ts';
import type { GameEvent } from './event.ts';
import { type Creature, type State, tableFields } from './state.ts';
import { basisOf, outwardSentence, sentence, toneOf, workingOf } from './wording/events.ts';
import { afflictionsOf, scoresOf, threatText } from './wording/status.ts';

const creatureSchemas = new WeakMap<Game, z.ZodType>();

/**
 * Refuses what an outside rule set made of a command, if that could not be opened again or shown. Once it was saved,
 * the mistake would lock the GM out of the campaign.
 */
export function refuseUnfit({ rules, clock, creatures }: State, events: readonly GameEvent[]): void {
  if (isShipped(rules.system)) return;
  for (const creature of creatures) {
    refuseUndeclared(creature);
    if (creature.dead) continue;
    afflictionsOf(creature, rules, clock);
    scoresOf(creature, rules);
    for (const level of levelsOf(rules).keys()) threatText(creature, level, level, rules);
  }
  for (const event of events)
    for (const words of [sentence, outwardSentence, workingOf, basisOf, toneOf]) words(event);
}

function refuseUndeclared(creature: Creature): void {
  const game = ruleSetOf(creature);
  if (!creatureSchemas.has(game)) creatureSchemas.set(game, game.bodySchema.extend(tableFields));
  try {
    validate(creatureSchemas.get(game)!, creature);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw ruleSetFault(game.id, `left ${creature.name} unlike what it declares: ${error.message}`);
  }
}
