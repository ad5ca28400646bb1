import { expect, test } from 'vitest';
import { registerToy, toyRuleSets } from '../../tests/support/toy-games.ts';
import { execute } from '../campaign/execute.ts';
import { newState } from '../campaign/state.ts';
import { readTextMap } from '../formats/text-map.ts';
import { withoutHooks } from '../odds/subject.ts';
import { levelsOf } from '../rules/levels.ts';
import { fleeCommand } from './flight.ts';
import { riskMap } from './risk-map.ts';
import { findRoutes } from './route.ts';
import { oddsOfPath } from './walk.ts';
import { damageText } from './wording.ts';

for (const [id, toy] of Object.entries(toyRuleSets)) registerToy(id, toy);

/** Mara on the top left square of a drawn map, where `#` is rock and a digit is a level, with `a` for 10. */
function onMap(rules, rows, sheet = {}, options = {}) {
  const empty = newState({ rules, seed: 1, ...options });
  const paint = rows.flatMap((row, y) =>
    [...row].flatMap((sign, x) => {
      const level = levelsOf(empty.rules)[parseInt(sign, 11)];
      return level ? [{ do: 'paint', level: level.name, rects: [{ x, y, width: 1, height: 1 }] }] : [];
    }),
  );
  return [
    { do: 'add', characters: [{ name: 'Mara', hp: 40, speed: 1, ...sheet }] },
    { do: 'add-map', name: 'Mine', map: readTextMap(rows.join('\n').replace(/\w/g, '.')) },
    { do: 'place', who: 'Mara', at: { x: 0, y: 0 } },
    ...paint,
  ].reduce((state, step) => execute(state, step).state, empty);
}

const levelsOn = ({ rounds }) => rounds.map(({ level }) => level);

test('a game that takes no HP is still routed round its worst levels, of ten', () => {
  const state = onMap('pool', ['.aaa.', '.###.', '..1..']);
  const { safest, shortest, recommended } = findRoutes(state, 'Mara', { to: { x: 4, y: 0 } });
  expect(levelsOn(shortest)).toEqual([10, 10, 10, 0]);
  expect(levelsOn(safest).filter(Boolean)).toEqual([1]);
  expect([safest.standing, safest.expectedDamage, recommended]).toEqual([1, 0, 'safest']);
  expect(shortest.standing).toBeLessThan(0.2);
});

test('damage that builds up is counted, so the way steps aside to let it start over', () => {
  const id = registerToy('building', {
    body: { run: { type: 'number', default: 0 } },
    round(body, { level }, turn) {
      body.run = level > 0 ? body.run + 1 : 0;
      if (level > 0) turn.harm('radiation', body.run);
    },
  });
  const state = onMap(id, ['.111111.', '###.####']);
  const { safest, shortest } = findRoutes(state, 'Mara', { to: { x: 7, y: 0 } });
  expect(shortest.rounds.map(({ expectedDamage }) => expectedDamage)).toEqual([1, 2, 3, 4, 5, 6, 0]);
  expect(safest.rounds.map(({ expectedDamage }) => expectedDamage)).toEqual([1, 2, 0, 1, 2, 3, 0]);
});

test('the risk map, a path and flight follow a new game’s rules', () => {
  const state = onMap('coin', ['1111.']);
  expect([...riskMap(state, 'Mara').risks]).toEqual(
    [7 / 8, 3 / 4, 1 / 2, 0, 0].map((risk) => expect.closeTo(risk, 15)),
  );
  const path = [0, 1, 2].map((x) => ({ x, y: 0 }));
  expect(oddsOfPath(state, 'Mara', path).dead).toBeCloseTo(3 / 4, 15);
  expect(fleeCommand(state).steps[0]).toMatchObject({ do: 'move', path: path.slice(0, 2) });
});

const rounded = (answer) =>
  JSON.stringify(answer, (_, value) => (value?.toFixed ? value.toFixed(10) : value));
const walker = { hp: 90, speed: 2, bodilyDefense: 22, attributes: { physique: 6, dexterity: 9 } };

test.each([
  ['under', walker, { escalation: 'perLevel' }],
  ['under', walker, { escalation: 'anyLevel' }],
  ['labyrinth-lord', { hp: 20, speed: 2, save: 8 }, { symptoms: false }],
])('%s has the same routes, risk map and flight without its hooks', (rules, sheet, rulings) => {
  const started = onMap(rules, ['1222221.', '1#####1#', '11.1111#'], sheet, { rulings });
  const state = execute(started, { do: 'wait', for: '1 round' }).state;
  const answers = (from) => [
    findRoutes(from, 'Mara', { to: { x: 7, y: 0 } }),
    riskMap(from, 'Mara'),
    fleeCommand(from),
  ];
  const withHooks = answers(state);
  expect(withHooks[0].same).toBe(false);
  expect(rounded(answers(withoutHooks(state)))).toBe(rounded(withHooks));
});

test('expected damage counts what only an unlikely roll sets off', () => {
  const id = registerToy('unlucky', {
    body: { wounds: { type: 'number', default: 0 } },
    round(body, { level }, turn) {
      if (level === 0) return;
      if (body.wounds > 0) turn.harm('radiation', 9);
      else if (turn.check('luck', { dice: '1d3', least: 3 })) body.wounds = 1;
    },
  });
  const { shortest } = findRoutes(onMap(id, ['.111.']), 'Mara', { to: { x: 4, y: 0 } });
  // One in three is wounded by the second round, and five in nine by the third.
  expect(shortest.rounds.map(({ expectedDamage }) => expectedDamage)).toEqual(
    [0, 3, 5, 0].map((damage) => expect.closeTo(damage, 12)),
  );
});

test('rules that may roll without end have routes, flight and a risk map, as estimates', () => {
  const id = registerToy('exploding', {
    levels: ['Warm', 'Hot'],
    rolls: { damage: { label: 'Damage' } },
    round(_, { level }, turn) {
      if (level === 0) return;
      do turn.harm('radiation', 10 * level);
      while (turn.check('damage', { dice: '1d2', least: 2 }));
    },
  });
  const state = onMap(id, ['.2.', '.1.'], { hp: 30 }, { rulings: { diagonals: 'double' } });
  const { safest, shortest } = findRoutes(state, 'Mara', { to: { x: 2, y: 0 } });
  expect([safest, shortest].map(levelsOn)).toEqual([
    [0, 1, 0, 0],
    [2, 0],
  ]);
  expect(Math.abs(safest.dead - 1 / 4)).toBeLessThan(2 * safest.margin);
  expect(damageText(safest.expectedDamage, safest)).toMatch(/^about (19|20|21)$/);

  const inside = onMap(id, ['11.'], { hp: 30 });
  const { risks, margin } = riskMap(inside, 'Mara');
  expect(Math.abs(risks[0] - 1 / 4)).toBeLessThan(2 * margin);
  expect(risks[2]).toBe(0);
  expect(fleeCommand(inside).steps[0].do).toBe('move');
});
