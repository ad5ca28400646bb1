import type { Page } from '@playwright/test';
import { LEVEL_LABELS } from '../../src/base/level.ts';
import { ExposureReader } from '../../src/campaign/exposure.ts';
import { exampleState } from '../../src/formats/example-campaign.ts';
import { blankMap } from '../../src/map/game-map.ts';
import { expect, test } from '../support/app.ts';
import { after } from '../support/arbitraries.ts';
import { type Gm, SCREENS } from '../support/gm.ts';
import {
  type At,
  board,
  chooseTool,
  dragThrough,
  drawnLevel,
  drawnLevels,
  holdAlong,
  holdThrough,
  pointOf,
  tapSquare,
  touch,
  viewOf,
} from '../support/map.ts';
import { gmAt } from '../support/prepared.ts';
import { hall, painted } from '../support/scenes.ts';

const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const readout = (page: Page) => page.getByRole('status', { name: 'This move' });

/** Each line of the log that tells of an attack. */
const attacks = (gm: Gm) => gm.log.getByText(/radiation (hits|misses)/);

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);

    test('a Severe source stops at a shut door, pours through it, and attacks the party', async ({
      page,
      server,
    }) => {
      const gm = await gmAt(page, server, exampleState('under', 7));
      await chooseTool(page, 'Erase');
      await dragThrough(page, [19, 3], [20, 3]);
      await tapSquare(page, [10, 8]);
      expect(
        await drawnLevels(page, [
          [15, 6],
          [10, 7],
        ]),
      ).toEqual(['Clear', 'Clear']);

      await gm.tap('Source');
      await gm.tap(/^Severe source/);
      await tapSquare(page, [16, 6]);
      await chooseTool(page, 'Play');
      expect(
        await drawnLevels(page, [
          [14, 6],
          [12, 6],
        ]),
      ).toEqual(['Severe', 'Clear']);
      await tapSquare(page, [13, 6]);
      expect(
        await drawnLevels(page, [
          [14, 6],
          [12, 6],
        ]),
      ).toEqual(['Severe', 'Severe']);
      await gm.inspect('map-door');

      await gm.inTaps(1, () => dragThrough(page, [8, 4], [9, 5], [10, 6], [15, 6]));
      await gm.tap('Next round');
      await expect(attacks(gm).filter({ hasText: 'Tobin' })).toContainText('Severe');
      await expect(attacks(gm).filter({ hasText: 'Mara' })).toBeAttached();

      await tapSquare(page, [9, 4]);
      await expect(panel(page, 'Selected square')).toContainText(/7 squares from Severe source.*High/);
      await gm.inspect('map-square');
    });

    test('the party is dragged onto a map, selected by a box, and moved in one drag', async ({
      page,
      server,
    }) => {
      const gm = await gmAt(
        page,
        server,
        after(hall(), { do: 'add-map', name: 'Cellar', map: blankMap(16, 20) }),
      );
      await gm.inspect('map-arrival');
      const button = await page.getByRole('button', { name: 'Bring the party here' }).boundingBox();
      await gm.inTaps(1, async () => {
        const letGo = await holdAlong(
          page,
          { x: button!.x + 40, y: button!.y + 20 },
          await pointOf(page, [3, 10]),
        );
        await letGo();
      });
      await expect(panel(page, 'Not on this map')).toBeHidden();

      await chooseTool(page, 'Select');
      await dragThrough(page, [7, 12], [1, 8]);
      await expect(panel(page, 'Selected tokens')).toContainText('Ada and Bo');
      await gm.inspect('map-group');
      await gm.inTaps(1, async () => {
        const letGo = await holdThrough(page, [3, 10], [10, 10]);
        await expect(readout(page)).toContainText(/Ada: 7 squares.*with 1 other/);
        await letGo();
      });
      await expect(gm.log.getByText(/moves 7 squares/)).toHaveCount(2);
    });

    test('a double tap gives one source to a token, and Erase takes it away', async ({ page, server }) => {
      const gm = await gmAt(page, server, hall());
      await gm.tap('Source');
      await gm.tap(/^Low source/);
      const { x, y } = await pointOf(page, [2, 4]);
      if (screen === 'phone') for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
      else await page.mouse.dblclick(x, y);
      await expect(gm.log.getByText(/Low source appears/)).toHaveCount(1);
      await chooseTool(page, 'Erase');
      await tapSquare(page, [2, 4]);
      expect(await drawnLevel(page, [3, 4])).toBe('Clear');
    });
  });
}

test('the drawn squares are the squares that are rolled for', async ({ page, server }) => {
  const state = after(
    hall(),
    { do: 'rock', rects: [{ x: 12, y: 2, width: 1, height: 5 }], solid: true },
    { do: 'add-walls', walls: [{ line: [3.3, 0, 8.6, 6.2], kind: 'wall', blocks: true }] },
    { do: 'add-source', level: 'severe', band: 2, at: { x: 9, y: 3 } },
    painted('moderate', 15, 0, 2, 2),
  );
  await gmAt(page, server, state);
  const squares = Array.from({ length: 18 * 9 }, (_, nth): At => [nth % 18, Math.floor(nth / 18)]);
  const ada = state.creatures[0]!;
  const rolled = squares.map(
    ([x, y]) =>
      LEVEL_LABELS[new ExposureReader(state).exposure({ ...ada, token: { ...ada.token!, x, y } }).level],
  );
  expect(new Set(rolled).size).toBe(5);
  expect(await drawnLevels(page, squares)).toEqual(rolled);
});

test('a path goes the way that it is steered, and says when there is none', async ({ page, server }) => {
  const wall = { line: [14, 0, 14, 9], kind: 'wall', blocks: true };
  const gm = await gmAt(
    page,
    server,
    after(hall(), painted('severe', 5, 2, 2, 7), { do: 'add-walls', walls: [wall] }),
  );
  const letGo = await holdThrough(page, [2, 4], [3, 1], [8, 1], [9, 4]);
  await expect(readout(page)).toContainText(/over speed.*Clear/);
  await letGo();

  await dragThrough(page, [9, 4], [16, 4]);
  await gm.tap('Put there anyway');
  await tapSquare(page, [16, 4]);
  await expect(panel(page, 'Selected token')).toContainText('Ada');
});

test('the keyboard alone moves a token and opens a door', async ({ page, server }) => {
  const gm = await gmAt(page, server, exampleState('under', 7));
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const spoken = page.locator('.map-editor > [aria-live]');
  await board(page).focus();
  await press('.');
  await expect(spoken).toHaveText('Square 11, 6. Low. Mara');
  await press('End', 'PageDown', 'Escape');
  await expect(spoken).toHaveText('Square 11, 6. Low. Mara');
  await press('End', 'ArrowRight', 'PageUp');
  await expect(readout(page)).toContainText(/Mara: 3 squares.*Low/);
  await press('Enter', 'd');
  await expect(spoken).toHaveText('Square 12, 6. High. Mara');
  await press('n');
  await expect(attacks(gm).filter({ hasText: 'Mara' })).toContainText('High');
});

test('the party comes to a new map in one tap, and lands clear of the radiation', async ({
  page,
  server,
}) => {
  const state = after(
    hall(),
    { do: 'add-map', name: 'Cellar', map: blankMap(20, 12) },
    { do: 'add-source', level: 'severe', band: 1, at: { x: 10, y: 6 } },
  );
  const gm = await gmAt(page, server, state);
  await gm.inTaps(1, () => gm.tap('Bring the party here'));
  await board(page).press('.');
  await expect(panel(page, 'Selected token')).toContainText(/Ada.*Clear/);
  await expect(panel(page, 'Not on this map')).toBeHidden();
});

test('a blast on the largest map leaves the app usable', async ({ page, server }) => {
  const state = after(
    hall(),
    { do: 'add-map', name: 'Waste', map: blankMap(2000, 2000) },
    { do: 'place', who: 'Ada', at: { x: 1250, y: 1000 } },
  );
  const gm = await gmAt(page, server, state);
  await gm.tap('Nuke');
  await expect(panel(page, 'Choose a square')).toContainText('Tap where the nuke goes off');
  await page.keyboard.press('Enter');
  await gm.tap('Set it off');
  const across = [1000, 1100, 1180, 1250, 1300].map((x): At => [x, 1000]);
  expect(await drawnLevels(page, across)).toEqual(['Severe', 'High', 'Moderate', 'Low', 'Clear']);

  await gm.tap('Paint cave-ins');
  await dragThrough(page, [1220, 700], [1220, 1300]);
  expect(await drawnLevel(page, [1250, 1000])).toBe('Clear');
  await gm.tap('Undo');
  await gm.tap('Next round');
  await expect(attacks(gm)).toContainText('Low');

  const { x, y } = await pointOf(page, [1250, 1000]);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -3200);
  await expect.poll(async () => (await viewOf(page)).scale).toBeGreaterThan(20);
});

test.describe('by touch', () => {
  test.use(SCREENS.phone);

  test('one drag fetches the fallen out, and one tap puts them down', async ({ page, server }) => {
    const state = after(
      hall(),
      painted('high', 8, 0, 4, 9),
      { do: 'place', who: 'Bo', at: { x: 9, y: 4 } },
      { do: 'set', who: 'Bo', to: { lost: { physique: 9 } } },
    );
    const gm = await gmAt(page, server, state);
    await gm.inTaps(1, async () => {
      const letGo = await holdThrough(page, [2, 4], [9, 4], [4, 4]);
      await expect(readout(page)).toContainText(/Ada: 12 squares.*picks up Bo.*High/);
      await letGo();
    });
    await gm.inspectBothSizes('map-token');
    await gm.inTaps(1, () => gm.tap('Put down Bo'));
    await dragThrough(page, [4, 4], [2, 4]);
    await tapSquare(page, [4, 4]);
    await expect(panel(page, 'Selected token')).toContainText(/Bo.*unconscious.*Clear/);

    for (const _ of ['walk', 'put down', 'rescue']) await gm.tap('Undo');
    await expect(panel(page, 'Selected token')).toContainText(/Bo.*High/);
    await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  });

  test('a source is dragged with its field, and set in its panel', async ({ page, server }) => {
    const state = after(hall(), { do: 'add-source', level: 'low', band: 1, at: { x: 6, y: 7 } });
    const gm = await gmAt(page, server, state);
    const letGo = await holdThrough(page, [6, 7], [12, 7]);
    expect(
      await drawnLevels(page, [
        [7, 7],
        [13, 7],
      ]),
    ).toEqual(['Clear', 'Low']);
    await letGo();

    await tapSquare(page, [12, 7]);
    const source = panel(page, 'Selected source');
    await gm.tap('High', source);
    await gm.tap('Wider bands');
    expect(
      await drawnLevels(page, [
        [14, 7],
        [15, 7],
      ]),
    ).toEqual(['High', 'Moderate']);
    await source.getByLabel('Name').fill('Lantern');
    await gm.tap('Switched off');
    expect(await drawnLevel(page, [14, 7])).toBe('Clear');
    await gm.inspectBothSizes('map-source');
    await gm.tap('Switched off');
    await source.getByLabel('Carried by').selectOption('Ada');
    await gm.tap('Save as ready-made');
    await gm.tap('Dismiss');
    await gm.tap('Close');

    const arrive = await holdThrough(page, [2, 4], [14, 4]);
    expect(
      await drawnLevels(page, [
        [2, 4],
        [15, 4],
      ]),
    ).toEqual(['Clear', 'High']);
    await arrive();
    await gm.tap('Source');
    await expect(gm.dialog.getByRole('button', { name: /^Lantern/ })).toBeVisible();
  });

  test('one finger pans, two pinch, and a second finger abandons a stroke', async ({ page, server }) => {
    const gm = await gmAt(page, server, hall());
    const fitted = await viewOf(page);
    await dragThrough(page, [10, 2], [7, 2]);
    expect((await viewOf(page)).left).toBeCloseTo(fitted.left - 3 * fitted.scale, -1);

    await chooseTool(page, 'Rock');
    const before = await viewOf(page);
    const { x, y } = await pointOf(page, [10, 4]);
    const apart = (by: number) => [
      { x: x - by, y },
      { x: x + by, y },
    ];
    const lift = await touch(page, [{ x: x - 70, y }], [{ x: x - 40, y }], apart(40), apart(60), apart(80));
    await lift();
    expect((await viewOf(page)).scale).toBeCloseTo(2 * before.scale, 0);
    await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();

    await gm.tap('Show the whole map');
    expect((await viewOf(page)).scale).toBe(fitted.scale);
  });

  test('a tap beside a tiny door zooms in, and the next one opens it', async ({ page, server }) => {
    const doors = [{ line: [30, 20, 30, 21], open: false, secret: false }];
    await gmAt(
      page,
      server,
      after(hall(), { do: 'add-map', name: 'Keep', map: { ...blankMap(60, 40), doors } }),
    );
    await tapSquare(page, [31, 20]);
    expect((await viewOf(page)).scale).toBeCloseTo(36);
    await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
    await tapSquare(page, [29.5, 20]);
    await expect(page.getByRole('region', { name: 'Log' })).toContainText(/door.* open/i);
    await expect(panel(page, 'Selected door')).toHaveCount(0);
  });

  test('a source can be brought in while the map is out of sight', async ({ page, server }) => {
    const gm = await gmAt(page, server, hall());
    await gm.tap('Party');
    await gm.tap('Source');
    await gm.tap(/^Bare crystal/);
    await tapSquare(page, [9, 4]);
    expect(await drawnLevel(page, [9, 4])).toBe('Severe');
  });
});
