import { Hono } from 'hono';
import { expect, test, vi } from 'vitest';
import { ownSiteOnly, rateLimit, sizeLimit } from './guards.ts';

vi.mock('node:os', () => ({
  hostname: () => 'Table.home',
  networkInterfaces: () => ({ wifi: [{ address: '192.0.2.7', family: 'IPv4', internal: false }] }),
}));

/** No socket is opened: requests go straight to the handler. */
function behind(guard) {
  const app = new Hono().use(guard).all('/', async (context) => context.text(await context.req.text()));
  return async (init, remoteAddress) =>
    (await app.request('/', init, { incoming: { socket: { remoteAddress } } })).status;
}

test.each([
  [false, [403, 403, 403, 403]],
  [true, [200, 200, 403, 403]],
])('the machine’s network names are accepted only when shared (%s)', async (isShared, statuses) => {
  const statusOf = behind(ownSiteOnly(() => isShared));
  const hosts = ['192.0.2.7:4686', 'table.local:4686', '192.0.2.8:4686', 'table.local.other.test'];
  expect(await Promise.all(hosts.map((host) => statusOf({ headers: { host } })))).toEqual(statuses);
});

test('a body that does not declare its size is limited too', async () => {
  const statusOf = behind(sizeLimit(10));
  const streaming = (length) => ({
    method: 'POST',
    body: new Blob(['x'.repeat(length)]).stream(),
    duplex: 'half',
  });
  expect([await statusOf(streaming(10)), await statusOf(streaming(11))]).toEqual([200, 413]);
});

test('each device has its own allowance, which comes back with time', async () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  const statusOf = behind(rateLimit({ burst: 1, perSecond: 1 }));
  expect([await statusOf({}, 'a'), await statusOf({}, 'a'), await statusOf({}, 'b')]).toEqual([
    200, 429, 200,
  ]);
  now.mockReturnValue(60_000);
  expect([await statusOf({}, 'a'), await statusOf({}, 'a')]).toEqual([200, 429]);
});
