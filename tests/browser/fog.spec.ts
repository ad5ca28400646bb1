import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { MOST_TRACED_EDGES } from '../../src/app/map/canvas/area-fill.ts';
import { sightOf } from '../../src/campaign/players/fog.ts';
import { areaOfRects, common, without } from '../../src/map/area.ts';
import { blankMap } from '../../src/map/game-map.ts';
import { expect, test } from '../support/app.ts';
import { after, startingState } from '../support/arbitraries.ts';
import { chooseTool, dragThrough, pointsOf, tapSquare } from '../support/map.ts';
import { secondScreen, sharedGame } from '../support/players-pages.ts';
import { gmAt } from '../support/prepared.ts';

const COLOURS = ['red', 'lime', 'blue'];
const wall = (line) => ({ line, kind: 'wall', blocks: true });

/** Three rooms in a row, each of one colour, with a door between the first two. */
const STATE = after(
  startingState('under'),
  {
    do: 'add-map',
    name: 'Rooms',
    map: {
      ...blankMap(12, 5),
      walls: [wall([4, 0, 4, 2]), wall([4, 3, 4, 5]), wall([8, 0, 8, 5])],
      doors: [{ line: [4, 2, 4, 3], open: false, secret: false }],
      picture: { id: 'rooms', x: 0, y: 0, width: 12, height: 5, pixelWidth: 600, pixelHeight: 250 },
    },
  },
  { do: 'place', who: 'Ada', at: { x: 1, y: 2 } },
);

function photo() {
  const rooms = COLOURS.map(
    (fill, nth) => `<rect x="${200 * nth}" width="200" height="250" fill="${fill}"/>`,
  );
  return sharp(Buffer.from(`<svg width="600" height="250">${rooms.join('')}</svg>`))
    .withExif({ IFD0: { Artist: 'The GM' } })
    .png()
    .toBuffer();
}

/** The rooms of which a device holds any pixel. It reads the canvas under the fog, so a mere cover would not pass. */
async function roomsOn({ page }) {
  const has = await page.locator('canvas[data-layer=ground]').evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const found = [false, false, false];
    for (let at = 0; at < data.length; at += 4)
      for (let channel = 0; channel < 3; channel++)
        found[channel] ||= 3 * data[at + channel] - data[at] - data[at + 1] - data[at + 2] > 400;
    return found;
  });
  return COLOURS.filter((_, channel) => has[channel]);
}

test('fog, from the GM’s tools to a second screen, a phone and an export', async ({
  page,
  server,
  browser,
  watched,
}) => {
  test.slow();
  const { gm, phoneOf } = await sharedGame(
    { page, server, browser, watched },
    STATE,
    new Map([['rooms', await photo()]]),
  );
  const [screen, phone] = [await secondScreen(gm), await phoneOf('Ada')];
  await screen.page.setViewportSize({ width: 960, height: 540 });
  await phone.tap('Map');
  const playersHave = async (...rooms) => {
    for (const device of [screen, phone]) await expect.poll(() => roomsOn(device)).toEqual(rooms);
  };
  await playersHave('red');

  await tapSquare(page, [3.5, 2]);
  await playersHave('red', 'lime');
  await gm.tap('Undo');
  await playersHave('red');

  await chooseTool(page, 'Fog');
  await gm.tap('Room');
  await tapSquare(page, [10, 1]);
  await playersHave('red', 'blue');
  await gm.tap('Hide');
  await gm.tap('Rectangle');
  await dragThrough(page, [8, 0], [11, 4]);
  await playersHave('red');

  // A slip while the screens are blank shows nothing, then or afterwards.
  await page.keyboard.press('b');
  await expect(page.getByText('The players’ screens are blank.')).toBeVisible();
  for (const device of [screen, phone]) await expect(device.page.locator('canvas')).toHaveCount(0);
  await chooseTool(page, 'Play');
  await tapSquare(page, [3.5, 2]);
  await tapSquare(page, [3.5, 2]);
  await gm.tap('Show them');
  await phone.tap('Map');
  await playersHave('red');

  await gm.tap('Menu');
  await gm.tap('Export or print map');
  await gm.tap('Players’ copy');
  const [download] = await Promise.all([page.waitForEvent('download'), gm.tap('SVG')]);
  const svg = await readFile(await download.path(), 'utf8');
  const picture = Buffer.from(/base64,([^"]+)/.exec(svg)[1], 'base64');
  const { channels } = await sharp(picture).stats();
  expect([...channels.map(({ max }) => max > 200), picture.includes('The GM')]).toEqual([
    true,
    false,
    false,
    false,
  ]);
  await gm.tap('Close');

  await chooseTool(page, 'Fog');
  await gm.tap('More');
  await gm.inspect('fog');
  await gm.tap(/^Reveal all/);
  await playersHave('red', 'lime', 'blue');
});

test('the fog of a wood, which has too many edges to trace, lies on its shadows', async ({
  page,
  server,
}) => {
  const trees = Array.from({ length: 400 }, (_, nth) => [(nth * 7.31) % 69, (nth * 11.77) % 69]);
  const map = { ...blankMap(70, 70), walls: trees.map(([x, y]) => wall([x, y, x + 0.4, y + 0.4])) };
  const state = after(
    startingState('under'),
    { do: 'add-map', name: 'Wood', map },
    { do: 'place', who: 'Ada', at: { x: 35, y: 35 } },
  );
  const { inSight } = sightOf(state, state.scenes.at(-1));
  expect([...new Set(inSight)].flat().length).toBeGreaterThan(MOST_TRACED_EDGES);
  const squares = Array.from({ length: 70 * 70 }, (_, nth) => [nth % 70, Math.floor(nth / 70)]);
  const whollyIn = (area, isIn) =>
    squares.filter(
      ([x, y]) => (isIn ? without : common)(areaOfRects([{ x, y, width: 1, height: 1 }]), area).length === 0,
    );
  await gmAt(page, server, state);
  const areFogged = async (some) =>
    page.locator('canvas[data-layer=sheer]').evaluate(
      (canvas: HTMLCanvasElement, points) => {
        const { left, top, width } = canvas.getBoundingClientRect();
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        const pixel = (at) => Math.floor((at * canvas.width) / width);
        return [
          ...new Set(
            points.map(({ x, y }) => data[4 * (pixel(y - top) * canvas.width + pixel(x - left)) + 3] > 0),
          ),
        ];
      },
      await pointsOf(page, ...some),
    );
  expect(await areFogged(whollyIn(inSight, true))).toEqual([false]);
  expect(await areFogged(whollyIn(inSight, false))).toEqual([true]);
});
