import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Page } from '@playwright/test';
import type { Command } from '../src/campaign/commands/schema.ts';
import { newState, type State } from '../src/campaign/state.ts';
import { blankMap } from '../src/map/game-map.ts';
import { levelName, topLevel } from '../src/rules/levels.ts';
import type { RuleSet } from '../src/rules/rule-set.ts';
import { SHIPPED } from '../src/rules/shipped.ts';
import { after, sheet } from '../tests/support/arbitraries.ts';
import { BUILD } from '../tests/support/build.ts';
import { chromiumOptions } from '../tests/support/chromium.ts';
import { importState } from '../tests/support/map.ts';
import { TestServer } from '../tests/support/server.ts';
import { figure, middleOf, type Row } from './measure.ts';
import { partyOfSix } from './party-of-six.ts';
import { realRoundRows } from './real-round.ts';

const ROUNDS = 21;

/**
 * From the press until the page has been laid out and painted. The press is made at the start of a frame, so
 * that no wait for the display's next beat is counted. It is text so that the TypeScript loader adds nothing.
 */
const PRESS_NEXT_ROUND = `new Promise((resolve, reject) => requestAnimationFrame(() => {
  const clock = document.querySelector('[role=timer]');
  const [before, start, { port1, port2 }] = [clock.textContent, performance.now(), new MessageChannel()];
  document.querySelector('.action-bar .primary').click();
  port1.onmessage = () => (clock.textContent === before ? reject(new Error('No round passed')) : resolve(performance.now() - start));
  port2.postMessage(null);
}))`;

function stateOf(count: number, isOnMap: boolean): State {
  const characters = Array.from({ length: count }, (_, nth) =>
    sheet('under', `Miner ${nth}`, { hp: 400, bodilyDefense: 10 }),
  );
  const who = characters.map(({ name }) => name);
  const standing: Command[] = isOnMap
    ? [
        { do: 'add-map', name: 'Pit', map: blankMap(60, 40) },
        { do: 'add-source', level: 'low', band: 30, at: { x: 30, y: 20 } },
        { do: 'place', who, at: { x: 30, y: 20 } },
      ]
    : [{ do: 'expose', who, level: 'low' }];
  return after(newState({ rules: 'under', seed: 1 }), { do: 'add', characters }, ...standing);
}

async function openHome(browser: Browser, address: string, watch?: (page: Page) => void): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  watch?.(page);
  await page.goto(address);
  await page.getByRole('heading', { name: 'Your campaigns' }).waitFor();
  return page;
}

/** The time of a round. With `undoEvery`, play goes back to the start that often, so that few are dead for it. */
async function roundTime(
  browser: Browser,
  address: string,
  state: State,
  undoEvery?: number,
): Promise<number> {
  const page = await openHome(browser, address);
  await importState(page, state);
  await page.getByRole('timer').waitFor();
  const times: number[] = [];
  while (times.length < ROUNDS) {
    await page.waitForTimeout(300);
    times.push(await page.evaluate<number>(PRESS_NEXT_ROUND));
    if (!undoEvery || times.length % undoEvery > 0) continue;
    for (let undone = 0; undone < undoEvery; undone++) await page.keyboard.press('Control+z');
  }
  await page.close();
  return middleOf(times);
}

async function roundRow(browser: Browser, address: string, count: number, isOnMap: boolean): Promise<Row> {
  const work = `A round for ${count} creatures, ${isOnMap ? 'on a map' : 'with no map'}, to the screen`;
  return figure(work, await roundTime(browser, address, stateOf(count, isOnMap)), count > 6 ? 100 : 16);
}

async function gameRow(browser: Browser, address: string, { id, label }: RuleSet): Promise<Row> {
  const party = partyOfSix(id);
  const who = party.creatures.map((creature) => creature.id);
  const level = levelName(party.rules, Math.min(2, topLevel(party.rules)));
  const state = after(party, { do: 'expose', who, level, every: '1 round' });
  return figure(`${label}: a round for six, to the screen`, await roundTime(browser, address, state, 3), 16);
}

async function loadRows(browser: Browser, address: string): Promise<Row[]> {
  const scripts = new Map<string, Promise<Buffer>>();
  const page = await openHome(browser, address, (opening) =>
    opening.on(
      'response',
      (response) => response.url().endsWith('.js') && scripts.set(response.url(), response.body()),
    ),
  );
  const kilobytes = async (): Promise<number> => {
    await page.waitForTimeout(1500);
    return (await Promise.all(scripts.values())).reduce((sum, body) => sum + gzipSync(body).length / 1000, 0);
  };
  const first = figure('Gzipped script on first load', await kilobytes(), 200, 'kB');
  const assets = join(BUILD, 'dist/app/assets');
  const sizes = readdirSync(assets).flatMap((name) =>
    name.endsWith('.js') ? gzipSync(readFileSync(join(assets, name))).length : [],
  );
  const cached = figure(
    'All script, once fetched in the background against a lost server',
    sizes.reduce((sum, size) => sum + size / 1000, 0),
    undefined,
    'kB',
  );
  await page.close();
  return [first, cached];
}

export async function run(): Promise<Row[]> {
  const server = await new TestServer().start();
  const browser = await chromium.launch(chromiumOptions());
  try {
    const rows = await loadRows(browser, server.address);
    for (const count of [6, 500]) {
      for (const isOnMap of [false, true]) rows.push(await roundRow(browser, server.address, count, isOnMap));
    }
    rows.push(...(await realRoundRows(browser, server.address)));
    for (const game of SHIPPED) rows.push(await gameRow(browser, server.address, game));
    return rows;
  } finally {
    await browser.close();
    await server.dispose();
  }
}
