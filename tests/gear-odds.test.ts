import fc from 'fast-check';
import { expect, test } from 'vitest';
import { execute } from '../src/campaign/execute.ts';
import { openPlan } from '../src/campaign/plan.ts';
import { blankMap } from '../src/map/game-map.ts';
import { checkOddsOfPlan } from '../src/odds/check-odds.ts';
import { compareGear, compareGearInPlan } from '../src/odds/gear-comparison.ts';
import { oddsAfter, oddsOfPlan } from '../src/odds/plan-odds.ts';
import { endurance, oddsOfStaying } from '../src/odds/questions.ts';
import { withoutHooks } from '../src/odds/subject.ts';
import { fleeCommand } from '../src/routes/flight.ts';
import { riskMap } from '../src/routes/risk-map.ts';
import { findRoutes } from '../src/routes/route.ts';
import { oddsOfPath, walkCommand } from '../src/routes/walk.ts';
import { after } from './support/arbitraries.ts';

const who = 'Mara';
const wear = (item) => ({ do: 'wear', who, item });
const expose = (level) => ({ do: 'expose', who, level });
const wait = (span) => ({ do: 'wait', for: span });
const UNDER = { name: who, hp: 60, bodilyDefense: 14, attributes: { physique: 4, dexterity: 5 } };
const stateOf = (rules, character, ...steps) =>
  after(openPlan({ rules, characters: [character], steps: [] }, 1).state, ...steps);

/** Small dice keep every game within reach of brute force. */
const SMALL = { damage: '1d2+1', penalty: 0, conditionsFor: '0 rounds' };
const GAMES = {
  under: {
    characters: [{ ...UNDER, hp: 7, attributes: { physique: 2, dexterity: 3 } }],
    numbers: { levels: { low: { ...SMALL, escalation: 6 }, moderate: SMALL } },
  },
  'labyrinth-lord': {
    characters: [{ name: who, hp: 6, save: 12 }],
    rulings: { symptoms: false },
    numbers: { emitters: { low: '1d2', moderate: '2d2' } },
  },
};

const items = fc.record(
  {
    name: fc.constantFrom('Suit', 'Pill'),
    counts: fc.constantFrom({ low: 'none' }, { moderate: 'low' }, { low: 'moderate' }),
    bonus: fc.constantFrom(-3, 4, 9),
    resist: fc.constantFrom(1, 2),
    lasts: fc.constantFrom('1 round', '2 rounds', '3 rounds'),
  },
  { requiredKeys: ['name'], noNullPrototype: true },
);
const change = fc.oneof(
  { arbitrary: items.map(wear), weight: 3 },
  fc.constant({ do: 'take-off', who, item: 'Suit' }),
  fc.constantFrom('low', 'moderate').map(expose),
);

test.each(Object.keys(GAMES))(
  'with gear, the odds of %s are those of brute force, with hooks and without',
  (rules) => {
    fc.assert(
      fc.property(items, change, change, (item, first, second) => {
        const steps = [wear(item), expose('low'), wait('2 rounds'), first, second, wait('2 rounds')];
        expect(checkOddsOfPlan({ rules, ...GAMES[rules], steps }, 20_000)).toEqual({
          faults: [],
          stepsPlayed: 6,
        });
      }),
      { numRuns: 12 },
    );
  },
);

test.each(Object.keys(GAMES))('so they are in %s when gear runs out between two slow acts', (rules) => {
  const suit = wear({ name: 'Suit', counts: { low: 'none' }, lasts: '10 minutes' });
  const ward = wear({ name: 'Ward', bonus: 4, resist: 1, lasts: '90 minutes' });
  const steps = [suit, ward, { ...expose('low'), every: '1 hour' }, wait('65 minutes'), wait('2 hours')];
  const plan = { rules, ...GAMES[rules], steps };
  expect(checkOddsOfPlan(plan)).toEqual({ faults: [], stepsPlayed: 5 });
  // The ten minutes in the suit were clear, so they do not count towards the first hour.
  expect(Object.values(oddsOfPlan({ ...plan, steps: steps.slice(0, 4) }).characters[0].hp)).toEqual([1]);
});

test('a streak that has peaked against one defense still counts against a better one', () => {
  const steps = [expose('low'), wait('14 rounds'), wear({ name: 'Ward', bonus: 12 }), wait('2 rounds')];
  const state = stateOf('under', { ...UNDER, hp: 150, attributes: { physique: 30, dexterity: 30 } });
  expect(oddsAfter(state, steps)[0].dead).toBeCloseTo(oddsAfter(withoutHooks(state), steps)[0].dead, 12);
});

test('a card’s risk counts gear until it runs out', () => {
  const bare = stateOf('under', UNDER, expose('moderate'));
  const suited = after(bare, wear({ name: 'Suit', counts: { moderate: 'none' }, lasts: '7 rounds' }));
  const { safeRounds, evenRounds } = endurance(bare, who);
  expect(endurance(suited, who)).toMatchObject({
    nextRound: 0,
    safeRounds: safeRounds + 7,
    evenRounds: evenRounds + 7,
  });
  expect(oddsOfStaying(suited, who, 10).byRound[10]).toEqual(oddsOfStaying(bare, who, 3).byRound[3]);
});

test('the odds compare gear, for a stay and for a plan', () => {
  const steps = [expose('moderate'), wait('4 rounds')];
  const deathIn = (...gear) =>
    oddsOfPlan({ rules: 'under', characters: [{ ...UNDER, gear }], steps }).characters[0].dead;
  const state = stateOf('under', { ...UNDER, gear: ['lead-apron'] });
  const { without, asWorn, withEach } = compareGear(state, who, { rounds: 4, level: 2 });
  expect(without.dead).toBeCloseTo(deathIn(), 12);
  expect(asWorn.dead).toBeCloseTo(deathIn('lead-apron'), 12);
  expect(asWorn.dead).toBeLessThan(without.dead);
  expect(withEach[2].gear).toEqual(['Lead apron', 'Iodine draught']);
  expect(withEach[2].dead).toBeCloseTo(deathIn('lead-apron', 'iodine-draught'), 12);
  const characters = [{ ...UNDER, gear: ['lead-apron'] }];
  const both = compareGearInPlan({ rules: 'under', characters, steps: [wear('iodine-draught'), ...steps] });
  expect(both.characters[0].dead).toBeCloseTo(withEach[2].dead, 12);
  expect(both.withoutGear[0].dead).toBeCloseTo(without.dead, 12);
});

/** Mara on the first square of a map that has a digit for each square's level. */
function onLevels(rules, character, rows, ...steps) {
  const paint = rows.flatMap((row, y) =>
    [...row].map((level, x) => ({
      do: 'paint',
      level: ['none', 'low', 'moderate', 'high'][level],
      rects: [{ x, y, width: 1, height: 1 }],
    })),
  );
  const map = { do: 'add-map', name: 'Map', map: blankMap(rows[0].length, rows.length) };
  const setUp = {
    do: 'sequence',
    title: 'Map',
    steps: [map, { do: 'place', who, at: { x: 0, y: 0 } }, ...paint],
  };
  return stateOf(rules, character, setUp, ...steps);
}

test('a drag, a route and the risk map agree with play when a suit runs out on the way', () => {
  const suit = wear({ name: 'Suit', counts: { moderate: 'none' }, lasts: '2 rounds' });
  const state = onLevels('under', { ...UNDER, hp: 30, speed: 1 }, ['222220'], suit);
  const { safest } = findRoutes(state, who);
  expect(safest.rounds.map(({ level }) => level)).toEqual([0, 0, 2, 2, 0]);
  const twoRounds = oddsOfStaying(stateOf('under', { ...UNDER, hp: 30 }), who, 2, 2).byRound[2].collapsed;
  expect(twoRounds).toBeGreaterThan(0.1);
  const path = [0, 1, 2, 3, 4, 5].map((x) => ({ x, y: 0 }));
  for (const risk of [safest.collapsed, oddsOfPath(state, who, path).collapsed, riskMap(state, who).risks[0]])
    expect(risk).toBeCloseTo(twoRounds, 12);
  expect(riskMap(state, who).risks[2]).toBe(0);
  expect(execute(state, walkCommand(who, safest)).events.at(-1)).toMatchObject({
    type: 'unprotected',
    at: 12,
  });
});

test('flight goes by what the levels count as', () => {
  const state = onLevels('under', { ...UNDER, speed: 1 }, ['1330', '1333', '1110']);
  const firstStep = (from) => fleeCommand(from).steps[0].path[1];
  expect(firstStep(state)).toEqual({ x: 0, y: 1 });
  const reversed = wear({ name: 'Odd suit', counts: { high: 'none' } });
  expect(firstStep(after(state, reversed)).x).toBe(1);
});

test('the safest way costs the least that any way does, as gear runs out', () => {
  const rows = fc.array(fc.stringMatching(/^[0-3]{6}$/), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(
      rows,
      fc.integer({ min: 1, max: 5 }),
      fc.integer({ min: 1, max: 5 }),
      (levels, suited, warded) => {
        const gear = [
          wear({ name: 'Suit', counts: { low: 'none', moderate: 'low' }, lasts: `${suited} rounds` }),
          wear({ name: 'Ward', resist: 1, lasts: `${warded} rounds` }),
        ];
        const state = onLevels('labyrinth-lord', { name: who, hp: 900, save: 1, speed: 1 }, levels, ...gear);
        // A level hits for so many d6, and each round here is one step.
        const costIn = (level, round) => {
          const dice = round < suited && level < 3 ? Math.max(0, level - 1) : level;
          return dice && 3.5 * dice - Number(round < warded);
        };
        let costs = levels.map((row, y) => [...row].map((_, x) => (x + y === 0 ? 0 : Infinity)));
        let least = Infinity;
        for (let round = 0; round < 18; round++) {
          const before = costs;
          const near = (x, y) =>
            [-1, 0, 1].flatMap((dy) => before[y + dy]?.slice(Math.max(0, x - 1), x + 2) ?? []);
          costs = before.map((row, y) =>
            row.map((_, x) => Math.min(...near(x, y)) + costIn(Number(levels[y][x]), round)),
          );
          least = Math.min(least, costs[2][5]);
        }
        for (const each of [
          state,
          withoutHooks({
            ...state,
            rules: { ...state.rules, rulings: { ...state.rules.rulings, symptoms: false } },
          }),
        ])
          expect(findRoutes(each, who, { to: { x: 5, y: 2 } }).safest.expectedDamage).toBeCloseTo(least, 9);
      },
    ),
    { numRuns: 25 },
  );
});

test('the safest way takes a dearer short cut, if that gets it through before the suit runs out', () => {
  const suit = wear({ name: 'Suit', counts: { low: 'none', moderate: 'low' }, lasts: '6 rounds' });
  // Straight on lies High, the short cut is one square of Moderate, and the free way round is three steps longer.
  const rows = ['020111130', '030333303', '030333333', '303333333'];
  const state = onLevels('labyrinth-lord', { name: who, hp: 900, save: 1, speed: 1 }, rows, suit);
  const { safest, same } = findRoutes(state, who, { to: { x: 8, y: 0 } });
  expect(same).toBe(false);
  expect(safest.expectedDamage).toBeCloseTo(3.5, 9);
});
