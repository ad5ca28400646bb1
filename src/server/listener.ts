import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { WebSocketServer } from 'ws';
import { Refusal } from '../base/refusal.ts';

const LOOPBACK = '127.0.0.1';
const EVERY_NETWORK = '0.0.0.0';

type Fetch = NonNullable<Parameters<typeof createAdaptorServer>[0]['fetch']>;

export function isFromThisMachine({ remoteAddress }: Socket): boolean {
  return remoteAddress === LOOPBACK;
}

/** The port that Hotzone answers on. It can be opened to the local network, and shut again, while it is in use. */
export class Listener {
  port = 0;
  /** The address that it listens on. */
  host = LOOPBACK;
  readonly #fetch: Fetch;
  readonly #connections = new Set<Socket>();
  #server: Server | undefined;

  constructor(fetch: Fetch) {
    this.#fetch = fetch;
  }

  /** Takes the first of `ports` that is free. */
  async open(ports: readonly number[], isShared: boolean): Promise<void> {
    // Clients have nothing to say on a socket.
    const websocket = { server: new WebSocketServer({ noServer: true, maxPayload: 1 }) };
    const server = createAdaptorServer({ fetch: this.#fetch, websocket }) as Server;
    server.on('connection', (socket) => {
      this.#connections.add(socket);
      socket.on('close', () => this.#connections.delete(socket));
    });
    const host = isShared ? EVERY_NETWORK : LOOPBACK;
    await listen(server, host, ports);
    [this.#server, this.host, this.port] = [server, host, (server.address() as AddressInfo).port];
  }

  /** Listens afresh on the same port. This machine's own connections carry on, so the GM's table notices nothing. */
  async reopen(isShared: boolean): Promise<void> {
    this.#server?.close();
    try {
      await this.open([this.port], isShared);
    } catch (error) {
      // Whatever went wrong, the GM must still be able to save.
      await this.open([this.port], false);
      throw error;
    }
    if (isShared) return;
    for (const socket of this.#connections) if (!isFromThisMachine(socket)) socket.destroy();
  }

  close(): void {
    this.#server?.close();
    for (const socket of this.#connections) socket.destroy();
  }
}

async function listen(server: Server, host: string, ports: readonly number[]): Promise<void> {
  let cause: string | undefined;
  for (const port of ports) {
    try {
      await once(server.listen(port, host), 'listening');
      return;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
      cause ??= code === 'EACCES' ? 'is not open to this user' : 'is in use by another program';
    }
  }
  throw new Refusal(
    'not-allowed',
    `port ${ports[0]} ${cause}. Choose another with --port, or any with --port 0.`,
  );
}
