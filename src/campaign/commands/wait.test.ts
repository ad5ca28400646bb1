import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  after,
  commands,
  rulings,
  startingState,
  unlessRefused,
} from '../../../tests/support/arbitraries.ts';
import { execute } from '../execute.ts';
import { sentence } from '../wording/events.ts';

describe.each([
  ['under', 6, 1500],
  ['labyrinth-lord', 10, 60_000],
])('%s', (system, roundSeconds, longestPart) => {
  test('one long wait equals many short ones, in state and in events', () => {
    const parts = fc.array(fc.oneof(fc.nat(3), fc.nat(longestPart)), { minLength: 2, maxLength: 8 });
    const orders = fc.record({ rest: fc.boolean(), mendAfter: fc.option(fc.nat(3), { nil: undefined }) });
    const history = fc.array(commands(system), { maxLength: 12, size: 'max' });
    let eventsCompared = 0;
    fc.assert(
      fc.property(
        fc.nat(),
        rulings(system),
        history,
        parts,
        orders,
        (seed, ruled, past, rounds, standing) => {
          const start = past.reduce(
            (state, command) => unlessRefused(() => after(state, command)) ?? state,
            startingState(system, seed, ruled),
          );
          const waitThrough = (lengths) => {
            let state = start;
            const events = [];
            for (const length of lengths) {
              const end = state.clock + length * roundSeconds;
              while (state.clock < end) {
                const outcome = execute(state, {
                  do: 'wait',
                  for: `${end - state.clock} seconds`,
                  ...standing,
                });
                state = outcome.state;
                events.push(...outcome.events);
              }
            }
            return { state, events };
          };
          const long = waitThrough([rounds.reduce((sum, each) => sum + each)]);
          expect(waitThrough(rounds)).toEqual(long);
          eventsCompared += long.events.length;
        },
      ),
      { numRuns: 150 },
    );
    expect(eventsCompared).toBeGreaterThan(1000);
  });

  test('a quiet century passes without a roll', () => {
    const { state, events } = execute(startingState(system), { do: 'wait', for: '100 years', rest: true });
    expect([state.clock, events]).toEqual([3_153_600_000, []]);
  });

  test('nothing is rolled for the immune, and the log says why', () => {
    const state = after(
      startingState(system),
      { do: 'set', who: 'Ada', to: { immune: ['radiation'] } },
      { do: 'expose', who: 'Ada', level: 'severe' },
    );
    const { events } = execute(state, { do: 'wait', for: '1 year' });
    expect(events.map(sentence)).toEqual([
      'Ada is immune to radiation, so nothing is rolled while they stand in Severe.',
    ]);
  });
});

test('a week equals seven single days', () => {
  const sick = after(
    startingState('labyrinth-lord', 5),
    { do: 'set', who: ['Ada', 'Bo'], to: { sickness: 2, hp: 40 } },
    { do: 'symptom', who: ['Ada', 'Bo'], symptom: 'spontaneous-bleeding' },
  );
  const wait = (state, span) => execute(state, { do: 'wait', for: span, rest: true, mendAfter: 1 });
  const days = [wait(sick, '1 day')];
  while (days.length < 7) days.push(wait(days.at(-1).state, '1 day'));
  const week = wait(sick, '1 week');
  expect(week.state).toEqual(days.at(-1).state);
  expect(week.events).toEqual(days.flatMap(({ events }) => events));
  expect(week.state.creatures[0].sickness).toBe(1);
});

test('rounds run past misses until something happens', () => {
  const state = after(startingState('under'), { do: 'expose', who: 'Ada', level: 'low' });
  const rolls = { Ada: { attack: [1, 1, 20] } };
  expect(execute(state, { do: 'wait', for: '1 hour', untilSomething: true, rolls }).state.clock).toBe(18);
});

test('a wait that would fill the log without end is refused', () => {
  const state = after(
    startingState('under', 1, { escalation: 'flat' }),
    { do: 'set', who: 'Ada', to: { bodilyDefense: 99 } },
    { do: 'expose', who: 'Ada', level: 'low' },
  );
  expect(() => execute(state, { do: 'wait', for: '1 year' })).toThrow('take it in shorter waits');
});

test('timers stand still for the dead, and go on after a revival', () => {
  const state = after(
    startingState('labyrinth-lord'),
    { do: 'set', who: 'Ada', to: { sickness: 1 } },
    { do: 'damage', who: 'Ada', hp: 99 },
    { do: 'wait', for: '3 weeks' },
    { do: 'revive', who: 'Ada' },
    { do: 'wait', for: '6 days' },
  );
  expect(state.creatures[0]).toMatchObject({ dead: false, hp: 1, sickness: 1 });
  expect(after(state, { do: 'wait', for: '1 day' }).creatures[0].sickness).toBe(0);
});

test('a switched ruling and a house rule hold from then on', () => {
  const round = { do: 'wait', for: '1 round', rolls: { Ada: { attack: [20] } } };
  const twice = after(startingState('under'), { do: 'expose', who: 'Ada', level: 'moderate' }, round, round);
  const numbers = { levels: { moderate: { damage: '3' } } };
  const thrice = after(twice, { do: 'rules', rulings: { attributeLoss: 'worst' }, numbers }, round);
  expect(thrice.creatures[0].losses.physique.points).toBe(2);
  expect(thrice.creatures[0].hp).toBe(twice.creatures[0].hp - 3);
});

test('a plan’s wait with stop is the same command at the table, where no wait can do without', () => {
  const state = after(startingState('under'), { do: 'expose', who: 'Ada', level: 'severe' });
  const wait = { do: 'wait', for: '1 hour' };
  expect(execute(state, { ...wait, stop: true })).toEqual(execute(state, wait));
  expect(() => execute(state, { ...wait, stop: false })).toThrow(
    'stop: outside a plan every wait may stop early',
  );
});
