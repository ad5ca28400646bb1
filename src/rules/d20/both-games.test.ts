import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { after } from '../../../tests/support/arbitraries.ts';
import { played } from '../../../tests/support/moves.ts';
import { execute } from '../../campaign/execute.ts';
import { ExposureReader } from '../../campaign/exposure.ts';
import { newCampaign } from '../../campaign/journal/campaign.ts';
import { openPlan } from '../../campaign/plan.ts';
import { afflictionsOf } from '../../campaign/wording/status.ts';
import { readParty } from '../../formats/read-party.ts';
import { readTextMap } from '../../formats/text-map.ts';
import { viewOf } from '../../index.ts';
import { checkOddsOfPlan } from '../../odds/check-odds.ts';
import { oddsAfter } from '../../odds/plan-odds.ts';
import { prognoses } from '../../odds/prognosis.ts';
import { findRoutes } from '../../routes/route.ts';

const GAMES = {
  starfinder: { sheet: {}, spells: ['remove-radioactivity'], rulings: { hpLoss: 'everyRound' } },
  pathfinder: {
    sheet: { attributes: { strength: 2, constitution: 7 } },
    spells: ['neutralize-poison', 'lesser-restoration', 'restoration', 'remove-radioactivity'],
    rulings: { healWhileSick: true },
    // Small dice, so that every way of a plan can be played.
    numbers: {
      constitutionDrain: { medium: '1d2', high: '3' },
      dailyStrengthDamage: { medium: '1d2', high: '3' },
      spellRestores: '1d2',
    },
  },
};
const who = 'Ada';
const one = (...values) => fc.constantFrom(...values);

describe.each(Object.entries(GAMES))('%s', (rules, { sheet, spells, rulings, numbers }) => {
  const ada = { name: who, hp: 60, fortitude: 8, level: 2, ...sheet };
  const start = (more = {}, plan = {}) =>
    openPlan({ rules, characters: [{ ...ada, ...more }], steps: [], ...plan }, 1).state;
  const onMap = (state, rows, ...commands) =>
    after(state, { do: 'add-map', name: 'Map', map: readTextMap(rows.join('\n')) }, ...commands);

  test('the odds equal every game played out, through gear, slow paces, dawns and spells', () => {
    const before = fc.oneof(
      {
        weight: 3,
        arbitrary: fc.record({
          do: one('expose'),
          who: one(who),
          level: one('low', 'medium', 'high'),
          every: one('1 day'),
        }),
      },
      fc.record({ do: one('expose'), who: one(who), level: one('none') }),
      fc.record({
        do: one('wear'),
        who: one(who),
        item: one({ name: 'Vest', resist: 1, bonus: 2, lasts: '1 day' }),
      }),
      fc.record({ do: one('damage'), who: one(who), hp: one(4, 13) }),
      fc.record({ do: one('cast'), who: one(who), spell: one(...spells) }),
    );
    const wait = fc.record({ do: one('wait'), for: one('1 round', '1 day', '2 days'), rest: fc.boolean() });
    const opening = [
      { do: 'expose', who, level: 'medium' },
      { do: 'wait', for: '2 rounds' },
      { do: 'expose', who, level: 'none' },
    ];
    const later = fc.array(fc.tuple(before, wait), { minLength: 2, maxLength: 3 });
    fc.assert(
      fc.property(one({}, rulings), one(9, 24), later, (rulings, hp, pairs) => {
        const steps = [...opening, ...pairs.flat()];
        const plan = { rules, rulings, numbers, characters: [{ ...ada, hp, maxHp: 24 }], steps };
        expect(checkOddsOfPlan(plan, Infinity)).toEqual({ faults: [], stepsPlayed: steps.length });
      }),
      { numRuns: 15, endOnFailure: true },
    );
  });

  test.each([
    ['pass', undefined, 2],
    ['block', undefined, 0],
    ['pass', false, 0],
  ])(
    'with walls at %s and ignoresWalls %s, the far side of a wall is at level %i',
    (walls, ignoresWalls, level) => {
      const state = onMap(
        start({}, { rulings: { walls } }),
        ['.#..'],
        { do: 'add-source', level: 'High', band: 2, at: { x: 0, y: 0 }, ignoresWalls },
        { do: 'place', who, at: { x: 3, y: 0 } },
      );
      expect(new ExposureReader(state).around(state.creatures[0])).toBe(level);
    },
  );

  test('immunity to poison covers radiation', () => {
    const state = after(start({ immune: ['poison'] }), { do: 'expose', who, level: 'severe' });
    expect(execute(state, { do: 'wait', for: '1 hour' }).events.map(({ type }) => type)).toEqual(['immune']);
  });

  test('the safest way goes round radiation that takes no more HP', () => {
    const state = onMap(
      start({ speed: 1, fortitude: 9 }),
      ['......', '......'],
      { do: 'paint', level: 'low', rects: [{ x: 0, y: 0, width: 6, height: 1 }] },
      { do: 'place', who, at: { x: 0, y: 0 } },
      { do: 'wait', for: '1 round', rolls: { [who]: { save: [20] } } },
    );
    const { safest } = findRoutes(state, who, { to: { x: 5, y: 0 } });
    expect(safest.rounds.filter(({ level }) => level > 0)).toHaveLength(1);
  });

  test('a sickness has a next save but no known end, and its prognosis is the odds of four weeks', () => {
    const state = after(start(), { do: 'set', who, to: { sickness: 2 } });
    expect(afflictionsOf(state.creatures[0], state.rules, 0)).toMatchObject([
      { timer: { left: 86_400 }, recovery: { overIn: null } },
    ]);
    const { dead, sickness } = oddsAfter(state, [{ do: 'wait', for: '4 weeks' }])[0];
    const found = prognoses(state, who);
    expect(dead).toBeGreaterThan(0.01);
    expect(found[0]).toEqual({
      lives: expect.closeTo(1 - dead, 12),
      well: sickness[0],
      seconds: 28 * 86_400,
    });
    expect(found.at(-1)).toMatchObject({ lives: 1, well: 1, seconds: 0 });
  });

  test('players learn nothing of a hidden sickness', () => {
    const fails = { starfinder: { save: [1, 1], sicknessSave: [1] }, pathfinder: { save: [1, 1] } }[rules];
    const seen = (sicknessHidden) => {
      const commands = [
        { do: 'set', who, to: { sicknessHidden } },
        { do: 'expose', who, level: 'low' },
        { do: 'wait', for: '2 rounds', rolls: { [who]: fails } },
        { do: 'expose', who, level: 'none' },
        { do: 'wait', for: '1 day', rolls: { [who]: { dailySave: [1] } } },
      ];
      const view = viewOf(
        played(newCampaign(start()), ...commands.map((command) => ({ type: 'command', command }))),
      );
      return JSON.stringify(view).match(/(?<=[ "])(sickness|poison|drain|daily save)\b/gi);
    };
    expect(seen(false)).not.toBeNull();
    expect(seen(true)).toBeNull();
  });
});

test.each([
  ['Name,HP,Fort,Level\nAda,30,+5,4', 'starfinder', []],
  [
    'Name,HP,Class,Level,Fort,STR,DEX,CON,INT,WIS,CHA\nAda,30,Fighter,4,+5,16,10,14,8,10,12',
    'pathfinder',
    ['Starfinder'],
  ],
  ['Name,HP,Class,Level,STR,CON\nAda,30,Fighter,4,16,14', 'labyrinth-lord', []],
])('the spreadsheet %j is read for %s', (text, system, others) => {
  const party = readParty(text);
  expect(party.system).toBe(system);
  expect(party.notes.flatMap((note) => /also fit (.*)\./.exec(note)?.[1] ?? [])).toEqual(others);
});

test('a level that a spreadsheet leaves out is not assumed in silence', () => {
  expect(readParty('Name,HP,Fort,Level\nAda,30,5,4\nBo,30,5,').notes).toEqual([
    'Row 3 gives no Level, so that is taken to be 1.',
  ]);
});
