import { expect, test } from 'vitest';
import { creature, entriesOf, play } from '../../../tests/support/stories.ts';
import { newCampaign } from '../../campaign/journal/campaign.ts';
import { newState } from '../../campaign/state.ts';
import { sentence } from '../../campaign/wording/events.ts';

const FIGHTER = { hp: 20, class: 'fighter', level: 3 };
const START = play(newCampaign(newState({ rules: 'labyrinth-lord', seed: 1 })), {
  do: 'add',
  characters: [
    { name: 'Ada', ...FIGHTER },
    { name: 'Bo', ...FIGHTER, save: 9 },
    { name: 'Cy', ...FIGHTER },
  ],
});
const set = (who, to) => ({ do: 'set', who, to });
const each = ({ state }, key) => state.creatures.map((one) => one[key]);
const lastLines = (campaign) => entriesOf(campaign).at(-1).events.map(sentence);

test('a new table of saves reaches those who went by the old one, the dead too', () => {
  const saves = { fighter: [{ fromLevel: 1, target: 15 }] };
  const changed = play(START, set('Cy', { dead: true }), { do: 'rules', numbers: { saves } });
  expect(each(changed, 'save')).toEqual([15, 9, 15]);
  expect(lastLines(changed)).toContain('Ada now saves on 15, not 12.');
});

test('with more or fewer teeth to start with, each has lost as many as before', () => {
  const gappy = play(START, set('Bo', { teeth: 30 }), set('Cy', { teeth: 0 }));
  const teethFrom = (start) => each(play(gappy, { do: 'rules', numbers: { teeth: { start } } }), 'teeth');
  expect(teethFrom(36)).toEqual([36, 34, 0]);
  expect(teethFrom(20)).toEqual([20, 18, 0]);
});

test('nobody lives on past a line that the rules have moved', () => {
  const hurt = play(
    START,
    { do: 'rules', rulings: { deathAt: -10 } },
    set('Ada', { hp: -5 }),
    set('Bo', { sickness: 4 }),
  );
  const harsher = play(hurt, { do: 'rules', rulings: { deathAt: 0 }, numbers: { deadlyLevel: 3 } });
  expect(each(harsher, 'dead')).toEqual([true, true, false]);
  expect(lastLines(harsher)).toContain('Ada dies.');
});

const own = (id, name, effect = 'none') => ({ id, name, note: '', effect, lasting: false });
const withTable = (symptomTable, replace?) => ({ do: 'rules', numbers: { symptomTable }, replace });
const GLOWING = play(START, withTable([own('own-1', 'Glowing', 'fatigue')]), {
  do: 'symptom',
  who: 'Ada',
  symptom: 'own-1',
});
const symptomOf = (campaign) =>
  campaign.state.rules.numbers.symptomTable.find(({ id }) => creature(campaign, 'Ada').symptoms.includes(id));

test('a file’s own symptom never takes the place of another with the same id', () => {
  expect(() => play(GLOWING, withTable([own('own-1', 'Tail')], true))).toThrow('Ada has Glowing');
  const both = play(GLOWING, withTable([own('own-1', 'Tail'), own('own-2', 'Glowing')], true));
  expect(symptomOf(both).name).toBe('Glowing');
  expect(both.state.rules.numbers.symptomTable.map(({ id }) => id)).toEqual(['own-3', 'own-1']);
});

test('a symptom that is edited stays with its sufferer, and stops doing what it did', () => {
  const edited = play(GLOWING, set('Ada', { bedridden: true }), withTable([own('own-1', 'Shining')]));
  expect(symptomOf(edited).name).toBe('Shining');
  expect(creature(edited, 'Ada').bedridden).toBe(false);
});
