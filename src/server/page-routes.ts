import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import type { Env } from './guards.ts';

/** Tells the app that its campaigns are on this server, so that it never turns to the browser's storage. */
const MARK = '<meta name="hotzone-server">';

/** The built app, which holds no secrets. Its manifest is only for the static build. */
export function pageRoutes(appFolder: string, ruleModules: readonly string[]): Hono<Env> {
  const routes = new Hono<Env>();
  routes.on('GET', ['/', '/index.html'], async (context) => {
    const page = await readFile(join(appFolder, 'index.html'), 'utf8');
    return context.html(page.replace(/<link rel="manifest"[^>]*>/, '').replace('</head>', `${MARK}</head>`));
  });
  const modulePaths = ruleModules.map((_, index) => `/rule-modules/${index}.js`);
  routes.get('/rule-modules.json', (context) => context.json(modulePaths));
  modulePaths.forEach((path, index) => {
    routes.get(path, (context) =>
      context.body(ruleModules[index]!, 200, { 'Content-Type': 'text/javascript; charset=utf-8' }),
    );
  });
  routes.get('/assets/*', async (context, next) => {
    await next();
    // These are named for their content.
    if (context.res.ok) context.header('Cache-Control', 'max-age=31536000, immutable');
  });
  routes.on('GET', ['/assets/*', '/icons/*', '/sw.js'], serveStatic({ root: appFolder }));
  return routes;
}
