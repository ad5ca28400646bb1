import '../../tests/support/pretend-network.mjs';
import { EventEmitter, once } from 'node:events';
import { statSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { Server } from 'node:net';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { after, startingState } from '../../tests/support/arbitraries.ts';
import { temporaryFolder } from '../../tests/support/folder-backend.ts';
import { doing, ROUND } from '../../tests/support/moves.ts';
import { TestPhone } from '../../tests/support/phone.ts';
import { Refusal } from '../base/refusal.ts';
import { newCampaign } from '../campaign/journal/campaign.ts';
import { decide } from '../campaign/journal/intent.ts';
import { viewOf } from '../campaign/players/view.ts';
import { writeSave } from '../campaign/save/write-save.ts';
import { blankMap } from '../map/game-map.ts';
import { MOST_CONNECTIONS, MOST_CONNECTIONS_FROM_ONE } from './audience.ts';
import { MOST_PLAYER_BYTES, PLAYER_RATE } from './players-routes.ts';
import { startServer } from './server.ts';

const picture = (id) => ({ id, x: 0, y: 0, width: 12, height: 4, pixelWidth: 120, pixelHeight: 40 });
const STATE = after(
  startingState('under'),
  { do: 'edit-map', picture: picture('shown') },
  { do: 'paint', rects: [{ x: 0, y: 0, width: 6, height: 4 }], level: 'low' },
  { do: 'place', who: ['Ada', 'Bo'], at: { x: 1, y: 0 } },
  { do: 'set', who: ['Ada', 'Bo'], to: { realDice: ['attack', 'damage'] } },
  { do: 'set', who: 'Cy', to: { hidden: true } },
);
const [ADA, BO, CY] = STATE.creatures.map(({ id }) => id);
let root;
let server;
let changes = 0;

const start = (isShared = true) =>
  startServer({ dataFolder: join(root, 'data'), appFolder: root, ports: [0], isShared });
const origin = () => `http://127.0.0.1:${server.port}`;
const phone = (name, key = server.audience.key) => new TestPhone(origin(), key, name);
const open = () => server.data.open('mine');
const gm = (intent) => open().append([{ id: `s${changes++}`, change: decide(open().campaign, intent) }]);
const api = (path, init = {}, key = server.access.key) =>
  fetch(`${origin()}/api/${path}`, { ...init, headers: { authorization: `Bearer ${key}` } });
const show = (campaign, isFirm) =>
  api('sharing/show', { method: 'POST', body: JSON.stringify({ campaign, isFirm }) });

async function seated(name, who) {
  const player = await phone(name).connect();
  expect((await player.ask('PUT', `seats/${who}`)).status).toBe(204);
  return player;
}

async function ticketOf(player, who, old = undefined) {
  await player.until(({ seating }) => seating.tickets[who] && seating.tickets[who] !== old);
  return player.held.seating.tickets[who];
}

const answer = (player, who, ticket, typed) => player.ask('POST', `seats/${who}/answer`, { ticket, typed });

beforeEach(async () => {
  root = temporaryFolder();
  writeFileSync(join(root, 'index.html'), '<head></head>');
  server = await start();
  await server.data.create('mine', writeSave(newCampaign(STATE)));
  await server.data.create('other', writeSave(newCampaign({ ...STATE, name: 'Other' })));
  await show('mine', false);
});

afterEach(() => server.close());

test('two players roll a round, which is saved', async () => {
  const [ada, bo] = [await seated('ada', ADA), await seated('bo', BO)];
  gm(ROUND);
  const attack = await ticketOf(ada, ADA);
  const waiting = await ticketOf(bo, BO);
  expect(await (await answer(ada, ADA, attack, '21')).json()).toMatchObject({
    message: expect.stringContaining('cannot show 21'),
  });
  expect((await answer(ada, ADA, attack, 'miss')).status).toBe(400);
  await answer(ada, ADA, attack, '20');
  expect(await (await answer(ada, ADA, await ticketOf(ada, ADA, attack), '3 + 4')).json()).toEqual([7]);
  expect(await (await answer(bo, BO, waiting, '1')).json()).toEqual([1]);
  await bo.until(({ view }) => view.clock === 6);
  expect(bo.held.view.party.map(({ hp }) => hp)).toEqual([143, 150]);
  expect(open().folder.read().campaign.state.creatures[0].hp).toBe(143);
});

test('without --share there is no link', async () => {
  const { key } = server.audience;
  await server.close();
  server = await start(false);
  expect((await phone('ada', key).ask('GET', 'link')).status).toBe(404);
  expect(await (await api('sharing')).json()).toBe(null);
  expect((await api('sharing', { method: 'PUT' }, key)).status).toBe(401);
});

test('sharing is switched on and off in play, with the same port, link and seats', async () => {
  const { key } = server.audience;
  await seated('ada', ADA);
  await server.close();
  server = await start(false);
  const table = new WebSocket(
    `ws://127.0.0.1:${server.port}/api/campaigns/mine/revisions`,
    server.access.key,
  );
  await once(table, 'open');
  for (let time = 0; time < 2; time++) {
    const answers = await Promise.all(
      [1, 2].map(async () => (await api('sharing', { method: 'PUT' })).json()),
    );
    for (const status of answers) expect(status).toMatchObject({ key, hosts: ['192.0.2.7', '192.168.56.1'] });
    expect(server.host).toBe('0.0.0.0');
    const ada = await phone('ada').connect();
    expect(ada.held.seating.own).toEqual([ADA]);
    const closed = once(ada.socket, 'close');
    expect(await (await api('sharing', { method: 'DELETE' })).json()).toBe(null);
    await closed;
    expect([server.host, ada.held.view]).toEqual(['127.0.0.1', null]);
    await expect(ada.connect()).rejects.toThrow('404');
  }
  const told = once(table, 'message');
  gm(ROUND);
  await told;
});

test('if the network’s port is taken, sharing stays off and the GM plays on', async () => {
  await api('sharing', { method: 'DELETE' });
  vi.spyOn(Server.prototype, 'listen').mockImplementationOnce(function () {
    process.nextTick(() => this.emit('error', Object.assign(new Error(), { code: 'EADDRINUSE' })));
    return this;
  });
  expect((await (await api('sharing', { method: 'PUT' })).json()).message).toContain(
    'in use by another program',
  );
  vi.restoreAllMocks();
  expect(await (await api('sharing')).json()).toBe(null);
  expect(server.host).toBe('127.0.0.1');
});

// Only Linux has a second loopback address, to stand for another device.
test.runIf(process.platform === 'linux')(
  'the GM’s phone cannot stop sharing, and is cut off when that is done',
  async () => {
    const device = { localAddress: '127.0.0.2', headers: { authorization: `Bearer ${server.access.key}` } };
    const [refusal] = await once(
      request(`${origin()}/api/sharing`, { ...device, method: 'DELETE' }).end(),
      'response',
    );
    expect(refusal.resume().statusCode).toBe(409);
    const table = new WebSocket(`ws://127.0.0.1:${server.port}/api/campaigns/mine/revisions`, device);
    await once(table, 'open');
    await Promise.all([once(table, 'close'), api('sharing', { method: 'DELETE' })]);
  },
);

test('the link needs its key, which opens nothing of the GM’s', async () => {
  const stranger = phone('stranger', 'x'.repeat(24));
  await expect(stranger.connect()).rejects.toThrow('401');
  expect((await stranger.ask('PUT', `seats/${ADA}`)).status).toBe(401);
  for (const key of [server.audience.key, phone('ada').pass]) {
    for (const path of ['campaigns', 'campaigns/mine', 'sharing'])
      expect((await api(path, {}, key)).status).toBe(401);
    expect((await api('sharing/revoke', { method: 'POST' }, key)).status).toBe(401);
  }
  await expect(phone('ada').connect({ origin: 'http://elsewhere.test' })).rejects.toThrow('403');
});

test('revoking ends live connections, and outlasts a restart', async () => {
  const ada = await seated('ada', ADA);
  const closed = once(ada.socket, 'close');
  const { key } = await (await api('sharing/revoke', { method: 'POST' })).json();
  await closed;
  await expect(ada.connect()).rejects.toThrow('401');
  await server.close();
  server = await start();
  expect(server.audience.status()).toMatchObject({ key, seated: [] });
});

test('the link, its campaign and its seats survive a restart, in a private file', async () => {
  const { key } = server.audience;
  await seated('ada', ADA);
  await server.close();
  server = await start();
  expect((await phone('ada', key).connect()).held).toMatchObject({
    view: { clock: 0 },
    seating: { own: [ADA] },
  });
  if (process.platform !== 'win32') expect(statSync(join(root, 'data/players.json')).mode & 0o077).toBe(0);
});

test('nobody takes, frees or answers for another’s character, until the GM frees it', async () => {
  const [ada, bo] = [await seated('ada', ADA), await seated('bo', BO)];
  gm(ROUND);
  const ticket = await ticketOf(ada, ADA);
  await ticketOf(bo, BO);
  expect(bo.received).not.toContain(ticket);
  await bo.ask('DELETE', `seats/${ADA}`);
  expect((await bo.ask('PUT', `seats/${ADA}`)).status).toBe(409);
  expect((await answer(bo, ADA, ticket, '20')).status).toBe(409);
  expect(open().campaign.pending.typed).toEqual({});
  await api(`sharing/seats/${ADA}`, { method: 'DELETE' });
  expect((await bo.ask('PUT', `seats/${ADA}`)).status).toBe(204);
});

test('a hidden character is refused as one that does not exist is', async () => {
  const refusal = async (who) => (await phone('ada').ask('PUT', `seats/${who}`)).text();
  expect(await refusal(CY)).toContain('not in the party');
  expect(await refusal(CY)).toBe(await refusal('@nobody'));
});

test('an answer changes no die that is in, and lands on no later roll', async () => {
  const ada = await seated('ada', ADA);
  gm(ROUND);
  const first = await ticketOf(ada, ADA);
  await answer(ada, ADA, first, '20');
  expect((await answer(ada, ADA, first, '2')).status).toBe(409);
  expect(open().campaign.pending.typed).toEqual({ [`0 ${ADA} attack 6 0 1d20`]: 20 });
  gm({ type: 'cancel' });
  gm(ROUND);
  await ada.until(({ view }) => view.asks[0]?.label === 'Attack');
  const stale = await ticketOf(ada, ADA);
  for (const intent of [{ type: 'cancel' }, doing({ do: 'heal', who: 'Bo', hp: 1 }), ROUND]) gm(intent);
  expect((await answer(ada, ADA, stale, '20')).status).toBe(409);
  expect(open().campaign.pending.typed).toEqual({});
});

test('a correction’s rolls are the GM’s alone', async () => {
  const ada = await seated('ada', ADA);
  gm(doing({ do: 'heal', who: 'Bo', hp: 1 }));
  gm(ROUND);
  const ticket = await ticketOf(ada, ADA);
  gm({ type: 'cancel' });
  gm({ type: 'correct', index: 0, insert: ROUND.command });
  expect((await answer(ada, ADA, ticket, '20')).status).toBe(409);
  await ada.until(({ view, seating }) => view.asks.length === 0 && !seating.tickets[ADA]);
  expect(open().campaign.pending.asks).toHaveLength(2);
});

test('with a split party, each phone has the map of the character that it chose last', async () => {
  const [ada, bo, watcher] = [await seated('ada', ADA), await seated('bo', BO), await phone('tv').connect()];
  const widths = async (name) => {
    gm(doing({ do: 'settings', name }));
    for (const each of [ada, bo, watcher]) await each.until(({ view }) => view.name === name);
    return [ada, bo, watcher].map(({ held }) => held.view.board.map.width);
  };
  gm(doing({ do: 'add-map', name: 'Cellar', map: blankMap(5, 5) }));
  gm(doing({ do: 'place', who: 'Bo', at: { x: 1, y: 1 } }));
  expect(await widths('Split')).toEqual([12, 5, 5]);
  expect(ada.held.view).toEqual(viewOf(open().campaign, ADA));
  await bo.ask('DELETE', `seats/${BO}`);
  await ada.ask('PUT', `seats/${BO}`);
  expect(await widths('Both')).toEqual([5, 5, 5]);
  await ada.ask('PUT', `seats/${ADA}`);
  expect(await widths('Back')).toEqual([12, 5, 5]);
  expect(ada.held.seating).toMatchObject({ own: [ADA, BO], reader: ADA });
});

test('a phone keeps its own character’s lines, when others have pushed them out of the log', async () => {
  const ada = await seated('ada', ADA);
  gm(doing({ do: 'damage', who: 'Ada', hp: 7 }));
  for (let hit = 0; hit < 40; hit++) gm(doing({ do: 'damage', who: 'Bo', hp: 1 }));
  await ada.until(({ view }) => view.party[1].hp === 110);
  expect(JSON.stringify(ada.held.view.log)).not.toContain('Ada');
  expect(ada.held.seating.lines[ADA][0].text).toMatch(/^Ada takes 7/);
  expect(JSON.stringify(ada.held.seating.lines)).not.toContain('Bo');
});

test('a phone is sent nothing while the screens are blank, and then has its character again', async () => {
  const ada = await seated('ada', ADA);
  gm({ type: 'prefer', preferences: { blank: true } });
  await ada.until(({ view }) => view.blank);
  expect(ada.held).toMatchObject({ view: { board: null, party: [] }, seating: { reader: null } });
  ada.received = '';
  gm(doing({ do: 'damage', who: 'Ada', hp: 7 }));
  await ada.ask('GET', 'link');
  expect(ada.received).toBe('');
  gm({ type: 'prefer', preferences: { blank: false } });
  await ada.until(({ view }) => !view.blank);
  expect(ada.held).toMatchObject({ view: viewOf(open().campaign, ADA), seating: { own: [ADA] } });
});

test('hidden actions send nothing at all', async () => {
  const ada = await seated('ada', ADA);
  await ada.until(({ seating }) => seating.own.length > 0);
  ada.received = '';
  gm(doing({ do: 'damage', who: 'Cy', hp: 5 }));
  await new Promise(setImmediate);
  gm(doing({ do: 'settings', name: 'Next' }));
  await ada.until(({ view }) => view.name === 'Next');
  expect(ada.received).toBe('{"view":{"name":["=",0,"Next"]}}');
});

test('a picture is sent only as tiles, which go when the screens are blanked or the link is revoked', async () => {
  const create = { width: 120, height: 40, channels: 3, background: '#0c0' };
  const photo = sharp({ create }).withExif({ IFD0: { Artist: 'The GM' } });
  await open().folder.addPicture('shown', await photo.jpeg().toBuffer());
  const ada = phone('ada');
  expect((await ada.ask('GET', 'pictures/shown')).status).toBe(404);
  const { socket, messages, until } = await ada.watchPicture();
  await until(() => messages.length === 2);
  expect(messages[1]).toMatchObject({ type: 'tile', place: { x: 0, y: 0, width: 12, height: 4 } });
  expect(Buffer.from(messages[1].jpeg).includes('The GM')).toBe(false);
  gm({ type: 'prefer', preferences: { blank: true } });
  await until(() => messages.length === 3);
  expect(messages.map(({ type }) => type)).toEqual(['clear', 'tile', 'clear']);
  await Promise.all([once(socket, 'close'), server.audience.revoke()]);
});

test('with a split party, a phone gets the picture of its own character’s map', async () => {
  const create = { width: 120, height: 40, channels: 3, background: '#0c0' };
  for (const id of ['shown', 'cellar'])
    await open().folder.addPicture(id, await sharp({ create }).png().toBuffer());
  gm(
    doing({
      do: 'add-map',
      name: 'Cellar',
      map: { ...blankMap(6, 2), picture: { ...picture('cellar'), width: 6, height: 2 } },
    }),
  );
  gm(doing({ do: 'place', who: 'Bo', at: { x: 1, y: 1 } }));
  const widthFor = async (name, who) => {
    const { messages, until } = await (await seated(name, who)).watchPicture();
    await until(() => messages.length === 2);
    return messages[1].place.width;
  };
  expect([await widthFor('ada', ADA), await widthFor('bo', BO)]).toEqual([12, 6]);
});

test('a picture that is damaged is reported to phones', async () => {
  await open().folder.addPicture('shown', Buffer.from('not a picture'));
  const { messages, until } = await phone('ada').watchPicture();
  await until(() => messages.length === 2);
  expect(messages.map(({ type }) => type)).toEqual(['clear', 'failed']);
});

test('opening another campaign does not show it, until the GM says so or the first is gone', async () => {
  await seated('ada', ADA);
  const seen = async () => (await phone('ada').connect()).held;
  await show('other', false);
  expect((await seen()).view.name).toBe('Campaign');
  await show('other', true);
  expect(await seen()).toMatchObject({ view: { name: 'Other' }, seating: { own: [] } });
  await server.data.remove('other');
  expect((await seen()).view).toBe(null);
  await show('mine', false);
  expect((await seen()).view.name).toBe('Campaign');
});

test('a refusal meant for the GM is not passed on', async () => {
  const ada = await seated('ada', ADA);
  gm(ROUND);
  const ticket = await ticketOf(ada, ADA);

  vi.spyOn(open(), 'append').mockImplementation(() => {
    throw new Refusal('damaged-save', `${root} is damaged`);
  });
  expect(await (await answer(ada, ADA, ticket, '5')).json()).toMatchObject({
    message: 'That could not be entered. Tell the GM what you rolled.',
  });
});

test('requests are limited in size and rate, and connections in number', async () => {
  const ada = await seated('ada', ADA);
  expect((await answer(ada, ADA, 't', '1'.repeat(MOST_PLAYER_BYTES))).status).toBe(413);
  for (let count = 1; count < MOST_CONNECTIONS_FROM_ONE; count++) await phone('ada').connect();
  await expect(phone('ada').connect()).rejects.toThrow('429');
  vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  const statuses = [];
  for (let count = 0; count <= PLAYER_RATE.burst; count++)
    statuses.push((await ada.ask('GET', 'link')).status);
  vi.restoreAllMocks();
  expect([statuses[0], statuses.at(-1)]).toEqual([204, 429]);
  expect((await api('sharing')).status).toBe(200);
});

test('there is room for so many in all, and a phone that has stopped reading gives up its place', async () => {
  const arrive = (address, bufferedAmount) => {
    const socket = Object.assign(new EventEmitter(), {
      bufferedAmount,
      send() {},
      terminate: () => socket.emit('close'),
    });
    server.audience.join(socket, 'phone', address);
  };
  for (let count = 1; count < MOST_CONNECTIONS; count++) arrive(`device ${count}`, 0);
  arrive('stalled', 2 ** 30);
  expect(server.audience.hasRoomFor('view', 'late')).toBe(false);
  await show('other', true);
  expect(server.audience.hasRoomFor('view', 'late')).toBe(true);
});
