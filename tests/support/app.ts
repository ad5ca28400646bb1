/**
 * The fixtures for browser tests. Import `test` and `expect` from here.
 *
 *   test('...', async ({ page, server }) => { await page.goto(server.address); ... });
 *
 * - `server` serves the built app on a free port with an empty data folder: `address`, `origin`, `data`,
 *   `stop(signal?)`. It runs inside the test's process. `start(...flags)` brings it back as the built `hotzone`,
 *   and `test.use({ asCommand: true })` makes it that from the first.
 * - `staticSite` is the static build, under a sub-path of a plain file server: `address`, `stop()`.
 * - `watched(context)` holds a context that a test makes itself to the rule that the usual one is held to: any
 *   page error, breach of the content security policy, or request beyond loopback fails the test.
 *
 * Tests use `dist` as `npm run build` left it. To leave that alone, name a private folder under node_modules:
 *
 *   HOTZONE_BUILD=node_modules/.builds/mine npx playwright test tests/browser/storage.spec.ts
 *
 * That builds there first, without checking types, and keeps the results there too. HOTZONE_SKIP_BUILD=1 reuses it.
 */
import { type BrowserContext, test as base, expect } from '@playwright/test';
import { TestServer } from './server.ts';
import { type StaticSite, serveStaticSite } from './static-site.ts';

interface Fixtures {
  asCommand: boolean;
  server: TestServer;
  staticSite: StaticSite;
  watched: (context: BrowserContext) => BrowserContext;
}

export const test = base.extend<Fixtures>({
  asCommand: [false, { option: true }],
  server: async ({ asCommand }, use) => {
    const server = new TestServer();
    await use(await (asCommand ? server.start() : server.startHere()));
    await server.dispose();
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  staticSite: async ({}, use) => {
    const site = await serveStaticSite();
    await use(site);
    site.stop();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  watched: async ({}, use) => {
    const faults: string[] = [];
    const contexts: BrowserContext[] = [];
    await use((context) => {
      contexts.push(context);
      context.on('weberror', (fault) => faults.push(fault.error().stack || String(fault.error())));
      context.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) faults.push(message.text());
      });
      context.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith('http') && !['127.0.0.1', 'localhost'].includes(hostname))
          faults.push(`A request went to ${request.url()}`);
      });
      return context;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
  context: ({ context, watched }, use) => use(watched(context)),
});

export { expect };
