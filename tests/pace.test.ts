import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../src/base/time.ts';
import { execute } from '../src/campaign/execute.ts';
import { registerRuleSet } from '../src/campaign/register.ts';
import { newState } from '../src/campaign/state.ts';
import { onePace, tablePace } from '../src/campaign/table-pace.ts';
import { sentence } from '../src/campaign/wording/events.ts';
import { afflictionsOf } from '../src/campaign/wording/status.ts';
import { checkOddsOfPlan } from '../src/odds/check-odds.ts';
import { oddsAfter } from '../src/odds/plan-odds.ts';
import { endurance, oddsOfStaying } from '../src/odds/questions.ts';
import { withoutHooks } from '../src/odds/subject.ts';
import { enduranceText } from '../src/odds/wording.ts';
import { after, sheet, startingState } from './support/arbitraries.ts';

/** Thin acts hourly and Thick every round. Each act takes 1 HP on a 1 or 2, and the body counts what it has met. */
registerRuleSet({
  id: 'tally',
  label: 'Tally',
  levels: ['Thin', 'Thick'],
  levelPace: (level) => (level === 1 ? '1 hour' : undefined),
  body: { run: { type: 'number', default: 0 }, dawns: { type: 'number', default: 0 } },
  rolls: { luck: { label: 'Luck', isCheck: true } },
  round(body, { level, endsClear }, turn) {
    if (turn.isDawn) body.dawns++;
    if (level === 0 && endsClear) body.run = 0;
    if (level === 0) return;
    body.run = Math.min(3, body.run + 1);
    if (turn.check('luck', { dice: '1d6', most: 2 })) turn.harm('dust', level);
  },
  nextDue: (body, now, _rules, _orders, isClear) =>
    isClear && body.run > 0 ? now : (Math.floor(now / DAY) + 1) * DAY,
});

const alone = (rules, character, more = {}) =>
  after(newState({ rules, seed: 1, ...more }), { do: 'add', characters: [character] });
const tally = alone('tally', { name: 'Ada', hp: 1000 });
const under = alone('under', sheet('under', 'Ada', { hp: 100_000 }));
const lord = alone('labyrinth-lord', sheet('labyrinth-lord', 'Ada'));
const expose = (level, every?) => ({ do: 'expose', who: 'Ada', level, ...(every && { every }) });
const wait = (span, Ada?) => ({ do: 'wait', for: span, ...(Ada && { rolls: { Ada } }) });
const ada = (state) => state.creatures[0];

/** The events of some commands, with every wait carried on to its end. */
function eventsOf(start, ...commands) {
  let state = start;
  return commands.flatMap((command) => {
    const outcome = execute(state, command);
    state = outcome.state;
    return outcome.events;
  });
}
const timesOf = (type, ...story) =>
  eventsOf(...story).flatMap((each) => (each.type === type ? [each.at] : []));
const actsIn = (...story) => eventsOf(...story).flatMap(({ at, rolls }) => (rolls ? [at] : []));

describe('the count of time', () => {
  test('Under’s drain is not said to come each round', () => {
    const felling = [expose('severe', '1 day'), wait('1 day', { attack: [20] })];
    expect(eventsOf(under, ...felling).map(sentence)).toContain(
      'Ada will lose 1 HP whenever radiation acts, until carried out or magically healed.',
    );
    const felled = after(under, ...felling);
    expect(afflictionsOf(ada(felled), felled.rules, felled.clock)).toContainEqual(
      expect.objectContaining({ label: 'Losing 1 HP whenever radiation acts' }),
    );
  });

  test('acts on reaching the pace, and keeps what is over for the next wait', () => {
    expect(timesOf('attack', under, expose('low', '1 turn'), wait('25 minutes'), wait('5 minutes'))).toEqual([
      600, 1200, 1800,
    ]);
  });

  test('is left alone by leaving, and by radiation at the pace of a round', () => {
    const story = [
      expose('low', '1 hour'),
      wait('40 minutes'),
      expose('none'),
      wait('1 hour'),
      expose('low'),
      wait('1 round'),
    ];
    expect(timesOf('attack', under, ...story, expose('low', '1 hour'), wait('30 minutes'))).toEqual([
      6006, 7206,
    ]);
  });

  test('acts in the first round of a pace that it has already passed', () => {
    expect(
      timesOf(
        'attack',
        under,
        expose('low', '1 day'),
        wait('5 hours'),
        expose('low', '1 hour'),
        wait('61 minutes'),
      ),
    ).toEqual([5 * HOUR + 6, 6 * HOUR + 6]);
  });

  test('goes by the expose, then by the level that gear counts it as', () => {
    expect(actsIn(tally, expose('thin'), wait('2 hours'))).toEqual([HOUR, 2 * HOUR]);
    expect(actsIn(tally, expose('thin', '1 round'), wait('2 rounds'))).toEqual([6, 12]);
    expect(actsIn(tally, expose('thick', '1 day'), expose('thick'), wait('2 rounds'))).toEqual([6, 12]);
    const mask = { do: 'wear', who: 'Ada', item: { name: 'Mask', counts: { thick: 'thin' } } };
    expect(actsIn(tally, mask, expose('thick'), wait('1 hour'))).toEqual([HOUR]);
  });

  test.each([
    ['0 minutes', 'every: this must take some time'],
    ['1d4 hours', 'has dice in it'],
    ['1 fortnight', 'is not a unit of time'],
  ])('refuses a pace of %s', (every, cause) => {
    expect(() => execute(under, expose('low', every))).toThrow(cause);
  });
});

describe('the rounds in between', () => {
  test('keep Under’s streak, while its timers run', () => {
    const events = eventsOf(under, expose('low', '2 hours'), wait('6 hours', { attack: [20, 1, 1] }));
    expect(events.filter(({ type }) => type === 'attack').map(({ escalation }) => escalation)).toEqual([
      0, 1, 2,
    ]);
    expect(events.find(({ type }) => type === 'penalty-ends').at).toBe(3 * HOUR);
  });

  test('leave Under’s drain for the act, and do not stop it', () => {
    const frail = after(under, { do: 'set', who: 'Ada', to: { attributes: { physique: 1 } } });
    const draining = after(frail, expose('severe', '1 hour'), wait('1 hour', { attack: 20 }));
    expect(ada(draining).draining).toBe(true);
    const drains = eventsOf(draining, wait('150 minutes')).filter(({ cause }) => cause === 'drain');
    expect(drains.map(({ at }) => at)).toEqual([2 * HOUR, 3 * HOUR]);
  });

  test('have their dawns', () => {
    const hurt = after(lord, { do: 'damage', who: 'Ada', hp: 20 }, expose('low', '3 days'));
    expect(timesOf('healing', hurt, { ...wait('50 hours'), rest: true })).toEqual([DAY, 2 * DAY]);
    expect(ada(after(tally, expose('thin', '5 days'), wait('11 days')))).toMatchObject({
      run: 2,
      dawns: 11,
      paceCount: DAY,
    });
  });

  test('are jumped over: a year at a day’s pace plays 365 rounds', () => {
    let played = 0;
    registerRuleSet({ id: 'counted', label: 'Counted', round: () => void played++, nextDue: () => Infinity });
    after(alone('counted', { name: 'Ada', hp: 1 }), expose('low', '1 day'), wait('1 year'));
    // The first round of any wait is played.
    expect(played).toBe(366);
  });

  test('are jumped over in a game that does not say when it is due, without missing a dawn', () => {
    let played = 0;
    registerRuleSet({
      id: 'silent',
      label: 'Silent',
      body: { dawns: { type: 'number', default: 0 } },
      round(body, _, turn) {
        played++;
        if (turn.isDawn) body.dawns++;
      },
    });
    const state = after(alone('silent', { name: 'Ada', hp: 1 }), expose('low', '5 days'), wait('100 days'));
    // Each dawn, and the round after it.
    expect([ada(state).dawns, played]).toEqual([100, 200]);
  });

  test('come out the same in one wait as in many', () => {
    const pieces = fc.array(fc.integer({ min: 1, max: 9000 }), { minLength: 2, maxLength: 6 });
    fc.assert(
      fc.property(pieces, fc.constantFrom('7 rounds', '1 hour', '1 day'), (lengths, every) => {
        const start = after(
          tally,
          { do: 'set', who: 'Ada', to: { maxHp: 1e5, hp: 1e5 } },
          expose('thick', every),
        );
        const whole = wait(`${lengths.reduce((sum, length) => sum + length)} rounds`);
        expect(after(start, ...lengths.map((length) => wait(`${length} rounds`)))).toEqual(
          after(start, whole),
        );
      }),
      { numRuns: 15 },
    );
  });
});

test('the table goes forward by the quickest pace that anyone is exposed at', () => {
  const party = after(startingState('under'), { do: 'show-map', map: null });
  const daily = after(party, { do: 'set', who: ['Ada', 'Bo', 'Cy'], to: { pace: '1 day' } });
  const paceAfter = (...commands) => onePace(tablePace(after(daily, ...commands))).for;
  expect([
    tablePace(party),
    paceAfter(),
    paceAfter(expose('low', '1 hour')),
    paceAfter(expose('low')),
  ]).toEqual([undefined, '1 day', '1 hour', '1 round']);
  const onMap = [
    { do: 'show-map', map: 'Mine' },
    { do: 'edit-map', pace: '1 hour' },
  ];
  expect([paceAfter(onMap[0]), paceAfter(...onMap), paceAfter(...onMap, expose('low'))]).toEqual([
    '1 round',
    '1 hour',
    '1 round',
  ]);
});

describe('the odds', () => {
  const dice = { damage: '1d2', penaltyFor: '1 hour', conditionsFor: '0 hours' };
  const plans = {
    under: {
      numbers: { levels: { low: dice, moderate: dice, high: dice, severe: dice } },
      characters: [sheet('under', 'Ada', { hp: 6, attributes: { physique: 2, dexterity: 3 } })],
      levels: ['low', 'moderate', 'severe'],
    },
    'labyrinth-lord': {
      numbers: { emitters: { low: '1', high: '1' }, rest: '1' },
      characters: [sheet('labyrinth-lord', 'Ada', { hp: 5 })],
      levels: ['low', 'high'],
    },
    tally: { characters: [{ name: 'Ada', hp: 4 }], levels: ['thin', 'thick'] },
  };

  test.each(Object.entries(plans))('agree with brute force under %s', (rules, { levels, ...plan }) => {
    const paces = [
      ['4 rounds', '6 rounds'],
      ['1 hour', '100 minutes'],
      ['20 hours', '30 hours'],
      ['2 days', '3 days'],
    ];
    const stay = fc.tuple(fc.constantFrom('none', ...levels), fc.constantFrom(...paces), fc.boolean());
    let played = 0;
    fc.assert(
      fc.property(fc.array(stay, { minLength: 2, maxLength: 2 }), (stays) => {
        const steps = stays.flatMap(([level, [every, span], rest]) => [
          expose(level, every),
          { ...wait(span), ...(rules !== 'tally' && { rest }) },
        ]);
        const { faults, stepsPlayed } = checkOddsOfPlan({ rules, ...plan, steps }, 1500);
        expect(faults).toEqual([]);
        played += stepsPlayed;
      }),
      { numRuns: 8 },
    );
    expect(played).toBeGreaterThan(20);
  });

  test('follow weeks at an hour’s pace, with hooks and without', () => {
    const [{ hp }] = oddsAfter(tally, [expose('thin'), wait('3 weeks')]);
    const mean = Object.entries(hp).reduce((sum, [left, chance]) => sum + Number(left) * chance, 0);
    expect(mean).toBeCloseTo(1000 - (21 * 24) / 3, 6);
    const tough = after(under, { do: 'set', who: 'Ada', to: { hp: 2000 } }, expose('low', '1 hour'));
    const [hooked, plain] = [tough, withoutHooks(tough)].map(
      (state) => oddsAfter(state, [wait('10 days')])[0].dead,
    );
    expect(hooked).toBeGreaterThan(0.01);
    expect(plain).toBeCloseTo(hooked, 10);
  });

  test('on a card count paces, from the time that has already been spent', () => {
    const state = after(tally, { do: 'set', who: 'Ada', to: { hp: 1 } }, expose('thin'), wait('10 minutes'));
    expect(oddsOfStaying(state, 'Ada', 2).byRound[2].dead).toBeCloseTo(1 - 4 / 9, 12);
    expect(enduranceText(endurance(state, 'Ada'))).toBe(
      '33.3% to die in the next hour. Death is likely within 2 hours',
    );
  });
});

describe('absence', () => {
  const ill = after(
    startingState('under'),
    { do: 'place', who: ['Ada', 'Bo'], at: { x: 0, y: 0 } },
    { do: 'paint', rects: [{ x: 0, y: 0, width: 6, height: 4 }], level: 'low' },
    { do: 'wait', for: '1 round', rolls: { Ada: { attack: 20 }, Bo: { attack: 1 } } },
    { do: 'place', who: 'Bo', at: { x: 10, y: 0 } },
  );
  const set = (who, to) => ({ do: 'set', who, to });
  const isAttacked = (...commands) => timesOf('attack', ill, ...commands, wait('1 round')).length > 0;

  test('stops all that one who is away was waiting for', () => {
    const story = [set('Ada', { away: true }), wait('3 days'), set('Ada', { away: false }), expose('none')];
    expect(eventsOf(ill, ...story).map(({ type }) => type)).toEqual(['set', 'set', 'exposed']);
    expect(timesOf('penalty-ends', ill, ...story, wait('1 day'))).toEqual([3 * DAY + HOUR + 6]);
    expect(ada(after(ill, ...story))).not.toHaveProperty('away');
  });

  test('stops a map that the party has left, unless it is set running', () => {
    const [outsider, left] = [set('Ada', { npc: true }), { do: 'expose', who: 'Bo', level: 'none' }];
    expect({
      withBo: isAttacked(outsider),
      left: isAttacked(outsider, left),
      boAway: isAttacked(outsider, set('Bo', { away: true })),
      running: isAttacked(outsider, left, { do: 'edit-map', running: true }),
      noParty: isAttacked(set(['Ada', 'Bo', 'Cy'], { npc: true })),
    }).toEqual({ withBo: true, left: false, boAway: false, running: true, noParty: true });
  });

  test('is in the odds', () => {
    const outsider = after(ill, set('Ada', { npc: true, hp: 1 }));
    const deathAfter = (...steps) => oddsAfter(outsider, steps, 'Ada')[0].dead;
    expect(deathAfter(wait('1 round'))).toBeCloseTo(0.3, 12);
    const left = [{ do: 'expose', who: 'Bo', level: 'none' }, wait('1 week')];
    expect(deathAfter(...left)).toBe(0);
    expect(deathAfter(...left, expose('low'), wait('1 round'))).toBeCloseTo(0.3, 12);
  });
});
