import { Refusal } from '../../base/refusal.ts';
import type { Answer } from '../../campaign/dice-source.ts';
import { HEARTBEAT_MS, type PhoneState } from '../../campaign/players/phone.ts';
import { updated } from '../../campaign/players/update.ts';
import { randomId } from '../storage/random-id.ts';

const PHONE_ITEM = 'hotzone-phone';
const RECONNECT_MS = 1000;
const SILENCE_MS = 2.5 * HEARTBEAT_MS;
/** A big map may take longer than a heartbeat to arrive, so each try that hears nothing doubles the wait, up to this. */
const LONGEST_SILENCE_MS = 8 * SILENCE_MS;

export interface LinkState {
  held: PhoneState | null;
  status: 'live' | 'connecting' | 'revoked';
}

/** A player's connection to the server, which mends itself. */
export class PhoneLink {
  readonly #pass: string;
  #state: LinkState = { held: null, status: 'connecting' };
  #listener: (() => void) | undefined;
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #patience = SILENCE_MS;

  constructor(key: string) {
    const phone = localStorage.getItem(PHONE_ITEM) ?? (randomId() + randomId()).padEnd(16, '-');
    localStorage.setItem(PHONE_ITEM, phone);
    this.#pass = `${key}.${phone}`;
  }

  snapshot = (): LinkState => this.#state;

  /** It is connected for as long as it is subscribed to. */
  subscribe = (listener: () => void): (() => void) => {
    const stopped = new AbortController();
    this.#listener = listener;
    // A phone that has slept may not know that its socket is dead.
    document.addEventListener('visibilitychange', () => document.hidden || this.#connect(), stopped);
    addEventListener('online', () => this.#connect(), stopped);
    this.#connect();
    return () => {
      stopped.abort();
      this.#drop();
    };
  };

  choose(who: string): Promise<unknown> {
    return this.#ask(`seats/${encodeURIComponent(who)}`, { method: 'PUT' });
  }

  leave(who: string): Promise<unknown> {
    return this.#ask(`seats/${encodeURIComponent(who)}`, { method: 'DELETE' });
  }

  /** With `typed` null, the dice are rolled for the player. Gives what they showed. */
  async answer(who: string, ticket: string, typed: string | null): Promise<Answer[]> {
    const body = JSON.stringify({ ticket, typed });
    const signal = AbortSignal.timeout(SILENCE_MS);
    return (
      await this.#ask(`seats/${encodeURIComponent(who)}/answer`, { method: 'POST', body, signal })
    ).json();
  }

  picture = async (id: string): Promise<Blob> =>
    (await this.#ask(`pictures/${encodeURIComponent(id)}`)).blob();

  async #ask(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = { Authorization: `Bearer ${this.#pass}` };
    const response = await fetch(`players/${path}`, { ...init, headers }).catch(() => undefined);
    if (response?.ok) return response;
    if (response?.status === 401) {
      this.#drop();
      this.#set({ held: null, status: 'revoked' });
    }
    const { code, message } = (await response?.json().catch(() => undefined)) ?? {};
    throw new Refusal(code ?? 'blocked', message ?? 'The GM’s computer is not answering. Try again.');
  }

  #set(state: Partial<LinkState>): void {
    this.#state = { ...this.#state, ...state };
    this.#listener?.();
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
  }

  #connectAfter(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#set({ status: 'connecting' });
      if (this.#socket?.readyState === WebSocket.OPEN)
        this.#patience = Math.min(2 * this.#patience, LONGEST_SILENCE_MS);
      this.#connect();
    }, ms);
  }

  #connect(): void {
    this.#drop();
    const socket = new WebSocket(
      new URL('players/view', location.href).href.replace(/^http/, 'ws'),
      this.#pass,
    );
    this.#socket = socket;
    this.#connectAfter(this.#patience);
    socket.onmessage = ({ data }) => {
      this.#patience = SILENCE_MS;
      this.#connectAfter(SILENCE_MS);
      // A connection's first update replaces everything.
      if (data) this.#set({ held: updated(this.#state.held, JSON.parse(data)), status: 'live' });
    };
    socket.onclose = () => {
      this.#set({ status: 'connecting' });
      this.#connectAfter(RECONNECT_MS);
      // A browser does not say why a socket was refused. If the link is revoked, asking for it shows that.
      this.#ask('link').catch(() => {});
    };
  }
}
