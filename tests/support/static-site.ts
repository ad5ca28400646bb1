import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { BUILD } from './build.ts';

const SUB_PATH = '/games/hotzone';

export interface StaticSite {
  address: string;
  stop(): void;
}

/** Serves the static build as any web host would. */
export async function serveStaticSite(): Promise<StaticSite> {
  const root = join(BUILD, 'dist/app');
  const files = serveStatic({ root, rewriteRequestPath: (path) => path.slice(SUB_PATH.length) });
  const { fetch } = new Hono().get(`${SUB_PATH}/*`, files);
  const server = serve({ fetch, port: 0, hostname: '127.0.0.1', overrideGlobalObjects: false }) as Server;
  await once(server, 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`,
    stop: () => server.close().closeAllConnections(),
  };
}
