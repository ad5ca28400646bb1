import type { Browser } from '@playwright/test';
import sharp from 'sharp';
import type { Command } from '../src/campaign/commands/schema.ts';
import { PORTRAIT_SIDE } from '../src/campaign/token-looks.ts';
import { after } from '../tests/support/arbitraries.ts';
import { walks } from './fog-walk.ts';
import { framesMs, pageWith } from './frames.ts';
import { figure, middleOf, type Row } from './measure.ts';

const ROUNDS = 21;
/** Play goes back to the start this often, so that few are dead for it. */
const UNDO_EVERY = 3;

function portrait(): Promise<Buffer> {
  const noise = { type: 'gaussian', mean: 128, sigma: 60 } as const;
  return sharp({
    create: { width: PORTRAIT_SIDE, height: PORTRAIT_SIDE, channels: 3, background: '#000', noise },
  })
    .webp()
    .toBuffer();
}

/** Six with portraits stand in radiation, after one of them has explored a dungeon. The tokens' painting is counted. */
export async function realRoundRows(browser: Browser, address: string): Promise<Row[]> {
  const { name, state: start, pictures, acts } = (await walks())[0]!;
  const who = start.creatures.map(({ id }) => id);
  for (const id of who) pictures.set(`face-${who.indexOf(id)}`, await portrait());
  const { x, y } = start.creatures[0]!.token!;
  const state = after(
    { ...start, sources: [] },
    ...acts.map(({ command }) => command),
    { do: 'place', who, at: { x, y } },
    { do: 'add-source', level: 'low', band: 30, at: { x, y } },
    ...who.map((id): Command => ({ do: 'set-token', who: id, portrait: `face-${who.indexOf(id)}` })),
    { do: 'set', who, to: { maxHp: 400, hp: 400 } },
  );
  const rows: Row[] = [];
  for (const density of [1, 2]) {
    const page = await pageWith(browser, address, state, pictures, density);
    await page
      .locator('.card .token image')
      .nth(who.length - 1)
      .waitFor();
    await page.getByRole('list', { name: 'Legend' }).getByText('Remembered').waitFor();
    const times: number[] = [];
    while (times.length < ROUNDS) {
      await page.waitForTimeout(300);
      const before = await page.getByRole('timer').textContent();
      times.push(...(await framesMs(page, [[['click', '.action-bar .primary']]])));
      if ((await page.getByRole('timer').textContent()) === before) throw new Error('No round passed');
      if (times.length % UNDO_EVERY > 0) continue;
      for (let undone = 0; undone < UNDO_EVERY; undone++) await page.keyboard.press('Control+z');
    }
    await page.close();
    rows.push(
      figure(`A round for six on ${name}, with fog and portraits, at ${density}x`, middleOf(times), 16),
    );
  }
  return rows;
}
