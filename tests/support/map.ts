/** Points at, drags on and reads any board, the GM's or the players'. Squares are `[x, y]`. */
import { expect, type Page } from '@playwright/test';
import { LEVEL_LABELS } from '../../src/base/level.ts';
import { newCampaign } from '../../src/campaign/journal/campaign.ts';
import type { State } from '../../src/campaign/state.ts';
import { writeCampaign } from '../../src/formats/campaign-file.ts';
import { levelLooks } from '../../src/formats/level-looks.ts';

/** A square means its middle. Fractions reach the rest: `[2.5, 3]` is the line between squares 2,3 and 3,3. */
export type At = readonly [x: number, y: number];

export const board = (page: Page) => page.locator('.board-surface[data-view]');

/** The top left corner of a square. */
export const corner = (x: number, y: number): At => [x - 0.5, y - 0.5];

/** The view, once all that is waiting has been drawn. */
export async function viewOf(page: Page) {
  await expect(board(page)).toBeVisible();
  return board(page).evaluate(async (surface: HTMLElement) => {
    // A board that changes size is drawn in the next frame, after this has looked, so one still frame is not enough.
    for (let stillFrames = 0, before = ''; stillFrames < 2; ) {
      await new Promise(requestAnimationFrame);
      const now = [surface.clientWidth, surface.clientHeight, surface.dataset.view].join();
      stillFrames = now === before && !('flowing' in surface.dataset) ? stillFrames + 1 : 0;
      before = now;
    }
    const [left, top, scale, width, height] = surface.dataset.view!.split(' ').map(Number) as number[];
    const box = surface.getBoundingClientRect();
    return { left: box.left + left!, top: box.top + top!, scale: scale!, width: width!, height: height! };
  });
}

export async function pointsOf(page: Page, ...squares: At[]) {
  const { left, top, scale } = await viewOf(page);
  return squares.map(([x, y]) => ({ x: left + (x + 0.5) * scale, y: top + (y + 0.5) * scale }));
}

export async function pointOf(page: Page, square: At) {
  return (await pointsOf(page, square))[0]!;
}

/** With a finger where the page has a touch screen, and otherwise with the mouse. */
export async function tapSquare(page: Page, square: At) {
  const { x, y } = await pointOf(page, square);
  if (await page.evaluate(() => navigator.maxTouchPoints > 0)) await page.touchscreen.tap(x, y);
  else await page.mouse.click(x, y);
}

type Point = { x: number; y: number };

/** Puts fingers down, moves them through each later set of points, and gives a way to lift them. */
export async function touch(page: Page, first: Point[], ...later: Point[][]) {
  const device = await page.context().newCDPSession(page);
  const send = (type: 'touchStart' | 'touchMove' | 'touchEnd', points: Point[]) =>
    device.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((at, id) => ({ ...at, id })) });
  await send('touchStart', first);
  let count = first.length;
  for (const points of later) {
    await send(points.length > count ? 'touchStart' : 'touchMove', points);
    count = points.length;
  }
  return async () => {
    await send('touchEnd', []);
    await device.detach();
  };
}

/** Presses on the first square and goes straight to each of the others. It gives a way to let go. */
export async function holdThrough(page: Page, ...squares: At[]) {
  return holdAlong(page, ...(await pointsOf(page, ...squares)));
}

/** The same, for points of the page. */
export async function holdAlong(page: Page, ...[first, ...turns]: Point[]) {
  const way = turns.flatMap((to, leg) => {
    const from = turns[leg - 1] ?? first!;
    return [1, 2, 3, 4].map((step) => ({
      x: from.x + ((to.x - from.x) * step) / 4,
      y: from.y + ((to.y - from.y) * step) / 4,
    }));
  });
  if (await page.evaluate(() => navigator.maxTouchPoints > 0))
    return touch(page, [first!], ...way.map((point) => [point]));
  await page.mouse.move(first!.x, first!.y);
  await page.mouse.down();
  for (const { x, y } of way) await page.mouse.move(x, y);
  return () => page.mouse.up();
}

export async function dragThrough(page: Page, ...squares: At[]) {
  const letGo = await holdThrough(page, ...squares);
  await letGo();
}

/** The level that each square is drawn in, from the field's own pixels. The squares must be in view. */
export async function drawnLevels(page: Page, squares: At[]) {
  const colours = levelLooks(4).map(({ colour }) =>
    [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)),
  );
  const found = await page.locator('canvas[data-layer=field]').evaluate(
    (canvas: HTMLCanvasElement, { points, colours, scale }) => {
      const box = canvas.getBoundingClientRect();
      const density = canvas.width / box.width;
      const side = Math.max(1, Math.min(12, Math.floor(scale * density * 0.6)));
      return points.map(({ x, y }) => {
        const [left, top] = [(x - box.left) * density - side / 2, (y - box.top) * density - side / 2];
        const { data } = canvas.getContext('2d')!.getImageData(Math.round(left), Math.round(top), side, side);
        // A pattern darkens some pixels, so brightness is set aside, and the truest hue decides.
        const hueOf = (colour: number[]) => colour.map((part) => part / Math.hypot(...colour));
        let [level, least] = [0, Number.POSITIVE_INFINITY];
        for (let at = 0; at < data.length; at += 4) {
          const hue = hueOf([...data.subarray(at, at + 3)]);
          for (const [index, colour] of colours.entries()) {
            const error = Math.hypot(...hueOf(colour).map((part, channel) => part - hue[channel]!));
            if (data[at + 3]! > 0 && error < least) [level, least] = [index + 1, error];
          }
        }
        return level;
      });
    },
    { points: await pointsOf(page, ...squares), colours, scale: (await viewOf(page)).scale },
  );
  return found.map((level) => LEVEL_LABELS[level]!);
}

/** "Clear", "Low", "Moderate", "High" or "Severe". */
export async function drawnLevel(page: Page, square: At) {
  return (await drawnLevels(page, [square]))[0]!;
}

export async function chooseTool(page: Page, name: string) {
  await page.getByRole('group', { name: 'Map tools' }).getByRole('button', { name }).click();
}

/** From the home screen, opens a campaign that starts at `state`. */
export async function importState(page: Page, state: State, pictures = new Map<string, Uint8Array>()) {
  const buffer = Buffer.from(writeCampaign(newCampaign(state), pictures));
  await page
    .getByRole('region', { name: 'Your campaigns' })
    .locator('input[type=file]')
    .setInputFiles({ name: 'test.hotzone', mimeType: 'application/octet-stream', buffer });
}

/** The same, for a state with a map, which is then ready to use. */
export async function openState(page: Page, state: State, pictures?: Map<string, Uint8Array>) {
  await importState(page, state, pictures);
  await viewOf(page);
}
