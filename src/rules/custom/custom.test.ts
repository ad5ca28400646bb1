import { describe, expect, test } from 'vitest';
import { execute } from '../../campaign/execute.ts';
import { playPlan, reportOf } from '../../campaign/plan.ts';
import { newState } from '../../campaign/state.ts';
import { sentence } from '../../campaign/wording/events.ts';
import { afflictionsOf } from '../../campaign/wording/status.ts';
import { checkRuleSet } from '../../conformance/check-rule-set.ts';
import { withPlan } from '../../formats/plan-file.ts';
import { readTextMap } from '../../formats/text-map.ts';
import { checkOdds } from '../../odds/check-odds.ts';
import { oddsOfPlan } from '../../odds/plan-odds.ts';
import { findRoutes } from '../../routes/route.ts';
import { custom } from './index.ts';

const who = 'Ada';
const expose = (level) => ({ do: 'expose', who, level });
const wait = (span, rolls) => ({ do: 'wait', for: span, ...(rolls && { rolls: { Ada: rolls } }) });

function plan(numbers, steps, sheet = {}) {
  return {
    rules: 'custom',
    numbers: { hazard: 'gas', ...numbers },
    characters: [{ name: who, hp: 20, ...sheet }],
    steps,
  };
}

function played(...given) {
  const { state, steps } = playPlan(plan(...given), 1);
  const [ada] = state.creatures;
  const card = afflictionsOf(ada, state.rules, state.clock).map(({ label }) => label);
  return { state, ada, card, told: steps.flatMap(({ events }) => events.map(sentence)) };
}

test('what a plan leaves out does not happen', () => {
  const { state, ada } = played({ levels: [{ name: 'Thin' }] }, [
    expose('THIN'),
    { ...wait('5 rounds'), rest: true },
  ]);
  expect(state.rules.numbers).toEqual({
    hazard: 'gas',
    levels: [{ name: 'Thin' }],
    roundSeconds: 6,
    band: 4,
  });
  expect(ada).toMatchObject({ hp: 20, points: 0, save: 0 });
});

describe('a step that starts over', () => {
  const numbers = (points, ...more) => ({
    levels: [{ name: 'Hot', points }],
    track: { name: 'Dose', lowersMaxHp: true, steps: [{ at: 5, name: 'Mutation', resets: true }, ...more] },
  });

  test('is announced and counted, and takes its points off', () => {
    const { ada, card, told } = played(numbers(3), [expose('hot'), wait('4 rounds')]);
    expect(card).toEqual(['Dose 2', 'Mutation ×2']);
    expect(told).toContain('Ada reaches Mutation, once in all, and is back at Dose 1.');
    // The most that was ever held at a round's end is 4.
    expect(ada).toMatchObject({ hp: 16, maxHp: 18 });
  });

  test('is reached as often as one gain pays for, highest first', () => {
    const { card } = played(numbers(29, { at: 12, name: 'Ruin', resets: true }), [
      expose('hot'),
      wait('1 round'),
    ]);
    expect(card).toEqual(['Ruin ×2', 'Mutation ×1']);
  });

  test('saves nobody who reaches a fatal step with the same gain', () => {
    const fatal = { at: 7, name: 'Gone', dead: true };
    expect(played(numbers(6, fatal), [expose('hot'), wait('1 round')]).ada.dead).toBe(false);
    expect(played(numbers(7, fatal), [expose('hot'), wait('1 round')]).ada.dead).toBe(true);
  });

  test('has exact odds, with maximum HP and recovery', () => {
    const own = numbers('1d4', { at: 4, name: 'Faint', down: true });
    own.track.recovers = { points: 1, every: '2 rounds' };
    const steps = [
      expose('hot'),
      ...Array(2).fill(wait('1 round')),
      expose('none'),
      wait('3 rounds'),
      expose('hot'),
      wait('1 round'),
    ];
    expect(checkOdds([plan(own, steps, { hp: 4 })])).toEqual([]);
  });

  test('keeps its count when it is renamed', () => {
    const { state } = played(numbers(5), [expose('hot'), wait('2 rounds')]);
    const steps = [{ at: 6, name: 'Warping', resets: true }];
    const [ada] = execute(state, { do: 'rules', numbers: { track: { steps } } }).state.creatures;
    expect(ada.timesReached).toEqual([{ name: 'Warping', times: 2 }]);
  });
});

test('time in the clear is held up, and not lost, by a stay that gives no points', () => {
  const numbers = {
    levels: [
      { name: 'Idle', every: '1 hour' },
      { name: 'Hot', points: 1 },
    ],
    track: { recovers: { points: 1, every: '1 day' } },
  };
  const story = [
    expose('hot'),
    wait('1 round'),
    expose('none'),
    wait('23 hours'),
    expose('idle'),
    wait('2 days'),
    expose('none'),
  ];
  expect(played(numbers, [...story, wait('599 rounds')]).ada.points).toBe(1);
  expect(played(numbers, [...story, wait('600 rounds')]).ada.points).toBe(0);
});

test.each([
  ['add', '2d6+1', 9, 10],
  ['reach', '1d4 x 5', 3, 4],
  ['under', '1d20+2', 9, 8],
])('a save of kind %s counts the bonus and multiplier of %s', (kind, dice, fails, passes) => {
  const [save, difficulty] = { add: [1, 12], reach: [14, 2], under: [13, 3] }[kind];
  const numbers = { save: { dice, kind }, levels: [{ name: 'Hot', difficulty, damage: 1 }] };
  const hpAfter = (shown) =>
    played(numbers, [expose('hot'), wait('1 round', { save: [shown] })], { save }).ada.hp;
  expect([hpAfter(fails), hpAfter(passes)]).toEqual([19, 20]);
});

describe('points that lower maximum HP', () => {
  const numbers = { levels: [{ name: 'Hot', points: 8 }], track: { lowersMaxHp: true } };

  test('give it back, but no HP, when they are cured or stop lowering it', () => {
    const { state } = played(numbers, [expose('hot'), wait('1 round')]);
    const after = (command) => execute(state, command).state.creatures.at(-1);
    expect(after({ do: 'cure', who, points: 3 })).toMatchObject({ points: 5, hp: 12, maxHp: 15 });
    expect(after({ do: 'set', who, to: { points: 1 } })).toMatchObject({ hp: 12, maxHp: 19 });
    expect(after({ do: 'rules', numbers: { track: { lowersMaxHp: false } } })).toMatchObject({
      points: 8,
      hp: 12,
      maxHp: 20,
    });
    expect(after({ do: 'copy', who })).toMatchObject({ points: 0, hp: 20, maxHp: 20 });
  });

  test('kill when none is left, and leave room for a revival', () => {
    const { state, ada } = played(numbers, [expose('hot'), wait('3 rounds')]);
    expect(ada.dead).toBe(true);
    expect(execute(state, { do: 'revive', who }).state.creatures[0]).toMatchObject({
      dead: false,
      points: 19,
      hp: 1,
      maxHp: 1,
    });
  });
});

test('immunity may be given by the hazard’s name', () => {
  const numbers = { levels: [{ name: 'Hot', damage: 5 }] };
  for (const immune of [['Gas'], ['radiation']]) {
    const { ada, card } = played(numbers, [expose('hot'), wait('1 round')], { immune });
    expect([ada.hp, card]).toEqual([20, ['Immune to gas']]);
  }
});

test('a plan may call its levels anything', () => {
  const typed = `{rules: custom, numbers: {hazard: ash, levels: [{name: Class-1, damage: 1}, {name: 2, damage: 2}, {name: Take off, damage: 4}]},
    characters: [{name: Ada, hp: 20}], steps: [${['CLASS-1', 2, 'take off'].map((level) => `{do: expose, who: Ada, level: ${level}}, {do: wait, for: 1 round}`)}]}`;
  const { state } = withPlan(new TextEncoder().encode(typed), (read) => playPlan(read, 1));
  expect(reportOf(state).characters[0].hp).toBe(13);
});

const THIN = { name: 'Thin' };
const stepped = (...steps) => ({ levels: [THIN], track: { steps } });

test.each([
  [{}, 'numbers, levels: this is missing'],
  [{ levels: [] }, 'numbers, levels: there must be 1 to 10 levels'],
  [{ levels: [...'abcdefghijk'].map((name) => ({ name })) }, 'numbers, levels: there must be 1 to 10 levels'],
  [
    { levels: [THIN, { name: ' THIN' }] },
    'numbers, levels #2, name: two levels share a name: level 1 is "Thin" already',
  ],
  [{ levels: [{ name: 'None' }] }, 'numbers, levels #1, name: "None" stands for no level at all'],
  [{ levels: [THIN, { name: 'clear' }] }, 'numbers, levels #2, name: "clear" stands for no level at all'],
  [{ levels: [{ damage: 1 }] }, 'numbers, levels #1, name: this is missing'],
  [{ levels: [{ ...THIN, damage: '2d' }] }, 'numbers, levels #1, damage: "2d" is not dice'],
  [{ levels: [{ ...THIN, every: '0 hours' }] }, 'numbers, levels #1, every: this must take some time'],
  [{ levels: [{ ...THIN, dificulty: 3 }] }, 'Did you mean "difficulty"?'],
  [{ levels: [THIN], hazard: ' ' }, 'numbers, hazard: this cannot be empty'],
  [{ levels: [THIN], save: { dice: '1d20' } }, 'numbers, save, kind: this is missing'],
  [stepped({ at: 2 }, { at: 2 }), 'numbers, track, steps #2, at: step 1 is at 2 already'],
  [stepped({ resets: true }), 'numbers, track, steps #1, at: a step that starts over needs 1 point or more'],
  [stepped({ at: 0, dead: true }), 'everyone would be dead'],
])('%j is refused with its place and cause', (numbers, message) => {
  expect(() => playPlan(plan(numbers, []), 1)).toThrow(message);
  expect(() => oddsOfPlan(plan(numbers, []))).toThrow(message);
  const { state } = played({ levels: [THIN] }, []);
  expect(() =>
    execute(state, { do: 'rules', replace: true, numbers: { hazard: 'gas', ...numbers } }),
  ).toThrow(message);
});

test('a hazard must be given, and takes no other game’s steps or levels', () => {
  expect(() => newState({ rules: 'custom', seed: 1 })).toThrow('numbers, hazard: this is missing');
  const withStep = (step) => () => played({ levels: [THIN] }, [step]);
  expect(withStep({ do: 'hit', who, dice: '1d6' })).toThrow(
    'steps #1: "hit" belongs to other rules: Labyrinth Lord',
  );
  expect(withStep({ do: 'cast', who, spell: 'remove-radioactivity' })).toThrow(
    '"cast" belongs to other rules: Labyrinth Lord, Starfinder and Pathfinder',
  );
  expect(withStep(expose('low'))).toThrow('steps #1, level: "low" is not known. Use none or thin.');
  expect(withStep({ do: 'wear', who, item: { name: 'Mask', counts: { low: 'none' } } })).toThrow(
    '"low" is not a level',
  );
  expect(() =>
    playPlan({ rules: 'under', characters: [], steps: [{ do: 'cure', who, points: 1 }] }, 1),
  ).toThrow('"cure" belongs to other rules: Your own hazard');
});

test('the example says what will happen', () => {
  const { rules } = newState({ rules: 'custom', seed: 1, numbers: custom.example.numbers });
  expect(custom.builder.describe(rules, 3)).toEqual([
    'Every round in Billowing spores, a character rolls 1d20 + their save, and needs 15 or more. A failure costs 2d6 damage and 1d2 points of Spore load. A pass costs half the damage.',
    'At 1 point: Coughing (Cannot sneak).',
    'At 3 points: Wheezing (-2 to saves).',
    'At 5 points: Choking (-2 to saves; unconscious).',
    'At 7 points: Overgrown (dead).',
    'Every day in the clear takes 1 point off.',
    'A night’s rest heals 1d3 HP.',
  ]);
});

test.each(custom.builder.startingPoints.slice(1))('the starting point $name conforms', ({ numbers }) => {
  expect(() => checkRuleSet('custom', { numbers })).not.toThrow();
});

describe('on a map', () => {
  const numbers = {
    hazard: 'gas',
    levels: [
      { name: 'Thin', every: '1 minute', points: 1 },
      { name: 'Thick', points: 2 },
    ],
    track: { recovers: { points: 1, every: '2 rounds' }, steps: [{ at: 2, name: 'Out', down: true }] },
  };
  const after = (state, ...commands) => commands.reduce((before, each) => execute(before, each).state, state);
  const start = after(
    newState({ rules: 'custom', seed: 1, numbers }),
    { do: 'add', characters: [{ name: who, hp: 20 }] },
    { do: 'add-map', name: 'Hall', map: readTextMap('.....\n.###.\n.....') },
    { do: 'paint', level: 'thick', rects: [{ x: 2, y: 0, width: 1, height: 1 }] },
    { do: 'place', who, at: { x: 0, y: 0 } },
  );

  test('a level that is crossed acts, and one who is down has no way on until they recover', () => {
    const move = (...xs) => ({ do: 'move', who, path: xs.map((x) => ({ x, y: 0 })) });
    const crossed = after(start, move(0, 1, 2, 3), wait('1 round'));
    expect(crossed.creatures[0].points).toBe(2);
    const wayOn = (span) => findRoutes(after(crossed, wait(span)), who, { to: { x: 4, y: 0 } });
    expect(() => wayOn('1 round')).toThrow('Ada is not on their feet');
    expect(wayOn('2 rounds').safest.squares).toBe(1);
  });

  test('a source’s weaker band acts at its own pace', () => {
    const near = after(start, { do: 'add-source', level: 'thick', band: 1, at: { x: 0, y: 2 } });
    expect(['9 rounds', '10 rounds'].map((span) => after(near, wait(span)).creatures[0].points)).toEqual([
      0, 1,
    ]);
  });

  test('the safest way goes round a level that takes no HP', () => {
    const { safest, shortest, recommended } = findRoutes(start, who, { to: { x: 4, y: 0 } });
    expect([recommended, safest.standing, shortest.standing]).toEqual(['safest', 1, 0]);
  });
});
