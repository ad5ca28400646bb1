import { describe, expect, test } from 'vitest';
import { after, startingState } from '../../../tests/support/arbitraries.ts';
import { creature, play } from '../../../tests/support/stories.ts';
import { blankMap } from '../../map/game-map.ts';
import { oddsAfter } from '../../odds/plan-odds.ts';
import { execute } from '../execute.ts';
import { newCampaign } from '../journal/campaign.ts';

const CARRY = { do: 'carry', who: 'Bo', by: 'Ada' };
const kill = (who) => ({ do: 'set', who, to: { dead: true } });
const walk = (who, ...columns) => ({ do: 'move', who, path: columns.map((x) => ({ x, y: 0 })) });
const bo = (state) => state.creatures.find(({ name }) => name === 'Bo');

describe.each(['under', 'labyrinth-lord', 'starfinder', 'pathfinder'])('in %s', (system) => {
  const start = after(
    startingState(system),
    { do: 'add-map', name: 'Hall', map: blankMap(9, 1) },
    { do: 'place', who: 'Ada', at: { x: 0, y: 0 } },
    { do: 'place', who: 'Bo', at: { x: 4, y: 0 } },
  );

  test.each([
    ['is felled', { do: 'damage', who: 'Ada', hp: 5000 }],
    ['is declared dead', kill('Ada')],
    ['is away', { do: 'set', who: 'Ada', to: { away: true } }],
  ])('a carrier who %s drops the load on that square', (_, command) => {
    const { state, events } = execute(after(start, CARRY, walk('Ada', 0, 1)), command);
    expect(bo(state)).toMatchObject({ carriedBy: null, token: { x: 1 } });
    expect(events.filter(({ dropped }) => dropped).map(({ name }) => name)).toEqual(['Bo']);
  });

  test('a carrier who is only hurt keeps hold', () => {
    expect(bo(after(start, CARRY, { do: 'damage', who: 'Ada', hp: 1 })).carriedBy).not.toBeNull();
  });

  test('someone whom a correction kills makes no later move, and is not fetched from afar', () => {
    const played = play(newCampaign(start), walk('Bo', 4, 3, 2, 1), CARRY);
    const proposed = play(played, { type: 'correct', index: 0, insert: kill('Bo') });
    expect(proposed.pending.dropped.join()).toMatch(/Bo is dead by then.*Bo is not where Ada picked them up/);
    expect(creature(play(proposed, { type: 'apply' }), 'Bo')).toMatchObject({
      token: { x: 4 },
      carriedBy: null,
    });
  });

  test('a body that the GM dragged is still dragged after a correction', () => {
    const played = play(newCampaign(start), kill('Bo'), walk('Bo', 4, 5));
    const insert = { do: 'damage', who: 'Ada', hp: 1 };
    const corrected = play(played, { type: 'correct', index: 0, insert }, { type: 'apply' });
    expect(creature(corrected, 'Bo').token.x).toBe(5);
  });
});

describe('in fallout', () => {
  const caught = after(startingState('under'), { do: 'blast', distances: { Ada: 250, Bo: 250 } }, CARRY);
  const FLEE = { do: 'flee', who: 'Bo' };

  test('a carrier who collapses in a wait drops the load, who can then flee', () => {
    const weak = after(caught, { do: 'set', who: 'Ada', to: { hp: 1 } });
    const rolls = { Ada: { attack: [20] }, Bo: { attack: [1] } };
    expect(bo(after(weak, FLEE)).fallout[0].distance).toBe(250);
    expect(bo(after(weak, { do: 'wait', for: '1 round', rolls }, FLEE)).fallout[0].distance).toBe(256);
  });

  test('the odds refuse a flight that depends on whether the carrier has fallen', () => {
    expect(() => oddsAfter(caught, [{ do: 'wait', for: '1 round' }, FLEE], 'Bo')).toThrow('Bo is carried');
  });
});
