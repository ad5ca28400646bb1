import { isDeepStrictEqual } from 'node:util';
import { type Browser, chromium, type Page } from '@playwright/test';
import type { Command } from '../src/campaign/commands/schema.ts';
import { newCampaign } from '../src/campaign/journal/campaign.ts';
import type { Intent } from '../src/campaign/journal/intent.ts';
import { seenPicture } from '../src/campaign/players/picture.ts';
import { TileCutter } from '../src/campaign/players/tile-cutter.ts';
import { TileFeed } from '../src/campaign/players/tile-feed.ts';
import { viewOf } from '../src/campaign/players/view.ts';
import { readSave } from '../src/campaign/save/read-save.ts';
import type { Segment } from '../src/map/game-map.ts';
import { decodePicture } from '../src/server/picture-codec.ts';
import { after } from '../tests/support/arbitraries.ts';
import { chromiumOptions } from '../tests/support/chromium.ts';
import { pointsOf, viewOf as viewOn } from '../tests/support/map.ts';
import { doing, played } from '../tests/support/moves.ts';
import { TestServer } from '../tests/support/server.ts';
import { type Act, type Walk, walks } from './fog-walk.ts';
import { framesMs, pageWith } from './frames.ts';
import { figure, middleOf, type Row } from './measure.ts';
import { PLAYERS, sharedTable } from './shared-table.ts';

type Times = Record<Act['kind'], number[]>;

/** A walk has few doors, so each is opened this many times, with an undo in between. */
const OPENINGS = 3;
const WORK = { step: 'a step', door: 'an opened door' };

/** Waits until the field has finished flowing through a door. */
async function stillness(page: Page): Promise<void> {
  await viewOn(page);
  await page.locator('[data-flowing]').waitFor({ state: 'detached' });
}

async function tapDoor(page: Page, [x1, y1, x2, y2]: Segment): Promise<number> {
  await stillness(page);
  // A door that is tapped is selected, and its panel could cover the next.
  await page.locator('.board-surface').press('Escape');
  await page.waitForTimeout(300);
  const [at] = await pointsOf(page, [(x1 + x2 - 1) / 2, (y1 + y2 - 1) / 2]);
  return (await framesMs(page, [['pointerdown', 'pointerup', 'click'].map((type) => [type, at!])]))[0]!;
}

/** A step takes two frames, one as the token is dragged and one as it is dropped. The slower counts. */
async function gmTimes(
  browser: Browser,
  server: TestServer,
  { state: start, pictures, acts }: Walk,
): Promise<Times> {
  // One of these is swung before each later opening, so that nothing of the earlier one can be reused.
  const spares = [2, 5].map((x): Segment => [x, 1, x + 1, 1]);
  const state = after(
    start,
    ...spares.map((line): Command => ({ do: 'add-door', door: { line, open: false, secret: false } })),
  );
  const page = await pageWith(browser, server.address, state, pictures, 1);
  const times: Times = { step: [], door: [] };
  const commands: Command[] = [];
  let swings = 0;
  for (const act of acts) {
    if (act.kind === 'step') {
      const [from, to] = await pointsOf(page, [act.from.x, act.from.y], [act.to.x, act.to.y]);
      const frames = await framesMs(page, [
        [['pointerdown', from!]],
        [['pointermove', to!]],
        [['pointerup', to!]],
      ]);
      times.step.push(Math.max(...frames));
      commands.push(act.command);
      continue;
    }
    for (let opening = 0; opening < OPENINGS; opening++) {
      if (opening > 0) {
        await page.keyboard.press('ControlOrMeta+z');
        await tapDoor(page, spares[opening - 1]!);
        const door = start.scenes[0]!.map.doors.length + opening - 1;
        commands.push({ do: 'set-door', door, open: swings % 2 === 0 });
      }
      times.door.push(await tapDoor(page, act.line));
    }
    commands.push(act.command);
    swings++;
    await stillness(page);
    await page.locator('.board-surface').press('Escape');
  }
  await page.getByTestId('saving').getByText('Saved', { exact: true }).waitFor();
  const saved = await server.api(`campaigns/${page.url().split('/').at(-1)}`);
  const [got, wanted] = [
    readSave(new Uint8Array(await saved.arrayBuffer())).campaign.state,
    after(state, ...commands),
  ];
  if (!isDeepStrictEqual(viewOf(newCampaign(got)).board, viewOf(newCampaign(wanted)).board))
    throw new Error('The GM’s screen did not follow the walk');
  await page.close();
  return times;
}

/** Each of the GM's actions, with the board and the count of the picture's messages that a phone then has. */
async function expectedOf({ state, pictures, acts }: Walk) {
  let campaign = newCampaign(state);
  let messages = 0;
  const cutter = new TileCutter({
    decode: (id) => decodePicture(pictures.get(id)!),
    encode: async () => new Uint8Array(),
  });
  const feed = new TileFeed(cutter, () => void messages++);
  await feed.show(seenPicture(campaign));
  const atFirst = messages;
  const actions = [];
  for (const { kind, command } of acts) {
    const again: Intent[] =
      kind === 'door'
        ? Array(OPENINGS - 1)
            .fill([{ type: 'undo' }, doing(command)])
            .flat()
        : [];
    for (const intent of [doing(command), ...again]) {
      campaign = played(campaign, intent);
      await feed.show(seenPicture(campaign));
      const { fog, tokens } = JSON.parse(JSON.stringify(viewOf(campaign).board));
      actions.push({ kind, intent, messages, shown: { fog, tokens } });
    }
  }
  return { atFirst, actions };
}

/** From the GM's tap, through the save on disk, until the last phone holds the new view and every new tile. */
async function playersTimes(server: TestServer, walk: Walk): Promise<Times> {
  const { atFirst, actions } = await expectedOf(walk);
  const { phones, play } = await sharedTable(server, newCampaign(walk.state), walk.pictures);
  const lines = await Promise.all(phones.map((phone) => phone.watchPicture()));
  const tiles = (count: number): Promise<void>[] =>
    lines.map(({ messages, until }) => until(() => messages.length >= count));
  await Promise.all(tiles(atFirst));
  const times: Times = { step: [], door: [] };
  for (const { kind, intent, messages, shown } of actions) {
    const tapped = performance.now();
    await play(intent);
    const views = phones.map((phone) =>
      phone.until(({ view }) =>
        isDeepStrictEqual({ fog: view!.board!.fog, tokens: view!.board!.tokens }, shown),
      ),
    );
    await Promise.all([...views, ...tiles(messages)]);
    if (intent.type !== 'undo') times[kind].push(performance.now() - tapped);
  }
  for (const { socket } of [...phones, ...lines]) socket.terminate();
  return times;
}

async function served(work: (server: TestServer) => Promise<Times>): Promise<Times> {
  const server = await new TestServer().start('--share');
  return work(server).finally(() => server.dispose());
}

export async function run(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [nth, walk] of (await walks()).entries()) {
    const add = (whom: string, times: Times, most: number): void => {
      // Ten times the walls is measured, and has no target.
      for (const kind of ['step', 'door'] as const)
        rows.push(
          figure(
            `Fog on ${walk.name}: ${WORK[kind]} reaching ${whom}`,
            middleOf(times[kind]),
            nth === 0 ? most : undefined,
          ),
        );
    };
    const browser = await chromium.launch(chromiumOptions());
    add(
      'the GM’s screen',
      await served((server) => gmTimes(browser, server, walk)).finally(() => browser.close()),
      16,
    );
    add(`${PLAYERS} players`, await served((server) => playersTimes(server, walk)), 100);
  }
  return rows;
}
