import { describe, expect, test } from 'vitest';
import { after, sheet } from '../../tests/support/arbitraries.ts';
import { drawnMap } from '../../tests/support/drawn-maps.ts';
import { DAY } from '../base/time.ts';
import { newState } from '../campaign/state.ts';
import { aftermathOf } from '../odds/aftermath.ts';
import { oddsAfter } from '../odds/plan-odds.ts';
import { isDown } from '../rules/character.ts';
import { levelsOf } from '../rules/levels.ts';
import { fleeCommand } from './flight.ts';
import { risksToOthers } from './others.ts';
import { compareHelp, oddsOfOuting } from './outing-odds.ts';
import { assumptions } from './outing-wording.ts';
import { findRoutes } from './route.ts';

const [FROM, TO] = [
  { x: 0, y: 0 },
  { x: 11, y: 0 },
];
const ROUND = { do: 'wait', for: '1 round' };

/** Two who can cross a corridor in two rounds. It is in one level from `hotFrom` to its end. */
function corridor(system, level, hps, hotFrom = 3, seed = 1) {
  const start = newState({ rules: system, seed });
  const rects = [{ x: hotFrom, y: 0, width: 12, height: 1 }];
  return after(
    start,
    { do: 'add', characters: hps.map((hp, place) => sheet(system, ['Ada', 'Bo'][place], { hp, speed: 6 })) },
    { do: 'add-map', name: 'Corridor', map: drawnMap('.'.repeat(12)) },
    { do: 'paint', level: levelsOf(start.rules)[level].name, rects },
    { do: 'edit-map', running: true },
  );
}

const waitAfter = ({ rules }) => {
  const { seconds, orders } = aftermathOf(rules);
  return { do: 'wait', for: `${seconds} seconds`, ...orders };
};

/** Plays an outing with real dice, and gives who is dead on coming out and in the end. */
function playOut(start, { there, rounds, back }) {
  const token = { scene: start.shown, ...FROM };
  let state = { ...start, creatures: start.creatures.map((creature) => ({ ...creature, token })) };
  let isStranded = false;
  for (const path of [...there, ...Array(rounds).fill([TO]), ...back]) {
    for (const { id, dead } of state.creatures)
      if (!dead && path.length > 1) state = after(state, { do: 'move', who: id, path });
    state = after(state, ROUND);
    if (path.at(-1).x >= 3) isStranded = state.creatures.every((each) => isDown(each, state.rules));
  }
  const out = state.creatures.map(({ dead }) => dead);
  // A wait stops at a death or a collapse.
  for (const end = state.clock + aftermathOf(state.rules).seconds; state.clock < end; )
    state = after(state, { ...waitAfter(state), for: `${end - state.clock} seconds` });
  return { out, end: state.creatures.map(({ dead }) => dead || isStranded) };
}

describe.each([
  ['under', 2, [400, 500], 1],
  ['labyrinth-lord', 1, [55, 70], 2],
  ['starfinder', 1, [30, 40], 0],
  ['pathfinder', 2, [30, 40], 0],
])('%s', (system, level, hps, rounds) => {
  const state = corridor(system, level, hps);
  const question = { from: FROM, to: TO, rounds };

  test('the odds of an outing are those of playing it', () => {
    const PLAYS = 300;
    const odds = oddsOfOuting(state, question);
    const plays = Array.from({ length: PLAYS }, (_, seed) => playOut({ ...state, seed }, odds));
    const expectNear = (chance, isMet) => {
      const error = Math.sqrt((chance * (1 - chance)) / PLAYS);
      expect(Math.abs(plays.filter(isMet).length / PLAYS - chance)).toBeLessThan(
        3.5 * error + (odds.margin ?? 0.004),
      );
    };
    for (const [place, { comingOut, after }] of odds.characters.entries()) {
      expectNear(comingOut.death, ({ out }) => out[place]);
      expectNear(after.death, ({ end }) => end[place]);
    }
    expectNear(odds.anyone.after.death, ({ end }) => end.includes(true));
    expect(odds.anyone.after.death).toSatisfy((chance) => chance > 0.05 && chance < 0.95);
  });

  test('the longest stay is the last one within the limit', () => {
    const risk = system === 'under' ? 'collapse' : 'death';
    const mild = corridor(system, 1, [150, 200], 11);
    const riskOf = (stay) => oddsOfOuting(mild, { ...question, rounds: stay, limit: 1 }).anyone.after[risk];
    const [least, most] = [riskOf(0), riskOf(40)];
    const limit = (least + most) / 2;
    const { longestStay } = oddsOfOuting(mild, { ...question, risk, limit });
    expect(longestStay.margin).toBe(undefined);
    expect([riskOf(longestStay.rounds) <= limit, riskOf(longestStay.rounds + 1) > limit]).toEqual([
      true,
      least < most,
    ]);
  });
});

test('a cure on coming out, and gear, count as they do in a plan', () => {
  const state = corridor('labyrinth-lord', 1, [70], 0);
  const compared = compareHelp(state, { from: FROM, to: TO, rounds: 1 });
  const planned = (before, cure) => {
    const steps = [
      ...before,
      { do: 'expose', who: 'Ada', level: levelsOf(state.rules)[1].name },
      { do: 'wait', for: '5 rounds' },
      { do: 'expose', who: 'Ada', level: 'none' },
      ...cure,
      waitAfter(state),
    ];
    return oddsAfter(state, steps)[0].dead;
  };
  const [item] = compared[1].help.gear;
  const cast = (spell) => planned([], [{ do: 'cast', who: 'Ada', spell }]);
  const expected = [
    planned([], []),
    planned([{ do: 'wear', who: 'Ada', item }], []),
    cast('delay-poison'),
    cast('neutralize-poison'),
  ];
  const shown = [compared[0], compared[1], ...compared.slice(-2)];
  expect(shown.map(({ anyone }) => anyone.after.death)).toEqual(
    expected.map((chance) => expect.closeTo(chance, 6)),
  );
  expect(new Set(expected).size).toBeGreaterThan(2);
  const [untreated, , , neutralized] = shown.map(({ characters }) => characters[0].recovery.seconds);
  expect([untreated > 7 * DAY, neutralized < untreated]).toEqual([true, true]);
});

test('someone who falls alone in radiation is not counted as getting out', () => {
  const { characters, stranded } = oddsOfOuting(corridor('under', 3, [900]), {
    from: FROM,
    to: TO,
    rounds: 5,
  });
  expect([characters[0].comingOut.death, stranded > 0.99]).toEqual([0, true]);
  expect(characters[0].after.death).toBeCloseTo(stranded, 9);
});

test('a party that is sure to be down is said to have nobody standing, whether or not any live', () => {
  const question = { from: FROM, to: TO, rounds: 5 };
  expect(oddsOfOuting(corridor('under', 3, [9, 9]), question).stranded).toBeGreaterThan(0.99);
});

test('a source that one of them carries goes along with all', () => {
  const state = corridor('under', 1, [40, 40], 12);
  const laden = after(state, { do: 'add-source', level: 'low', band: 1, carrier: 'Ada' });
  const { characters, endsIn } = oddsOfOuting(laden, { from: FROM, to: TO, rounds: 3 });
  const [ada, bo] = characters.map(({ comingOut }) => comingOut.death);
  expect([bo, ada > 0.01, endsIn]).toEqual([ada, true, 1]);
});

test('those who start in radiation come out to the clear, or are told that they do not', () => {
  const asking = (hotFrom) => {
    const state = corridor('under', 1, [40], hotFrom);
    const odds = oddsOfOuting(state, { from: { x: 10, y: 0 }, to: TO, rounds: 1 });
    return [odds.back.at(-1).at(-1).x, assumptions(odds, state.rules)[1]];
  };
  expect(asking(3)).toEqual([2, 'The start is in radiation, so they come out to 2,0.']);
  expect(asking(0)).toEqual([10, 'They end in Low, and getting clear of it is not counted.']);
});

test('clear ground costs nothing, however long the stay', () => {
  const odds = oddsOfOuting(corridor('under', 1, [9, 9], 12), { from: FROM, to: TO, rounds: 0 });
  expect(odds).toMatchObject({
    anyone: { after: { death: 0, collapse: 0 } },
    longestStay: { rounds: 100, isLonger: true },
    characters: Array(2).fill({ hpLost: { likely: 0, bad: 0 }, recovery: { seconds: 0 } }),
  });
});

test('it names what is wrong with a question', () => {
  const state = corridor('under', 1, [9, 9]);
  const asking =
    (more, from = state) =>
    () =>
      oddsOfOuting(from, { from: FROM, to: TO, rounds: 1, ...more });
  expect(asking({ who: [] })).toThrow('nobody to go');
  expect(asking({ who: ['Bo'] }, after(state, { do: 'damage', who: 'Bo', hp: 99 }))).toThrow('Bo is dead');
  expect(asking({ treatment: 'Soup' })).toThrow('no cure called "Soup"');
  expect(asking({ from: undefined })).toThrow('say where they set out from');
  expect(asking({ rounds: 5000 })).toThrow('1,000');
});

test('a party that is sure to be stranded is sure to count as dead', () => {
  const { stranded, anyone, characters } = oddsOfOuting(corridor('starfinder', 4, [9, 9]), {
    from: FROM,
    to: TO,
    rounds: 0,
  });
  expect([stranded, anyone.after.death, characters[0].after.death]).toEqual([1, 1, 1]);
});

describe.each([
  ['awake', 12],
  ['unconscious', 3],
])('someone immune who carries a friend, %s', (_, hp) => {
  const state = after(
    newState({ rules: 'labyrinth-lord', seed: 1, rulings: { downAt: 5, symptoms: false } }),
    {
      do: 'add',
      characters: [
        { name: 'Golem', hp: 50, save: 10, immune: ['radiation'] },
        { name: 'Bo', hp, save: 10 },
      ],
    },
    { do: 'add-map', name: 'Hall', map: drawnMap('.....', '.###.', '.....') },
    { do: 'paint', level: 'severe', rects: [{ x: 2, y: 0, width: 1, height: 1 }] },
    { do: 'place', who: 'Golem', at: FROM },
    { do: 'carry', who: 'Bo', by: 'Golem' },
  );
  const to = { x: 4, y: 0 };

  test('goes round the radiation, on an outing and on a route', () => {
    expect(oddsOfOuting(state, { to, rounds: 0 }).anyone.after.death).toBe(0);
    const { safest, shortest } = findRoutes(state, 'Golem', { to });
    expect([safest, shortest].map((walk) => risksToOthers(state, ['Golem'], walk).length)).toEqual([0, 1]);
    expect([shortest.standing, shortest.expectedDamage]).toEqual([1, 0]);
  });

  test('has a way out of it', () => {
    const inside = after(state, { do: 'place', who: 'Golem', at: { x: 2, y: 0 } });
    expect(findRoutes(inside, 'Golem').safest.squares).toBe(1);
  });
});

test('a party goes overland by the way that is safest for its weakest, whoever leads', () => {
  const state = after(
    newState({ rules: 'pathfinder', seed: 1 }),
    { do: 'add', characters: ['Ada', 'Bo'].map((name) => sheet('pathfinder', name, { speed: 6 })) },
    { do: 'add-map', name: 'Waste', map: drawnMap('.....', '.###.', '.....') },
    { do: 'edit-map', pace: '1 hour', scale: { length: 3, unit: 'miles' } },
    { do: 'paint', level: 'low', rects: [{ x: 0, y: 0, width: 1, height: 3 }] },
    { do: 'paint', level: 'severe', rects: [{ x: 1, y: 0, width: 1, height: 1 }] },
    { do: 'place', who: ['Ada', 'Bo'], at: FROM },
    { do: 'wear', who: 'Ada', item: 'spacesuit' },
  );
  const { safest, shortest } = findRoutes(state, 'Ada', { to: { x: 4, y: 0 } });
  expect([safest, shortest].map(({ rounds }) => rounds[0].path.at(-1))).toEqual([
    { x: 0, y: 1 },
    { x: 1, y: 0 },
  ]);
  expect(safest.rounds.every(({ level }) => level === 0)).toBe(true);
  expect(fleeCommand(state).steps[0].path.at(-1)).toEqual({ x: 0, y: 1 });
});
