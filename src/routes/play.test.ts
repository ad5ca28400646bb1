import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { after } from '../../tests/support/arbitraries.ts';
import { play } from '../../tests/support/stories.ts';
import { execute } from '../campaign/execute.ts';
import { ExposureReader } from '../campaign/exposure.ts';
import { newCampaign } from '../campaign/journal/campaign.ts';
import { canCarryOn, entryTitle } from '../campaign/journal/long-wait.ts';
import { newState } from '../campaign/state.ts';
import { sentence } from '../campaign/wording/events.ts';
import { readCampaign, writeCampaign } from '../formats/campaign-file.ts';
import { readTextMap } from '../formats/text-map.ts';
import { blankMap } from '../map/game-map.ts';
import { sidesOf } from '../map/segment.ts';
import { oddsAfter } from '../odds/plan-odds.ts';
import { fleeCommand } from './flight.ts';
import { gearEnds, risksToOthers } from './others.ts';
import { outingOf } from './outing.ts';
import { riskMap } from './risk-map.ts';
import { findRoutes } from './route.ts';
import { oddsOfPath, walkCommand } from './walk.ts';
import { gearWarningOf, notesOn, warningOf } from './wording.ts';

const STURDY = { hp: 9000, bodilyDefense: 15, attributes: { physique: 300, dexterity: 300 } };
const at = (x, y = 0) => ({ x, y });
const along = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => at(from + step));
const paint = (level, x, width) => ({ do: 'paint', level, rects: [{ x, y: 0, width, height: 1 }] });
const joins = (name, square, sheet = {}) => [
  { do: 'add', characters: [{ name, ...STURDY, ...sheet }] },
  { do: 'place', who: name, at: square },
];
const onMap = (map, square, ...steps) =>
  after(
    newState({ rules: 'under', seed: 1 }),
    { do: 'add-map', name: 'Mine', map },
    ...joins('Mara', square),
    ...steps,
  );
const levelsOn = ({ rounds }) => rounds.map(({ level }) => level);
const attacksIn = ({ events }, who = 'Mara') =>
  events.filter(({ type, name }) => type === 'attack' && name === who).map(({ level }) => level);
const wallsAlong = (lines) => lines.map((line) => ({ line, kind: 'wall', blocks: true }));

describe('movement that is spent', () => {
  const start = onMap(blankMap(30, 1), at(0), paint('high', 0, 10));
  const moved = (squares) => after(start, { do: 'move', who: 'Mara', path: along(0, squares) });

  test('is not had again on a way out, in flight or on a path', () => {
    const { safest } = findRoutes(moved(6), 'Mara');
    expect(safest.rounds.map(({ path }) => path.length - 1)).toEqual([0, 4]);
    expect(attacksIn(execute(moved(6), walkCommand('Mara', safest)))).toEqual([3]);
    expect(after(moved(2), fleeCommand(moved(2))).creatures[0].token.x).toBe(6);
    expect(levelsOn(oddsOfPath(moved(5), 'Mara', along(5, 10)))).toEqual([3, 0]);
  });

  test('comes back with the next round', () => {
    expect(levelsOn(findRoutes(after(moved(6), { do: 'wait', for: '1 round' }), 'Mara').safest)).toEqual([0]);
  });
});

describe('doors', () => {
  const door = (x, secret = false) => ({ line: [x, 0, x, 1], open: false, secret });
  const source = { do: 'add-source', level: 'low', band: 12, at: at(0) };
  const behind = (...doors) => onMap({ ...blankMap(30, 1), doors }, at(1), source);

  test('are opened on the way, with what pours through counted', () => {
    const state = behind(door(4), door(20));
    const { safest } = findRoutes(state, 'Mara');
    expect([levelsOn(safest), notesOn(safest)]).toEqual([[1, 0], ['Opens the door at 4,0.']]);
    const played = execute(state, walkCommand('Mara', safest));
    expect(played.state.scenes[0].map.doors.map(({ open }) => open)).toEqual([true, false]);
    expect([played.state.creatures[0].token.x, attacksIn(played)]).toEqual([13, [1]]);
    expect(after(state, fleeCommand(state)).creatures[0].token.x).toBe(7);
  });

  test('stay shut if they are secret, or the GM says so', () => {
    expect(() => findRoutes(behind(door(4, true)), 'Mara')).toThrow('except through a secret door');
    expect(findRoutes(behind(door(4, true)), 'Mara', { opens: 'all' }).safest.rounds[0].opens).toHaveLength(
      1,
    );
    expect(() => findRoutes(behind(door(4)), 'Mara', { opens: 'none' })).toThrow(
      'except through a shut door',
    );
  });

  test('are left shut where a short cut would let the radiation out', () => {
    const map = readTextMap(['##.####', '.+.+...', '.#####.', '.......'].join('\n'));
    const state = onMap(map, at(0, 1), { do: 'add-source', level: 'high', band: 2, at: at(2, 0) });
    const { safest, shortest } = findRoutes(state, 'Mara', { to: at(6, 1) });
    expect([notesOn(shortest), levelsOn(shortest)]).toEqual([['Opens the doors at 1,1 and 3,1.'], [3]]);
    expect([notesOn(safest), levelsOn(safest)]).toEqual([[], [0, 0]]);
  });

  test('a large creature opens both of a double door', () => {
    const doors = [0, 1].map((y) => ({ line: [4, y, 4, y + 1], open: false, secret: false }));
    const state = onMap({ ...blankMap(9, 2), doors }, at(0), { do: 'set', who: 'Mara', to: { size: 2 } });
    const { safest } = findRoutes(state, 'Mara', { to: at(6) });
    expect(after(state, walkCommand('Mara', safest)).creatures[0].token.x).toBe(6);
  });

  test('stay open for a party’s way back, which goes at the speed of the slowest', () => {
    const state = onMap(
      { ...blankMap(30, 1), doors: [door(4)] },
      at(15),
      source,
      ...joins('Tam', at(20), { speed: 5 }),
    );
    const { members, doors } = outingOf(state, ['Mara', 'Tam'], { to: at(1) });
    const levels = (grounds) => grounds.map(({ here, crossed }) => Math.max(here, crossed));
    expect(doors).toHaveLength(1);
    for (const { there, stay, back } of members)
      expect([levels(there), stay.here, levels(back)]).toEqual([[0, 0, 1], 1, [1, 1, 0]]);
  });
});

describe('flight from a nuke', () => {
  const nuke = (square, more = {}) => ({
    do: 'blast',
    at: square,
    radius: 0,
    bludgeoning: '1',
    fire: '1',
    ...more,
  });
  const flee = (state) => execute(state, fleeCommand(state));
  const isClear = (state) => new ExposureReader(state).felt(state.creatures[0]) === 0;
  const roundsToClear = (state) => (isClear(state) ? 0 : 1 + roundsToClear(flee(state).state));
  const said = (state) =>
    flee(state)
      .events.filter(({ type }) => type === 'no-way-out')
      .map(sentence);

  test('goes outward and past the edge, and not through the blast to clear ground beyond it', () => {
    const state = onMap(blankMap(561, 561), at(520, 280), nuke(at(285, 280)));
    expect(flee(state).state.creatures[0].token).toMatchObject(at(526, 280));
    expect(roundsToClear(state)).toBe(8);
    const { safest } = findRoutes(state, 'Mara');
    const played = execute(state, walkCommand('Mara', safest));
    expect([levelsOn(safest), attacksIn(played).length]).toEqual([[1, 1, 1, 1, 1, 1, 1, 0], 7]);
    expect(played.state.creatures[0]).toMatchObject({ token: null, fallout: [{ distance: 283, band: 70 }] });
  });

  test('from dead centre takes the fallen along, at no more than full speed', () => {
    const state = onMap(
      blankMap(21, 21),
      at(10, 10),
      ...joins('Tam', at(0)),
      { do: 'carry', who: 'Tam', by: 'Mara' },
      nuke(at(10, 10), { band: 6 }),
    );
    expect(roundsToClear(state)).toBe(5);
    const gone = flee(flee(state).state).state;
    expect(gone.creatures.map(({ fallout }) => fallout[0].distance)).toEqual([12, 12]);
  });

  test('has its risk on the risk map', () => {
    const frail = { do: 'set', who: 'Mara', to: { hp: 30 } };
    const state = onMap(
      blankMap(21, 21),
      at(14, 10),
      nuke(at(0, 10), { band: 8 }),
      { do: 'wait', for: '1 round' },
      frail,
    );
    const { collapsed } = findRoutes(state, 'Mara').safest;
    expect(Math.min(collapsed, 1 - collapsed)).toBeGreaterThan(0.1);
    expect(riskMap(state, 'Mara').risks[10 * 21 + 14]).toBeCloseTo(collapsed, 9);
  });

  test('says who is sealed in, buried or unable to run', () => {
    const sealed = { ...blankMap(9, 9), walls: wallsAlong(sidesOf(0, 0, 9, 9)) };
    expect(said(onMap(sealed, at(1, 1), nuke(at(4, 4))))).toEqual(['Mara has no way out.']);
    const caveIn = { do: 'rock', solid: true, rects: [{ x: 0, y: 0, width: 3, height: 3 }] };
    const buried = onMap(blankMap(9, 9), at(1, 1), ...joins('Tam', at(5, 5), { speed: 0 }), nuke(at(4, 4)));
    expect(said(after(buried, caveIn))).toEqual([
      'Mara has no way out.',
      'Tam cannot run, and nobody is carrying them.',
    ]);
  });
});

test.each([
  ['the walker in radiation', 'Mara', 2, 'Stops after 2 rounds, when Mara’s Charm runs out.'],
  ['the walker in the clear', 'Mara', 1, undefined],
  ['the walker as they arrive', 'Mara', 3, undefined],
  ['someone else in radiation', 'Tam', 1, 'Stops after 1 round, when Tam’s Charm runs out.'],
])('a route stops for gear that runs out just as it warns: %s', (_, who, lasts, warning) => {
  const state = after(
    onMap(blankMap(30, 1), at(0), paint('low', 8, 22), ...joins('Tam', at(29), { hp: 900 })),
    { do: 'wear', who, item: { name: 'Charm', bonus: 1, lasts: `${lasts} rounds` } },
  );
  const { shortest } = findRoutes(state, 'Mara', { to: at(18) });
  expect(gearWarningOf(gearEnds(state, ['Mara'], shortest), shortest, state.rules)).toBe(warning);
  expect(after(state, walkCommand('Mara', shortest)).clock).toBe(6 * (warning ? lasts : 3));
});

describe('a route on which someone else falls', () => {
  const frail = { hp: 900, bodilyDefense: 1, attributes: { physique: 1, dexterity: 9 } };
  const state = onMap(blankMap(30, 1), at(0), paint('moderate', 29, 1), ...joins('Tam', at(29), frail));
  const { safest } = findRoutes(state, 'Mara', { to: at(18) });
  const stopped = play(newCampaign(state), walkCommand('Mara', safest, 'Mara sets out'));
  const titleOf = ({ timeline }) => entryTitle(timeline.top, state.rules);

  test('is warned of', () => {
    expect(warningOf(risksToOthers(state, ['Mara'], safest))).toBe(
      'May stop early: Tam 100% to fall before it ends.',
    );
  });

  test('is logged as stopped, and can be carried on', () => {
    expect([titleOf(stopped), stopped.state.creatures[0].token.x]).toEqual([
      'Mara sets out: stopped with 2 rounds to go',
      6,
    ]);
    const reopened = readCampaign(writeCampaign(stopped)).campaign;
    expect(canCarryOn(reopened.timeline, reopened.state)).toBe(true);
    const finished = play(reopened, { type: 'carry-on' });
    expect([titleOf(finished), finished.state.creatures[0].token.x]).toEqual([
      'Mara sets out, carried on',
      18,
    ]);
  });

  test('cannot be carried on once the walker has left it', () => {
    const strayed = play(stopped, { do: 'move', who: 'Mara', path: along(6, 7) });
    expect(canCarryOn(strayed.timeline, strayed.state)).toBe(false);
  });
});

test('a way with movement to spare does not overshoot and turn back', () => {
  const map = readTextMap(readFileSync('examples/mine.txt', 'utf8'));
  const state = onMap(map, at(14, 3), { do: 'add-source', level: 'high', band: 2, at: at(14, 2) });
  const { safest } = findRoutes(state, 'Mara', { to: at(1, 1) });
  const squares = safest.rounds.flatMap(({ path }) => path.slice(1));
  const isBeside = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) <= 1;
  expect(
    squares.filter((square, nth) => squares.slice(nth + 3).some((later) => isBeside(square, later))),
  ).toEqual([]);
});

test('a source that the walker carries is counted for the one they carry', () => {
  const state = onMap(
    blankMap(30, 1),
    at(0),
    ...joins('Tam', at(1), { hp: 20 }),
    { do: 'carry', who: 'Tam', by: 'Mara' },
    { do: 'add-source', level: 'low', band: 1, carrier: 'Mara' },
  );
  const walk = oddsOfPath(state, 'Mara', along(0, 24));
  const [staying] = oddsAfter(state, [{ do: 'wait', for: '4 rounds' }], 'Tam');
  expect(staying.collapsed).toBeGreaterThan(0.01);
  expect(risksToOthers(state, ['Mara'], walk)[0].chance).toBeCloseTo(staying.collapsed, 9);
});

describe('the risk to others follows the walk', () => {
  const FRAIL = { hp: 1, bodilyDefense: 1 };
  const overland = { do: 'edit-map', pace: '1 hour', scale: { length: 1, unit: 'miles' } };
  const warned = (state, options?) => {
    const { shortest } = findRoutes(state, 'Mara', options);
    return risksToOthers(state, ['Mara'], shortest).map(({ name, chance }) => [name, chance]);
  };

  test('a door counts only from the round in which it opens', () => {
    const state = onMap(
      readTextMap(`${'.'.repeat(12)}+..`),
      at(0),
      { do: 'add-source', level: 'low', band: 5, at: at(14) },
      ...joins('Tam', at(11), { hp: 1, bodilyDefense: 13 }),
    );
    expect(warned(state, { to: at(13), speed: 7 })).toEqual([['Tam', 0.5]]);
  });

  test('a carried source reaches those whom it is brought to', () => {
    const lamp = { do: 'add-source', level: 'low', band: 1, carrier: 'Mara' };
    const state = onMap(blankMap(9, 1), at(0), lamp, ...joins('Tam', at(7), FRAIL));
    expect(warned(state, { to: at(6) })).toEqual([['Tam', 1]]);
  });

  test('a load that is carried past the edge is clear of the fallout there', () => {
    const state = onMap(
      blankMap(5, 5),
      at(4, 2),
      { do: 'blast', at: at(0, 2), radius: 1, band: 1 },
      { do: 'wait', for: '1 round' },
      ...joins('Tam', at(4, 3), FRAIL),
      { do: 'carry', who: 'Tam', by: 'Mara' },
    );
    expect(warned(state)).toEqual([]);
  });

  test('the fallen whom a march takes up go through what it does', () => {
    const fallen = [{ do: 'rules', rulings: { downAt: 1 } }, ...joins('Tam', at(0), FRAIL)];
    const state = onMap(blankMap(4, 1), at(0), overland, paint('low', 1, 3), ...fallen);
    expect(warned(state, { to: at(3) })).toEqual([['Tam', 1]]);
  });

  test('and a march leaves room for its largest', () => {
    const map = readTextMap(['.......', '...#...', '...#...', '.......', '.......'].join('\n'));
    const state = onMap(map, at(0), overland, ...joins('Ox', at(0), { size: 2 }));
    const { shortest } = findRoutes(state, 'Mara', { to: at(5) });
    const { creatures } = after(state, walkCommand(['Mara', 'Ox'], shortest));
    expect(creatures.map(({ token }) => token)).toMatchObject([at(5), at(5)]);
  });
});

test('the safest way waits in mild radiation for a dawn that will get the walker through', () => {
  const state = after(
    newState({ rules: 'starfinder', seed: 1 }),
    { do: 'wait', for: `${86_400 - 24} seconds` },
    { do: 'add', characters: [{ name: 'Mara', hp: 16, fortitude: 30, level: 7 }] },
    { do: 'add-map', name: 'Mine', map: blankMap(2, 1) },
    paint('low', 0, 1),
    paint('severe', 1, 1),
    { do: 'place', who: 'Mara', at: at(0) },
  );
  const { safest } = findRoutes(state, 'Mara', { to: at(1) });
  expect(levelsOn(safest)).toEqual([1, 1, 1, 4]);
});
