import { expect, test } from 'vitest';
import { execute } from '../execute.ts';
import { newState } from '../state.ts';
import { characterChanges } from './comparison.ts';

test('a change of sickness is told once, with one line for all the scores', () => {
  const sheet = { name: 'Hild', hp: 20, class: 'fighter', level: 3 };
  const { state } = execute(newState({ rules: 'labyrinth-lord', seed: 1 }), {
    do: 'add',
    characters: [sheet],
  });
  const sick = (sickness) => execute(state, { do: 'set', who: 'Hild', to: { sickness } }).state;
  expect(characterChanges(sick(3), sick(5))[0].lines).toEqual([
    'Sickness 3 → 5',
    'Every score -2',
    'Now: Daily death saves',
  ]);
  const dead = execute(sick(4), { do: 'set', who: 'Hild', to: { dead: true } }).state;
  expect(characterChanges(dead, sick(3))[0].lines).toEqual([
    'Sickness 4 → 3',
    'Every score +1',
    'No longer: Dead',
  ]);
  expect(characterChanges(sick(3), sick(3))).toEqual([]);
});
