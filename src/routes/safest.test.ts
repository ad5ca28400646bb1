import fc from 'fast-check';
import { expect, test } from 'vitest';
import { after } from '../../tests/support/arbitraries.ts';
import { registerToy, toyRuleSets } from '../../tests/support/toy-games.ts';
import { execute } from '../campaign/execute.ts';
import { ExposureReader } from '../campaign/exposure.ts';
import { newState } from '../campaign/state.ts';
import { readTextMap } from '../formats/text-map.ts';
import { pathLength } from '../map/distance.ts';
import { gridOf } from '../map/grid.ts';
import { canStand, canStep, DIRECTIONS } from '../map/path.ts';
import { Budget } from '../odds/budget.ts';
import { withCourses } from '../odds/course.ts';
import { withoutHooks } from '../odds/subject.ts';
import { isDown } from '../rules/character.ts';
import { levelsOf } from '../rules/levels.ts';
import { findRoutes } from './route.ts';
import { walkCommand } from './walk.ts';

for (const [id, toy] of Object.entries(toyRuleSets)) registerToy(id, toy);

const RUNS = 15;
const [WIDTH, HEIGHT] = [7, 4];
/** Brute force tries every way of up to this many rounds. */
const MOST_ROUNDS = 8;

const between = (min, max) => fc.integer({ min, max });
const one = (...choices) => fc.constantFrom(...choices);
const under = {
  rules: 'under',
  sheet: fc.record({
    hp: one(25, 60, 200),
    bodilyDefense: between(14, 26),
    attributes: fc.record({ physique: between(1, 5), dexterity: between(2, 7) }),
  }),
  rulings: { escalation: one('perLevel', 'anyLevel', 'flat'), attributeLoss: one('stacks', 'worst') },
};
const GAS = {
  hazard: 'gas',
  levels: [
    { name: 'Thin', every: '3 rounds', points: '1d2' },
    { name: 'Thick', points: '1d3', damage: '1d4' },
    { name: 'Solid', damage: '3d6' },
  ],
  track: { recovers: { points: 1, every: '2 rounds' }, steps: [{ at: 4, name: 'Out', down: true }] },
};

/** Walkers who are weak in one way or another, so that the least damage is often not the best chance. */
const GAMES = {
  under,
  'labyrinth-lord': {
    rules: 'labyrinth-lord',
    sheet: fc.record({ hp: between(8, 30), save: between(6, 16) }),
  },
  starfinder: { rules: 'starfinder', sheet: fc.record({ hp: between(5, 30), fortitude: between(0, 9) }) },
  pathfinder: {
    rules: 'pathfinder',
    sheet: fc.record({
      hp: between(8, 30),
      fortitude: between(0, 12),
      attributes: fc.record({ strength: one(10), constitution: between(3, 8) }),
    }),
  },
  'a custom hazard': { rules: 'custom', numbers: GAS, sheet: fc.record({ hp: between(6, 25) }) },
  ...Object.fromEntries(
    ['counter', 'pool', 'drain', 'fever'].map((rules) => [
      rules,
      { rules, sheet: fc.record({ hp: between(3, 9) }) },
    ]),
  ),
};

const rowOf = (signs) =>
  fc.array(one(...signs), { minLength: WIDTH, maxLength: WIDTH }).map((row) => row.join(''));
/** A short hot way along the top and a long mild one below it, or else rooms with doors and a source. */
const maps = fc.oneof(
  fc.record({ rows: fc.tuple(rowOf('00233'), rowOf('#2344'), rowOf('#0112'), rowOf('01111')) }),
  fc.record({ rows: fc.tuple(...Array(HEIGHT).fill(rowOf('#0011122234'))) }),
  fc.record({
    rows: fc.tuple(rowOf('0001'), rowOf('###+'), rowOf('0001#'), rowOf('00#+')),
    source: fc.record({ x: fc.nat(WIDTH - 1), y: one(0, 2), level: between(2, 3), band: between(1, 3) }),
  }),
);

function tripsIn({ sheet, rulings }) {
  return fc.record({
    map: maps,
    from: fc.record({ x: fc.nat(1), y: fc.nat(1) }),
    to: fc.option(fc.record({ x: between(WIDTH - 2, WIDTH - 1), y: fc.nat(HEIGHT - 1) }), {
      freq: 6,
      nil: undefined,
    }),
    speed: between(1, 3),
    size: one(1, 1, 1, 1, 2),
    moved: one(0, 0, 0, 1, 3),
    sheet,
    rulings: fc.record({ diagonals: one('equal', 'alternating', 'double'), ...rulings }),
  });
}

function stateOf(
  { rules, numbers },
  { map: { rows, source }, from, to, speed, size, moved, sheet, rulings },
) {
  const empty = newState({ rules, seed: 1, rulings, numbers });
  const levels = levelsOf(empty.rules);
  const nameOf = (level) => levels[Math.ceil((level * (levels.length - 1)) / 4)].name;
  const map = readTextMap(rows.join('\n').replace(/\d/g, '.'));
  fc.pre([from, to ?? from].every((end) => canStand(map, { ...end, size })));
  const paint = rows.flatMap((row, y) =>
    [...row].flatMap((sign, x) =>
      sign > '0' ? [{ do: 'paint', level: nameOf(sign), rects: [{ x, y, width: 1, height: 1 }] }] : [],
    ),
  );
  const steps = [
    { do: 'add', characters: [{ name: 'Mara', speed, size, ...sheet }] },
    { do: 'add-map', name: 'Mine', map },
    ...paint,
    ...(source
      ? [
          {
            do: 'add-source',
            at: { x: source.x, y: source.y },
            level: nameOf(source.level),
            band: source.band,
          },
        ]
      : []),
    { do: 'place', who: 'Mara', at: from },
  ];
  const state = after(empty, { do: 'sequence', title: 'Set up', steps });
  return { ...state, creatures: [{ ...state.creatures[0], ...(moved && { moved }) }] };
}

/** The best chance of any way, by trying every step, and every door beside it, in every round. */
function bestChance(state, { to, speed, size, moved, rulings }) {
  const [mara] = state.creatures;
  const [scene] = state.scenes;
  const worlds = new Map();
  const worldWith = (open) => {
    if (!worlds.has(open)) {
      const map = {
        ...scene.map,
        doors: scene.map.doors.map((door, nth) => ({ ...door, open: Boolean((open >> nth) & 1) })),
      };
      const exposures = new ExposureReader({ ...state, scenes: [{ ...scene, map }] });
      const levels = Array.from({ length: WIDTH * HEIGHT }, (_, at) =>
        exposures.felt({ ...mara, token: { ...mara.token, x: at % WIDTH, y: Math.floor(at / WIDTH) } }),
      );
      worlds.set(open, { grid: gridOf(map), levelAt: ({ x, y }) => levels[y * WIDTH + x] });
    }
    return worlds.get(open);
  };
  const endsFrom = (path, open, crossed, squares, found = new Map()) => {
    const at = path.at(-1);
    const here = worldWith(open).levelAt(at);
    found.set(`${at.x} ${at.y} ${open} ${crossed}`, { x: at.x, y: at.y, open, here, crossed });
    DIRECTIONS.forEach(({ dx, dy }, direction) => {
      const next = { x: at.x + dx, y: at.y + dy };
      if (pathLength([...path, next], rulings.diagonals) > squares) return;
      const canPass = (doors) => canStep(worldWith(doors).grid, at.x, at.y, direction, size);
      const entered = scene.map.doors.findIndex(({ square }) => square.x === next.x && square.y === next.y);
      const opened = canPass(open) || entered < 0 ? open : open | (1 << entered);
      if (!canPass(opened)) return;
      const [poured, there] = [at, next].map(worldWith(opened).levelAt);
      const worst = Math.max(crossed, poured > here ? poured : 0, there > poured ? there : 0);
      endsFrom([...path, next], opened, worst, squares, found);
    });
    return found;
  };
  const known = new Map();
  const movesFrom = ({ x, y, open }, squares) => {
    const key = `${x} ${y} ${open} ${squares}`;
    if (!known.has(key)) known.set(key, [...endsFrom([{ x, y }], open, 0, squares).values()]);
    return known.get(key);
  };
  const hasArrived = (at) => (to ? at.x === to.x && at.y === to.y : worldWith(at.open).levelAt(at) === 0);
  const start = { ...mara.token, open: 0 };
  const reached = new Map([[`${start.x} ${start.y} 0`, start]]);
  for (const at of reached.values())
    for (const end of movesFrom(at, speed)) reached.set(`${end.x} ${end.y} ${end.open}`, end);
  if (![...reached.values()].some(hasArrived)) return undefined;

  return withCourses(
    state,
    mara,
    { rounds: MOST_ROUNDS },
    (courses) => {
      let best = 0;
      const follow = (forecast, places, rounds, most) => {
        const { standing } = forecast.fate();
        if (standing <= best + 0.002) return;
        if (places.some(hasArrived)) best = standing;
        if (places.some(hasArrived) || rounds === most) return;
        const byRound = new Map();
        for (const end of places.flatMap((at) =>
          movesFrom(at, rounds ? speed : Math.max(0, speed - moved)),
        )) {
          const kind = 2 * Math.max(end.here, end.crossed) + Math.sign(end.here);
          byRound.set(kind, (byRound.get(kind) ?? new Map()).set(`${end.x} ${end.y} ${end.open}`, end));
        }
        for (const [, ends] of [...byRound].sort(([a], [b]) => a - b)) {
          const next = forecast.fork();
          const [{ here, crossed }] = ends.values();
          courses.pass(next, { here, crossed });
          next.leaveTheFallen();
          follow(next, [...ends.values()], rounds + 1, most);
        }
      };
      for (let most = 2; most <= MOST_ROUNDS; most += 2) follow(courses.start(), [start], 0, most);
      return best;
    },
    new Budget('brute force takes too long', 100),
  );
}

test.each([...Object.keys(GAMES), 'under, with no hooks'])(
  'in %s the safest way is within a point of the best of all, and plays as it is shown',
  (name) => {
    const game = GAMES[name] ?? under;
    let tempted = 0;
    fc.assert(
      fc.property(tripsIn(game), (trip) => {
        const state = stateOf(game, trip);
        const best = bestChance(state, trip);
        fc.pre(best !== undefined);
        const { safest, shortest } = findRoutes(GAMES[name] ? state : withoutHooks(state), 'Mara', {
          to: trip.to,
        });
        expect(safest.standing).toBeGreaterThan(best - 0.01);
        expect(safest.standing).toBeGreaterThan(shortest.standing - 1e-8);
        if (safest.standing > shortest.standing + 0.01) tempted++;
        safest.rounds.forEach(({ path }, round) => {
          const allowed = Math.max(0, trip.speed - (round === 0 ? trip.moved : 0));
          expect(pathLength(path, trip.rulings.diagonals)).toBeLessThanOrEqual(allowed);
        });
        const played = execute(state, walkCommand('Mara', safest));
        const [mara] = played.state.creatures;
        if (trip.to && !isDown(mara, state.rules)) expect(mara.token).toMatchObject(trip.to);
        if (game !== under) return;
        const attacks = played.events.filter(({ type }) => type === 'attack').map(({ level }) => level);
        const shown = safest.rounds.map(({ level }) => level).filter((level) => level > 0);
        expect(attacks).toEqual(isDown(mara, state.rules) ? shown.slice(0, attacks.length) : shown);
      }),
      { numRuns: GAMES[name] ? RUNS : RUNS / 5, endOnFailure: true },
    );
    if (GAMES[name]) expect(tempted).toBeGreaterThan(0);
  },
);

const paintedWith = (empty, sheet, rows) =>
  stateOf(empty, { map: { rows }, from: { x: 0, y: 0 }, speed: 1, size: 1, sheet, rulings: {} });
const levelsTo = (state, x) =>
  findRoutes(state, 'Mara', { to: { x, y: 0 } }).safest.rounds.map(({ level }) => level);

test('of ways that are sure to get there, the safest does the least lasting harm, and then takes the fewest rounds', () => {
  const numbers = {
    hazard: 'taint',
    levels: [
      { name: 'Faint', points: 1 },
      { name: 'Foul', points: 9 },
    ],
    track: { steps: [{ at: 50, name: 'Marked' }] },
  };
  const state = paintedWith({ rules: 'custom', numbers }, { hp: 9 }, ['04000', '0###0', '01100']);
  expect(levelsTo(state, 2)).toEqual([0, 1, 1, 0, 0, 0, 0]);
});

test('with no hooks, a way counts what only an unlikely roll sets off', () => {
  const rules = registerToy('unlucky', {
    levels: ['Mild', 'Hot'],
    body: { wounds: { type: 'number', default: 0 } },
    round(body, { level }, turn) {
      if (level === 2) turn.harm('radiation', 3);
      else if (level === 1 && body.wounds > 0) turn.harm('radiation', 9);
      else if (level === 1 && turn.check('luck', { dice: '1d3', least: 3 })) body.wounds = 1;
    },
  });
  const state = paintedWith({ rules }, { hp: 90 }, ['01110', '0###0', '00400']);
  expect(levelsTo(state, 4).filter(Boolean)).toEqual([2]);
});

test('the safest way waits in radiation for a harmful item to run out', () => {
  const state = after(
    newState({ rules: 'pathfinder', seed: 1 }),
    {
      do: 'add',
      characters: [{ name: 'Mara', hp: 27, fortitude: 9, attributes: { strength: 11, constitution: 14 } }],
    },
    { do: 'add-map', name: 'Mine', map: readTextMap('.......') },
    { do: 'add-source', level: 'medium', band: 3, at: { x: 0, y: 0 } },
    { do: 'place', who: 'Mara', at: { x: 1, y: 0 } },
    { do: 'wear', who: 'Mara', item: { name: 'Curse', lasts: '6 rounds', counts: { low: 'severe' } } },
  );
  const { safest, shortest } = findRoutes(state, 'Mara', { to: { x: 5, y: 0 } });
  expect(safest.rounds.map(({ level }) => level)).toEqual([2, 2, 2, 2, 2, 2, 1]);
  expect(safest.standing).toBeGreaterThan(shortest.standing + 0.3);
});
