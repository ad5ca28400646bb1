import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { createAdaptorServer } from '@hono/node-server';
import { WebSocketServer } from 'ws';
import { Refusal } from '../base/refusal.ts';
import { Audience } from './audience.ts';
import { DataFolder } from './data-folder.ts';
import { systemCause } from './disk.ts';
import { lockFolder } from './folder-lock.ts';
import { GmAccess } from './gm-access.ts';
import type { Rate } from './guards.ts';
import { keyIn } from './keys.ts';
import { webApp } from './web-app.ts';

export interface ServerOptions {
  dataFolder: string;
  /** The built app. */
  appFolder: string;
  /** The source text of each rule module, for the app to run. They must have been registered here too. */
  ruleModules?: readonly string[];
  /** The first of these that is free is used. 0 stands for any free port. */
  ports: readonly number[];
  /** Listens on the local network, as well as on loopback. */
  isShared?: boolean | undefined;
  rate?: Rate | undefined;
  /** Called if another server takes the folder, as it may from one that was suspended. This one has then stopped. */
  onDisplaced?: () => void;
}

export interface RunningServer {
  port: number;
  /** The address that it listens on. */
  host: string;
  access: GmAccess;
  data: DataFolder;
  /** Present when it is shared. */
  audience: Audience | undefined;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { appFolder, ruleModules, ports, isShared = false, rate } = options;
  if (!existsSync(join(appFolder, 'index.html')))
    throw new Refusal('not-allowed', `the app is missing from ${appFolder}. Build it with "npm run build".`);
  let stopListening = (): void => {};
  const { data, access, unlock } = await takeFolder(resolve(options.dataFolder), () => {
    stopListening();
    options.onDisplaced?.();
  });
  // Clients have nothing to say on a socket.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 1 });
  const audience = isShared ? await Audience.of(data) : undefined;
  const { fetch } = webApp({ data, access, appFolder, ruleModules, audience, rate });
  const server = createAdaptorServer({ fetch, websocket: { server: sockets } }) as Server;
  stopListening = (): void => {
    audience?.close();
    server.close();
    server.closeAllConnections();
    for (const socket of sockets.clients) socket.terminate();
  };
  try {
    await listen(server, isShared ? '0.0.0.0' : '127.0.0.1', ports);
  } catch (error) {
    await unlock();
    throw error;
  }
  const { port, address: host } = server.address() as AddressInfo;
  const close = async (): Promise<void> => {
    stopListening();
    data.backUpAll();
    await unlock();
  };
  return { port, host, access, data, audience, close };
}

async function takeFolder(
  path: string,
  onLost: () => void,
): Promise<{ data: DataFolder; access: GmAccess; unlock: () => Promise<void> }> {
  try {
    const data = new DataFolder(path);
    const unlock = await lockFolder(path, onLost);
    return { data, unlock, access: new GmAccess(keyIn(join(path, 'gm-key'))) };
  } catch (error) {
    const cause = systemCause(error);
    if (!cause) throw error;
    const advice = 'Put that right, or choose another folder with --data.';
    throw new Refusal('not-allowed', `campaigns cannot be saved in ${path}: ${cause}. ${advice}`);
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
