import { expect, test } from 'vitest';
import { readHouseRules } from '../src/formats/house-rules-file.ts';
import * as library from '../src/index.ts';
import { DataFolder } from '../src/server/data-folder.ts';
import { temporaryFolder } from './support/folder-backend.ts';
import { copySampleFolder, outlineOf, sampleFile, sampleJson } from './support/stored-samples.ts';

const OUTLINES = sampleJson('outlines.json').folder;

test.each(Object.keys(OUTLINES))('the version 1 campaign "%s" opens whole from its data folder', (id) => {
  const data = new DataFolder(copySampleFolder(temporaryFolder()));
  expect(outlineOf(data.open(id).campaign, library)).toMatchObject(OUTLINES[id]);
});

test.each(['under', 'labyrinth-lord'])('version 1 house rules for %s are put in force whole', (system) => {
  const name = `${system}.house-rules.json`;
  const { rulings, numbers } = readHouseRules(sampleFile(name));
  const start = library.newState({ rules: system, seed: 1 });
  const { state } = library.execute(start, { do: 'rules', rulings, numbers });
  expect(state.rules).toMatchObject(sampleJson(name).rules);
  expect(state.rules).not.toEqual(start.rules);
});
