import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { applyChange } from '../src/campaign/journal/campaign.ts';
import { decide, type Intent } from '../src/campaign/journal/intent.ts';
import { readSave } from '../src/campaign/save/read-save.ts';
import { linesFor } from '../src/campaign/save/write-save.ts';
import { chromiumOptions } from '../tests/support/chromium.ts';
import { ROUND } from '../tests/support/moves.ts';
import { TestServer } from '../tests/support/server.ts';
import { serveStaticSite } from '../tests/support/static-site.ts';
import { ACTIONS, longCampaign } from './long-campaign.ts';
import { beside, figure, middleOf, type Row } from './measure.ts';

const OPENS = 5;
const UNDO: Intent = { type: 'undo' };

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function repeated(count: number, measure: () => Promise<number>): Promise<number> {
  const times = [];
  while (times.length < count) times.push(await measure());
  return middleOf(times);
}

/** Measures the long campaign and the new one by turns, so that both meet the same noise. */
async function actionRow(way: string, count: number, measures: (() => Promise<number>)[]): Promise<Row> {
  const times: number[][] = [[], []];
  for (let nth = 0; nth < 2 * count; nth++) times[nth % 2]!.push(await measures[nth % 2]!());
  const [ours, value] = times.map(middleOf) as [number, number];
  const work = `A round, its save and its undo after 20,000 actions, ${way}`;
  return beside(work, ours, 'a new campaign', value, 0.5);
}

function openRow(way: string, ms: number): Row {
  return figure(`Opening 20,000 actions, ${way}`, ms, 250);
}

/** Gives the time for a round and its undo, each handed to `save`. */
function player(bytes: Uint8Array, id: string, server?: TestServer): () => Promise<number> {
  let { campaign, tally, changes } = readSave(bytes);
  let last = changes.at(-1)!.id;
  const act = async (intent: Intent): Promise<void> => {
    const { revision } = tally;
    const sent = { id: `more-${revision}`, change: decide(campaign, intent) };
    campaign = applyChange(campaign, sent.change);
    tally = server ? { ...tally, revision: revision + 1 } : linesFor(tally, [sent], campaign.state).tally;
    if (server) {
      const body = JSON.stringify({ revision, after: last, changes: [sent] });
      const answer = await (
        await server.api(`campaigns/${id}/steps?format=2`, { method: 'POST', body })
      ).text();
      if (answer !== '[]') throw new Error(answer);
    }
    last = sent.id;
  };
  return () => timed(() => act(ROUND).then(() => act(UNDO)));
}

/** From asking for the page to the table being drawn. */
async function timeOpening(page: Page, address: string): Promise<number> {
  // A page in the background paints seldom, and both drawing and saving wait for a frame.
  await page.bringToFront();
  await page.goto('about:blank');
  await page.goto(address);
  return page.evaluate<number>('window.drawn');
}

// These run in the page, and are text so that the TypeScript loader adds nothing to them.
const NOTE_DRAWN = `window.drawn = new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[role=timer]')) return;
    observer.disconnect();
    requestAnimationFrame(() => resolve(performance.now()));
  }).observe(document, { childList: true, subtree: true });
});`;

const ROUND_AND_UNDO = `(async () => {
  const status = document.querySelector('[data-testid=saving]');
  const named = (name) => [...document.querySelectorAll('button')].find((each) => (each.ariaLabel ?? each.textContent).includes(name));
  const buttons = [named('Next round'), named('Undo')];
  const start = performance.now();
  for (const button of buttons) {
    await new Promise((resolve, reject) => {
      setTimeout(reject, 30_000, new Error('The action was not saved'));
      new MutationObserver((_, observer) => status.textContent === 'Saved' && resolve(observer.disconnect()))
        .observe(status, { characterData: true, childList: true, subtree: true });
      button.click();
    });
  }
  return performance.now() - start;
})()`;

async function appRows(
  way: string,
  pages: Page[],
  addresses: string[],
  before?: () => unknown,
): Promise<Row[]> {
  const ms = await repeated(OPENS, async () => {
    await before?.();
    return timeOpening(pages[0]!, addresses[0]!);
  });
  await timeOpening(pages[1]!, addresses[1]!);
  const measures = pages.map(
    (page) => () => page.bringToFront().then(() => page.evaluate<number>(ROUND_AND_UNDO)),
  );
  return [openRow(way, ms), await actionRow(way, 40, measures)];
}

export async function run(): Promise<Row[]> {
  const ids = ['long', 'new'];
  const saves = [longCampaign(ACTIONS).bytes, longCampaign(0).bytes];
  const library = `library (${(saves[0]!.length / 1e6).toFixed(1)} MB)`;
  const rows = [
    openRow(library, await repeated(OPENS, () => timed(() => readSave(saves[0]!)))),
    await actionRow(
      'library',
      500,
      saves.map((save) => player(save, '')),
    ),
  ];

  const server = new TestServer();
  const site = await serveStaticSite();
  const profile = `${server.data}-browser`;
  // A profile on disk, as a GM has: a private window keeps IndexedDB in memory.
  const context = await chromium.launchPersistentContext(profile, chromiumOptions());
  try {
    const files = ids.map((id, index) => {
      mkdirSync(join(server.data, 'campaigns', id), { recursive: true });
      const path = join(server.data, 'campaigns', id, 'campaign.hotzone');
      writeFileSync(path, saves[index]!);
      return path;
    });
    const restart = (): Promise<unknown> => server.stop().then(() => server.start());
    const openLong = (): Promise<unknown> => server.api('campaigns/long/check', { method: 'POST' });
    rows.push(
      openRow('server just started', await repeated(OPENS, () => restart().then(() => timed(openLong)))),
      await actionRow(
        'server',
        200,
        saves.map((save, index) => player(save, ids[index]!, server)),
      ),
    );

    await context.addInitScript(NOTE_DRAWN);
    const pages = [await context.newPage(), await context.newPage()];
    const served = ids.map((id) => `${server.address}#/c/${id}`);
    rows.push(...(await appRows('app on a server just started', pages, served, restart)));

    for (const [index, page] of pages.entries()) {
      await page.goto(site.address);
      await page.locator('input[type=file]').setInputFiles(files[index]!);
      await page.getByRole('timer').waitFor({ timeout: 120_000 });
    }
    rows.push(
      ...(await appRows(
        'static app',
        pages,
        pages.map((page) => page.url()),
      )),
    );
    return rows;
  } finally {
    await context.close();
    site.stop();
    await server.dispose();
    rmSync(profile, { recursive: true });
  }
}
