import { readFileSync, writeFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { MINE, startingState } from '../../../tests/support/arbitraries.ts';
import { folderBackend, settled, stubBrowser } from '../../../tests/support/folder-backend.ts';
import { pngHeader } from '../../../tests/support/map-files.ts';
import { doing, ROUND } from '../../../tests/support/moves.ts';
import { Refusal } from '../../base/refusal.ts';
import { latest } from '../../campaign/journal/timeline.ts';
import { readCampaign, writeCampaign } from '../../formats/campaign-file.ts';
import { libraryOn } from './stored-library.ts';
import { unpackCampaign } from './unpack-campaign.ts';

let browser;
let backend;
let library;
let tab;

beforeEach(async () => {
  browser = stubBrowser();
  backend = folderBackend();
  library = libraryOn(backend);
  tab = await library.create(startingState('under'));
});

const hurt = (who, hp = 1) => doing({ do: 'damage', who, hp });
const NAMES = new Map(startingState('under').creatures.map(({ id, name }) => [id, name]));
const logOf = (campaign) =>
  latest(campaign.timeline).map(({ command }) =>
    command.who ? { ...command, who: NAMES.get(command.who) } : command,
  );
const shown = (session) => logOf(session.snapshot().campaign);
const saved = () => logOf(backend.data.folderOf(tab.id).read().campaign);
const gone = () => Promise.reject(new Refusal('blocked', 'gone'));

test('an action shows before it is saved, and bad input changes nothing', async () => {
  tab.send(hurt('Ada'));
  expect([shown(tab).length, saved().length, tab.snapshot().saving.status]).toEqual([1, 0, 'saving']);
  await settled(tab);
  const before = tab.snapshot();
  expect(() => tab.send(hurt('Nobody'))).toThrow(Refusal);
  expect(tab.snapshot()).toBe(before);
  expect([saved().length, browser.items.size]).toEqual([1, 0]);
});

test('two tabs acting at once end with every action, once', async () => {
  const other = await library.open(tab.id);
  for (let hp = 1; hp <= 10; hp++) {
    tab.send(hurt('Ada', hp));
    other.send(hurt('Bo', hp));
    if (hp % 3 === 0) await null;
  }
  await settled(tab, other);
  for (const who of ['Ada', 'Bo'])
    expect(saved().flatMap((done) => (done.who === who ? done.hp : []))).toEqual([
      1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
    ]);
  expect([shown(tab), shown(other)]).toEqual([saved(), saved()]);
});

test('an action that another tab made impossible is reported', async () => {
  const other = await library.open(tab.id);
  tab.send(doing({ do: 'remove', who: 'Ada' }));
  other.send(hurt('Ada'));
  other.send(hurt('Bo'));
  await settled(tab, other);
  expect(saved().map(({ who }) => who)).toEqual(['Ada', 'Bo']);
  expect(other.snapshot().conflict).toMatch(
    /“Damage” for Ada .*someone else acted first: that character is not/,
  );
});

test('a late undo does not take back what another tab has just done', async () => {
  tab.send(hurt('Ada'));
  await settled(tab);
  const other = await library.open(tab.id);
  tab.send(hurt('Bo'));
  other.send({ type: 'undo' });
  await settled(tab, other);
  expect(saved()).toHaveLength(2);
  expect(other.snapshot().conflict).toMatch(/play had moved on/);
});

test('a late undo does not take back a second round, though it looks like the first', async () => {
  tab.send(ROUND);
  tab.send(ROUND);
  await settled(tab);
  const other = await library.open(tab.id);
  for (const each of [tab, other]) each.send({ type: 'undo' });
  await settled(tab, other);
  expect([saved().length, other.snapshot().conflict]).toEqual([1, expect.stringMatching(/^An undo was not/)]);
});

test('a door is the one that was meant, or is refused, whatever another tab removes or shows first', async () => {
  for (const x of [1, 2])
    tab.send(doing({ do: 'add-door', door: { square: { x, y: 0 }, open: false, secret: x === 2 } }));
  await settled(tab);
  const other = await library.open(tab.id);
  tab.send(doing({ do: 'remove-door', door: 0 }));
  tab.send(doing({ do: 'add-map', name: 'Twin', map: MINE }));
  for (const door of [1, 0]) other.send(doing({ do: 'set-door', door, open: true }));
  await settled(tab, other);
  const { campaign, conflict } = other.snapshot();
  expect(campaign.state.scenes.map(({ map }) => map.doors.map(({ open }) => open))).toEqual([
    [true, false],
    [false],
  ]);
  expect(conflict).toMatch(/that door is not on the map/);
});

const ask = (session) => session.snapshot().campaign.pending.asks[0];
const miss = (session) => session.send({ type: 'answer', ...ask(session), answers: [1] });

async function withRealDice() {
  tab.send(doing({ do: 'expose', who: 'Ada', level: 'low' }));
  tab.send(doing({ do: 'set', who: 'Ada', to: { realDice: ['attack'] } }));
  await settled(tab);
}

/** Plays in a tab that cannot reach the backend, which leaves it all in the outbox. */
async function playedAway(play, meanwhile) {
  play(await libraryOn({ ...backend, exchange: () => new Promise(() => {}) }).open(tab.id));
  meanwhile();
  await settled(tab);
  return library.open(tab.id);
}

test('unsaved rounds with real dice all land after another tab’s action', async () => {
  await withRealDice();
  const play = (away) => {
    for (let round = 0; round < 3; round++) {
      away.send(ROUND);
      miss(away);
    }
  };
  const back = await playedAway(play, () => tab.send(hurt('Bo')));
  await settled(back);
  expect(saved().slice(2)).toEqual([hurt('Bo'), ROUND, ROUND, ROUND].map(({ command }) => command));
  expect(back.snapshot().conflict).toBeUndefined();
});

test.each(['here', 'there'])(
  'actions that meet another tab’s open rolls follow them, finished %s',
  async (where) => {
    await withRealDice();
    const play = (away) => {
      away.send(hurt('Bo'));
      away.send(hurt('Cy'));
    };
    const back = await playedAway(play, () => tab.send(ROUND));
    expect(back.snapshot().conflict).toMatch(/will follow/);
    miss(where === 'here' ? back : tab);
    await settled(tab, back);
    expect(saved().slice(2)).toEqual([ROUND, hurt('Bo'), hurt('Cy')].map(({ command }) => command));
    expect([back.snapshot().conflict, browser.items.size]).toEqual([undefined, 0]);
  },
);

test('a die never lands on rolls that were cancelled and opened again', async () => {
  await withRealDice();
  tab.send(ROUND);
  await settled(tab);
  const back = await playedAway(miss, () => {
    tab.send({ type: 'cancel' });
    tab.send(ROUND);
  });
  expect(ask(back)).toMatchObject({ purpose: 'attack', index: 0 });
  back.send({ type: 'cancel' });
  await settled(back);
  expect([saved().length, back.snapshot().conflict]).toEqual([2, expect.stringMatching(/^A roll was not/)]);
});

test('a save whose answer was lost is tried again, and is not doubled', async () => {
  const { exchange } = backend;
  vi.spyOn(backend, 'exchange').mockImplementationOnce((...args) => exchange(...args).then(gone));
  tab.close();
  tab.send(ROUND);
  await settled(tab);
  expect(tab.snapshot().saving).toEqual({ status: 'failed', reason: 'gone' });
  await expect.poll(() => tab.snapshot().saving.status, { timeout: 20_000 }).toBe('saved');
  expect([saved().length, shown(tab).length]).toEqual([1, 1]);
});

test('what a closed tab left unsaved is saved by the next, once', async () => {
  const hung = await libraryOn({ ...backend, exchange: () => new Promise(() => {}) }).open(tab.id);
  for (const who of ['Ada', 'Bo', 'Cy']) hung.send(hurt(who));
  const next = await Promise.all([library.open(tab.id), library.open(tab.id)]);
  await settled(...next);
  expect(saved().map(({ who }) => who)).toEqual(['Ada', 'Bo', 'Cy']);
  expect(browser.items.size).toBe(0);
});

test('leaving is questioned only while an action is held by the tab alone', async () => {
  const mayLeave = () => browser.window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
  tab.send(ROUND);
  expect(mayLeave()).toBe(true);
  vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
  tab.send(ROUND);
  expect(mayLeave()).toBe(false);
  await settled(tab);
  expect([mayLeave(), saved().length]).toEqual([true, 2]);
});

async function addMapWithPicture(session) {
  const id = await session.addPicture(new Blob([pngHeader(120, 40)]));
  const picture = { id, x: 0, y: 0, width: 12, height: 4, pixelWidth: 120, pixelHeight: 40 };
  session.send(doing({ do: 'add-map', name: 'Pit', map: { ...MINE, picture } }));
  await settled(session);
  return id;
}

test('with the backend gone, an export has the unsaved action and a picture from another tab', async () => {
  const id = await addMapWithPicture(await library.open(tab.id));
  await settled(tab);
  Object.assign(backend, { exchange: gone, picture: gone, pictureIds: gone });
  tab.send(ROUND);
  const file = readCampaign(new Uint8Array(await (await tab.exportFile()).file.arrayBuffer()));
  expect(logOf(file.campaign).map((command) => command.do)).toEqual(['add-map', 'wait']);
  expect(file.pictures).toEqual(new Map([[id, pngHeader(120, 40)]]));
});

test('a picture that is added while the backend is gone shows, exports, and is saved on its return', async () => {
  const { addPicture } = backend;
  backend.addPicture = gone;
  const id = await addMapWithPicture(tab);
  expect([tab.snapshot().saving.status, saved(), (await tab.picture(id)).type]).toEqual([
    'failed',
    [],
    'image/png',
  ]);
  expect(browser.window.dispatchEvent(new Event('beforeunload', { cancelable: true }))).toBe(false);
  // There is no IndexedDB here to keep the picture.
  expect(tab.snapshot().saving.reason).toContain('. Keep this tab open');
  expect((await tab.exportFile()).withoutPicture).toEqual([]);
  backend.addPicture = addPicture;
  await expect.poll(() => tab.snapshot().saving.status, { timeout: 20_000 }).toBe('saved');
  expect([saved().length, await backend.pictureIds(tab.id)]).toEqual([1, [id]]);
});

test('an export names a picture that never came, and importing it finds the picture again', async () => {
  const id = await addMapWithPicture(tab);
  const cutOff = await libraryOn({ ...backend, picture: gone }).open(tab.id);
  const { file, withoutPicture } = await cutOff.exportFile();
  expect(withoutPicture).toEqual(['Pit']);
  expect(await backend.pictureIds((await library.importFile(await unpackCampaign(file))).id)).toEqual([id]);
});

test('pictures that failed to come are fetched when the backend is next heard from', async () => {
  await addMapWithPicture(tab);
  const flaky = { ...backend, picture: gone };
  const other = await libraryOn(flaky).open(tab.id);
  await settled(other);
  flaky.picture = backend.picture;
  tab.send(ROUND);
  await settled(tab);
  await settled(other);
  flaky.picture = gone;
  expect((await other.exportFile()).withoutPicture).toEqual([]);
});

test('a picture is stored once, and what is no picture is refused', async () => {
  expect(await addMapWithPicture(tab)).toBe(await addMapWithPicture(tab));
  await expect(tab.addPicture(new Blob(['<svg/>']))).rejects.toThrow(/not a PNG/);
  expect(await backend.pictureIds(tab.id)).toHaveLength(1);
});

test('a damaged campaign is recovered as a new one, with its pictures', async () => {
  const id = await addMapWithPicture(tab);
  tab.send(hurt('Ada', 77));
  await settled(tab);
  const { save } = backend.data.folderOf(tab.id);
  const damaged = readFileSync(save, 'utf8').replace(/"size":\d+(?=.*\n$)/, '"size":1');
  writeFileSync(save, damaged);
  const recovered = await library.recover(tab.id);
  expect(recovered.snapshot().campaign.state.name).toBe('Campaign (recovered)');
  expect(shown(recovered).map((command) => command.do)).toEqual(['add-map']);
  expect((await recovered.picture(id)).type).toBe('image/png');
  expect(readFileSync(save, 'utf8')).toBe(damaged);
});

test('importing a file that is no campaign is refused', async () => {
  await expect(unpackCampaign(new Blob(['a,b']))).rejects.toThrow('will not open');
});

test.each([{ events: [{ at: 0 }] }, { events: [{ type: 'gossip', at: 0 }] }, { command: null }])(
  'importing a file whose old entry has %j is refused, though its checksums hold',
  async (damage) => {
    tab.send(ROUND);
    const { campaign } = tab.snapshot();
    const change = { type: 'record', entry: { ...campaign.timeline.top, ...damage } };
    const file = new Blob([writeCampaign({ ...campaign, undo: { ...campaign.undo, top: { change } } })]);
    await expect(unpackCampaign(file)).rejects.toThrow('entry 1 of its log is damaged');
  },
);
