import { expect, test } from 'vitest';
import { after, startingState } from '../../tests/support/arbitraries.ts';
import { doing, played, ROUND } from '../../tests/support/moves.ts';
import { newCampaign } from '../campaign/journal/campaign.ts';
import { playersRecap } from './players-recap.ts';

const recapAfter = (state, ...intents) =>
  playersRecap(intents.reduce((each, intent) => played(each, intent), newCampaign(state)));
const hit = (who, hp) => doing({ do: 'damage', who, hp });
const STATE = after(startingState('under'), { do: 'set', who: 'Cy', to: { hidden: true } });

test('it tells the last round, with what led up to it and what came after, and how the party stands', () => {
  expect(
    recapAfter(STATE, hit('Ada', 1), ROUND, hit('Ada', 2), hit('Cy', 3), ROUND, hit('Bo', 4)),
  ).toMatchInlineSnapshot(`
    "**Day 1, 06:00:12**
    - Ada takes 2 damage and is at 147 HP.
    - Bo takes 4 damage and is at 146 HP.

    **The party**
    - Ada: 147/150 HP
    - Bo: 146/150 HP
    "
  `);
});

test.each(['under', 'labyrinth-lord', 'starfinder', 'pathfinder'])(
  'nothing that befalls a hidden creature changes it, in %s',
  (system) => {
    const state = after(
      startingState(system),
      { do: 'set', who: 'Cy', to: { hidden: true } },
      { do: 'expose', who: 'Ada', level: 'low' },
    );
    const plain = recapAfter(state, ROUND, ROUND);
    expect(
      recapAfter(state, ROUND, doing({ do: 'expose', who: 'Cy', level: 'severe' }), ROUND, hit('Cy', 999)),
    ).toBe(plain);
    expect(plain).not.toMatch(/Cy|low/i);
  },
);

test('a long wait is cut to its milestones and totals, across its stops', () => {
  const state = after(
    STATE,
    { do: 'set', who: 'Ada', to: { maxHp: 9000, hp: 9000, name: '@everyone' } },
    { do: 'expose', who: ['@everyone', 'Bo'], level: 'low' },
  );
  const wait = [
    doing({ do: 'wait', for: '20m', stop: true }),
    hit('@everyone', 1),
    { type: 'carry-on', orders: {} },
  ];
  expect(recapAfter(state, ROUND, ...wait)).toMatchInlineSnapshot(`
    "**Day 1, 06:00:06 to Day 1, 06:20:06**
    - Day 1, 06:02:12: Bo dies.
    - 422 more lines went into the totals below.

    **The party**
    - \\@everyone: 7263/9000 HP (lost 1737), -2 on checks
    - Bo: -13/150 HP (lost 152), Dead
    "
  `);
});
