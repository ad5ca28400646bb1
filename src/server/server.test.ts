import { once } from 'node:events';
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { startingState } from '../../tests/support/arbitraries.ts';
import { temporaryFolder } from '../../tests/support/folder-backend.ts';
import { newCampaign } from '../campaign/journal/campaign.ts';
import { MOST_SAVE_BYTES } from '../campaign/save/header.ts';
import { writeSave } from '../campaign/save/write-save.ts';
import { startServer } from './server.ts';

const SAVE = writeSave(newCampaign(startingState('under')));
let root;
let server;

function start(options = {}) {
  return startServer({
    dataFolder: join(root, 'data'),
    appFolder: join(root, 'app'),
    ports: [0],
    ...options,
  });
}

async function restart(options) {
  await server.close();
  server = await start(options);
}

beforeEach(async () => {
  root = temporaryFolder();
  mkdirSync(join(root, 'app/assets'), { recursive: true });
  const page = '<head><link rel="manifest" href="m"></head>';
  const files = { 'index.html': page, 'sw.js': '', 'assets/main.js': 'main' };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(root, 'app', name), content);
  server = await start();
  await server.data.create('mine', SAVE);
});

afterEach(() => server.close());

/** Unlike fetch, this sends a path and a Host exactly as they are given. */
async function send(line, { key = server.access.key, headers = {}, body = undefined } = {}) {
  const [method, path] = line.split(' ');
  const all = { ...(key && { authorization: `Bearer ${key}` }), ...headers };
  const sent = request({ host: '127.0.0.1', port: server.port, method, path, headers: all, agent: false });
  const [response] = await once(sent.end(body), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

const statusOf = async (...args) => (await send(...args)).status;

function socketWith(key, options = {}) {
  return new WebSocket(`ws://127.0.0.1:${server.port}/api/campaigns/mine/revisions`, key, options);
}

test('it listens on loopback alone', () => {
  expect(server.host).toBe('127.0.0.1');
});

test.each([
  'POST /api/sign-in',
  'GET /api/campaigns',
  'GET /api/campaigns/mine',
  'PUT /api/campaigns/other',
  'DELETE /api/campaigns/mine',
  'GET /api/campaigns/mine/backup',
  'POST /api/campaigns/mine/check',
  'GET /api/campaigns/mine/backup-ahead',
  'GET /api/campaigns/mine/backups/one',
  'POST /api/campaigns/mine/backups/one/dismiss',
  'POST /api/campaigns/mine/steps',
  'GET /api/campaigns/mine/pictures',
  'GET /api/campaigns/mine/pictures/p',
  'PUT /api/campaigns/mine/pictures/p',
])('%s needs the key', async (line) => {
  for (const key of ['', 'x', server.access.key.slice(0, -1), `${server.access.key}x`]) {
    const { status, body } = await send(line, { key });
    expect([status, body]).toEqual([401, expect.stringContaining('address that Hotzone printed')]);
  }
});

test('the socket needs the key and our own origin, and reports each revision', async () => {
  await expect(once(socketWith('wrong'), 'open')).rejects.toThrow('401');
  await expect(once(socketWith(server.access.key, { origin: 'http://other.test' }), 'open')).rejects.toThrow(
    '403',
  );
  const socket = socketWith(server.access.key);
  expect(String((await once(socket, 'message'))[0])).toBe('2');
  server.data.open('mine').append([{ id: 'a', change: { type: 'pending', pending: null } }]);
  expect(String((await once(socket, 'message'))[0])).toBe('3');
  socket.send('too much');
  expect((await once(socket, 'close'))[0]).toBe(1009);
});

test('the key outlives a restart, is for its owner only, and differs between folders', async () => {
  const { key } = server.access;
  const path = join(root, 'data/gm-key');
  expect([statSync(path).mode & 0o077, statSync(join(root, 'data')).mode & 0o077]).toEqual([0, 0]);
  chmodSync(path, 0o644);
  await restart();
  expect([server.access.key, statSync(path).mode & 0o077]).toEqual([key, 0]);
  writeFileSync(path, '');
  await restart();
  expect(server.access.key).toMatch(/^[\w-]{24}$/);
  expect(server.access.key).not.toBe(key);
});

test('a ticket is good for one sign-in, soon, and for nothing else', async () => {
  const key = server.access.newTicket();
  expect(await statusOf('GET /api/campaigns', { key })).toBe(401);
  const { body, headers } = await send('POST /api/sign-in', { key });
  expect([JSON.parse(body).key, headers['set-cookie']]).toEqual([server.access.key, undefined]);
  expect(await statusOf('POST /api/sign-in', { key })).toBe(401);
  const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() - 3_600_000);
  const old = server.access.newTicket();
  now.mockRestore();
  expect(await statusOf('POST /api/sign-in', { key: old })).toBe(401);
});

test('a foreign Host or Origin is refused, even with the key', async () => {
  const { port } = server;
  for (const host of [`other.test:${port}`, `localhost.other.test:${port}`, `${hostname()}.local:${port}`])
    for (const line of ['GET /', 'GET /api/campaigns'])
      expect(await statusOf(line, { headers: { host } })).toBe(403);
  for (const origin of ['http://other.test', 'null', `http://127.0.0.1:${port + 1}`])
    expect(await statusOf('DELETE /api/campaigns/mine', { headers: { origin } })).toBe(403);
  const headers = { host: `localhost:${port}`, origin: `http://localhost:${port}` };
  expect(await statusOf('GET /api/campaigns/mine', { headers })).toBe(200);
});

test('a request that is too large is refused before it is read', async () => {
  const headers = { 'content-length': MOST_SAVE_BYTES + 1 };
  expect(await statusOf('PUT /api/campaigns/big', { headers })).toBe(413);
});

test('a flood is slowed, and one without the key does not slow the GM', async () => {
  await restart({ rate: { burst: 3, perSecond: 0.0001 } });
  for (const key of ['', server.access.key]) {
    const statuses = [];
    for (let nth = 0; nth < 4; nth++) statuses.push(await statusOf('GET /', { key }));
    expect(statuses).toEqual([200, 200, 200, 429]);
  }
});

test('no path leads out of the data folder or the app', async () => {
  for (const line of [
    'GET /api/campaigns/mine/pictures/..%2F..%2F..%2Fgm-key',
    'GET /api/campaigns/..%2Fcampaigns%2Fmine',
    'PUT /api/campaigns/..%2F..%2Fout',
    'PUT /api/campaigns/mine/pictures/..%2F..%2F..%2F..%2Fout',
    'PUT /api/campaigns/..%5C..%5Cout',
    'DELETE /api/campaigns/..%2Fcampaigns%2Fmine',
  ])
    expect(await statusOf(line, { body: line.startsWith('PUT') ? SAVE : undefined }), line).toBe(400);
  for (const up of ['../../', '..%2F..%2F', '%2e%2e/%2e%2e/', '..%5C..%5C'])
    expect([400, 404]).toContain(await statusOf(`GET /assets/${up}data/gm-key`, { key: '' }));
  expect(readdirSync(root).sort()).toEqual(['app', 'data']);
});

test('the page is marked as served, under a strict policy', async () => {
  const { body, headers } = await send('GET /', { key: '' });
  expect(body).toBe('<head><meta name="hotzone-server"></head>');
  expect(headers['content-security-policy']).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
  expect(headers['content-security-policy']).not.toMatch(/unsafe|\*|http/);
  expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'no-referrer' });
  expect(await send('GET /assets/main.js')).toMatchObject({
    body: 'main',
    headers: { 'cache-control': expect.stringContaining('immutable') },
  });
});

test('a stored picture is never served as a page or a script, and is never cached', async () => {
  const body = '<script>alert(1)</script>';
  await send('PUT /api/campaigns/mine/pictures/p', { body, headers: { 'content-type': 'text/html' } });
  expect(await send('GET /api/campaigns/mine/pictures/p')).toMatchObject({
    body,
    headers: {
      'content-type': 'application/octet-stream',
      'content-disposition': 'attachment',
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    },
  });
});

test('malformed changes and saves are refused, and change nothing', async () => {
  const offer = (change, id = 'a') => JSON.stringify({ revision: 2, after: '1', changes: [{ id, change }] });
  const cancel = { type: 'pending', pending: null };
  for (const body of [
    '{',
    '[]',
    offer({ type: 'other' }),
    offer({ ...cancel, pending: {} }),
    offer(cancel, 'é'),
  ])
    expect(await statusOf('POST /api/campaigns/mine/steps?format=2', { body })).toBe(400);
  expect(await statusOf('PUT /api/campaigns/new', { body: 'junk' })).toBe(400);
  expect(readFileSync(server.data.folderOf('mine').save).equals(SAVE)).toBe(true);
  expect(server.data.ids()).toEqual(['mine']);
});

test('a busy port is named, or passed over when there are others to try', async () => {
  const dataFolder = join(root, 'second');
  await expect(start({ dataFolder, ports: [server.port] })).rejects.toThrow(`port ${server.port} is in use`);
  const second = await start({ dataFolder, ports: [server.port, 0] });
  expect(second.port).not.toBe(server.port);
  await second.close();
});
