import { expect, test } from 'vitest';
import { after, MINE, startingState } from '../../../tests/support/arbitraries.ts';
import { play } from '../../../tests/support/stories.ts';
import { newCampaign } from '../journal/campaign.ts';

const set = (who, to) => ({ do: 'set', who, to });
const square = (x, y) => ({ x, y });
const start = after(
  startingState('labyrinth-lord', 1, { symptoms: false }),
  { do: 'place', who: 'Ada', at: square(0, 0) },
  { do: 'add-source', name: 'Core', level: 'low', band: 1, at: square(11, 3) },
  set('Cy', { sickness: 1 }),
);

test.each([
  [
    { do: 'move', who: 'Ada', path: [square(0, 0), square(1, 0)] },
    'Ada | Place: 1,0 on Mine → 0,0 on Mine | Map: Mine | What the party has explored differs',
  ],
  [{ do: 'expose', who: 'Bo', level: 'low' }, /^Bo \| Stands in the clear/],
  [{ do: 'carry', who: 'Bo', by: 'Cy' }, 'Bo | Carried by: Cy → nobody'],
  [set('Bo', { hidden: true }), 'Bo | Is shown to the players'],
  [set('Bo', { name: 'Bob' }), 'Bo | Name: Bob → Bo'],
  [{ do: 'wait', for: '3 days' }, 'Cy | Sickness 1, eases in: 4 days → 1 week'],
  [{ do: 'set-door', door: 0, open: true }, 'Map: Mine | Door at 6,1: open → closed'],
  [
    { do: 'add-walls', walls: [{ line: [3, 0, 3, 1], kind: 'wall', blocks: true }] },
    'Map: Mine | 1 wall differs',
  ],
  [{ do: 'set-source', source: 'Core', on: false }, 'Sources | Core: off → on'],
  [{ do: 'remove-source', source: 'Core' }, 'Sources | Core is in the campaign'],
  [
    { do: 'add-map', name: 'Cave', map: MINE },
    'Map: Cave | Is not in the campaign | Rules and settings | Map shown: Cave → Mine',
  ],
  [{ do: 'rules', numbers: { rest: '1' } }, /^Rules and settings \| .*: 1 → 1d3$/],
])('the preview of a correction tells what taking out %j does', (command, told) => {
  const { pending } = play(newCampaign(start), command, { type: 'correct', index: 0, replace: null });
  const text = pending.changes.flatMap(({ name, lines }) => [name, ...lines]).join(' | ');
  expect(text).toEqual(typeof told === 'string' ? told : expect.stringMatching(told));
});
