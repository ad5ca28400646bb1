import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { newCampaign } from '../../campaign/journal/campaign.ts';
import { newState } from '../../campaign/state.ts';
import { RulesCard } from './rules-card.tsx';

function cardOf(rules, rulings = {}) {
  const campaign = newCampaign(newState({ rules, seed: 1, rulings }));
  return renderToStaticMarkup(createElement(RulesCard, { campaign }));
}

test('symptoms are on the card only while they are in the game', () => {
  expect(cardOf('labyrinth-lord')).toContain('The same symptom twice');
  expect(cardOf('labyrinth-lord', { symptoms: false })).not.toMatch(/symptom/i);
});

test.each([
  ['under', ['d20 +', '105 squares', '30 minutes']],
  ['labyrinth-lord', ['Low 1d6', '1d3', 'd10']],
])('what the text of %s does not say comes under Hotzone’s rulings', (rules, ours) => {
  const [asText, asRulings] = cardOf(rules).split('Hotzone’s rulings.');
  for (const ruling of ours) {
    expect(asText).not.toContain(ruling);
    expect(asRulings).toContain(ruling);
  }
});
