import { Refusal } from '../../base/refusal.ts';
import type { Answer } from '../../campaign/dice-source.ts';
import { HEARTBEAT_MS, type PhoneState } from '../../campaign/players/phone.ts';
import { updated } from '../../campaign/players/update.ts';
import { liveSocket } from '../storage/live-socket.ts';
import { randomId } from '../storage/random-id.ts';
import type { LoadPicture } from './picture-tiles.ts';

const PHONE_ITEM = 'hotzone-phone';
const SILENCE_MS = 2.5 * HEARTBEAT_MS;
/** A big map may take longer than a heartbeat to arrive, so each try that hears nothing doubles the wait, up to this. */
const LONGEST_SILENCE_MS = 8 * SILENCE_MS;

export interface LinkState {
  held: PhoneState | null;
  status: 'live' | 'connecting' | 'revoked';
  /** It is new each time that the phone is back in touch. */
  connection: string;
}

/** A player's connection to the server. */
export class PhoneLink {
  readonly #pass: string;
  #state: LinkState = { held: null, status: 'connecting', connection: '' };
  #listener: (() => void) | undefined;
  #connection = new AbortController();
  /** It has no heartbeat, so it starts afresh whenever the view's socket is found dead. */
  #pictureSocket: ReturnType<typeof liveSocket> | undefined;

  constructor(key: string) {
    const phone = localStorage.getItem(PHONE_ITEM) ?? (randomId() + randomId()).padEnd(16, '-');
    localStorage.setItem(PHONE_ITEM, phone);
    this.#pass = `${key}.${phone}`;
  }

  snapshot = (): LinkState => this.#state;

  /** It is connected for as long as it is subscribed to. */
  subscribe = (listener: () => void): (() => void) => {
    this.#listener = listener;
    this.#connection = new AbortController();
    this.#connect(this.#connection.signal);
    return () => this.#connection.abort();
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
    // The players' oldest browsers have no AbortSignal.timeout.
    const patience = new AbortController();
    setTimeout(() => patience.abort(), SILENCE_MS);
    const { signal } = patience;
    return (
      await this.#ask(`seats/${encodeURIComponent(who)}/answer`, { method: 'POST', body, signal })
    ).json();
  }

  picture: LoadPicture = (onMessage, signal) => {
    const socket = liveSocket('players/picture', this.#pass, signal);
    socket.binaryType = 'arraybuffer';
    socket.onmessage = ({ data }) => onMessage(new Uint8Array(data));
    this.#pictureSocket = socket;
    signal.addEventListener('abort', () => {
      if (this.#pictureSocket === socket) this.#pictureSocket = undefined;
    });
  };

  async portrait(id: string): Promise<Blob> {
    return (await this.#ask(`portraits/${encodeURIComponent(id)}`)).blob();
  }

  async #ask(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = { Authorization: `Bearer ${this.#pass}` };
    const response = await fetch(`players/${path}`, { ...init, headers }).catch(() => undefined);
    if (response?.ok) return response;
    if (response?.status === 401) {
      this.#connection.abort();
      this.#set({ held: null, status: 'revoked' });
    }
    const { code, message } = (await response?.json().catch(() => undefined)) ?? {};
    throw new Refusal(code ?? 'blocked', message ?? 'The GM’s computer is not answering. Try again.');
  }

  #set(state: Partial<LinkState>): void {
    this.#state = { ...this.#state, ...state };
    this.#listener?.();
  }

  #connect(signal: AbortSignal): void {
    const socket = liveSocket('players/view', this.#pass, signal);
    // The server sends a heartbeat, so a socket that stays silent is dead.
    let patience = SILENCE_MS;
    let silence: ReturnType<typeof setTimeout> | undefined;
    const awaitMessage = (): void => {
      clearTimeout(silence);
      silence = setTimeout(() => {
        patience = Math.min(2 * patience, LONGEST_SILENCE_MS);
        socket.reconnect();
        this.#pictureSocket?.reconnect();
      }, patience);
    };
    let connection = '';
    socket.onopen = () => {
      connection = randomId();
      awaitMessage();
    };
    socket.onmessage = ({ data }) => {
      patience = SILENCE_MS;
      awaitMessage();
      // A connection's first update replaces everything.
      if (data) this.#set({ held: updated(this.#state.held, JSON.parse(data)), status: 'live', connection });
    };
    socket.onclose = () => {
      clearTimeout(silence);
      if (signal.aborted) return;
      this.#set({ status: 'connecting' });
      // A browser does not say why a socket was refused. If the link is revoked, asking for it shows that.
      this.#ask('link').catch(() => {});
    };
  }
}
