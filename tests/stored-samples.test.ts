import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readSave } from '../src/campaign/save/read-save.ts';
import { readHouseRules } from '../src/formats/house-rules-file.ts';
import * as library from '../src/index.ts';
import { backupsIn, readBackup } from '../src/server/backups.ts';
import { DataFolder } from '../src/server/data-folder.ts';
import { temporaryFolder } from './support/folder-backend.ts';
import { contentsOf, played, ROUND } from './support/moves.ts';
import { copySampleFolder, outlineOf, sampleFile, sampleJson } from './support/stored-samples.ts';

const OUTLINES = sampleJson('outlines.json').folder;

const SAVE = 'campaign.hotzone';

function sampleFolder() {
  return new DataFolder(copySampleFolder(temporaryFolder()));
}

describe.each(Object.keys(OUTLINES))('the version 1 campaign "%s"', (id) => {
  const original = sampleFile(`data/campaigns/${id}/${SAVE}`);

  test('opens whole, is upgraded once beside its old file, and plays on', () => {
    const data = sampleFolder();
    const { path, save } = data.folderOf(id);
    const playedAt = Math.round(statSync(save).mtimeMs / 1000);
    expect(outlineOf(data.open(id).campaign, library)).toMatchObject(OUTLINES[id]);
    expect(readFileSync(join(path, 'campaign.version-1.hotzone')).equals(original)).toBe(true);
    expect(readSave(readFileSync(save)).upgraded).toBeUndefined();

    const stamp = data.folderOf(id).stamp();
    const again = new DataFolder(data.path);
    const open = again.open(id);
    expect(outlineOf(open.campaign, library)).toMatchObject(OUTLINES[id]);
    expect(open.folder.stamp()).toBe(stamp);
    const { savedAt, backupAhead } = again.list().find((listing) => listing.id === id);
    expect([Math.abs(savedAt / 1000 - playedAt) < 2, backupAhead]).toEqual([true, undefined]);

    for (const intent of [...(open.campaign.pending ? [{ type: 'cancel' }] : []), { type: 'undo' }, ROUND])
      open.append([{ id: `s${open.revision}`, change: library.decide(open.campaign, intent) }]);
    expect(contentsOf(open.folder.read().campaign)).toEqual(contentsOf(open.campaign));
  });

  test('is recovered whole from its version 1 backup', () => {
    const folder = sampleFolder().folderOf(id);
    writeFileSync(folder.save, '');
    expect(outlineOf(folder.latestGood().campaign, library)).toMatchObject(OUTLINES[id]);
  });
});

test('an older version 1 save that is put back after the upgrade is kept too, and the backup is offered', () => {
  const data = sampleFolder();
  const { folder } = data.open('open-rolls');
  const [latest, older] = backupsIn(folder.backups).map((path) => readFileSync(path));
  writeFileSync(folder.save, older);
  const { backupAhead } = new DataFolder(data.path).list().find(({ id }) => id === 'open-rolls');
  const kept = ['version-1', 'version-1_2'].map((name) =>
    readFileSync(join(folder.path, `campaign.${name}.hotzone`)),
  );
  expect(kept).toEqual([latest, older]);
  const { campaign } = readBackup(folder.backups, backupAhead.name);
  expect(outlineOf(campaign, library)).toMatchObject(OUTLINES['open-rolls']);
});

test.each(['under', 'labyrinth-lord'])('version 1 house rules for %s are put in force whole', (system) => {
  const name = `${system}.house-rules.json`;
  const { rulings, numbers } = readHouseRules(sampleFile(name));
  const start = library.newState({ rules: system, seed: 1 });
  const { state } = library.execute(start, { do: 'rules', rulings, numbers });
  expect(state.rules).toMatchObject(sampleJson(name).rules);
  expect(state.rules).not.toEqual(start.rules);
});

test('a version 1 campaign whose dice lost their multiplier opens with the dice that it rolled', () => {
  const { campaign } = library.readCampaign(sampleFile('lost-multiplier.hotzone'));
  const { damage, penaltyFor } = campaign.state.rules.numbers.levels.low;
  expect([damage, penaltyFor]).toEqual(['1d6 + 1d4', '1d4 + 1d2 + 1 hours']);
  expect(campaign.state.rules.numbers.levels.severe.damage).toBe('2d4 x 15');
  expect(played(campaign, { type: 'undo' }).state.rules).toEqual(library.DEFAULT_RULES.under);
});

test('version 1 house rules with dice that lost their multiplier load as they were rolled', () => {
  const file = String(sampleFile('under.house-rules.json')).replace('"10d12"', '"1d6x10 + 1d4x1"');
  expect(readHouseRules(Buffer.from(file)).numbers.blast.bludgeoning).toBe('1d6 + 1d4');
});
