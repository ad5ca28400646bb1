import { type Browser, chromium } from '@playwright/test';
import { TOOLS } from '../src/app/map/gestures/tools.ts';
import { fogOn } from '../src/app/map/scene-model.ts';
import { tried } from '../src/app/map/trial.ts';
import { requireScene } from '../src/campaign/lookup.ts';
import type { State } from '../src/campaign/state.ts';
import { blankMap, type GameMap } from '../src/map/game-map.ts';
import { after } from '../tests/support/arbitraries.ts';
import { chromiumOptions } from '../tests/support/chromium.ts';
import { contextOf, pointAt } from '../tests/support/gestures.ts';
import { type At, drawnLevel, pointsOf } from '../tests/support/map.ts';
import { hall } from '../tests/support/scenes.ts';
import { TestServer } from '../tests/support/server.ts';
import { framesMs, pageWith } from './frames.ts';
import { figure, middleOf, type Row } from './measure.ts';
import { partyOfSix } from './party-of-six.ts';
import { dungeon, pictureFor } from './pictured-map.ts';

interface Job {
  work: string;
  state: State;
  mostMs: number;
  /** The source's squares, a frame each. No square comes twice, so no frame is answered from a cache. */
  way: At[];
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
  const page = await pageWith(browser, address, job.state, new Map([['noise', picture]]), density);
  const [first, ...points] = await pointsOf(page, ...job.way);
  await page.mouse.move(first!.x, first!.y);
  await page.mouse.down();
  const times = await framesMs(
    page,
    points.map((at) => [['pointermove', at]]),
  );
  if (
    (await drawnLevel(page, job.way.at(-1)!)) !== 'Severe' ||
    (await drawnLevel(page, job.way[0]!)) === 'Severe'
  )
    throw new Error(`The field did not follow the source on ${job.work}`);
  await page.close();
  return middleOf(times);
}

/** The median time for the work behind a frame, as six are led across the map: their paths, the trial and its fog. */
function partyDragMs(map: GameMap): number {
  const party = partyOfSix('under');
  const ids = party.creatures.map(({ id }) => id);
  const state = after(
    party,
    { do: 'add-map', name: 'Cave', map },
    { do: 'place', who: ids, at: { x: 3, y: 20 } },
  );
  const gesture = TOOLS.play.grab(contextOf(state, { selection: { kind: 'group', ids } }), pointAt([3, 20]))!;
  return middleOf(
    Array.from({ length: 40 }, (_, step) => {
      const start = performance.now();
      const { command, move } = gesture(pointAt([4 + step, 20]));
      const shown = tried(state, command!);
      fogOn(shown, requireScene(shown), false);
      if (step > 5 && move!.companions.length < 5) throw new Error('Some of the party stayed behind');
      return performance.now() - start;
    }),
  );
}

export async function run(): Promise<Row[]> {
  const map = dungeon();
  const picture = await pictureFor(map);
  const server = await new TestServer().start();
  const browser = await chromium.launch(chromiumOptions());
  try {
    const rows = [
      figure('A step of dragging a party of six in fog, before it is drawn', partyDragMs(map), 16),
    ];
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
