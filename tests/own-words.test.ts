import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { newCampaign } from '../src/campaign/journal/campaign.ts';
import { viewOf } from '../src/campaign/players/view.ts';
import { basisOf, sentence, workingOf } from '../src/campaign/wording/events.ts';
import { summariesOf } from '../src/campaign/wording/summary.ts';
import { addFieldCommand } from '../src/cli/field-command.ts';
import { addOddsCommand } from '../src/cli/odds-command.ts';
import { addPlayCommand } from '../src/cli/play-command.ts';
import { addRouteCommand } from '../src/cli/route-command.ts';
import { exampleState } from '../src/formats/example-campaign.ts';
import { readParty } from '../src/formats/read-party.ts';
import { programWith } from './support/commands.ts';
import { eventsOf, play } from './support/stories.ts';

/** A hazard's own words stand in all that is shown. tests/browser/own-hazard.spec.ts does the same for the screens. */

const RADIATION = /.{0,60}(radiat|radioact|geiger|fallout).{0,30}/gi;
const hotzone = programWith(addFieldCommand, addOddsCommand, addPlayCommand, addRouteCommand);
const folder = mkdtempSync(join(tmpdir(), 'hotzone-words-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('an evening among spores is told without radiation, to the GM and the players', () => {
  const campaign = play(
    newCampaign(exampleState('custom', 1)),
    { do: 'set', who: 'Ysolde', to: { immune: ['radiation'], geiger: true } },
    { do: 'set-door', door: 2, open: true },
    {
      do: 'wear',
      who: 'Bram',
      item: { name: 'Mask', counts: { thick: 'thin' }, bonus: 1, lasts: '2 rounds' },
    },
    { do: 'place', who: 'Pip', at: { x: 21, y: 4 } },
    ...Array(12).fill({ do: 'wait', for: '1 round' }),
    { do: 'expose', who: 'Bram', level: 'none' },
    { do: 'cure', who: 'Bram', points: 1 },
    { do: 'wait', for: '9 days', rest: true },
  );
  const events = eventsOf(campaign);
  expect(events.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['immune', 'door', 'hazard-save', 'harm', 'track-step', 'death', 'healing']),
  );
  const { party, log } = viewOf(campaign);
  const shown = JSON.stringify([
    events.map((event) => [sentence(event), workingOf(event), basisOf(event)]),
    ...[summariesOf(events), log, party.map(({ afflictions, detector }) => [afflictions, detector])],
  ]);
  expect(shown.match(RADIATION)).toBeNull();
  for (const words of ['Immune to spores', 'A closed door stops spores', 'Detector'])
    expect(shown).toContain(words);
});

test('the command line and its files speak of spores', async () => {
  const plan = 'examples/spores.yaml';
  const onMap = ['examples/mine.txt', '--plan', plan, '--source', '9,3:thick'];
  const written = async (name, ...flags) =>
    (await hotzone('field', ...onMap, '--out', join(folder, name), ...flags)) +
    readFileSync(join(folder, name), 'utf8');
  const outputs = [
    await hotzone('play', plan, '--seed', '1'),
    await hotzone('route', ...onMap, '--from', '8,3'),
    await written('map.svg', '--copy', 'players', '--whole-map'),
    await written('overlay.svg', '--style', 'overlay'),
    await written('macro.js'),
    await written('regions.json'),
  ];
  for (const output of outputs) expect(output).toMatch(/spores/i);
  outputs.push(await hotzone('odds', plan), await hotzone('field', ...onMap));
  expect(outputs.join('\n').match(RADIATION)).toBeNull();
  await expect(hotzone('field', 'examples/mine.txt', '-s', '1,1:thin', '--rules', 'custom')).rejects.toThrow(
    'give the hazard with --plan',
  );
});

test('ten levels each have their own colour, pattern and label in the exports', async () => {
  const names = Array.from({ length: 10 }, (_, place) => `Grade ${place + 1}`);
  const [plan, map] = [join(folder, 'ten.json'), join(folder, 'hall.txt')];
  writeFileSync(
    plan,
    JSON.stringify({ rules: 'custom', numbers: { hazard: 'ash', levels: names.map((name) => ({ name })) } }),
  );
  writeFileSync(map, '.'.repeat(24));
  const written = async (name) => {
    await hotzone('field', map, '--plan', plan, '--source', '0,0:grade 10:2', '--out', join(folder, name));
    return readFileSync(join(folder, name), 'utf8');
  };
  const regions = JSON.parse(await written('ten-regions.json'));
  expect(regions.map(({ name }) => name)).toEqual(names.map((name) => `Ash: ${name}`));
  expect(new Set(regions.map(({ color }) => color)).size).toBe(10);
  const svg = await written('ten.svg');
  for (const part of [...names.map((name) => `${name}<`), ...regions.map(({ color }) => color)])
    expect(svg).toContain(part);
  expect(
    new Set([...svg.matchAll(/<pattern[^>]*>\s*<path[^>]*? d="([^"]*)"/g)].map(([, outline]) => outline))
      .size,
  ).toBe(10);
});

test('a spreadsheet gives immunity by the hazard’s name', () => {
  const state = exampleState('custom', 1);
  const { sheets, notes } = readParty('Name,HP,Fort,Immune\nAda,9/12,+3,Spores\nBo,7,,fire', 'custom', state);
  expect(sheets).toEqual([
    { name: 'Ada', hp: 9, maxHp: 12, save: 3, immune: ['radiation'] },
    { name: 'Bo', hp: 7 },
  ]);
  expect(notes.join()).toContain('Use spores.');
});
