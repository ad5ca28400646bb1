import { expect, test } from 'vitest';
import { after, startingState } from '../../../tests/support/arbitraries.ts';
import { ROUND } from '../../../tests/support/moves.ts';
import { corrected, creature, entriesOf, play } from '../../../tests/support/stories.ts';
import { DAY } from '../../base/time.ts';
import { newCampaign } from './campaign.ts';
import { entryTitle, longWaitOf } from './long-wait.ts';

const bleeder = newCampaign(
  after(
    startingState('labyrinth-lord'),
    { do: 'symptom', who: 'Ada', symptom: 'spontaneous-bleeding' },
    { do: 'damage', who: 'Bo', hp: 50 },
  ),
);
const stopped = play(bleeder, {
  do: 'wait',
  for: '3 days',
  rest: true,
  rolls: { Ada: { bleedChance: [99, 1] } },
});
const CURE = { do: 'symptom', who: 'Ada', symptom: 'spontaneous-bleeding', remove: true };
const CARRY_ON = { type: 'carry-on' };

test('the rest of a wait is not headed by its odd length', () => {
  const { timeline, state } = play(stopped, ROUND, CURE, CARRY_ON);
  expect(entryTitle(timeline.top, state.rules)).toBe('Rest, carried on');
});

test('a wait that was stopped is carried on to its end, however much is done at the stop', () => {
  const tended = play(stopped, ROUND, CURE, ...Array(300).fill({ do: 'heal', who: 'Cy', hp: 1 }), {
    do: 'wait',
    for: '2 hours',
  });
  expect(longWaitOf(tended.timeline).left).toBe(DAY - 7210);
  const finished = play(tended, CARRY_ON);
  expect([finished.state.clock, longWaitOf(finished.timeline)]).toMatchObject([
    3 * DAY,
    { left: 0, entries: entriesOf(finished) },
  ]);
  expect(() => play(finished, CARRY_ON)).toThrow('no wait has been stopped');
  expect(longWaitOf(play(finished, ROUND).timeline)).toBeUndefined();
  expect(longWaitOf(play(finished, { type: 'undo' }).timeline).left).toBe(DAY - 7210);
});

test('carrying on keeps the orders, unless it is given others', () => {
  const cured = play(stopped, CURE);
  const hp = (campaign) => creature(campaign, 'Bo').hp;
  expect(hp(play(cured, CARRY_ON))).toBeGreaterThan(hp(cured));
  expect(hp(play(cured, { ...CARRY_ON, orders: { rest: false } }))).toBe(hp(cured));
});

test('a stopped wait can be ended, and gives way to one that outlasts it', () => {
  const ended = play(stopped, { type: 'end-wait' });
  expect([ended.state, longWaitOf(ended.timeline).left]).toEqual([stopped.state, 0]);
  expect(entriesOf(ended).map(entryTitle)).toEqual(['Rest 3 days', 'Wait ended early']);
  expect(longWaitOf(play(stopped, CURE, { do: 'wait', for: '2 days' }).timeline).entries).toHaveLength(1);
});

test('a wait whose stop is corrected away still has the rest to go', () => {
  const spared = corrected(stopped, { index: 0, insert: CURE });
  expect([spared.state.clock, longWaitOf(spared.timeline).left]).toEqual([2 * DAY, DAY]);
});
