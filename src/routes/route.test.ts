import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVEL_NAMES } from '../base/level.ts';
import { execute } from '../campaign/execute.ts';
import { ExposureReader } from '../campaign/exposure.ts';
import { newState } from '../campaign/state.ts';
import { readTextMap } from '../formats/text-map.ts';
import { pathLength } from '../map/distance.ts';
import { blankMap } from '../map/game-map.ts';
import { gridOf } from '../map/grid.ts';
import { canStand, canStep, DIRECTIONS } from '../map/path.ts';
import { oddsAfter } from '../odds/plan-odds.ts';
import { withoutHooks } from '../odds/subject.ts';
import { fleeCommand } from './flight.ts';
import { riskMap } from './risk-map.ts';
import { findRoutes } from './route.ts';
import { oddsOfPath, walkCommand } from './walk.ts';

const RUNS = 150;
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

const [WIDTH, HEIGHT] = [7, 4];
const square = fc.record({ x: fc.nat(WIDTH - 1), y: fc.nat(HEIGHT - 1) });
const trips = fc.record({
  signs: fc.array(fc.constantFrom(...'#0011122234'), {
    minLength: WIDTH * HEIGHT,
    maxLength: WIDTH * HEIGHT,
  }),
  from: square,
  to: fc.option(square, { freq: 4, nil: undefined }),
  speed: fc.integer({ min: 1, max: 3 }),
  size: fc.constantFrom(1, 1, 2),
  bodilyDefense: fc.constantFrom(12, 20, 28),
  rounds: fc.nat(2),
  rulings: fc.record({
    escalation: fc.constantFrom('perLevel', 'anyLevel', 'flat'),
    diagonals: fc.constantFrom('equal', 'alternating', 'double'),
    naturalRolls: fc.boolean(),
  }),
});

function stateOf({ signs, from, speed, size, bodilyDefense, rulings, rounds }) {
  const rows = signs.join('').match(new RegExp(`.{${WIDTH}}`, 'g'));
  const map = readTextMap(rows.join('\n').replace(/\d/g, '.'));
  fc.pre(canStand(map, { ...from, size }));
  const paint = signs.flatMap((sign, at) =>
    sign > '0'
      ? [
          {
            do: 'paint',
            level: LEVEL_NAMES[sign],
            rects: [{ x: at % WIDTH, y: Math.floor(at / WIDTH), width: 1, height: 1 }],
          },
        ]
      : [],
  );
  const sturdy = { hp: 900, attributes: { physique: 30, dexterity: 30 }, speed, size, bodilyDefense };
  return onMap(map, sturdy, from, [...paint, { do: 'wait', for: `${rounds} rounds` }], rulings);
}

/** Tries every path of every round, with the numbers written out here. */
function leastDamage(state, { to, speed, size, bodilyDefense, rulings }) {
  const [creature] = state.creatures;
  const grid = gridOf(state.scenes[0].map);
  const exposures = new ExposureReader(state);
  const levelAt = ({ x, y }) => exposures.felt({ ...creature, token: { ...creature.token, x, y } });
  const roundsFrom = (path, up, found = new Map()) => {
    const here = path.at(-1);
    const level = Math.max(up, levelAt(here));
    found.set(`${here.x} ${here.y} ${level}`, { x: here.x, y: here.y, level });
    DIRECTIONS.forEach(({ dx, dy }, direction) => {
      const next = { x: here.x + dx, y: here.y + dy };
      if (
        !canStep(grid, here.x, here.y, direction, size) ||
        pathLength([...path, next], rulings.diagonals) > speed
      )
        return;
      roundsFrom([...path, next], levelAt(next) > levelAt(here) ? Math.max(up, levelAt(next)) : up, found);
    });
    return found;
  };
  const moves = new Map();
  const best = new Map();
  const open = [
    { ...creature.token, level: creature.streak?.level ?? 0, rounds: creature.streak?.rounds ?? 0, cost: 0 },
  ];
  while (open.length > 0) {
    const at = open.sort((a, b) => b.cost - a.cost).pop();
    if (to ? at.x === to.x && at.y === to.y : levelAt(at) === 0) return at.cost;
    const key = `${at.x} ${at.y}`;
    if (!moves.has(key)) moves.set(key, [...roundsFrom([at], 0).values()]);
    for (const next of moves.get(key)) {
      const counted = next.level === at.level || rulings.escalation === 'anyLevel' ? at.rounds : 0;
      const [attack, step, mean] = [
        [0, 0, 0],
        [2, 1, 9],
        [8, 2, 18],
        [15, 5, 32.5],
        [30, 10, 75],
      ][next.level];
      const faces =
        21 - bodilyDefense + attack + step * (rulings.escalation === 'flat' ? Math.min(1, counted) : counted);
      const hits = rulings.naturalRolls ? Math.min(19, Math.max(1, faces)) : Math.min(20, Math.max(0, faces));
      const rounds = next.level === 0 ? 0 : Math.min(26, counted + 1);
      const [cost, reached] = [at.cost + (hits / 20) * mean, `${next.x} ${next.y} ${next.level} ${rounds}`];
      if (cost >= (best.get(reached) ?? Infinity)) continue;
      best.set(reached, cost);
      open.push({ ...next, rounds, cost });
    }
  }
  return undefined;
}

test('the safest way costs what brute force finds, and plays as it is shown', () => {
  let detours = 0;
  let runs = 0;
  fc.assert(
    fc.property(trips, (trip) => {
      const state = stateOf(trip);
      const least = leastDamage(state, trip);
      if (least === undefined) {
        expect(() => findRoutes(state, 'Mara', trip)).toThrow(/no open way|cannot stand|off the map/);
        return;
      }
      const { safest, shortest, same } = findRoutes(state, 'Mara', trip);
      expect(safest.expectedDamage).toBeCloseTo(least, 9);
      if (++runs % 30 === 0)
        expect(findRoutes(withoutHooks(state), 'Mara', trip).safest.expectedDamage).toBeCloseTo(least, 9);
      expect(shortest.squares).toBeLessThanOrEqual(safest.squares + safest.rounds.length / 2);
      if (!same) detours++;
      const played = execute(state, walkCommand('Mara', safest));
      const attacks = played.events.filter(({ type }) => type === 'attack').map(({ level }) => level);
      const shown = safest.rounds.map(({ level }) => level).filter((level) => level > 0);
      const fell = played.events.some(({ type }) => type === 'collapse');
      expect(attacks).toEqual(fell ? shown.slice(0, attacks.length) : shown);
      if (trip.to && !fell) expect(played.state.creatures[0].token).toMatchObject(trip.to);
      for (const { path } of safest.rounds)
        expect(pathLength(path, trip.rulings.diagonals)).toBeLessThanOrEqual(trip.speed);
    }),
    { numRuns: RUNS, endOnFailure: true },
  );
  expect(detours).toBeGreaterThan(RUNS / 10);
});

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
  expect(() => findRoutes(glowing, 'Mara')).toThrow('no open way out');
  expect(
    findRoutes(glowing, 'Mara', { to: { x: 27, y: 0 } }).safest.rounds.map(({ level }) => level),
  ).toEqual([1, 1, 1]);
});
