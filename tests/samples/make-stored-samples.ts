/**
 * Has Hotzone 0.1.0 store a few short campaigns in every way that it can, and keeps what it wrote:
 *
 *   npx tsx tests/samples/make-stored-samples.ts PATH_OF_A_BUILT_CHECKOUT_OF_0.1.0
 *
 * Every later Hotzone must open these. The outlines beside them are what 0.1.0 itself made of them.
 */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { dumpDatabase, outlineOf } from '../support/stored-samples.ts';

const checkout = resolve(process.argv[2]);
process.env.HOTZONE_BUILD = checkout;
const old = (path) => import(join(checkout, path));
const library = await old('src/index.ts');
const { libraryOn } = await old('src/app/storage/stored-library.ts');
const { readSave } = await old('src/campaign/save/read-save.ts');
const { writeHouseRules } = await old('src/formats/house-rules-file.ts');
const { backUp } = await old('src/server/backups.ts');
const { DataFolder } = await old('src/server/data-folder.ts');
const { chromiumOptions } = await import('../support/chromium.ts');
const { picture } = await import('../support/files.ts');
const { Gm } = await import('../support/gm.ts');
const { serveStaticSite } = await import('../support/static-site.ts');

const OUT = 'tests/samples/version-1-stored';
const write = (name, value) => writeFileSync(join(OUT, name), `${JSON.stringify(value)}\n`);
rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT);

const doing = (command) => ({ type: 'command', command });
const ROUND = doing({ do: 'wait', for: '1 round' });
const answering = (...answers) => ({ pending }) => {
  const { who, purpose, index } = pending.asks[0];
  return { type: 'answer', who, purpose, index, answers };
};
const MINE = library.readTextMap('......#.....\n......+.....\n..#...#.....\n......+.....');
const PLACEMENT = { x: 0, y: 0, width: 12, height: 4, pixelWidth: 120, pixelHeight: 40 };
const soldier = (name) => ({ name, hp: 150, bodilyDefense: 14, attributes: { physique: 4, dexterity: 5 } });
const fighter = (name) => ({ name, hp: 60, save: 12 });

/** Each inner list is an hour of play, which ends in a backup. */
const EVENINGS = {
  'open-rolls': (id) => ['under', [
    [
      doing({ do: 'add', characters: ['Ada', 'Bo'].map(soldier) }),
      doing({ do: 'add-map', name: 'Mine', map: { ...MINE, picture: { id, ...PLACEMENT } } }),
      doing({ do: 'add-source', level: 'moderate', band: 3, at: { x: 9, y: 1 } }),
      doing({ do: 'place', who: ['Ada', 'Bo'], at: { x: 8, y: 2 } }),
      doing({ do: 'add-walls', walls: [{ line: [0, 1, 3, 1], kind: 'wall', blocks: true }] }),
      doing({ do: 'remove-door', door: 0 }),
      doing({ do: 'set-door', door: 0, open: true }),
      ROUND,
    ],
    [
      { ...ROUND, preview: true },
      { type: 'answer', who: 'ADA', purpose: 'attack', index: 0, answers: [1] },
      { type: 'apply' },
      { type: 'correct', index: 8, insert: { do: 'heal', who: 'Bo', hp: 5 } },
      { type: 'apply' },
      doing({ do: 'set', who: ['Ada', 'Bo'], to: { realDice: ['attack'] } }),
      ROUND,
      answering(19),
      answering('fail'),
      doing({ do: 'damage', who: 'Bo', hp: 7 }),
      { type: 'undo' },
      ROUND,
      answering(12),
    ],
  ]],
  'stopped-wait': () => ['labyrinth-lord', [
    [
      doing({ do: 'add', characters: ['Hild', 'Brann'].map(fighter) }),
      doing({ do: 'set', who: 'Hild', to: { realDice: ['save'] } }),
      doing({ do: 'hit', who: 'Hild', dice: '2d4' }),
      answering(3, 'pass'),
      doing({ do: 'set', who: 'Hild', to: { realDice: [] } }),
      doing({ do: 'set', who: 'Brann', to: { sickness: 3 } }),
      doing({ do: 'symptom', who: 'Brann', symptom: 'spontaneous-bleeding' }),
      { type: 'prefer', preferences: { mendAfter: null } },
    ],
    [
      doing({ do: 'wait', for: '2 weeks', rest: true }),
      doing({ do: 'mend', who: 'Brann' }),
      ({ state }) => doing({ do: 'wait', for: `${14 * 86400 - state.clock} seconds`, rest: true }),
    ],
  ]],
  'open-correction': () => ['under', [
    [
      doing({ do: 'add', characters: [soldier('Cy')] }),
      doing({ do: 'expose', who: 'Cy', level: 'low' }),
      ROUND,
      ROUND,
      { type: 'correct', index: 1, replace: { do: 'expose', who: 'Cy', level: 'moderate' } },
    ],
  ]],
};

// A session needs a little of a browser.
const nothing = () => {};
Object.assign(globalThis, { addEventListener: nothing, removeEventListener: nothing });
globalThis.localStorage = { length: 0, setItem: nothing, removeItem: nothing };
const data = new DataFolder(join(OUT, 'data'));
let nextId;
const backend = {
  create: (_, save) => data.create(nextId, save),
  read: async () => data.folderOf(nextId).read(),
  exchange: async (_, offer) => data.open(nextId).exchange(JSON.parse(JSON.stringify(offer))),
  watch: () => nothing,
  pictureIds: async () => [],
  addPicture: async (_, id, blob) => data.folderOf(nextId).addPicture(id, Buffer.from(await blob.arrayBuffer())),
};

const outlines = { folder: {}, browser: {} };
const exports = {};
for (const [name, evening] of Object.entries(EVENINGS)) {
  nextId = name;
  const session = await libraryOn(backend).create(library.newState({ rules: evening()[0], seed: 7, name }));
  const pictureId = name === 'open-rolls' ? await session.addPicture(new Blob([await picture(120, 40)])) : undefined;
  const folder = data.folderOf(name);
  rmSync(folder.backups, { recursive: true });
  for (const [hour, intents] of evening(pictureId)[1].entries()) {
    for (const each of intents) {
      const { campaign } = session.snapshot();
      const intent = typeof each === 'function' ? each(campaign) : each;
      session.send(intent.who === 'ADA' ? { ...intent, who: campaign.state.creatures[0].id } : intent);
      await expect.poll(() => session.snapshot().saving.status).toBe('saved');
    }
    await backUp(folder.backups, readFileSync(folder.save), new Date(Date.UTC(2026, 11, 5, 19 + hour)));
  }
  outlines.folder[name] = outlineOf(folder.read().campaign, library);
  exports[name] = Buffer.from(await (await session.exportFile()).file.arrayBuffer());
}

// The static build imports two of them, and plays on, so that each has several rows.
const site = await serveStaticSite();
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
const gm = await new Gm(page).arrive(site.address);
const PLAY = {
  'open-rolls': async () => {
    await gm.enter('1');
    await gm.tap('Undo');
    await gm.tap('Next round');
    await gm.enter('2');
  },
  'stopped-wait': async () => {
    await gm.tap('Undo');
    await gm.tap('Redo');
  },
};
for (const [name, play] of Object.entries(PLAY)) {
  await page.goto(site.address);
  const choosing = page.waitForEvent('filechooser');
  await gm.tap('Import');
  await (await choosing).setFiles({ name: 'sample.hotzone', mimeType: 'text/plain', buffer: exports[name] });
  await expect(gm.clock).toBeVisible();
  await play();
  await expect(page.getByTestId('saving')).toHaveText('Saved');
}
const dump = await page.evaluate(`const __name = (each) => each; (${dumpDatabase})()`);
await browser.close();
site.stop();
for (const [id, { header }] of dump.stores.campaigns) {
  const parts = dump.stores.parts.filter(([key]) => key[0] === id).map(([, part]) => part.bytes);
  outlines.browser[id] = outlineOf(readSave(Buffer.from(header.bytes + parts.join(''))).campaign, library);
}
write('indexeddb.json', dump);
write('outlines.json', outlines);

const HOUSE_RULES = {
  under: { rulings: { escalation: 'flat', deathAt: -10 }, numbers: { band: 3, levels: { low: { damage: '1d8' } } } },
  'labyrinth-lord': { rulings: { repeatSymptom: 'reroll' }, numbers: { deadlyLevel: 6, emitters: { low: '1d4' } } },
};
for (const [rules, changes] of Object.entries(HOUSE_RULES)) {
  const { state } = library.execute(library.newState({ rules, seed: 1 }), { do: 'rules', ...changes });
  writeFileSync(join(OUT, `${rules}.house-rules.json`), writeHouseRules(state.rules));
}

const low = { damage: '1d6x10 + 1d4x1', penaltyFor: '1d4 x 2 + 1d2 x 1 + 1 hours' };
const plain = library.newCampaign(library.newState({ rules: 'under', seed: 1 }));
const misread = library.applyChange(plain, library.decide(plain, doing({ do: 'rules', numbers: { levels: { low } } })));
writeFileSync(join(OUT, 'lost-multiplier.hotzone'), library.writeCampaign(misread));
