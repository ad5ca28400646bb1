import sharp from 'sharp';
import { execute } from '../../src/campaign/execute.ts';
import { newCampaign } from '../../src/campaign/journal/campaign.ts';
import { newState } from '../../src/campaign/state.ts';
import { readCampaign, writeCampaign } from '../../src/formats/campaign-file.ts';
import { writeHouseRules } from '../../src/formats/house-rules-file.ts';
import { expect, test } from '../support/app.ts';
import { drop, picture, saved } from '../support/files.ts';
import { Gm, SCREENS } from '../support/gm.ts';
import {
  DONJON_JSON,
  DONJON_TSV,
  FOUNDRY_SCENE,
  OSE_ACTOR,
  PARTY_CSV,
  TEXT_MAP,
  UNIVERSAL_VTT,
  WATABOU,
} from '../support/map-files.ts';
import { emptyGame, gmAt } from '../support/prepared.ts';

const crypt = async () => ({ ...UNIVERSAL_VTT, image: (await picture(212, 159)).toString('base64') });

const atTable = (page, server, system = 'under') => gmAt(page, server, emptyGame(system));

/** The campaign's state, read back from an export. */
async function stateOf(gm) {
  await expect(gm.dialog).toHaveCount(0);
  await gm.tap('Menu');
  return readCampaign(await saved(gm, 'Export campaign')).campaign.state;
}

async function openExport(gm) {
  await gm.tap('Menu');
  await gm.tap('Export or print map');
}

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);

    test('a grid is lined up on a picture by name, numbers, keys and a box', async ({ page, server }) => {
      const gm = await atTable(page, server);
      await drop(page, { 'Cave_10x8.webp': await picture(600, 480, 'webp') });
      const field = (label) => gm.dialog.getByLabel(label, { exact: true });
      await expect(field('Pixels per square')).toHaveValue('60');
      await field('Squares across').fill('12');
      await expect(field('Pixels per square')).toHaveValue('50');
      const view = gm.dialog.getByRole('application');
      await view.press('ArrowRight');
      await expect(field('Shift right, pixels')).toHaveValue('1');
      await gm.inspect('picture');

      await gm.dialog.getByLabel('A dragged box is').selectOption('2');
      await view.scrollIntoViewIfNeeded();
      const [from, to] = await view.evaluate((svg: SVGSVGElement) =>
        [new DOMPoint(125, 115), new DOMPoint(325, 315)].map((at) => {
          const { x, y } = at.matrixTransform(svg.getScreenCTM()!);
          return { x, y };
        }),
      );
      if (screen === 'phone') {
        const screen = await page.context().newCDPSession(page);
        await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
        await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
        await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      } else {
        await page.mouse.move(from.x, from.y);
        await page.mouse.down();
        await page.mouse.move(to.x, to.y);
        await page.mouse.up();
      }
      await gm.tap('Put on the table');
      const { map } = (await stateOf(gm)).scenes[0];
      expect([map.width, map.height]).toEqual([6, 5]);
      for (const [key, value] of Object.entries({ x: -0.25, y: -0.15, width: 6, height: 4.8 }))
        expect(map.picture[key]).toBeCloseTo(value, 1);
    });
  });
}

test.describe('phone', () => {
  test.use(SCREENS.phone);

  test('a map and a party, chosen on the first screen, start a campaign', async ({ page, server }) => {
    const gm = await new Gm(page).arrive(server.address);
    await page.locator('input[type=file]').setInputFiles([
      { name: 'party.csv', mimeType: 'text/csv', buffer: Buffer.from(PARTY_CSV) },
      { name: 'crypt.dd2vtt', mimeType: '', buffer: Buffer.from(JSON.stringify(await crypt())) },
    ]);
    await expect(gm.dialog).toContainText('A Universal VTT map of 4 by 3 squares.');
    await expect(gm.dialog).toContainText('1 wall or door outside the map.');
    await expect(page.getByRole('button', { name: 'Play Under' })).toHaveCount(0);
    await gm.inspectBothSizes('import-map');
    await gm.tap('Play Labyrinth Lord');
    await expect(gm.dialog).toContainText('HP 12/20 · Fighter level 3');
    await gm.inspectBothSizes('import-party');
    await gm.tap('Add 2 characters');
    const state = await stateOf(gm);
    expect(state.creatures.map(({ name }) => name)).toEqual(['Mara', 'Bo, Jr']);
    expect(state.scenes[0].map.picture).toMatchObject({ width: 4, height: 3, pixelWidth: 212 });

    await openExport(gm);
    await expect(gm.dialog.getByRole('img', { name: 'Preview' })).toBeVisible();
    await gm.tap('Players’ copy');
    await gm.inspectBothSizes('export');
  });

  test('maps are made blank, renamed, switched and removed', async ({ page, server }) => {
    const gm = await atTable(page, server);
    const openMaps = async () => {
      await expect(gm.dialog).toHaveCount(0);
      await gm.tap('Menu');
      await gm.tap('Maps');
    };
    await openMaps();
    await expect(gm.dialog).toContainText('Universal VTT');
    await gm.inspectBothSizes('no-maps');
    await gm.tap(/^Open ground/);
    await openMaps();
    await gm.tap(/^Blank map/);
    await gm.dialog.getByLabel('Name').fill('Mine');
    await gm.dialog.getByLabel('Squares across').fill('5000');
    await gm.tap('Put on the table');
    await expect(gm.dialog.getByRole('alert')).toContainText('more than the limit');
    await gm.dialog.getByLabel('Squares across').fill('3');
    await gm.dialog.getByLabel('Squares down').fill('2');
    await gm.tap('Solid rock to dig from');
    await gm.inspectBothSizes('blank-map');
    await gm.tap('Put on the table');
    await openMaps();
    await gm.tap('Rename Open ground');
    await gm.enter('Desert');
    await expect(gm.dialog).toContainText('Desert 561 by 561 squares');
    await gm.inspectBothSizes('maps');
    await gm.tap('Remove Desert');
    await gm.tap('Remove');
    await gm.tap(/^No map/);
    expect(await stateOf(gm)).toMatchObject({
      shown: null,
      scenes: [{ name: 'Mine', map: { rock: ['111', '111'] } }],
    });
  });
});

test('a map dropped on the first screen is on the table in one tap', async ({ page, staticSite }) => {
  const gm = await new Gm(page).arrive(staticSite.address);
  await drop(page, { 'crypt.dd2vtt': await crypt() });
  await gm.inTaps(1, () => gm.tap('Play Under'));
  await expect(page.getByRole('region', { name: 'Map', exact: true })).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Under campaign');
});

test('each kind of map is told by its content, with a choice of scene, floor and scale', async ({
  page,
  server,
}) => {
  const gm = await atTable(page, server);
  const levels = ['Cellar', 'Loft'].map((name) => ({ _id: name, name }));
  const walls = FOUNDRY_SCENE.walls.map((wall, at) => ({ ...wall, levels: [levels[at].name] }));
  await drop(page, {
    a: WATABOU,
    b: DONJON_JSON,
    c: DONJON_TSV,
    d: TEXT_MAP,
    e: {
      scenes: [
        { ...FOUNDRY_SCENE, name: 'Yard' },
        { ...FOUNDRY_SCENE, levels, walls },
      ],
    },
  });
  for (const format of ['Watabou', 'donjon dungeon of 6 by 6', 'donjon dungeon', 'plain-text map']) {
    await expect(gm.dialog).toContainText(`A ${format}`);
    await gm.tap('Put on the table');
  }
  await gm.dialog.getByLabel('Scene').selectOption('2. Adit');
  await gm.dialog.getByLabel('Floor').selectOption('Loft');
  await gm.dialog.getByLabel('Each square is').selectOption('10');
  await expect(gm.dialog).toContainText('of 8 by 6 squares');
  await drop(page, { 'any.png': await picture(400, 300) });
  await expect(gm.dialog.first()).toContainText('The picture is any.png.');
  await gm.tap('Put on the table');
  const { scenes } = await stateOf(gm);
  expect(scenes.map(({ name }) => name)).toEqual(['Two Cells', 'b', 'c', 'd', 'Adit: Loft']);
  expect(scenes[4].map).toMatchObject({
    width: 8,
    walls: [],
    doors: [{ secret: true }],
    picture: { width: 8 },
  });
});

test('a Foundry scene meets its picture in any order', async ({ page, server }) => {
  const gm = await atTable(page, server);
  const [scene, art] = [{ 'scene.json': FOUNDRY_SCENE }, { 'art.jpg': await picture(800, 600, 'jpeg') }];
  const take = async (files, button = 'Put on the table') => {
    await drop(page, files);
    await gm.tap(button);
    await expect(gm.dialog).toHaveCount(0);
  };
  await take({ ...art, ...scene });
  await take(scene);
  await take(art, 'Add the picture');
  await take(art);
  await take(scene);
  const placed = (await stateOf(gm)).scenes.filter(({ map }) => map.canvas).map(({ map }) => map.picture);
  expect(placed).toMatchObject(Array(3).fill({ x: 0.25, y: -0.1, width: 4, height: 3, pixelWidth: 800 }));

  await page.keyboard.press('m');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), gm.tap('Replace picture')]);
  await chooser.setFiles({ name: 'wide.png', mimeType: 'image/png', buffer: await picture(400, 100) });
  await gm.tap('Replace the picture');
  expect((await stateOf(gm)).scenes.at(-1).map.picture).toMatchObject({
    pixelWidth: 400,
    width: 4,
    height: 1,
  });
});

test('bad files are named with their cause, and change nothing', async ({ page, server }) => {
  const gm = await atTable(page, server);
  const before = await stateOf(gm);
  await drop(page, {
    'hexes.json': { ...FOUNDRY_SCENE, grid: { ...FOUNDRY_SCENE.grid, type: 2 } },
    'half.dd2vtt': JSON.stringify(UNIVERSAL_VTT).slice(0, 200),
    'torn.png': (await picture(900, 900)).subarray(0, 100),
    'letter.pdf': '%PDF-1.7\n\0',
  });
  await expect(gm.dialog.getByRole('alert')).toHaveText([
    /^hexes\.json: This scene has a hex grid/,
    /^half\.dd2vtt: .*cut off/,
    /^torn\.png: This picture is cut off/,
    /^letter\.pdf: This is not a kind of file/,
  ]);
  await gm.inspect('refusal');
  await gm.tap('OK');
  await drop(page, { 'party.csv': 'Name,HP,BD,Physique,Dex\nMara,lots,12,5,5\n' });
  await expect(gm.dialog.getByRole('alert')).toContainText('party.csv: Row 2, column 2 (HP)');
  await page.keyboard.press('Escape');
  expect(await stateOf(gm)).toEqual(before);
});

test('reading shows progress, and can be cancelled', async ({ page, server }) => {
  const gm = await atTable(page, server);
  // A worker that never starts stands in for a slow file.
  await page.route('**/reader.worker*', () => {});
  await drop(page, { 'slow.txt': TEXT_MAP });
  await expect(gm.dialog.getByRole('progressbar')).toBeVisible();
  await gm.inspect('progress');
  await gm.tap('Cancel');
  expect((await stateOf(gm)).scenes).toEqual([]);
});

test('house rules and a campaign file are taken in', async ({ page, server }) => {
  const gm = await new Gm(page).arrive(server.address);
  const other = newState({ rules: 'under', seed: 1, name: 'Elsewhere', rulings: { diagonals: 'double' } });
  await drop(page, { 'ours.json': writeHouseRules(other.rules) });
  await expect(gm.clock).toBeVisible();
  expect(await stateOf(gm)).toMatchObject({ name: 'Under campaign', rules: other.rules });
  await drop(page, { 'old.hotzone': writeCampaign(newCampaign(other)) });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Elsewhere');
});

test('a party is pasted, dropped and exported, and is never doubled', async ({ page, server, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const gm = await atTable(page, server, 'labyrinth-lord');
  await gm.tap('Import party');
  await gm.dialog.getByRole('textbox').fill('Name\tHP\tSave\tPlayer\n=1+1\t7\t12\tSam\n');
  await expect(gm.dialog).toContainText('Columns left out: "Player".');
  await gm.inspect('paste');
  await gm.tap('Add 1 character');
  await expect(gm.card('=1+1')).toBeVisible();

  await page.evaluate(() => navigator.clipboard.writeText('Name\tHP\tSave\n=1+1\t7\t12\nIlse\t5\t13'));
  await page.keyboard.press('ControlOrMeta+v');
  await gm.tap('Add 1 character');
  await expect(gm.card('Ilse')).toBeVisible();
  await drop(page, { 'ilse.json': OSE_ACTOR, 'odo.json': { ...OSE_ACTOR, name: 'Odo', type: 'monster' } });
  await expect(gm.dialog).toContainText('After: HP 4/9');
  await gm.inspect('import-known');
  await gm.dialog.getByLabel('Ilse is already here').selectOption('add');
  await gm.tap('Add 2 characters');
  expect((await stateOf(gm)).creatures.map(({ npc }) => npc)).toEqual([false, false, false, true]);

  await gm.tap('Menu');
  const rows = (await saved(gm, 'Export party as CSV')).toString().trim().split('\r\n').slice(1);
  expect(rows.map((row) => row.split(',')[0])).toEqual([`"'=1+1"`, 'Ilse', 'Ilse 2', 'Odo']);
});

test('a map is imported, edited and exported in each form', async ({ page, server, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const gm = await atTable(page, server);
  await drop(page, { 'crypt.dd2vtt': await crypt() });
  await gm.tap('Put on the table');
  await gm.tap('Source');
  await gm.tap(/^Severe source/);
  await expect(page.getByRole('application')).toBeFocused();
  await page.keyboard.press('Enter');
  await openExport(gm);

  const svg = (await saved(gm, 'SVG')).toString();
  for (const part of ['<title>crypt</title>', 'data:image/png;base64', '>Door<', '>Source<'])
    expect(svg).toContain(part);
  const whole = await sharp(await saved(gm, 'PNG')).metadata();
  expect(svg).toContain(`width="${whole.width}" height="${whole.height}"`);

  await gm.tap('Overlay');
  const { data, info } = await sharp(await saved(gm, 'PNG'))
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect([info.width, info.height, info.channels]).toEqual([212, 159, 4]);
  // The wall down the middle leaves one side clear.
  const [clear, tinted] = [105, 106].map((x) => data[(80 * 212 + x) * 4 + 3]).sort((a, b) => a - b);
  expect([clear, tinted > 100 && tinted < 255]).toEqual([0, true]);

  await gm.tap('Foundry');
  const regions = JSON.parse((await saved(gm, 'Regions')).toString());
  expect(regions[0].name).toMatch(/^Radiation: /);
  const macro = (await saved(gm, 'Macro')).toString();
  expect(macro).toContain(JSON.stringify(regions));
  await gm.tap('Copy macro');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(macro);

  await gm.tap('Black and white');
  await page.evaluate(() => Object.assign(window, { print: () => sessionStorage.setItem('printed', 'yes') }));
  await gm.tap('Print');
  await expect.poll(() => page.evaluate(() => sessionStorage.printed)).toBe('yes');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.printed-picture')).toBeVisible();
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test('the players’ copy is the same with and without hidden things', async ({ page, server }) => {
  const gm = await new Gm(page).arrive(server.address);
  const wall = (line) => ({ line, kind: 'wall', blocks: true });
  const room = { width: 8, height: 3, rock: [], walls: [wall([4, 0, 4, 1]), wall([4, 2, 4, 3])], doors: [] };
  const lamp = { do: 'add-source', name: 'Lamp', level: 'low', band: 9, at: { x: 1, y: 1 } };
  const lurker = { name: 'Lurker', hp: 9, bodilyDefense: 9, attributes: { physique: 5, dexterity: 5 } };
  const plain = [{ do: 'add-map', name: 'Hall', map: { ...room, walls: [wall([4, 0, 4, 3])] } }, lamp];
  const secret = [
    {
      do: 'add-map',
      name: 'Trap',
      map: { ...room, doors: [{ line: [4, 1, 4, 2], open: true, secret: true }] },
    },
    lamp,
    { do: 'add-source', name: 'Idol', level: 'severe', at: { x: 6, y: 1 }, hidden: true },
    { do: 'add', characters: [lurker] },
    { do: 'set', who: 'Lurker', to: { hidden: true } },
    { do: 'place', who: 'Lurker', at: { x: 2, y: 2 } },
  ];
  const copies = [];
  for (const [name, steps] of Object.entries({ plain, secret })) {
    const { state } = execute(newState({ rules: 'under', seed: 1, name }), {
      do: 'sequence',
      title: name,
      steps: [...steps, { do: 'reveal', rects: [{ x: 0, y: 0, width: 4, height: 3 }] }],
    });
    await drop(page, { file: writeCampaign(newCampaign(state)) });
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await openExport(gm);
    const forGm = (await saved(gm, 'SVG')).toString();
    await gm.tap('Players’ copy');
    await expect(gm.dialog).toContainText('This copy shows no radiation.');
    const unseen = (await saved(gm, 'SVG')).toString();
    await gm.dialog.getByLabel('Radiation shown').selectOption('all');
    const seen = (await saved(gm, 'SVG')).toString();
    await gm.tap('Foundry');
    copies.push({ forGm, unseen, seen, regions: (await saved(gm, 'Regions')).toString() });
  }
  expect(copies[1].forGm).toMatch(/Idol \(hidden\).*Lurker \(hidden\)/s);
  expect(copies[1].unseen).toBe(copies[0].unseen);
  expect(copies[1].seen).toBe(copies[0].seen);
  expect(copies[1].regions).toBe(copies[0].regions);
  expect(copies[1].regions).toContain('Radiation as known: Low');
  expect([copies[1].unseen, copies[1].seen].map((svg) => svg.includes('Lamp'))).toEqual([false, true]);
});
