import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { applyChange, newCampaign } from '../src/campaign/journal/campaign.ts';
import { decide } from '../src/campaign/journal/intent.ts';
import { readSave } from '../src/campaign/save/read-save.ts';
import { writeSave } from '../src/campaign/save/write-save.ts';
import * as library from '../src/index.ts';
import { backupsIn } from '../src/server/backups.ts';
import { startingState } from './support/arbitraries.ts';
import { temporaryFolder } from './support/folder-backend.ts';
import { doing, ROUND } from './support/moves.ts';
import { HOTZONE, TestServer } from './support/server.ts';
import { copySampleFolder, outlineOf, sampleFile, sampleJson } from './support/stored-samples.ts';

const KILLS = Number(process.env.KILLS ?? 5);
/** A campaign that version 1 stored. */
const OLD = 'stopped-wait';
const isPosix = process.platform !== 'win32';
const isRoot = process.getuid?.() === 0;
/** Root ignores permissions unless it gives that power up. */
const AS_USER = isRoot ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : [];
const heedsPermissions =
  isPosix && (!isRoot || spawnSync(AS_USER[0], [...AS_USER.slice(1), 'true']).status === 0);

/** Starts a command that can write no file past so many blocks, as if the disk filled there. */
const withRoomFor = (blocks) => ['sh', '-c', `ulimit -f ${blocks}; exec "$@"`, 'sh'];
const withFault = (fault) => [
  'env',
  `DISK_FAULT=${fault}`,
  'NODE_OPTIONS=--import=./tests/support/faulty-disk.mjs',
];

let server;
beforeEach(() => {
  server = new TestServer();
});
afterEach(() => server.dispose());

/** A GM's tab, without the browser. */
class Client {
  constructor(id) {
    this.id = id;
  }

  async create() {
    const body = writeSave(newCampaign(startingState('under')));
    expect((await server.api(`campaigns/${this.id}`, { method: 'PUT', body })).status).toBe(204);
    return this.open();
  }

  async open() {
    const save = readSave(new Uint8Array(await (await server.api(`campaigns/${this.id}`)).arrayBuffer()));
    [this.campaign, this.ids] = [save.campaign, save.changes.map(({ id }) => id)];
    return this;
  }

  /** Gives the server's complaint, if it has one. */
  async act(intent) {
    const sent = { id: crypto.randomUUID(), change: decide(this.campaign, intent) };
    const body = JSON.stringify({ revision: this.ids.length, after: this.ids.at(-1), changes: [sent] });
    const answer = await (
      await server.api(`campaigns/${this.id}/steps?format=2`, { method: 'POST', body })
    ).json();
    if (answer.message) return answer.message;
    expect(answer).toEqual([]);
    this.campaign = applyChange(this.campaign, sent.change);
    this.ids.push(sent.id);
    return undefined;
  }
}

test(`killed ${KILLS} times in mid-save, it keeps every acknowledged action`, {
  timeout: 60_000 + KILLS * 20_000,
}, async () => {
  copySampleFolder(server.data);
  await server.start();
  const clients = await Promise.all(['a', 'b'].map((id) => new Client(id).create()));
  clients.push(await new Client(OLD).open());
  // Long lines and the states that they bring on keep the server writing for more of the time.
  const presets = (nth) => Array(100).fill({ name: `${nth}`.padEnd(100, 'x'), level: 1, band: 1 });
  const play = async (client) => {
    for (let nth = 0; ; nth++) {
      const intent = [ROUND, doing({ do: 'settings', presets: presets(nth) }), { type: 'undo' }][nth % 3];
      expect(await client.act(intent)).toBeUndefined();
    }
  };
  for (let kill = 0; kill < KILLS; kill++) {
    for (const client of clients) expect(await client.act(ROUND)).toBeUndefined();
    const playing = Promise.allSettled(clients.map(play));
    await sleep(10 + ((kill * 37) % 60));
    await server.stop('SIGKILL');
    // Only the lost connection may have stopped them.
    for (const { reason } of await playing) expect(reason).toBeInstanceOf(TypeError);
    await server.start();
    for (const client of clients) {
      const { ids: known, campaign } = client;
      await client.open();
      if (client.ids.length === known.length) expect(client.campaign.state).toEqual(campaign.state);
      expect(client.ids.slice(0, known.length)).toEqual(known);
      expect(client.ids.length).toBeLessThanOrEqual(known.length + 1);
    }
  }
});

const OLD_SAVE = sampleFile(`data/campaigns/${OLD}/campaign.hotzone`);

async function expectUpgradedWhole() {
  const client = await new Client(OLD).open();
  expect(outlineOf(client.campaign, library)).toMatchObject(sampleJson('outlines.json').folder[OLD]);
  expect(await client.act(ROUND)).toBeUndefined();
  const folder = join(server.data, 'campaigns', OLD);
  expect(readdirSync(folder).sort()).toEqual(['backups', 'campaign.hotzone', 'campaign.version-1.hotzone']);
  expect(readFileSync(join(folder, 'campaign.version-1.hotzone')).equals(OLD_SAVE)).toBe(true);
  expect((await new Client(OLD).open()).ids).toEqual(client.ids);
}

test.runIf(isPosix).each([
  [1, 'half-way through the copy'],
  [2, 'before the copy has its name'],
  [3, 'half-way through the new save'],
  [4, 'before the new save has its name'],
  [5, 'just after that'],
])('a kill at step %i of an upgrade, %s, loses nothing', async (step) => {
  copySampleFolder(server.data);
  server.launcher = [...withFault('kill'), `KILL_AT=${step}`];
  await server.start();
  await expect(new Client(OLD).open()).rejects.toThrow(TypeError);
  await server.stop('SIGKILL');
  server.launcher = [];
  await server.start();
  await expectUpgradedWhole();
});

test.runIf(isPosix)(
  'with no room to upgrade it, a campaign opens, and is not written to until there is',
  async () => {
    copySampleFolder(server.data);
    server.launcher = withRoomFor(1);
    await server.start();
    expect(await (await new Client(OLD).open()).act(ROUND)).toContain(`cannot save in ${server.data}`);
    expect(readFileSync(join(server.data, 'campaigns', OLD, 'campaign.hotzone')).equals(OLD_SAVE)).toBe(true);
    await server.stop();
    server.launcher = [];
    await server.start();
    await expectUpgradedWhole();
  },
);

test('a page from version 1 is told to reload, and writes nothing', async () => {
  copySampleFolder(server.data);
  await server.start();
  const { ids } = await new Client(OLD).open();
  const changes = [{ id: 'old', change: { type: 'undo' } }];
  const body = JSON.stringify({ revision: ids.length, after: ids.at(-1), changes });
  const answer = await server.api(`campaigns/${OLD}/steps`, { method: 'POST', body });
  expect((await answer.json()).message).toContain('Reload');
  await expectUpgradedWhole();
});

test.runIf(isPosix)(
  'a write that runs out of room is refused whole, and play resumes once there is room',
  async () => {
    server.launcher = withRoomFor(40);
    await server.start();
    const client = await new Client('a').create();
    let complaint;
    while (!complaint) complaint = await client.act(ROUND);
    expect(complaint).toContain(`cannot save in ${server.data}`);
    await server.stop();
    server.launcher = [];
    await server.start();
    const known = client.ids;
    expect((await client.open()).ids).toEqual(known);
    expect(await client.act(ROUND)).toBeUndefined();
  },
);

test.runIf(isPosix)(
  'a picture or a campaign that runs out of room is refused, and leaves nothing',
  async () => {
    server.launcher = withRoomFor(40);
    await server.start();
    await new Client('a').create();
    const campaign = newCampaign(startingState('under'));
    const bodies = {
      'a/pictures/big': randomBytes(100_000),
      b: writeSave(campaign, [['big', randomBytes(100_000)]]),
    };
    for (const [path, body] of Object.entries(bodies)) {
      const { message } = await (await server.api(`campaigns/${path}`, { method: 'PUT', body })).json();
      expect(message).toContain(`cannot save in ${server.data}`);
    }
    for (const folder of ['a/pictures', 'b'])
      expect(readdirSync(join(server.data, 'campaigns', folder))).toEqual([]);
    expect(await (await server.api('campaigns')).json()).toMatchObject([{ id: 'a' }]);
  },
);

test.runIf(isPosix).each([
  ['--out', '--out "$OUT" --force'],
  ['a redirection', '--json > "$OUT.json"'],
])('the command fails when %s runs out of room, and the old file is whole', (_, ending) => {
  const [map, out] = ['map.txt', 'out.svg'].map((name) => join(server.data, name));
  writeFileSync(map, `${'.#'.repeat(40)}\n`.repeat(80));
  writeFileSync(out, 'the old one');
  const script = `ulimit -f 2; exec "$@" ${ending}`;
  const args = ['-c', script, 'sh', process.execPath, HOTZONE, 'field', map, '--source', '0,0:high'];
  const { status, stderr } = spawnSync('sh', args, { env: { ...process.env, OUT: out }, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining('file too large')]);
  expect(readFileSync(out, 'utf8')).toBe('the old one');
  expect(readdirSync(server.data).filter((name) => name.endsWith('.draft'))).toEqual([]);
});

test.runIf(isPosix)('a scanner that holds each file for a moment stops nothing', async () => {
  server.launcher = withFault('scanner');
  await server.start();
  await new Client('a').create();
  const statusOf = async (method, path, body) => (await server.api(path, { method, body })).status;
  expect(await statusOf('PUT', 'campaigns/a/pictures/one', 'picture')).toBe(204);
  expect(await statusOf('DELETE', 'campaigns/a')).toBe(204);
});

test.runIf(isPosix)('in a folder with two-second times, it keeps its lock and keeps others out', async () => {
  server.launcher = withFault('fat32');
  await server.start();
  const client = await new Client('a').create();
  // Of any three beats of the lock, one falls on an odd second and is checked by the next.
  await sleep(3500);
  await expect(new TestServer(server.data).start()).rejects.toThrow(/another Hotzone/);
  expect(await client.act(ROUND)).toBeUndefined();
});

test.runIf(heedsPermissions)('a read-only folder or save gets a plain message', async () => {
  server.launcher = AS_USER;
  chmodSync(server.data, 0o500);
  await expect(server.start()).rejects.toThrow(
    `campaigns cannot be saved in ${server.data}: it is read-only`,
  );
  chmodSync(server.data, 0o700);
  await server.start();
  const client = await new Client('a').create();
  const save = join(server.data, 'campaigns/a/campaign.hotzone');
  chmodSync(save, 0o400);
  expect(await client.act(ROUND)).toContain('read-only');
  chmodSync(save, 0o600);
  expect(await client.act(ROUND)).toBeUndefined();
});

test('a second server on one folder is refused, and the first carries on', async () => {
  await server.start();
  await expect(new TestServer(server.data).start()).rejects.toThrow(
    /^hotzone: another Hotzone .* --data.\n$/,
  );
  expect(await (await new Client('a').create()).act(ROUND)).toBeUndefined();
});

test('a lock whose process id has gone to another program does not block a start', async () => {
  const lock = join(server.data, 'server.lock');
  mkdirSync(lock);
  utimesSync(lock, new Date(Date.now() - 4000), new Date(Date.now() - 4000));
  writeFileSync(join(server.data, 'server.pid'), String(process.pid));
  await server.start();
  expect(server.output).toContain(`Campaigns are saved in ${server.data}`);
});

test.runIf(isPosix)('Ctrl+C, even twice, backs up what has been played, and frees the folder', async () => {
  await server.start();
  await (await new Client('a').create()).act(ROUND);
  const stopped = server.stop('SIGINT');
  await sleep(2);
  await Promise.all([stopped, server.stop('SIGINT')]);
  const folder = join(server.data, 'campaigns/a');
  const backup = readFileSync(backupsIn(join(folder, 'backups'))[0], 'utf8');
  expect(backup).toBe(readFileSync(join(folder, 'campaign.hotzone'), 'utf8'));
  expect(existsSync(join(server.data, 'server.lock'))).toBe(false);
});

test('hotzone static writes the app, but never among other files', () => {
  const folder = temporaryFolder();
  const hotzone = (...args) => execFileSync(process.execPath, [HOTZONE, ...args], { stdio: 'pipe' });
  for (let time = 0; time < 2; time++) hotzone('static', join(folder, 'site'));
  expect(existsSync(join(folder, 'site/sw.js'))).toBe(true);
  expect(() => hotzone('static', folder)).toThrow(/has other files in it/);
  expect(() => hotzone('statik')).toThrow(/no command "statik".*static/);
  expect(() => hotzone('--port', '70000')).toThrow(/from 0 to 65535/);
});
