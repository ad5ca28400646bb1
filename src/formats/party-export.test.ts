import { expect, test } from 'vitest';
import { after } from '../../tests/support/arbitraries.ts';
import { doing, played } from '../../tests/support/moves.ts';
import { newCampaign } from '../campaign/journal/campaign.ts';
import { playPlan } from '../campaign/plan.ts';
import { viewOf } from '../campaign/players/view.ts';
import { newState } from '../campaign/state.ts';
import { ordinarySheet } from '../rules/character.ts';
import { writePartyCsv } from './party-csv.ts';
import { partyCsvOf } from './party-export.ts';
import { readParty } from './read-party.ts';

const SECRETS = {
  Ada: {},
  Ill: { sicknessHidden: true },
  Scout: { hidden: true },
  Ogre: { npc: true },
  Lurker: { npc: true, hidden: true },
};
const secretsIn = ({ creatures }) =>
  creatures.map(({ name, npc, hidden, sicknessHidden }) => [name, npc, hidden, sicknessHidden]);

test.each(['under', 'labyrinth-lord', 'starfinder', 'pathfinder'])(
  'a party that is exported and imported keeps its secrets, in %s',
  (rules) => {
    const empty = newState({ rules, seed: 1 });
    const state = after(
      empty,
      { do: 'add', characters: Object.keys(SECRETS).map((name) => ordinarySheet(rules, name)) },
      ...Object.entries(SECRETS).map(([who, to]) => ({ do: 'set', who, to })),
    );
    const csv = partyCsvOf(state);
    const { sheets, notes } = readParty(csv, rules);
    expect(notes).toEqual([]);
    const imported = played(newCampaign(empty), doing({ do: 'add', characters: sheets }));
    expect(secretsIn(imported.state)).toEqual(secretsIn(state));
    expect(viewOf(imported).party.map(({ name }) => name)).toEqual(['Ada', 'Ill']);
    expect(JSON.stringify(viewOf(imported))).not.toMatch(/Scout|Ogre|Lurker/);
    // These two are what `hotzone party` makes of the file.
    expect(secretsIn(playPlan({ rules, characters: sheets, steps: [] }, 1).state)).toEqual(secretsIn(state));
    expect(writePartyCsv(sheets, rules)).toBe(csv);
  },
);

test('a sheet made by hand can mark secrets, and a mark that is not plain counts as one', () => {
  const read = (rows) => readParty(`Name,HP,Save,NPC?,Hidden\n${rows}`, 'labyrinth-lord').sheets;
  const characters = read('Ada,9,12,,\nOgre,9,12,x,no\nLurker,9,12,,Yes');
  expect(secretsIn(playPlan({ rules: 'labyrinth-lord', characters, steps: [] }, 1).state)).toEqual([
    ['Ada', false, false, false],
    ['Ogre', true, false, false],
    ['Lurker', true, true, false],
  ]);
  expect(readParty('Name,HP,Save,Monster\nGrub,9,12,Goblin')).toMatchObject({
    sheets: [{ npc: true }],
    notes: ['Row 2, column 4 (Monster): "Goblin" was taken for "yes".'],
  });
});

test('names under the heading Monster are of monsters, unless they are only marks', () => {
  expect(() => readParty('HP,Save,Monster\n9,12,false')).toThrow('Add a Name column');
  expect(readParty('Monster,HP,Save\nOgre,9,12').sheets).toEqual([
    { name: 'Ogre', hp: 9, save: 12, npc: true },
  ]);
});
