import * as z from 'zod';
import { LIMITS } from '../../base/limits.ts';
import { recordOf, wholeNumber } from '../../base/validate.ts';
import type { Orders } from '../../rules/types.ts';
import type { Creature } from '../state.ts';

/** The standing orders that are about the party as a whole. Every game has them, and a plan has none. */
export const PARTY_ORDERS = {
  /** Those to whom the order to rest does not apply. */
  notResting: z.array(z.string()).max(LIMITS.creatures).optional(),
  /** One of the game's actions, done each day to whoever is the sickest. */
  dailyCare: z
    .strictObject({
      action: z.string(),
      args: recordOf(z.unknown()).optional(),
      times: wholeNumber(1, LIMITS.dailyCare).optional(),
      /** It is left undone while this character is down, dead or away. */
      by: z.string().optional(),
    })
    .optional(),
};

export type PartyOrders = z.infer<z.ZodObject<typeof PARTY_ORDERS>>;
export type DailyCare = NonNullable<PartyOrders['dailyCare']>;

/** A wait's orders as one creature follows them. */
export function ordersFor({ id }: Creature, orders: Orders & PartyOrders): Orders {
  return orders.notResting?.includes(id) ? { ...orders, rest: false } : orders;
}
