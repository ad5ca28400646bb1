import { applyChange, type Campaign, newCampaign } from '../src/campaign/journal/campaign.ts';
import { decide, type Intent } from '../src/campaign/journal/intent.ts';
import { latest } from '../src/campaign/journal/timeline.ts';
import { joined } from '../src/campaign/save/line.ts';
import { readSave } from '../src/campaign/save/read-save.ts';
import { linesFor, writeSave } from '../src/campaign/save/write-save.ts';
import { blankMap } from '../src/map/game-map.ts';
import { after } from '../tests/support/arbitraries.ts';
import { doing, savedStepByStep } from '../tests/support/moves.ts';
import { ACTIONS, longCampaign, partyOfSix } from './long-campaign.ts';
import { figure, middleOf, type Row } from './measure.ts';

const RUNS = 5;
const APPLY: Intent = { type: 'apply' };

/** Opens a save afresh, and then times deciding, applying and writing each of some intents. */
function extend(
  save: Uint8Array,
  intents: Intent[],
): { ms: number; added: number; bytes: Uint8Array; campaign: Campaign } {
  let { campaign, tally } = readSave(save);
  const parts = [save];
  const start = performance.now();
  for (const intent of intents) {
    const change = decide(campaign, intent);
    campaign = applyChange(campaign, change);
    const lines = linesFor(tally, [{ id: `more-${tally.revision}`, change }], campaign.state);
    parts.push(lines.bytes);
    tally = lines.tally;
  }
  const ms = performance.now() - start;
  const bytes = joined(parts);
  return { ms, added: bytes.length - save.length, bytes, campaign };
}

function correctionRows({ bytes, campaign }: ReturnType<typeof longCampaign>): Row[] {
  const share = (work: string, added: number, most?: number): Row =>
    figure(work, (100 * added) / bytes.length, most, '%');
  const who = campaign.state.creatures[0]!.id;
  const fading = (index: number): Intent[] => [
    { type: 'correct', index, insert: { do: 'damage', who, hp: 1 } },
    APPLY,
  ];
  const lasting = (name: string): Intent => ({
    type: 'correct',
    index: 2,
    insert: { do: 'set', who, to: { name } },
  });
  const die: Intent = { type: 'answer', who, purpose: 'attack', index: 0, answers: [1] };
  const timeOf = (index: number): number =>
    middleOf(Array.from({ length: RUNS }, () => extend(bytes, fading(index)).ms));
  const open = extend(bytes, [lasting('Eve'), die, { type: 'cancel' }]);
  const whole = extend(bytes, [lasting('Eve'), APPLY]);
  const six = extend(
    whole.bytes,
    ['Fay', 'Gil', 'Hal', 'Ida', 'Joy'].flatMap((name, nth) => [
      { type: 'correct', index: 2, replace: { do: 'set', who, to: { name, maxHp: 151 + nth } } } as Intent,
      APPLY,
    ]),
  );
  const start = performance.now();
  if (readSave(six.bytes).campaign.state.creatures[0]!.name !== 'Joy')
    throw new Error('A correction was lost');
  const opening = performance.now() - start;
  return [
    share(
      'A lasting correction near the start, opened, given a die and cancelled: added to the save',
      open.added,
      1,
    ),
    figure(
      'Proposing, accepting and writing 1 HP of damage near the start, which is later healed',
      timeOf(2),
      100,
    ),
    figure('The same in the middle', timeOf(ACTIONS / 2 + 2), 100),
    share('The same: added to the save', extend(bytes, fading(2)).added, 10),
    figure('A correction near the start that changes every later entry', whole.ms),
    figure('The save after six of those', six.bytes.length / 1e6, undefined, 'MB'),
    figure('Opening that save', opening),
  ];
}

function weekRow(): Row {
  const party = partyOfSix('under');
  const { id: who } = party.creatures[0]!;
  const start = after(
    party,
    { do: 'set', who, to: { bodilyDefense: 1_000_000 } },
    { do: 'expose', who, level: 'low' },
  );
  const week = extend(writeSave(newCampaign(start)), [doing({ do: 'wait', for: '1 week' })]);
  const [written, read] = [week.campaign, readSave(week.bytes).campaign].map(
    ({ timeline }) => latest(timeline)[0]!.events,
  );
  if (read!.length !== 100_800 || JSON.stringify(read) !== JSON.stringify(written))
    throw new Error('Dice were lost');
  return figure('A week of misses for one of them, with its 100,800 dice', week.added / 1000, 100, 'kB');
}

function wallsRow(): Row {
  const walls = Array.from({ length: 40_000 }, (_, nth) => {
    const [x, y] = [2 * (nth % 200), 2 * Math.floor(nth / 200)];
    return { line: [x, y, x + 1, y], kind: 'wall', blocks: true };
  });
  const map = doing({ do: 'add-map', name: 'Maze', map: { ...blankMap(400, 400), walls } });
  const { bytes } = savedStepByStep(newCampaign(partyOfSix('under')), [map]);
  const { added } = extend(bytes, [doing({ do: 'remove-walls', walls: [3, 39_990] })]);
  return figure('Removing two far-apart walls of 40,000', added, 1000, 'bytes');
}

export function run(): Row[] {
  const long = longCampaign(ACTIONS);
  const perAction = (
    actions: number,
    system: 'under' | 'labyrinth-lord',
    { bytes } = longCampaign(actions, system),
  ): Row =>
    figure(
      `The save for each of ${actions.toLocaleString('en')} actions, ${system}`,
      (bytes.length - longCampaign(0, system).bytes.length) / actions,
      500,
      'bytes',
    );
  const start = performance.now();
  writeSave(readSave(long.bytes).campaign);
  const exporting = figure('Exporting 20,000 actions', performance.now() - start);
  return [
    perAction(ACTIONS, 'under', long),
    perAction(100, 'under'),
    perAction(2000, 'labyrinth-lord'),
    exporting,
    ...correctionRows(long),
    weekRow(),
    wallsRow(),
  ];
}
