import type { Context } from 'hono';
import { isSameKey, newKey } from './keys.ts';

const TICKET_MS = 2 * 60_000;

/** A browser cannot set headers on a WebSocket, so there the key goes as the name of its protocol. */
export function keyOf({ req }: Context): string {
  return req.header('authorization')?.replace(/^Bearer /, '') ?? req.header('sec-websocket-protocol') ?? '';
}

/** Who may act as the GM. No cookie is used, as a browser would send it to every port of this machine. */
export class GmAccess {
  readonly key: string;
  #ticket: { text: string; until: number } | undefined;

  constructor(key: string) {
    this.key = key;
  }

  allows(context: Context): boolean {
    return isSameKey(keyOf(context), this.key);
  }

  /** Stands in for the key, once, where other users could read it: on the command line that opens a browser. */
  newTicket(): string {
    this.#ticket = { text: newKey(), until: Date.now() + TICKET_MS };
    return this.#ticket.text;
  }

  /** Whether a request carries the ticket, which is then used up. */
  redeems(context: Context): boolean {
    const ticket = this.#ticket;
    if (!ticket || Date.now() > ticket.until || !isSameKey(keyOf(context), ticket.text)) return false;
    this.#ticket = undefined;
    return true;
  }
}
