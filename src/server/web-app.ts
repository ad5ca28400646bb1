import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { Refusal, type RefusalCode } from '../base/refusal.ts';
import type { DataFolder } from './data-folder.ts';
import { systemCause } from './disk.ts';
import type { GmAccess } from './gm-access.ts';
import { gmRoutes } from './gm-routes.ts';
import { type Env, ownSiteOnly, type Rate, rateLimit, safeHeaders } from './guards.ts';
import { playersRoutes, sharingRoutes } from './players-routes.ts';
import type { SharingSwitch } from './sharing-switch.ts';

export interface WebAppOptions {
  data: DataFolder;
  access: GmAccess;
  appFolder: string;
  ruleModules?: readonly string[] | undefined;
  sharing: SharingSwitch;
  rate?: Rate | undefined;
}

/** Twenty players opening the app on one machine at one moment stay inside this. */
const RATE: Rate = { burst: 2000, perSecond: 500 };

const STATUSES: Partial<Record<RefusalCode, ContentfulStatusCode>> = {
  'unknown-name': 404,
  'not-allowed': 409,
  'too-large': 413,
};

export function webApp({
  data,
  access,
  appFolder,
  ruleModules = [],
  sharing,
  rate = RATE,
}: WebAppOptions): Hono<Env> {
  const app = new Hono<Env>();
  // The GM has an allowance apart, which a flood from someone else on the same machine cannot use up.
  const [gmRate, othersRate] = [rateLimit(rate), rateLimit(rate)];
  app.use(
    safeHeaders,
    ownSiteOnly(() => sharing.audience !== undefined),
  );
  app.use((context, next) => {
    context.header('Cache-Control', 'no-store');
    return (access.allows(context) ? gmRate : othersRate)(context, next);
  });
  app.route('/api', gmRoutes(data, access).route('/sharing', sharingRoutes(sharing)));
  app.route('/players', playersRoutes(sharing));
  app.route('/', pageRoutes(appFolder, ruleModules));
  app.onError((error, context) => {
    if (error instanceof Refusal)
      return context.json({ code: error.code, message: error.message }, STATUSES[error.code] ?? 400);
    const cause = systemCause(error);
    if (!cause) console.error(error);
    // Only the GM is told about the machine.
    const detail =
      cause && access.allows(context) ? `Hotzone cannot save in ${data.path}: ${cause}.` : undefined;
    return context.json({ code: 'not-allowed', message: detail ?? 'Hotzone could not do that.' }, 500);
  });
  return app;
}

/** Tells the app that its campaigns are on this server, so that it never turns to the browser's storage. */
const MARK = '<meta name="hotzone-server">';
/** For files that are named for their content. */
const KEEP_FOR_GOOD = 'max-age=31536000, immutable';

/** The built app, which holds no secrets. Its manifest is only for the static build. */
function pageRoutes(appFolder: string, ruleModules: readonly string[]): Hono<Env> {
  const routes = new Hono<Env>();
  routes.on('GET', ['/', '/index.html'], async (context) => {
    const page = await readFile(join(appFolder, 'index.html'), 'utf8');
    return context.html(page.replace(/<link rel="manifest"[^>]*>/, '').replace('</head>', `${MARK}</head>`));
  });
  // The browser keeps a module, so that a worker can still load it once the server has gone.
  const modulePaths = ruleModules.map(
    (text) => `/rule-modules/${createHash('sha256').update(text).digest('hex')}.js`,
  );
  routes.get('/rule-modules.json', (context) => context.json(modulePaths));
  modulePaths.forEach((path, index) => {
    routes.get(path, (context) =>
      context.body(ruleModules[index]!, 200, {
        'Content-Type': 'text/javascript; charset=utf-8',
        'Cache-Control': KEEP_FOR_GOOD,
      }),
    );
  });
  routes.get('/assets/*', async (context, next) => {
    await next();
    if (context.res.ok) context.header('Cache-Control', KEEP_FOR_GOOD);
  });
  routes.on(
    'GET',
    ['/assets/*', '/icons/*', '/sw.js', '/browser-check.js'],
    serveStatic({ root: appFolder }),
  );
  return routes;
}
