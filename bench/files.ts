import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import type { Segment } from '../src/map/game-map.ts';
import { chromiumOptions } from '../tests/support/chromium.ts';
import { TestServer } from '../tests/support/server.ts';
import { ACTIONS, longCampaign } from './long-campaign.ts';
import { figure, type Row } from './measure.ts';
import { dungeon, pictureFor } from './pictured-map.ts';

/** A page feels frozen once it has not answered for this long. */
const MOST_MS = 200;
/** The browser reports no shorter task. */
const LEAST_MS = 50;

async function universalVtt(): Promise<Buffer> {
  const map = dungeon();
  const endsOf = ([x1, y1, x2, y2]: Segment): object[] => [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ];
  return Buffer.from(
    JSON.stringify({
      resolution: { map_size: { x: map.width, y: map.height } },
      line_of_sight: map.walls.map(({ line }) => endsOf(line)),
      image: (await pictureFor(map)).toString('base64'),
    }),
  );
}

/** The page's longest task during `work`, and in the second after it. */
async function stallRow(page: Page, what: string, work: () => Promise<unknown>): Promise<Row> {
  await page.evaluate(`window.stalls = []; new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) stalls.push(duration);
  }).observe({ type: 'longtask' })`);
  await work();
  await page.waitForTimeout(1000);
  const longest = Math.max(LEAST_MS, ...(await page.evaluate<number[]>('stalls')));
  return figure(`The page's longest stall (${LEAST_MS} ms if shorter), ${what}`, longest, MOST_MS);
}

export async function run(): Promise<Row[]> {
  const [map, campaign] = [await universalVtt(), Buffer.from(longCampaign(ACTIONS).bytes)];
  const server = await new TestServer().start();
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(120_000);
    const tap = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();
    // From the disk, as a GM's file is. Playwright would unpack a buffer on the page's thread, and stall it.
    const choose = async (name: string, bytes: Buffer): Promise<void> => {
      const path = join(server.data, name);
      await writeFile(path, bytes);
      await page.locator('input[type=file]').setInputFiles(path);
    };
    const save = async (...buttons: string[]): Promise<void> => {
      const saved = page.waitForEvent('download');
      for (const button of buttons) await tap(button);
      await saved;
    };
    const rows: Row[] = [];
    const measure = async (what: string, work: () => Promise<unknown>): Promise<void> =>
      void rows.push(await stallRow(page, what, work));

    await page.goto(server.address);
    await measure(`importing a ${Math.round(map.length / 1e6)} MB map with 2,000 walls`, async () => {
      await choose('cave.dd2vtt', map);
      await tap('Play Under');
      await page.getByRole('timer').waitFor();
    });
    await measure('exporting it as a PNG', () => save('Menu', 'Export or print map', 'PNG'));
    await tap('Close');
    await page.getByRole('link', { name: 'All campaigns' }).click();
    await page.getByRole('timer').waitFor({ state: 'detached' });
    await measure(`importing ${ACTIONS.toLocaleString('en')} actions`, async () => {
      await choose('long.hotzone', campaign);
      await page.getByRole('timer').waitFor();
    });
    await measure('exporting them', () => save('Menu', 'Export campaign'));
    await measure('saving their log', () => save('Menu', 'Copy log as Markdown'));
    return rows;
  } finally {
    await browser.close();
    await server.dispose();
  }
}
