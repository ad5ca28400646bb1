import { expect, test } from 'vitest';
import { startingState } from '../../../tests/support/arbitraries.ts';
import { entriesOf, play } from '../../../tests/support/stories.ts';
import { newCampaign } from '../journal/campaign.ts';
import { sentence, workingOf } from './events.ts';
import { titleOf } from './title.ts';

const START = newCampaign(startingState('labyrinth-lord'));
const eventsAfter = (command) => entriesOf(play(START, command)).at(-1).events;

test.each([
  [{ npc: true }, 'Ada leaves the party.'],
  [
    { realDice: ['symptomChance', 'spellSlot'] },
    'Ada rolls real dice for Symptom chance and Spell slot lost.',
  ],
  [{ immune: ['fire', 'radiation'] }, 'Ada is now immune to fire and radiation.'],
  [{ name: 'Adair' }, 'Ada is now called Adair.'],
  [{ bedridden: true }, 'The GM marks Ada as “Bedridden”.'],
])('the override %j is told in plain words', (to, told) =>
  expect(sentence(eventsAfter({ do: 'set', who: 'Ada', to })[0])).toBe(told),
);

test('a changed table is shown by its labels', () => {
  const [event] = eventsAfter({ do: 'rules', numbers: { saves: { elf: [{ fromLevel: 1, target: 9 }] } } });
  expect(workingOf(event)).toContain('Now: From level 1, Target 9');
});

test.each([
  [{ name: 'The Deep' }, 'The campaign is now called “The Deep”'],
  [{ fieldSeen: 'all' }, 'Players see all of the radiation'],
  [{ presets: [] }, 'Your saved sources: none'],
])('the settings %j are named in their heading', (settings, title) =>
  expect(titleOf({ do: 'settings', ...settings }, START.state.rules)).toBe(title),
);
