import { expect, test } from 'vitest';
import { after, sheet } from '../../../tests/support/arbitraries.ts';
import { readTextMap } from '../../formats/text-map.ts';
import { execute } from '../execute.ts';
import { newState } from '../state.ts';

const ROUND = { do: 'wait', for: '1 round' };

function hall(rows, ...commands) {
  return after(
    newState({ rules: 'under', seed: 1 }),
    { do: 'add', characters: [sheet('under', 'Ada', { hp: 900 }), sheet('under', 'Bo', { hp: 900 })] },
    { do: 'add-map', name: 'Hall', map: readTextMap(rows.join('\n')) },
    ...commands,
  );
}

const LINE = ['.'.repeat(13)];
const at = (x, y = 0) => ({ x, y });
const place = (who, x, y) => ({ do: 'place', who, at: at(x, y) });
const source = (x, level = 'moderate', more = {}) => ({
  do: 'add-source',
  at: at(x),
  level,
  band: 1,
  ...more,
});
const walk = (who, from, to) => ({
  do: 'move',
  who,
  path: Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => at(from + step * Math.sign(to - from))),
});
const attacks = (state) =>
  execute(state, ROUND).events.flatMap(({ type, name, level }) =>
    type === 'attack' ? [`${name} ${level}`] : [],
  );

test('a dash across a band is one attack at its level, in one move or square by square', () => {
  const start = hall(LINE, place('Ada', 0), source(6));
  const steps = Array.from({ length: 12 }, (_, x) => walk('Ada', x, x + 1));
  expect(attacks(after(start, walk('Ada', 0, 12)))).toEqual(['Ada 2']);
  expect(attacks(after(start, ...steps))).toEqual(['Ada 2']);
  expect(attacks(after(start, walk('Ada', 0, 12), ROUND))).toEqual([]);
});

test('walking straight out, and being placed across, cost nothing', () => {
  const start = hall(LINE, place('Ada', 6), source(6), ROUND);
  expect(attacks(after(start, walk('Ada', 6, 12)))).toEqual([]);
  expect(attacks(after(start, place('Ada', 0), place('Ada', 6), place('Ada', 12)))).toEqual([]);
});

test('a source put down on a standing party attacks at the end of the round, and is no step up', () => {
  const start = hall(LINE, place('Ada', 5), place('Bo', 6), source(6));
  expect(attacks(start)).toEqual(['Ada 2', 'Bo 2']);
  expect(attacks(after(start, walk('Ada', 5, 0)))).toEqual(['Bo 2']);
});

test('the stronger of two sources holds, in either order, with one attack', () => {
  const [weak, strong] = [source(5, 'low'), source(6, 'high')];
  expect(attacks(hall(LINE, place('Ada', 5), weak, strong))).toEqual(['Ada 3']);
  expect(attacks(hall(LINE, place('Ada', 5), strong, weak))).toEqual(['Ada 3']);
});

test('an opened door is a step up, even if it is shut again', () => {
  const door = (open) => ({ do: 'set-door', door: 0, open });
  const start = hall(['..+..'], place('Ada', 1), source(3, 'high'));
  expect(attacks(start)).toEqual([]);
  expect(attacks(after(start, door(true), door(false)))).toEqual(['Ada 2']);
});

test('a carried source is a step up for those that it passes', () => {
  const start = hall(LINE, place('Ada', 0), place('Bo', 6), {
    do: 'add-source',
    carrier: 'Ada',
    level: 'low',
    band: 1,
  });
  expect(attacks(after(start, walk('Ada', 0, 12)))).toEqual(['Ada 1', 'Bo 1']);
});

test('a source that is off does nothing, and one that ignores walls does', () => {
  expect(attacks(hall(LINE, place('Ada', 6), source(6, 'low', { on: false })))).toEqual([]);
  expect(attacks(hall(['.#.'], place('Ada', 0), source(2, 'moderate', { ignoresWalls: true })))).toEqual([
    'Ada 1',
  ]);
});

test('a 3 x 3 creature with one square in the field is exposed', () => {
  const corner = { do: 'paint', rects: [{ x: 2, y: 2, width: 1, height: 1 }], level: 'high' };
  const rows = ['.....', '.....', '.....'];
  expect(attacks(hall(rows, { do: 'set', who: 'Ada', to: { size: 3 } }, place('Ada', 0), corner))).toEqual([
    'Ada 3',
  ]);
});

test('the fallen go where their carrier goes, and stop draining once clear', () => {
  const fallen = hall(LINE, place('Ada', 6), place('Bo', 5), source(6), {
    do: 'set',
    who: 'Ada',
    to: { lost: { physique: 4 }, draining: true },
  });
  const rescued = after(fallen, { do: 'carry', who: 'Ada', by: 'Bo' }, walk('Bo', 5, 0), ROUND);
  expect(rescued.creatures[0]).toMatchObject({ token: { x: 0 }, draining: false, hp: 900 });
});

test('a blast on a map passes walls, its fallout does not, and it is a step up', () => {
  const start = hall(['......#..'], place('Ada', 2), place('Bo', 8));
  const blasted = after(start, { do: 'blast', at: at(0), radius: 8, band: 1, bludgeoning: '5', fire: '7' });
  expect(blasted.creatures.map(({ hp }) => hp)).toEqual([888, 888]);
  expect(attacks(after(blasted, walk('Ada', 2, 5)))).toEqual(['Ada 3']);
});

test('with no map, each flees at their own speed', () => {
  const fled = hall(
    LINE,
    { do: 'set', who: 'Bo', to: { speed: 12 } },
    { do: 'blast', distances: { Ada: 270, Bo: 270 } },
    ROUND,
    { do: 'flee' },
  );
  expect(fled.creatures.map(({ fallout }) => fallout[0].distance)).toEqual([276, 282]);
  expect(attacks(fled)).toEqual(['Ada 1']);
});

test('under half immunity, fallout alone attacks the immune, for half damage', () => {
  const immune = hall(
    LINE,
    { do: 'rules', rulings: { falloutImmunity: 'half' } },
    { do: 'set', who: 'Ada', to: { immune: ['radiation'] } },
    { do: 'expose', who: 'Ada', level: 'severe' },
  );
  expect(attacks(immune)).toEqual([]);
  const round = { ...ROUND, rolls: { Ada: { attack: [20], damage: [9] } } };
  expect(after(immune, { do: 'blast', distances: { Ada: 250 } }, round).creatures[0].hp).toBe(896);
});

test('the party keeps its state through a change of map', () => {
  const hurt = hall(LINE, place('Ada', 6), source(6, 'severe'), ROUND);
  const moved = after(
    hurt,
    { do: 'add-map', name: 'Next', map: readTextMap('...') },
    { do: 'remove-map', map: 'Hall' },
  );
  expect(moved.creatures[0]).toEqual({ ...hurt.creatures[0], token: null });
  expect(moved.creatures[0].hp).toBeLessThan(900);
});

test.each([
  [walk('Ada', 0, 4), 'Ada'],
  [source(9), 'off the map'],
  [{ do: 'damage', who: 'Adda', hp: 1 }, 'Did you mean "Ada"?'],
  [{ do: 'cast', who: 'Ada', spell: 'restoration' }, 'other rules: Labyrinth Lord'],
  [{ do: 'set', who: ['Bo', 'Ada'], to: { name: 'Cy' } }, 'already a character called "Cy"'],
])('a refused command changes nothing: %j', (command, cause) => {
  const start = hall(['..#..'], place('Ada', 0));
  const before = structuredClone(start);
  expect(() => execute(start, command)).toThrow(cause);
  expect(start).toEqual(before);
});
