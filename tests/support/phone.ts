import { once } from 'node:events';
import { type ClientOptions, WebSocket } from 'ws';
import type { PhoneState } from '../../src/campaign/players/phone.ts';
import { readTileMessage } from '../../src/campaign/players/tile-message.ts';
import { updated } from '../../src/campaign/players/update.ts';

/** A player's phone without the browser. */
export class TestPhone {
  readonly origin: string;
  readonly pass: string;
  socket!: WebSocket;
  held!: PhoneState;
  /** Every byte that its socket has been sent. */
  received = '';

  constructor(origin: string, key: string, name: string) {
    this.origin = origin;
    this.pass = `${key}.${name.padEnd(16, '-')}`;
  }

  async connect(options: ClientOptions = {}) {
    this.socket = new WebSocket(`${this.origin.replace('http', 'ws')}/players/view`, this.pass, options);
    this.socket.on('message', (data) => {
      this.received += data;
      if (String(data)) this.held = updated(this.held, JSON.parse(String(data)))!;
    });
    await once(this.socket, 'message');
    return this;
  }

  /** Opens the socket that the map's picture comes on. */
  async watchPicture() {
    const socket = new WebSocket(`${this.origin.replace('http', 'ws')}/players/picture`, this.pass);
    const messages: ReturnType<typeof readTileMessage>[] = [];
    socket.on('message', (data: Buffer) => messages.push(readTileMessage(new Uint8Array(data))));
    const until = async (isSo: () => unknown) => {
      while (!isSo()) await once(socket, 'message');
    };
    await until(() => messages.length > 0);
    return { socket, messages, until };
  }

  async until(isSo: (held: PhoneState) => unknown) {
    while (!isSo(this.held)) await once(this.socket, 'message');
  }

  ask(method: string, path: string, body?: unknown) {
    const headers = { authorization: `Bearer ${this.pass}` };
    return fetch(`${this.origin}/players/${path}`, { method, headers, body: JSON.stringify(body) });
  }
}
