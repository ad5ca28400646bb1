import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { exampleState } from '../../src/formats/example-campaign.ts';
import { expect, test } from '../support/app.ts';
import { after, sheet } from '../support/arbitraries.ts';
import { Gm } from '../support/gm.ts';
import { board, drawnLevels, pointOf, tapSquare, viewOf } from '../support/map.ts';
import { secondScreen, sharedGame } from '../support/players-pages.ts';
import { gmAt } from '../support/prepared.ts';

const DOOR = [13, 6];
const MINE = after(
  exampleState('under', 1),
  { do: 'add', characters: [sheet('under', 'Magnus'), sheet('under', 'Wren')] },
  { do: 'place', who: ['Magnus', 'Wren'], at: { x: 3, y: 10 } },
);

/** The red, green, blue and opacity in the middle of a square, on one of the board's canvases. */
async function pixelAt(page, layer, square) {
  return page.locator(`canvas[data-layer=${layer}]`).evaluate(
    (canvas: HTMLCanvasElement, { x, y }) => {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const at = [((x - left) * canvas.width) / width, ((y - top) * canvas.height) / height] as const;
      return [...canvas.getContext('2d').getImageData(...at, 1, 1).data];
    },
    await pointOf(page, square),
  );
}

test('a portrait loses its metadata, is kept, and reaches players only with its token', async ({
  page,
  server,
  browser,
  watched,
}) => {
  const lurking = after(
    MINE,
    { do: 'add', characters: [sheet('under', 'Ghoul')], hidden: true },
    { do: 'place', who: 'Ghoul', at: { x: 15, y: 6 } },
    { do: 'set', who: 'Ghoul', to: { hidden: false } },
  );
  const { gm, link, phoneOf } = await sharedGame({ page, server, browser, watched }, lurking);
  const phone = await phoneOf('Mara');
  await phone.tap('Map');
  const screen = await secondScreen(gm);
  const showsPortrait = async ({ page }) => {
    const [red, green, blue] = await pixelAt(page, 'marks', [15, 6]);
    return red > 240 && green < 20 && blue > 240;
  };

  await gm.tap('Ghoul');
  const choose = (buffer) =>
    gm.dialog
      .locator('input[type=file]')
      .setInputFiles({ name: 'ghoul.jpg', mimeType: 'image/jpeg', buffer });
  await choose(Buffer.from('Not a picture'));
  await expect(page.getByRole('alert')).toContainText('not a PNG, JPEG or WebP');
  const photo = sharp({ create: { width: 600, height: 900, channels: 3, background: '#f0f' } });
  await choose(
    await photo
      .withExif({ IFD0: { Artist: 'Private person' } })
      .jpeg()
      .toBuffer(),
  );
  await expect(gm.dialog).toContainText('Remove portrait');
  await gm.tap('Close');
  await gm.tap('Copy Ghoul');
  await expect(page.getByRole('banner')).toContainText('Saved');
  await page.reload();
  await expect.poll(() => showsPortrait(gm)).toBe(true);
  await expect(gm.card('Ghoul 2').locator('.token image')).toBeAttached();
  const folder = join(server.data, 'campaigns', readdirSync(join(server.data, 'campaigns'))[0], 'pictures');
  const [id, ...others] = readdirSync(folder);
  expect(others).toEqual([]);
  expect(readFileSync(join(folder, id), 'latin1')).not.toContain('Private person');

  const pass = `${link.split('/').at(-1)}.a-phone-of-some-name`;
  const ask = () =>
    fetch(`${server.origin}/players/portraits/${id}`, { headers: { authorization: `Bearer ${pass}` } });
  expect(phone.received.join()).not.toContain(id);
  expect((await ask()).status).toBe(404);
  await tapSquare(page, DOOR);
  for (const players of [phone, screen]) await expect.poll(() => showsPortrait(players)).toBe(true);
  expect((await ask()).status).toBe(200);
});

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  test(`radiation comes through an opened door, with motion at "${reducedMotion}"`, async ({
    page,
    server,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    await gmAt(page, server, MINE);
    const { width, height } = await board(page).boundingBox();
    expect((width * height) / (1440 * 900)).toBeGreaterThan(0.5);
    const { left, top, scale } = await viewOf(page);
    const corridor = [
      [12, 6],
      [8, 4],
      [4, 2],
      [3, 2],
    ];
    const hotSquares = () =>
      page.locator('canvas[data-layer=field]').evaluate(
        (canvas: HTMLCanvasElement, points) => {
          const box = canvas.getBoundingClientRect();
          return points.filter(
            ([x, y]) => canvas.getContext('2d').getImageData(x - box.left, y - box.top, 1, 1).data[3],
          ).length;
        },
        corridor.slice(1).map(([x, y]) => [left + (x + 0.5) * scale, top + (y + 0.5) * scale]),
      );
    const door = await pointOf(page, DOOR);
    await page.clock.pauseAt(Date.now() + 600_000);
    await page.mouse.click(door.x, door.y);
    const seen = new Set();
    for (let frame = 0; frame < 16; frame++) {
      await page.clock.runFor(50);
      seen.add(await hotSquares());
    }
    expect([...seen]).toEqual(reducedMotion === 'reduce' ? [2] : [0, 1, 2]);
    await page.clock.resume();
    expect(await drawnLevels(page, corridor)).toEqual(['High', 'Moderate', 'Low', 'Clear']);
    // The glow lights the last hot square up to its edge, and none of the clear one beside it.
    expect((await pixelAt(page, 'glow', [3.65, 2]))[3]).toBeGreaterThan(0);
    expect((await pixelAt(page, 'glow', [3.35, 2]))[3]).toBe(0);
  });
}

test('the first screen has a map whose door and source work', async ({ page, server }) => {
  const gm = await new Gm(page).arrive(server.address);
  const field = page.locator('.live-map canvas[data-layer=field]');
  const isCorridorHot = () =>
    field.evaluate(
      (canvas: HTMLCanvasElement) =>
        canvas.getContext('2d').getImageData(canvas.width * 0.45, canvas.height * 0.45, 1, 1).data[3] > 0,
    );
  await expect.poll(isCorridorHot).toBe(true);
  await gm.tap('Shut the door');
  await expect.poll(isCorridorHot).toBe(false);
  const { x, y, width, height } = await field.boundingBox();
  await page.mouse.click(x + width * 0.25, y + height * 0.35);
  await expect.poll(isCorridorHot).toBe(true);
});
