import { writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { newCampaign } from '../../src/campaign/journal/campaign.ts';
import { writeCampaign } from '../../src/formats/campaign-file.ts';
import { exampleState } from '../../src/formats/example-campaign.ts';
import { blankMap } from '../../src/map/game-map.ts';
import { test as base, expect as usualExpect } from '../support/app.ts';
import { after } from '../support/arbitraries.ts';
import { OTHER_BROWSERS, type Tab } from '../support/other-browsers.ts';
import { share } from '../support/players-pages.ts';

const expect = usualExpect.configure({ timeout: 60_000 });
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  later: async ({}, use) => {
    const due = [];
    await use((tidy) => due.unshift(tidy));
    // One that fails must not leave the rest running.
    for (const tidy of due) await Promise.resolve().then(tidy).catch(console.error);
  },
});

const [WIDTH, HEIGHT] = [6000, 1500];

/** Mara stands in radiation, on a large picture of fine stripes that should shrink to an even grey. */
async function campaignFile() {
  const picture = {
    id: 'stripes',
    x: 0,
    y: 0,
    width: 40,
    height: 10,
    pixelWidth: WIDTH,
    pixelHeight: HEIGHT,
  };
  const state = after(
    exampleState('under', 1),
    { do: 'add-map', name: 'Pit', map: { ...blankMap(40, 10), picture } },
    { do: 'place', who: 'Mara', at: { x: 3, y: 3 } },
    { do: 'add-source', name: 'Drum', at: { x: 3, y: 4 }, level: 'moderate', band: 2 },
    { do: 'set', who: 'Mara', to: { realDice: ['attack'] } },
  );
  const stripes = Buffer.alloc(WIDTH * HEIGHT, Buffer.from([0, 255]));
  const png = await sharp(stripes, { raw: { width: WIDTH, height: HEIGHT, channels: 1 } })
    .png()
    .toBuffer();
  return writeCampaign(newCampaign(state), new Map([['stripes', png]]));
}

/** The text of the first element there, or null. */
function textAt(tab: Tab, xpath: string) {
  return tab.evaluate((path) => document.evaluate(path, document).iterateNext()?.textContent ?? null, xpath);
}

async function ready(tab: Tab, xpath: string) {
  await expect.poll(() => textAt(tab, xpath), { message: xpath }).not.toBeNull();
  return xpath;
}

async function tap(tab: Tab, label: string) {
  await tab.click(await ready(tab, `//button[not(@disabled)][starts-with(normalize-space(), "${label}")]`));
}

/** The share of the middle of a row of the map that is mid-grey. Grid lines account for the rest. */
function greyShare() {
  const surface = document.querySelector('.board-surface[data-view]');
  if (!surface) return 0;
  const [left, top, scale] = surface.dataset.view.split(' ').map((part) => part * devicePixelRatio);
  const pen = surface.querySelector('[data-layer=ground]').getContext('2d');
  const { data, width } = pen.getImageData(left + 2 * scale, top + 4.5 * scale, 6 * scale, 1);
  return data.filter((value, at) => at % 4 === 0 && Math.abs(value - 128) < 16).length / width;
}

/** Notes faults, and sockets that are closed in mid-handshake, which a browser reports as failed. */
function watchForFaults() {
  window.faults = [];
  addEventListener('error', ({ error }) => error && window.faults.push(String(error)));
  addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
  const { close } = WebSocket.prototype;
  WebSocket.prototype.close = function (...args) {
    if (this.readyState === WebSocket.CONNECTING) window.faults.push(`${this.url} was cut off`);
    close.apply(this, args);
  };
}

for (const [name, { isInstalled, packages, start }] of Object.entries(OTHER_BROWSERS)) {
  test(`${name}: an import, a round with a phone's roll, and a reload`, async ({ server, later }, info) => {
    if (!isInstalled) {
      const notice = `${name} is not installed, so it is not tested. On Debian, install ${packages}.`;
      if (process.env.HOTZONE_ALL_BROWSERS) throw new Error(notice);
      console.log(notice);
      test.skip(true, notice);
    }
    test.slow();
    const file = info.outputPath('pit.hotzone');
    writeFileSync(file, await campaignFile());
    const [link, newTab] = await Promise.all([share(server), start(later)]);

    const gm = await newTab();
    await gm.goto(server.address);
    await gm.evaluate(watchForFaults);
    await gm.chooseFile(await ready(gm, '//input[@type="file"]'), file);
    await expect.poll(() => gm.evaluate(greyShare)).toBeGreaterThan(0.9);
    await tap(gm, 'Next round');
    await ready(gm, '//dialog[contains(., "Attack")]');

    const phone = await newTab();
    await phone.goto(link);
    await phone.evaluate(watchForFaults);
    await tap(phone, 'Mara');
    await phone.type(await ready(phone, '//input[@name="typed"]'), '19');
    await tap(phone, 'Send');
    await expect.poll(() => textAt(phone, '//*[@role="timer"]')).toContain('06:00:06');
    const hp = await textAt(phone, '//article[@aria-label="Mara"]//*[contains(@class, "hp")]');
    expect(Number.parseInt(hp, 10)).toBeLessThan(110);
    await tap(phone, 'Map');
    await expect.poll(() => phone.evaluate(greyShare)).toBeGreaterThan(0.9);
    for (const tab of [phone, gm]) expect(await tab.evaluate(() => window.faults)).toEqual([]);

    await gm.reload();
    await expect.poll(() => textAt(gm, '//*[@role="timer"]')).toContain('06:00:06');
    expect(await textAt(gm, '//article[@aria-label="Mara"]')).toContain(hp);
  });
}
