import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { startingState } from '../../tests/support/arbitraries.ts';
import { temporaryFolder } from '../../tests/support/folder-backend.ts';
import { ROUND } from '../../tests/support/moves.ts';
import { newCampaign } from '../campaign/journal/campaign.ts';
import { decide } from '../campaign/journal/intent.ts';
import { writeSave } from '../campaign/save/write-save.ts';
import { backupsIn, readBackup } from './backups.ts';
import { DataFolder } from './data-folder.ts';

let data;
let folder;
let played;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'], now: 0 });
  onTestFinished(() => vi.useRealTimers());
  data = new DataFolder(temporaryFolder());
  data.create('mine', writeSave(newCampaign(startingState('under'))));
  folder = data.folderOf('mine');
  played = 0;
});

function play(rounds) {
  const open = data.open('mine');
  for (let nth = 0; nth < rounds; nth++)
    open.append([{ id: `s${played++}`, change: decide(open.campaign, ROUND) }]);
  return readFileSync(folder.save);
}

function restart(hoursLater = 0) {
  data.backUpAll();
  vi.setSystemTime(Date.now() + hoursLater * 3_600_000);
  data = new DataFolder(data.path);
}

const putBack = (bytes) => writeFileSync(folder.save, bytes);
const offered = () => data.list()[0].backupAhead?.name;
const roundsIn = (name) => readBackup(folder.backups, name).campaign.state.clock / 6;

test('backups roll over, sparing files of other names', () => {
  writeFileSync(join(folder.backups, '0-mine.hotzone'), '');
  for (let hour = 0; hour < 14; hour++) {
    play(1);
    restart(1);
  }
  const names = readdirSync(folder.backups).sort();
  expect([names.length, names[0], names[1]]).toEqual([11, '0-mine.hotzone', '1970-01-01T04Z.hotzone']);
  expect(offered()).toBeUndefined();
});

test('a backup that reaches further than a save put back is offered, and is never replaced or pruned', () => {
  const older = play(1);
  play(4);
  restart();
  putBack(older);
  for (let hour = 0; hour < 14; hour++) {
    expect(roundsIn(offered())).toBe(5);
    play(1);
    restart(1);
  }
  const name = offered();
  data.dismissBackup('mine', name);
  play(1);
  restart();
  expect([offered(), roundsIn(name), backupsIn(folder.backups).length]).toEqual([undefined, 5, 11]);
});

test('each line of play is offered once, however many backups it has', () => {
  const older = play(1);
  for (const hours of [3, 2]) {
    for (let hour = 0; hour < hours; hour++) {
      play(1);
      restart(1);
    }
    putBack(older);
  }
  for (const rounds of [4, 3]) {
    expect(roundsIn(offered())).toBe(rounds);
    data.dismissBackup('mine', offered());
  }
  expect(offered()).toBeUndefined();
});

test('the offer goes when the sync tool catches up', () => {
  const [older, newer] = [play(1), play(1)];
  restart();
  putBack(older);
  expect(offered()).toBeDefined();
  putBack(newer);
  expect(offered()).toBeUndefined();
});

test.each([
  ['the next action', () => play(1)],
  ['stopping', () => {}],
])('play that had no backup yet survives a save put back before %s', (_, next) => {
  const older = play(1);
  play(2);
  putBack(older);
  next();
  restart();
  expect(roundsIn(offered())).toBe(3);
});

test('a damaged save is recovered from its own play, not from one that was turned down', () => {
  const older = play(1);
  play(5);
  putBack(older);
  play(1);
  restart();
  data.dismissBackup('mine', offered());
  putBack('');
  expect(folder.latestGood().campaign.state.clock).toBe(12);
});

test('only a backup can be read by name', () => {
  expect(() => roundsIn('../campaign.hotzone')).toThrow(/not here/);
});
