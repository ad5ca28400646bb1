import { expect, test } from 'vitest';
import { playPlan } from '../../campaign/plan.ts';
import { arrivalsOf, partyOf } from './party-files.ts';

test('a name is known however its accents and apostrophes were typed', () => {
  const characters = ["D'Arc", 'Zoë'].map((name) => ({ name, hp: 9, save: 12 }));
  const { state } = playPlan({ rules: 'labyrinth-lord', characters, steps: [] }, 1);
  const bytes = new TextEncoder().encode('Name,HP,Save\nd’arc,12,12\nZoe\u0308,12,12\nZoe,12,12');
  const party = partyOf([{ file: { name: 'party.csv' }, bytes }], 'labyrinth-lord', state);
  expect(arrivalsOf(party, state).map(({ known }) => known?.creature.name)).toEqual([
    "D'Arc",
    'Zoë',
    undefined,
  ]);
});
