import sharp from 'sharp';
import { exampleState } from '../../src/formats/example-campaign.ts';
import { blankMap } from '../../src/map/game-map.ts';
import { ordinarySheet } from '../../src/rules/character.ts';
import { expect, test } from '../support/app.ts';
import { after } from '../support/arbitraries.ts';
import { Gm, SCREENS } from '../support/gm.ts';
import { board, drawnLevel, holdThrough, openState, viewOf } from '../support/map.ts';
import { choose, phoneAt, roll, secondScreen, share, sharedGame } from '../support/players-pages.ts';
import { gmAt } from '../support/prepared.ts';

const PARTY = ['Mara', 'Tobin', 'Ilse'];
const MINE = exampleState('under', 1);

test('three players roll a round on their phones, through a dropped connection and a restart', async ({
  page,
  server,
  browser,
  watched,
}) => {
  const link = await share(server);
  const state = after(
    MINE,
    { do: 'place', who: PARTY, at: { x: 10, y: 7 } },
    { do: 'set-source', source: 'Ore cart', level: 'moderate' },
    { do: 'set', who: PARTY, to: { realDice: ['attack', 'damage'] } },
  );
  const mara = await phoneAt({ browser, watched }, link);
  await expect(mara.page.getByRole('heading')).toHaveText('Waiting for the GM');
  const gm = await gmAt(page, server, state);
  await choose(mara, 'Mara');
  const tobin = await phoneAt({ browser, watched }, link);
  await expect(tobin.page.getByRole('button', { name: /Mara/ })).toBeDisabled();
  await tobin.inspect('choose');
  await choose(tobin, 'Tobin');
  const ilse = await phoneAt({ browser, watched }, link, 'Ilse');

  await gm.tap('Players');
  await expect(gm.dialog).toContainText('3 phones connected');
  await expect(gm.dialog.getByRole('link')).toContainText(new URL(link).hash);
  await gm.dialog.getByRole('group', { name: 'Mara' }).getByLabel('Geiger counter').check();
  await gm.tap(/^What they have explored/);
  await gm.inspect('players');
  await gm.tap('Close');
  await expect(mara.page.getByRole('meter')).toHaveAttribute('aria-valuetext', 'Moderate');

  await gm.tap('Next round');
  await roll(mara, 'Attack', '25');
  await expect(mara.page.getByRole('alert')).toContainText('cannot show 25');
  await mara.inspect('roll');
  const gmField = gm.dialog.getByRole('textbox', { name: /^Ilse Attack/ });
  await gmField.focus();
  await roll(mara, 'Attack', '18');
  await expect(gm.dialog).toContainText('Mara Damage');
  await expect(gmField).toBeFocused();

  await tobin.line.cut();
  await roll(tobin, 'Attack', '2');
  await expect(gm.dialog).not.toContainText('Tobin Attack');

  await ilse.page.getByRole('textbox').pressSequentially('2');
  await server.stop('SIGKILL');
  await expect(ilse.page.getByRole('status')).toContainText('Reconnecting');
  await mara.tap('Roll for me');
  await expect(mara.page.getByRole('alert')).toContainText('not answering');
  await server.start('--share');
  for (const phone of [mara, tobin, ilse]) await expect(phone.page.getByRole('status')).toBeHidden();
  await expect(mara.page.getByRole('alert')).toBeHidden();
  await expect(ilse.page).toHaveTitle(/^Your roll/);
  await ilse.page.keyboard.type('0');
  await ilse.page.reload();
  await expect(ilse.page.getByRole('textbox')).toHaveValue('20');
  await ilse.tap('Send');
  await expect(ilse.page.getByText('Attack: counted as 20.')).toBeVisible();
  await expect(ilse.page.getByRole('textbox')).toHaveValue('');
  await expect(ilse.page.getByRole('form')).toContainText('Damage');
  await ilse.tap('Roll for me');
  await expect(ilse.page.getByText(/Damage: you rolled \d+/)).toBeVisible();
  await expect(ilse.page.getByText('Waiting for Mara to roll.')).toBeVisible();
  await expect(gm.dialog).not.toContainText('Ilse Damage');

  tobin.line.isSilent = true;
  await roll(mara, 'Damage', '3.4');
  await expect(mara.page.getByRole('alert')).toContainText('type all 4, or their total');
  await roll(mara, 'Damage', '3.4.5.6');
  await expect(gm.dialog).toBeHidden();
  await expect(gm.card('Mara')).toContainText('92 / 110 HP');
  await expect(mara.card('Mara')).toContainText(/92 \/ 110 HP.*-5 on checks ends in/);
  await mara.inspect('character');
  await mara.tap('Map');
  await expect.poll(() => drawnLevel(mara.page, [9, 7])).toBe('Moderate');
  await mara.inspect('map');
  // Nothing has told this phone that its connection is dead.
  await expect(tobin.clock).toHaveText('Day 1, 06:00:06', { timeout: 30_000 });
  await tobin.tap('Party');
  await tobin.inspect('party');
  await ilse.page.reload();
  await expect(ilse.log).toContainText(/Ilse takes \d+ radiation damage/);
  await expect(ilse.log).not.toContainText('Mara');
  expect(ilse.requests.filter((path) => path.startsWith('/api'))).toEqual([]);

  await gm.tap('Players');
  await gm.tap('Revoke');
  await gm.tap('Cut off every phone?');
  await expect(mara.page.getByRole('heading')).toHaveText('This link no longer works');
  await expect(gm.dialog.getByRole('link')).not.toContainText(new URL(link).hash);
});

test('nothing of a hidden source that is dragged reaches a phone or the second screen', async ({
  page,
  server,
  browser,
  watched,
}) => {
  const state = after(
    MINE,
    { do: 'settings', fieldSeen: 'all' },
    { do: 'add-source', name: 'Buried core', level: 'severe', at: { x: 4, y: 11 }, hidden: true },
  );
  const { gm, phoneOf } = await sharedGame({ page, server, browser, watched }, state);
  const phone = await phoneOf('Mara');
  const screen = await secondScreen(gm);
  await screen.page.addInitScript(() => {
    const channel = new BroadcastChannel(`hotzone-screen-${location.hash.split('/')[2]}`);
    globalThis.received = [];
    channel.onmessage = ({ data }) => data.update && globalThis.received.push(JSON.stringify(data.update));
  });
  await screen.page.reload();
  await expect(screen.card('Mara')).toBeVisible();
  const sent = async () => [[...phone.received], await screen.page.evaluate(() => globalThis.received)];
  const before = await sent();

  await holdThrough(page, [4, 11], [4, 8], [4, 5], [3, 3]);
  await expect.poll(() => drawnLevel(page, [2, 3])).toBe('Severe');
  await page.mouse.up();
  await expect(gm.log).toContainText('Buried core is moved');
  await gm.tap('Add character');
  await page.keyboard.type('Lurker');
  await gm.dialog.getByLabel('Hidden from players').check();
  await gm.tap('Add');
  await expect(gm.card('Lurker')).toBeAttached();
  await expect(page.getByTestId('saving')).toHaveText('Saved');
  expect(await drawnLevel(screen.page, [2, 3])).toBe('Clear');
  // One public change marks the end: whatever the drag had sent would have arrived before it.
  await page.keyboard.press('b');
  for (const each of [phone, screen]) await expect(each.card('Mara')).toBeHidden();
  const blanking = expect.stringContaining('"blank":["+",true]');
  expect(await sent()).toEqual(before.map((messages) => [...messages, blanking]));
  expect(String(before)).toContain('Ore cart');
  expect(String(before)).not.toMatch(/Buried|Cracked vein|seed/);
});

test('the static build has a second screen, which outlives a reload of either window', async ({
  page,
  staticSite,
}) => {
  const create = { width: 280, height: 160, channels: 3, background: '#00c000' };
  const picture = { id: 'mine', x: 0, y: 0, width: 28, height: 16, pixelWidth: 280, pixelHeight: 160 };
  const state = after(
    MINE,
    { do: 'settings', fieldSeen: 'all' },
    { do: 'add-map', name: 'Pictured', map: { ...MINE.scenes[0].map, picture } },
    { do: 'place', who: 'Tobin', at: { x: 21, y: 4 } },
    { do: 'show-map', map: 'Old silver mine' },
    { do: 'set-door', door: 0, open: true },
    { do: 'reveal', all: true },
    { do: 'set', who: 'Mara', to: { geiger: true } },
    { do: 'set', who: 'Tobin', to: { name: '<img src=x onerror=alert(1)>' } },
  );
  const gm = await new Gm(page).arrive(staticSite.address);
  await openState(page, state, new Map([['mine', await sharp({ create }).png().toBuffer()]]));
  const screen = await secondScreen(gm);
  await expect(screen.card('<img src=x onerror=alert(1)>')).toBeVisible();
  await screen.page.getByLabel('What the map shows').selectOption('all');
  await expect.poll(() => drawnLevel(screen.page, [21, 4])).toBe('Severe');
  await gm.tap('Next round');
  await expect(screen.clock).toHaveText('Day 1, 06:00:06');
  await screen.page.reload();
  await expect(screen.clock).toHaveText('Day 1, 06:00:06');
  await page.reload();
  await gm.tap('Next round');
  await expect(screen.clock).toHaveText('Day 1, 06:00:12');
  await screen.inspect('screen');
  await gm.tap('Players');
  await expect(gm.dialog).toContainText('hotzone --share');
  await gm.tap('Close');

  await gm.tap('Maps');
  await gm.tap(/^Pictured/);
  const isPictured = () =>
    screen.page.evaluate(() =>
      [...document.querySelectorAll('canvas')].some((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, canvas.height / 2, canvas.width, 1);
        return data.some((green, at) => at % 4 === 1 && green > 100 && data[at - 1] + data[at + 1] < 60);
      }),
    );
  await expect.poll(isPictured).toBe(true);
  await page.close();
  await expect(screen.page.getByRole('status')).toContainText('Paused');
});

test('a TV fits eleven at 720p and follows the GM, and sharing is switched on in mid-game', async ({
  page,
  context,
  server,
  browser,
  watched,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const recruits = Array.from({ length: 8 }, (_, nth) => `Recruit ${nth + 1}`);
  const state = after(
    MINE,
    { do: 'add', characters: recruits.map((name) => ordinarySheet('under', name)) },
    { do: 'add-map', name: 'Plain', map: blankMap(90, 60) },
    { do: 'place', who: [...recruits, 'Mara', 'Ilse'], at: { x: 10, y: 10 } },
  );
  const gm = await gmAt(page, server, state);
  const screen = await secondScreen(gm);
  await screen.page.setViewportSize({ width: 1280, height: 720 });
  for (const name of [...PARTY, ...recruits]) await expect(screen.card(name)).toBeInViewport({ ratio: 1 });
  await screen.inspect('eleven');
  const scale = async () => (await viewOf(screen.page)).scale;
  expect(await scale()).toBeGreaterThan(28);

  await gm.tap('Players');
  await gm.dialog.getByLabel('What its map shows').selectOption('gm');
  await expect.poll(scale).toBeLessThan(10);
  await gm.dialog.getByLabel('Map only').check();
  await expect(screen.card('Mara')).toBeHidden();
  await gm.tap('Share with phones');
  const link = new URL(await gm.dialog.getByRole('link').innerText());
  expect(link.hostname).toBe('192.0.2.7');
  const tobin = await phoneAt({ browser, watched }, `${server.origin}/${link.hash}`, 'Tobin');
  await tobin.tap('Map');
  await gm.tap('Close');
  const before = await scale();
  await gm.tap('Zoom in');
  await expect.poll(scale).toBeGreaterThan(before);

  await gm.tap('Next round');
  await page.keyboard.press('c');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('- Recruit 8: ');
  await page.keyboard.press('b');
  for (const each of [screen, tobin])
    await expect(each.page.getByRole('main')).toContainText('setting the scene');
  await page.keyboard.press('b');
  await expect(board(tobin.page)).toBeVisible();
  await gm.tap('Players');
  await gm.tap('Stop sharing');
  await expect(tobin.page.getByRole('heading')).toHaveText('Waiting for the GM');
  await gm.tap('Share with phones');
  await expect(board(tobin.page)).toBeVisible();
});

test('with no map, symptoms are explained, and a Geiger counter clicks faster in worse radiation', async ({
  page,
  server,
  browser,
  watched,
}) => {
  const names = ['Hild', 'Osric', 'Brann'];
  const state = after(
    exampleState('labyrinth-lord', 1),
    { do: 'expose', who: names, level: 'none' },
    { do: 'set', who: 'Hild', to: { geiger: true, sickness: 3, hp: 21 } },
    { do: 'symptom', who: 'Hild', symptom: 'severe-fatigue' },
    { do: 'symptom', who: 'Hild', symptom: 'sluggish' },
  );
  const { gm, phoneOf } = await sharedGame({ page, server, browser, watched }, state);
  await gm.tap('Maps');
  await gm.tap(/^No map/);
  const screen = await secondScreen(gm);
  const phone = await phoneOf('Hild');
  await expect(phone.card('Hild')).toContainText(
    /Sickness 3 eases in 7 d.*-3 to every attribute.*last to act/,
  );

  await phone.page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    globalThis.clicks = [];
    AudioBufferSourceNode.prototype.start = function (at) {
      globalThis.clicks.push(at);
      start.call(this, at);
    };
  });
  await phone.tap('Clicks for Hild');
  await gm.tap('Severe', gm.card('Hild'));
  await expect(screen.page.getByRole('meter')).toHaveAttribute('aria-valuetext', 'Severe');
  const inLastSecond = () => phone.page.evaluate(() => clicks.filter((at) => at > clicks.at(-1) - 1).length);
  await expect.poll(inLastSecond).toBeGreaterThan(40);
  await gm.tap('Low', gm.card('Hild'));
  await expect.poll(inLastSecond).toBeLessThan(10);
  await gm.tap('Next round');

  const moving = () => phone.page.evaluate(() => document.getAnimations().length);
  expect(await moving()).toBeGreaterThan(0);
  await phone.page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(moving).toBe(0);
  await phone.inspect('sick');
  await screen.inspect('no-map');
  await page.setViewportSize(SCREENS.phone.viewport);
  await gm.tap('Menu');
  await gm.tap('Players');
  await gm.inspect('players');
  await gm.dialog.getByRole('group', { name: 'Hild' }).getByLabel('Sickness hidden').check();
  await expect(phone.card('Hild')).not.toContainText(/sickness|fatigue/i);
});
