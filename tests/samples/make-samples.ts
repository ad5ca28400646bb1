/**
 * Plays two short campaigns and writes them as the sample saves: npx tsx tests/samples/make-samples.ts
 * Every later Hotzone must open these, so once a format has been released its samples are never made again.
 */
import { writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { applyChange, newCampaign } from '../../src/campaign/journal/campaign.ts';
import { decide } from '../../src/campaign/journal/intent.ts';
import { writeHeader } from '../../src/campaign/save/header.ts';
import { checksumOf, joined, writeLine } from '../../src/campaign/save/line.ts';
import { readSave } from '../../src/campaign/save/read-save.ts';
import { linesFor, writeSave } from '../../src/campaign/save/write-save.ts';
import { newState } from '../../src/campaign/state.ts';
import { MINE, NAMES, sheet } from '../support/arbitraries.ts';
import { doing, ROUND } from '../support/moves.ts';

const png = await sharp({ create: { width: 120, height: 40, channels: 3, background: '#887766' } }).png().toBuffer();
const id = `${checksumOf(png)}-${png.length}`;
const picture = { id, x: 0, y: 0, width: 12, height: 4, pixelWidth: 120, pixelHeight: 40 };

function evening(system) {
  const purpose = system === 'under' ? 'attack' : 'save';
  const answer = ({ pending }) => ({ type: 'answer', ...pending.asks[0], answers: [12] });
  return [
    doing({ do: 'add', characters: NAMES.map((name) => sheet(system, name)) }),
    doing({ do: 'add-map', name: 'Mine', map: { ...MINE, picture } }),
    doing({ do: 'add-source', level: 'moderate', band: 3, at: { x: 9, y: 1 } }),
    doing({ do: 'place', who: NAMES, at: { x: 8, y: 2 } }),
    ROUND,
    ROUND,
    { type: 'correct', index: 5, insert: { do: 'heal', who: 'Ada', hp: 5 } },
    { type: 'apply' },
    doing({ do: 'set', who: ['Ada', 'Bo'], to: { realDice: [purpose] } }),
    doing({ do: 'damage', who: 'Cy', hp: 7 }),
    { type: 'undo' },
    { type: 'prefer', preferences: { mendAfter: 3 } },
    ROUND,
    answer,
  ];
}

for (const system of ['under', 'labyrinth-lord']) {
  let campaign = newCampaign(newState({ rules: system, seed: 7, name: 'Sample' }));
  const first = writeSave(campaign);
  let { tally } = readSave(first);
  const parts = [first.subarray(writeHeader(0).length)];
  for (const intent of evening(system)) {
    const change = decide(campaign, typeof intent === 'function' ? intent(campaign) : intent);
    campaign = applyChange(campaign, change);
    const added = linesFor(tally, [{ id: `s${tally.revision}`, change }], campaign.state);
    parts.push(added.bytes);
    tally = added.tally;
  }
  parts.push(writeLine({ revision: tally.revision, type: 'picture', id }, png.toString('base64')));
  const path = (ending) => new URL(`version-1-${system}.${ending}`, import.meta.url);
  writeFileSync(path('hotzone'), joined([writeHeader(tally.lines + 1), ...parts]));
  writeFileSync(path('state.json'), `${JSON.stringify(campaign.state)}\n`);
}
