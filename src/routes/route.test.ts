import { expect, test } from 'vitest';
import { execute } from '../campaign/execute.ts';
import { newState } from '../campaign/state.ts';
import { readTextMap } from '../formats/text-map.ts';
import { blankMap } from '../map/game-map.ts';
import { oddsAfter } from '../odds/plan-odds.ts';
import { fleeCommand } from './flight.ts';
import { riskMap } from './risk-map.ts';
import { findRoutes } from './route.ts';
import { oddsOfPath, walkCommand } from './walk.ts';

const mara = { name: 'Mara', hp: 60, bodilyDefense: 15, attributes: { physique: 5, dexterity: 5 } };
const after = (state, ...steps) => steps.reduce((now, step) => execute(now, step).state, state);

function onMap(map, character, at, steps, rulings = {}) {
  return after(
    newState({ rules: 'under', seed: 1, rulings }),
    { do: 'add', characters: [{ ...mara, ...character }] },
    { do: 'add-map', name: 'Mine', map },
    { do: 'place', who: 'Mara', at },
    ...steps,
  );
}

const tunnel = blankMap(30, 1);
const source = (level, x, band) => ({ do: 'add-source', level, at: { x, y: 0 }, band });

test('a route’s odds hold against seeded games', () => {
  const state = onMap(
    tunnel,
    { hp: 45, speed: 3, attributes: { physique: 4, dexterity: 9 } },
    { x: 0, y: 0 },
    [source('high', 0, 4)],
  );
  const { safest } = findRoutes(state, 'Mara');
  const ends = Array.from(
    { length: 1500 },
    (_, seed) => execute({ ...state, seed }, walkCommand('Mara', safest)).events,
  );
  const share = (type) =>
    ends.filter((events) => events.some((event) => event.type === type)).length / ends.length;
  expect(Math.min(safest.dead, safest.unconscious, safest.standing)).toBeGreaterThan(0.01);
  expect(Math.abs(share('death') - safest.dead)).toBeLessThan(0.04);
  expect(Math.abs(share('collapse') - safest.unconscious)).toBeLessThan(0.04);
});

test('a dash through a band counts, and walking straight out does not', () => {
  const path = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => ({ x: from + step, y: 0 }));
  const levels = (x, to, speed) =>
    oddsOfPath(
      onMap(tunnel, {}, { x, y: 0 }, [source('moderate', 5, 1)]),
      'Mara',
      path(x, to),
      speed,
    ).rounds.map(({ level }) => level);
  expect(levels(2, 8)).toEqual([2]);
  expect(levels(5, 8)).toEqual([0]);
  expect(levels(2, 8, 1)).toEqual([1, 2, 2, 2, 1, 0]);
});

test('the risk map agrees with the route from each square', () => {
  const map = readTextMap('............#..');
  const at = (x) =>
    onMap(map, { hp: 30, speed: 2 }, { x, y: 0 }, [source('high', 0, 3), source('low', 14, 3)]);
  const { risks } = riskMap(at(0), 'Mara');
  for (let x = 0; x < 12; x++) expect(risks[x]).toBeCloseTo(findRoutes(at(x), 'Mara').safest.collapsed, 12);
  expect(risks[0]).toBeGreaterThan(0.5);
  expect([...risks.slice(11)]).toEqual([0, NaN, 1, 1]);
});

test('fleeing moves those who can, to the mildest place if there is no way out, and passes one round', () => {
  const state = after(
    onMap(readTextMap('..........#...................'), { hp: 900, speed: 7 }, { x: 0, y: 0 }, [
      source('high', 0, 4),
      source('low', 20, 4),
    ]),
    { do: 'add', characters: ['Tam', 'Ola', 'Far', 'Down'].map((name) => ({ ...mara, name })) },
    ...[
      ['Tam', 21],
      ['Ola', 12],
      ['Down', 19],
    ].map(([who, x]) => ({ do: 'place', who, at: { x, y: 0 } })),
    { do: 'set', who: 'Down', to: { lost: { physique: 5 } } },
    { do: 'blast', distances: { Far: 270 } },
  );
  const fled = after(state, fleeCommand(state));
  expect(fled.clock).toBe(6);
  expect(fled.creatures.map(({ token, fallout }) => token?.x ?? fallout[0].distance)).toEqual([
    7, 25, 12, 276, 19,
  ]);
});

test('the odds of a blast on a map count its fallout, and a carried source goes along', () => {
  const state = onMap(tunnel, {}, { x: 9, y: 0 }, []);
  const blast = { do: 'blast', at: { x: 0, y: 0 }, radius: 9, band: 2, bludgeoning: '1d2', fire: '58' };
  expect(oddsAfter(state, [blast])[0]).toMatchObject({ dead: 0.5, hp: { 1: 0.5 } });
  // With a band of 3, nine squares away is Moderate, which hits 14 times in 20.
  expect(
    oddsAfter(state, [
      { ...blast, band: 3 },
      { do: 'wait', for: '1 round' },
    ])[0].dead,
  ).toBeCloseTo(0.85, 12);
  const glowing = after(state, { do: 'add-source', level: 'low', carrier: 'Mara' });
  expect(() => findRoutes(glowing, 'Mara')).toThrow('no open way out, as a source is carried along');
  expect(
    findRoutes(glowing, 'Mara', { to: { x: 27, y: 0 } }).safest.rounds.map(({ level }) => level),
  ).toEqual([1, 1, 1]);
});
