import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { clockText } from '../../src/base/time.ts';
import { readCampaign } from '../../src/formats/campaign-file.ts';
import * as library from '../../src/index.ts';
import { expect, test } from '../support/app.ts';
import { drop, picture } from '../support/files.ts';
import { Gm, SCREENS } from '../support/gm.ts';
import { contentsOf } from '../support/moves.ts';
import { emptyGame, gmAt } from '../support/prepared.ts';
import {
  dumpDatabase,
  outlineOf,
  restoreDatabase,
  sampleFile,
  sampleJson,
} from '../support/stored-samples.ts';

/** For tests that are about the service worker, or need it when the server has gone. The server is the built command. */
const offline = test.extend({ serviceWorkers: 'allow', asCommand: true });

const SAMPLE = 'tests/samples/version-1-under.hotzone';

const saving = (page) => page.getByTestId('saving');

async function example(page, address) {
  const gm = await new Gm(page).arrive(address);
  await gm.start('Under', 'Try the example');
  return gm;
}

async function importFile(page, address, path) {
  const gm = await new Gm(page).arrive(address);
  const choosing = page.waitForEvent('filechooser');
  await gm.tap('Import');
  await (await choosing).setFiles(path);
  await expect(gm.clock).toBeVisible();
  return gm;
}

async function downloaded(page, work) {
  const [download] = await Promise.all([page.waitForEvent('download'), work()]);
  return download.path();
}

async function expectRounds(page, rounds) {
  await expect(page.getByRole('timer')).toHaveText(clockText(rounds * 6));
  await expect(saving(page)).toHaveText('Saved');
}

/** Waits until the service worker holds all of the app's code. */
async function allCodeCached(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

async function anotherTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await expect(tab.getByRole('timer')).toBeVisible();
  return tab;
}

/** Presses Next round from inside the page, with no pause in which a save could finish. */
function pressRound(page, { times = 1, reload = false } = {}) {
  return page.getByRole('button', { name: 'Next round' }).evaluate(
    (button, options) => {
      for (let nth = 0; nth < options.times; nth++) button.click();
      if (options.reload) location.reload();
    },
    { times, reload },
  );
}

for (const kind of ['server', 'static build']) {
  const it = test.extend({
    address: ({ server, staticSite }, use) => use((kind === 'server' ? server : staticSite).address),
  });

  it(`${kind}: a half-entered round reopens where it was, with undo and redo`, async ({ page, address }) => {
    const gm = await importFile(page, address, SAMPLE);
    await gm.tap('Cancel');
    await gm.tap('Next round');
    await expect(gm.dialog.locator('.ask')).toHaveCount(2);
    await gm.enter('1');
    const tab = await anotherTab(page);
    await page.close();
    await tab.reload();
    const again = new Gm(tab);
    await expect(again.dialog.locator('.ask')).toHaveText([/^Bo/]);
    await again.enter('1');
    await expectRounds(tab, 3);
    await again.tap('Undo');
    await tab.reload();
    await expectRounds(tab, 2);
    await again.tap('Redo');
    await expectRounds(tab, 3);
  });

  it(`${kind}: a reload in the same instant as an action neither loses nor doubles it`, async ({
    page,
    address,
  }) => {
    await example(page, address);
    for (let time = 1; time <= 3; time++) {
      await Promise.all([page.waitForEvent('load'), pressRound(page, { times: 2, reload: true })]);
      await expectRounds(page, 2 * time);
    }
  });

  it(`${kind}: two tabs acting at once keep every action, once`, async ({ page, address }) => {
    await example(page, address);
    const tabs = [page, await anotherTab(page)];
    for (let time = 0; time < 4; time++) await Promise.all(tabs.map((tab) => pressRound(tab, { times: 2 })));
    for (const tab of tabs) await expectRounds(tab, 16);
    await page.reload();
    await expectRounds(page, 16);
  });
}

test('eight tabs on one server all stay live', async ({ page, server }) => {
  await gmAt(page, server, emptyGame('under'));
  const tabs = [page];
  while (tabs.length < 8) tabs.push(await anotherTab(page));
  await pressRound(tabs[7]);
  for (const tab of tabs) await expectRounds(tab, 1);
});

test('the key leaves the address bar, is in no cookie, and survives a wrong one', async ({
  page,
  server,
}) => {
  await page.goto(server.address);
  await expect(page).toHaveURL(`${server.origin}/`);
  for (const address of [`${server.origin}/?key=wrong`, server.origin]) {
    await page.goto(address);
    await expect(page.getByText(server.data)).toBeVisible();
  }
  expect(await page.context().cookies()).toEqual([]);
});

offline(
  'without the key, the page says what to do and keeps nothing in the browser',
  async ({ page, server }) => {
    await page.goto(server.origin);
    await expect(page.getByText('Open the whole address that Hotzone printed')).toBeVisible();
    const kept = () => Promise.all([indexedDB.databases(), navigator.serviceWorker.getRegistrations()]);
    expect(await page.evaluate(kept)).toEqual([[], []]);
  },
);

offline(
  'with the server gone, the GM is told, can export, and is saved when it returns',
  async ({ page, server }) => {
    const gm = await importFile(page, server.address, SAMPLE);
    await gm.tap('Cancel');
    await expectRounds(page, 2);
    const picture = page.waitForEvent('requestfinished', (request) => request.url().includes('/pictures/'));
    await page.reload();
    await picture;
    await allCodeCached(page);
    await server.stop('SIGKILL');
    await gm.tap('Redo');
    await expect(page.getByRole('alert')).toContainText('Not saved. Hotzone is not answering');
    const file = readCampaign(readFileSync(await downloaded(page, () => gm.tap('Export'))));
    expect(file.campaign.timeline.top.command).toMatchObject({ do: 'damage', hp: 7 });
    expect(file.pictures).toEqual(readCampaign(readFileSync(SAMPLE)).pictures);
    await gm.tap('Menu');
    await gm.tap('Rules and settings');
    await expect(page.getByRole('dialog', { name: 'Rules and settings' })).toBeVisible();
    await page.keyboard.press('Escape');
    await server.start();
    await expect(saving(page)).toHaveText('Saved');
    await expect(page.getByText('Not saved')).toBeHidden();
    expect(readCampaign(readFileSync(saveIn(server))).campaign.state).toEqual(file.campaign.state);
    // It is live again, too.
    await new Gm(await anotherTab(page)).tap('Undo');
    await expect(page.getByRole('button', { name: 'Redo' })).toBeEnabled();
  },
);

offline(
  'the page itself is never kept, so an old app cannot meet a newer server',
  async ({ page, server }) => {
    await page.goto(server.address);
    await allCodeCached(page);
    await server.stop();
    await expect(page.reload()).rejects.toThrow('ERR_CONNECTION_REFUSED');
  },
);

offline('actions survive closing the tab while the server is away', async ({ page, server, context }) => {
  await example(page, server.address);
  await allCodeCached(page);
  await server.stop();
  await pressRound(page, { times: 3 });
  await expect(saving(page)).toHaveText('Not saved');
  const address = page.url();
  await page.close();
  await server.start();
  const tab = await context.newPage();
  await tab.goto(address);
  await expectRounds(tab, 3);
});

offline(
  'the static build asks to keep its storage, and works offline',
  async ({ page, staticSite, context }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => Boolean(sessionStorage.setItem('asked', 'yes'));
    });
    const gm = await example(page, staticSite.address);
    await gm.tap('Next round');
    expect(await page.evaluate(() => sessionStorage.asked)).toBe('yes');
    await allCodeCached(page);
    const { url, errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
    expect(errors).toEqual([]);
    for (const { src } of JSON.parse(data).icons) expect((await fetch(new URL(src, url))).status).toBe(200);
    staticSite.stop();
    await context.setOffline(true);
    await page.reload();
    await gm.tap('Next round');
    await page.reload();
    await expectRounds(page, 2);
    await gm.tap('Menu');
    await gm.tap('Rules and settings');
    await expect(page.getByRole('dialog', { name: 'Rules and settings' })).toBeVisible();
  },
);

offline(
  'a picture, and an action too big for local storage, survive a tab that closes without asking',
  async ({ page, server, context }) => {
    await example(page, server.address);
    await allCodeCached(page);
    await server.stop();
    await page.evaluate(() => {
      Storage.prototype.setItem = function () {
        if (this === localStorage) throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await drop(page, { 'Cave_10x8.png': await picture(600, 480) });
    await new Gm(page).tap('Put on the table');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByRole('alert')).toHaveText(/Not saved.*start it again\.Export/);
    const address = page.url();
    await page.close({ runBeforeUnload: false });
    await server.start();
    const tab = await context.newPage();
    await tab.goto(address);
    await expect(saving(tab)).toHaveText('Saved');
    const { id } = readCampaign(readFileSync(saveIn(server))).campaign.state.scenes.at(-1).map.picture;
    expect(readFileSync(join(saveIn(server), '../pictures', id))).toEqual(await picture(600, 480));
  },
);

test('a campaign goes to the static build and back, with its picture', async ({
  page,
  server,
  staticSite,
}) => {
  let path = SAMPLE;
  for (const [index, { address }] of [server, staticSite, server].entries()) {
    const gm = await importFile(page, address, path);
    if (index === 0) await gm.tap('Cancel');
    await page.reload();
    await gm.tap('Menu');
    path = await downloaded(page, () => gm.tap('Export campaign'));
  }
  const [sample, returned] = [SAMPLE, path].map((each) => readCampaign(readFileSync(each)));
  expect(contentsOf(returned.campaign)).toEqual({ ...contentsOf(sample.campaign), pending: null });
  expect(returned.pictures).toEqual(sample.pictures);
  expect(readdirSync(join(server.data, 'campaigns'))).toHaveLength(2);
});

function saveIn({ data }) {
  const campaigns = join(data, 'campaigns');
  return join(campaigns, readdirSync(campaigns)[0], 'campaign.hotzone');
}

test('a damaged save is left alone, its place is named, and its backup opens', async ({ page, server }) => {
  const gm = await example(page, server.address);
  await pressRound(page, { times: 2 });
  await expectRounds(page, 2);
  await server.stop();
  const save = saveIn(server);
  const damaged = readFileSync(save).subarray(0, 900);
  writeFileSync(save, damaged);
  await server.start();
  await page.reload();
  await expect(page.getByText(`It has been left as it is, at ${save}. Its backups are in`)).toBeVisible();
  await page.getByRole('link', { name: 'All campaigns' }).click();
  await gm.tap('Open its backup');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('(recovered)');
  await gm.tap('Next round');
  await expectRounds(page, 3);
  expect(readFileSync(save).equals(damaged)).toBe(true);
});

test('damage in the browser’s storage is caught, and the sound part opens', async ({ page, staticSite }) => {
  const gm = await example(page, staticSite.address);
  for (const rounds of [1, 2]) {
    await gm.tap('Next round');
    await expectRounds(page, rounds);
  }
  await page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const parts = (await result(indexedDB.open('hotzone')))
      .transaction('parts', 'readwrite')
      .objectStore('parts');
    const last = await result(parts.openCursor(null, 'prev'));
    await result(last.update(last.value.fill(32, 100, 110)));
    await new Promise((resolve) => parts.transaction.addEventListener('complete', resolve));
  });
  await page.reload();
  await expect(page.getByText('does not match its checksum')).toBeVisible();
  await page.getByRole('link', { name: 'All campaigns' }).click();
  await gm.tap('Open its backup');
  await expectRounds(page, 1);
});

test('when an older save is put back, the GM is told, and opens the backup in one tap', async ({
  page,
  server,
}) => {
  const gm = await example(page, server.address);
  const older = readFileSync(saveIn(server));
  await pressRound(page, { times: 3 });
  await expectRounds(page, 3);
  await server.stop();
  writeFileSync(saveIn(server), older);
  await server.start();
  await page.reload();
  const offer = page.getByRole('alert').filter({ hasText: 'reaches further than this save' });
  await expect(offer).toBeVisible();
  await gm.inspect('backup-offer');
  await gm.tap('Next round');
  await expectRounds(page, 1);
  await server.stop();
  await server.start();
  await page.getByRole('link', { name: 'All campaigns' }).click();
  await page.setViewportSize(SCREENS.phone.viewport);
  await expect(offer).toBeVisible();
  await gm.inspect('backup-offer-listed');
  await gm.tap('Open the backup');
  await expect(page.getByRole('timer')).toHaveText(clockText(18));
  await page.goto(server.origin);
  await expect(page.getByRole('link', { name: /recovered/ })).toBeVisible();
  await expect(offer).toBeHidden();
});

test('a browser that refuses Blobs and closes its database goes on saving', async ({ page, staticSite }) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      globalThis.connection = this.transaction.db;
      if (value instanceof Blob) throw new DOMException('Error preparing Blob/File data', 'UnknownError');
      return put.call(this, value, key);
    };
  });
  const gm = await importFile(page, staticSite.address, SAMPLE);
  await gm.tap('Cancel');
  for (let time = 0; time < 3; time++) {
    await expect(saving(page)).toHaveText('Saved');
    await page.evaluate(() => globalThis.connection.close());
    await gm.tap('Undo');
  }
  await expectRounds(page, 1);
  await page.reload();
  await gm.tap('Menu');
  const file = readCampaign(readFileSync(await downloaded(page, () => gm.tap('Export campaign'))));
  expect(file.pictures).toEqual(readCampaign(readFileSync(SAMPLE)).pictures);
});

/** A tab that has the database open as version 1 left it. */
async function oldTab(context, { address }) {
  const tab = await context.newPage();
  await tab.route(`${address}old`, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await tab.goto(`${address}old`);
  await tab.evaluate(restoreDatabase, sampleJson('indexeddb.json'));
  return tab;
}

const versionsIn = ({ stores }) => stores.campaigns.map(([, { header }]) => JSON.parse(header.bytes).version);

test('what version 1 kept in the browser opens whole, once its last tab has closed', async ({
  page,
  context,
  staticSite,
}) => {
  const old = await oldTab(context, staticSite);
  const gm = await new Gm(page).arrive(staticSite.address);
  await expect(page.getByRole('alert')).toContainText('An older Hotzone is open in another tab');
  await old.close();
  await gm.tap('Try again');
  const pictures = new Map();
  for (const [id, outline] of Object.entries(sampleJson('outlines.json').browser)) {
    await page.goto(`${staticSite.address}#/c/${id}`);
    await expect(page.getByRole('heading', { level: 1, includeHidden: true })).toHaveText(outline.state.name);
    const { stores } = await page.evaluate(dumpDatabase);
    const [, { header }] = stores.campaigns.find(([key]) => key === id);
    const parts = stores.parts.filter(([key]) => key[0] === id).map(([, { bytes }]) => bytes);
    const { campaign } = readCampaign(Buffer.from(header.bytes + parts.join('')));
    expect(outlineOf(campaign, library)).toMatchObject(outline);
    if (outline.asks) await gm.tap('Cancel');
    await gm.tap('Undo');
    await expect(saving(page)).toHaveText('Saved');
    await page.reload();
    await gm.tap('Redo');
    await page.keyboard.press('Escape');
    await gm.tap('Menu');
    const file = readCampaign(readFileSync(await downloaded(page, () => gm.tap('Export campaign'))));
    expect(file.campaign.state).toMatchObject(outline.state);
    for (const [name, bytes] of file.pictures) pictures.set(name, Buffer.from(bytes));
  }
  expect(versionsIn(await page.evaluate(dumpDatabase))).toEqual([2, 2]);
  const name = '4d1bd75d-189';
  expect([...pictures]).toEqual([[name, sampleFile(`data/campaigns/open-rolls/pictures/${name}`)]]);
});

test('a browser with no room for the upgrade keeps the old rows, and saves once it has room', async ({
  page,
  context,
  staticSite,
}) => {
  await (await oldTab(context, staticSite)).close();
  await page.addInitScript(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (...args) {
      if (!globalThis.hasRoom) throw new DOMException('Full', 'QuotaExceededError');
      return add.apply(this, args);
    };
  });
  const sample = sampleJson('indexeddb.json');
  const gm = await new Gm(page).arrive(`${staticSite.address}#/c/${sample.stores.campaigns[1][0]}`);
  await gm.tap('Undo');
  await expect(page.getByRole('alert')).toContainText('its storage is full');
  expect((await page.evaluate(dumpDatabase)).stores).toEqual(sample.stores);
  await page.evaluate(() => Object.assign(globalThis, { hasRoom: true }).hasRoom);
  await expect(saving(page)).toHaveText('Saved');
  expect(versionsIn(await page.evaluate(dumpDatabase))).toEqual([1, 2]);
  await page.reload();
  await expect(page.getByRole('button', { name: 'Redo' })).toBeEnabled();
});
