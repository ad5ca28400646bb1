import * as z from 'zod';
import { validateChanged } from '../../base/validate-changed.ts';
import { squareSchema } from '../../map/schema.ts';
import { preferencesSchema } from '../journal/campaign.ts';
import { type State, stateSchemaFor } from '../state.ts';

/** The ids of changes, campaigns and pictures. Each is safe as a file name and in an address. */
export const ID_PATTERN = /^[a-z0-9][a-z0-9-]{0,79}$/;

const count = z.int().min(0);
const events = z.array(z.looseObject({ type: z.string(), at: z.number() }));

const delta = z.looseObject({});

export const entrySchema = z.strictObject({
  from: z.number(),
  to: z.number(),
  command: z.looseObject({ do: z.string() }),
  events,
  delta,
  wait: z.strictObject({ part: z.enum(['start', 'stop', 'carry-on', 'end']), until: z.number() }).optional(),
  unseen: z.literal(true).optional(),
  landed: z.record(z.string(), squareSchema).optional(),
  made: z.record(z.string(), z.strictObject({ id: z.string(), name: z.string() })).optional(),
});

const pending = z
  .looseObject({
    task: z.union([z.object({ command: entrySchema.shape.command }), z.object({ correction: z.object({}) })]),
    preview: z.boolean(),
    typed: z.object({}),
    asks: z.array(z.object({ who: z.string(), dice: z.string(), nth: count, index: count, count })),
    events,
    parts: z.array(z.object({ place: count, title: z.string(), length: count })),
    changes: z.array(z.object({ lines: z.array(z.string()) })),
    dropped: z.array(z.string()),
    notes: z.array(z.string()),
    suggestedOrders: z.object({}).optional(),
  })
  .nullable();

/** The parts of a history that are on screen as soon as it opens. */
export const openWorkSchema = z.object({ pending, preferences: preferencesSchema });

export const changeSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('record'), entry: entrySchema, blank: z.literal(false).optional() }),
  z.strictObject({
    type: z.literal('rewrite'),
    runs: z.array(z.strictObject({ at: count, replaces: count, entries: z.array(entrySchema) })),
    ...{ rejoins: z.boolean(), delta, salt: count },
  }),
  z.strictObject({ type: z.literal(['undo', 'redo']), blank: z.boolean().optional() }),
  z.strictObject({ type: z.literal('pending'), pending }),
  z.strictObject({ type: z.literal('preferences'), preferences: preferencesSchema }),
]);

/** The outline of an `Offer`. It is for checking only: its output leaves keys out. */
export const offerSchema = z.strictObject({
  revision: count,
  after: z.string().nullable(),
  changes: z.array(z.strictObject({ id: z.string().regex(ID_PATTERN), change: changeSchema })),
});

/** Refuses a state that would not open once saved. It looks only at what differs from `before`, a good one. */
export function refuseUnsavable(before: State, after: State): void {
  validateChanged(stateSchemaFor(after), before, after);
}
