import { type Campaign, newCampaign } from '../src/campaign/journal/campaign.ts';
import type { Intent } from '../src/campaign/journal/intent.ts';
import type { PhoneState } from '../src/campaign/players/phone.ts';
import { blankMap } from '../src/map/game-map.ts';
import { after, sheet, startingState } from '../tests/support/arbitraries.ts';
import { doing, played, ROUND } from '../tests/support/moves.ts';
import { TestServer } from '../tests/support/server.ts';
import { figure, middleOf, type Row } from './measure.ts';
import { PLAYERS, sharedTable } from './shared-table.ts';

const SAMPLES = 31;
const TARGET_MS = 100;

interface Job {
  work: string;
  side: number;
  earlierActions: number;
  action: (nth: number) => Intent;
  hasArrived: (held: PhoneState, nth: number, clock: number) => boolean;
}

const round: Pick<Job, 'action' | 'hasArrived'> = {
  action: () => ROUND,
  hasArrived: ({ view }, _, clock) => view?.clock === clock,
};

const JOBS: Job[] = [
  { work: 'a round', side: 60, earlierActions: 0, ...round },
  { work: 'a round, after 20,000 actions', side: 60, earlierActions: 20_000, ...round },
  { work: 'a round in a 561 x 561 fallout field', side: 561, earlierActions: 0, ...round },
  {
    work: 'moving the source of that field',
    side: 561,
    earlierActions: 0,
    action: (nth) => doing({ do: 'set-source', source: 'Core', at: { x: 250 + nth, y: 250 + nth } }),
    hasArrived: ({ view }, nth) => view?.board?.sources[0]?.x === 250 + nth,
  },
];

function campaignFor(job: Job): Campaign {
  const middle = Math.floor(job.side / 2);
  const characters = Array.from({ length: PLAYERS }, (_, nth) =>
    sheet('under', `Player ${nth}`, { hp: 9000 }),
  );
  let campaign = newCampaign(
    after(
      startingState('under'),
      { do: 'add', characters },
      { do: 'add-map', name: 'Plain', map: blankMap(job.side, job.side) },
      {
        do: 'add-source',
        name: 'Core',
        level: 'severe',
        band: Math.floor(middle / 4),
        at: { x: middle, y: middle },
      },
      { do: 'place', who: characters.map(({ name }) => name), at: { x: 6, y: 6 } },
      { do: 'settings', fieldSeen: 'all' },
    ),
  );
  for (let nth = 0; nth < job.earlierActions; nth++)
    campaign = played(campaign, doing({ do: 'set', who: 'Ada', to: { hp: 1 + (nth % 100) } }));
  return campaign;
}

/** From the GM's tap, through the save on disk, until the last phone holds the new view. */
async function rowOf(server: TestServer, job: Job, start: Campaign): Promise<Row> {
  const table = await sharedTable(server, start);
  const times: number[] = [];
  for (let nth = 0; nth < SAMPLES; nth++) {
    const tapped = performance.now();
    const { clock } = (await table.play(job.action(nth))).state;
    await Promise.all(table.phones.map((phone) => phone.until((held) => job.hasArrived(held, nth, clock))));
    times.push(performance.now() - tapped);
  }
  for (const { socket } of table.phones) socket.terminate();
  return figure(`Reaching ${PLAYERS} players: ${job.work}`, middleOf(times), TARGET_MS);
}

export async function run(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const job of JOBS) {
    const campaign = campaignFor(job);
    const server = await new TestServer().start('--share');
    rows.push(await rowOf(server, job, campaign).finally(() => server.dispose()));
  }
  return rows;
}
