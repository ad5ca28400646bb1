import { type Browser, chromium } from '@playwright/test';
import sharp from 'sharp';
import type { State } from '../src/campaign/state.ts';
import { blankMap, type GameMap, type Segment } from '../src/map/game-map.ts';
import { after } from '../tests/support/arbitraries.ts';
import { chromiumOptions } from '../tests/support/chromium.ts';
import { type At, board, drawnLevel, openState, pointsOf } from '../tests/support/map.ts';
import { hall } from '../tests/support/scenes.ts';
import { TestServer } from '../tests/support/server.ts';
import { figure, middleOf, type Row } from './measure.ts';

interface Job {
  work: string;
  state: State;
  mostMs: number;
  /** The source's squares, a frame each. No square comes twice, so no frame is answered from a cache. */
  way: At[];
}

const ROOM = 8;
const PIXELS_IN_SQUARE = 70;

/** 64 by 40 squares of rooms with rough walls and open doors, about 2,000 lines, as a drawn cave exports. */
function dungeon(): GameMap {
  const map = blankMap(8 * ROOM, 5 * ROOM);
  const wobble = (along: number): number => (along % 1 === 0 ? 0 : 0.15 * Math.sin(along * 17));
  for (const isUpright of [true, false]) {
    const [breadth, length] = isUpright ? [map.width, map.height] : [map.height, map.width];
    for (let across = 0; across <= breadth; across += ROOM) {
      const pointAt = (along: number): [number, number] =>
        isUpright ? [across + wobble(along), along] : [along, across + wobble(along)];
      for (let along = 0; along < length; along++) {
        const part = (from: number, to: number): Segment => [
          ...pointAt(along + from),
          ...pointAt(along + to),
        ];
        if (along % ROOM === ROOM / 2) map.doors.push({ line: part(0, 1), open: true, secret: false });
        else
          for (const third of [0, 1, 2])
            map.walls.push({ line: part(third / 3, (third + 1) / 3), kind: 'wall', blocks: true });
      }
    }
  }
  const { width, height } = map;
  const pixels = { pixelWidth: width * PIXELS_IN_SQUARE, pixelHeight: height * PIXELS_IN_SQUARE };
  return { ...map, picture: { id: 'noise', x: 0, y: 0, width, height, ...pixels } };
}

function jobs(map: GameMap): Job[] {
  const there = Array.from({ length: 50 }, (_, step): At => [7 + step, 20]);
  const back = Array.from({ length: 35 }, (_, step): At => [56 - step, 21]);
  return [
    {
      work: `a map with a picture and ${map.walls.length.toLocaleString('en')} walls`,
      state: after(
        hall(),
        { do: 'add-map', name: 'Cave', map },
        { do: 'add-source', level: 'severe', band: 6, at: { x: 7, y: 20 } },
      ),
      mostMs: 16,
      way: [...there, ...back],
    },
    {
      work: 'a 561 x 561 fallout field',
      state: after(
        hall(),
        { do: 'add-map', name: 'Waste', map: blankMap(561, 561) },
        { do: 'blast', at: { x: 180, y: 280 } },
      ),
      mostMs: 33,
      way: Array.from({ length: 100 }, (_, step): At => [180 + 2 * step, 280]),
    },
  ];
}

/** The median time from the pointer's move to the end of the work of painting the frame that shows it. */
async function frameMs(
  browser: Browser,
  address: string,
  job: Job,
  density: number,
  picture: Uint8Array,
): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, deviceScaleFactor: density });
  // tsx names functions through a helper that the page does not have.
  await page.addInitScript('window.__name = (work) => work');
  await page.goto(address);
  await openState(page, job.state, new Map([['noise', picture]]));
  await page.waitForTimeout(1500);
  const [first, ...points] = await pointsOf(page, ...job.way);
  await page.mouse.move(first!.x, first!.y);
  await page.mouse.down();
  const times = await board(page).evaluate(async (surface, way) => {
    const now = (): number => performance.now();
    const { port1, port2 } = new MessageChannel();
    const taken: number[] = [];
    for (const { x, y } of way) {
      // Asked for before the board asks, so that it notes when the frame begins. The wait until then is no work.
      const frame = new Promise<number>((resolve) => requestAnimationFrame(() => resolve(now())));
      const moved = now();
      const move = { clientX: x, clientY: y, pointerId: 1, pointerType: 'mouse', buttons: 1 };
      surface.dispatchEvent(new PointerEvent('pointermove', move));
      const moveMs = now() - moved;
      const began = await frame;
      // A message sent during a frame arrives once that frame has been painted.
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
      taken.push(moveMs + now() - began);
    }
    return taken;
  }, points);
  if (
    (await drawnLevel(page, job.way.at(-1)!)) !== 'Severe' ||
    (await drawnLevel(page, job.way[0]!)) === 'Severe'
  )
    throw new Error(`The field did not follow the source on ${job.work}`);
  await page.close();
  return middleOf(times);
}

export async function run(): Promise<Row[]> {
  const map = dungeon();
  const { pixelWidth: width, pixelHeight: height } = map.picture!;
  const noise = { type: 'gaussian', mean: 110, sigma: 25 } as const;
  const picture = await sharp({ create: { width, height, channels: 3, background: '#000', noise } })
    .jpeg()
    .toBuffer();
  const server = await new TestServer().start();
  const browser = await chromium.launch(chromiumOptions());
  try {
    const rows: Row[] = [];
    for (const job of jobs(map)) {
      for (const density of [1, 2]) {
        const ms = await frameMs(browser, server.address, job, density, picture);
        rows.push(figure(`A frame of dragging a source on ${job.work}, at ${density}x`, ms, job.mostMs));
      }
    }
    return rows;
  } finally {
    await browser.close();
    await server.dispose();
  }
}
