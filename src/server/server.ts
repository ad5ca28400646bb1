import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Refusal } from '../base/refusal.ts';
import type { Audience } from './audience.ts';
import { DataFolder } from './data-folder.ts';
import { systemCause } from './disk.ts';
import { lockFolder } from './folder-lock.ts';
import { GmAccess } from './gm-access.ts';
import type { Rate } from './guards.ts';
import { keyIn } from './keys.ts';
import { Listener } from './listener.ts';
import { SharingSwitch } from './sharing-switch.ts';
import { webApp } from './web-app.ts';

export interface ServerOptions {
  dataFolder: string;
  /** The built app. */
  appFolder: string;
  /** The source text of each rule module, for the app to run. They must have been registered here too. */
  ruleModules?: readonly string[];
  /** The first of these that is free is used. 0 stands for any free port. */
  ports: readonly number[];
  /** Listens on the local network from the start, as well as on loopback. */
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
  /** Present while it is shared. */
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
  const listener: Listener = new Listener((request, env) => app.fetch(request, env));
  const sharing = new SharingSwitch(data, listener);
  const app = webApp({ data, access, appFolder, ruleModules, sharing, rate });
  stopListening = (): void => {
    sharing.audience?.close();
    listener.close();
  };
  try {
    await sharing.start(ports, isShared);
  } catch (error) {
    await unlock();
    throw error;
  }
  return {
    port: listener.port,
    access,
    data,
    get host(): string {
      return listener.host;
    },
    get audience(): Audience | undefined {
      return sharing.audience;
    },
    async close(): Promise<void> {
      stopListening();
      data.backUpAll();
      await unlock();
    },
  };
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
