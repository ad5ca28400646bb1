import * as z from 'zod';
import { InvalidValue } from '../base/validate.ts';
import type { GameEvent } from '../campaign/event.ts';
import type { Creature } from '../campaign/state.ts';
import * as events from '../campaign/wording/events.ts';
import * as status from '../campaign/wording/status.ts';
import { moment } from '../rules/fields.ts';
import { ruleSetOf } from '../rules/registry.ts';
import type { Rules } from '../rules/types.ts';
import { checked, notAsGiven, plainDataSchema, relyingOn, rulesIn, textSchema } from './arguments.ts';

const rollSchema = z.object({
  purpose: textSchema,
  dice: textSchema,
  shown: z.union([z.number(), z.enum(['pass', 'fail'])]),
  faces: z.array(z.number()).optional(),
});

const eventSchema = plainDataSchema.pipe(
  z.object({
    type: textSchema,
    system: textSchema,
    name: textSchema.optional(),
    rolls: z.array(rollSchema).optional(),
  }),
);

/** Its rule set has the schema for the rest. */
const creatureSchema = z.object({ system: textSchema });
const bodySchemas = new WeakMap<object, z.ZodType>();

const afflictionSchema = z.object({
  label: textSchema,
  timer: z.object({ until: textSchema, left: z.number().min(0) }).optional(),
});

/** What JavaScript writes in place of a value that is missing or of the wrong kind. */
const GAPS = /undefined|NaN|\[object /g;

/** Only an event's rule set knows what it should hold, so a missing part is found by the gap that it leaves. */
function worded<Words>(event: GameEvent, word: (event: GameEvent) => Words): Words {
  const words = relyingOn('event', () => word(checked('event', eventSchema, event)));
  const gaps = JSON.stringify(words).match(GAPS) ?? [];
  // A character may be called "undefined".
  if (gaps.some((gap) => !JSON.stringify(event).includes(gap))) throw notAsGiven('event');
  return words;
}

/** An event as a GM would say it aloud. */
export function sentence(event: GameEvent): string {
  return worded(event, events.sentence);
}

/** The dice, bonuses and target behind an event, a line each. */
export function workingOf(event: GameEvent): string[] {
  return worded(event, events.workingOf);
}

/** The rules and rulings that an event rests on. */
export function basisOf(event: GameEvent): events.Basis[] {
  return worded(event, events.basisOf);
}

/** What ails a character, worst first. `rules` and `now` are its state's `rules` and `clock`. */
export function afflictionsOf(creature: Creature, rules: Rules | string, now: number): status.Affliction[] {
  const game = ruleSetOf(checked('creature', creatureSchema, creature));
  const inForce = rulesIn(rules);
  if (inForce.system !== game.id) throw new InvalidValue(['creature'], 'it belongs to another rule set');
  if (!bodySchemas.has(game)) bodySchemas.set(game, z.object(game.bodySchema.shape));
  return status.afflictionsOf(
    checked('creature', bodySchemas.get(game)!, creature),
    inForce,
    checked('now', moment, now),
  );
}

/** An affliction in a few words, with its timer. */
export function afflictionText(affliction: status.Affliction): string {
  return status.afflictionText(checked('affliction', afflictionSchema, affliction));
}
