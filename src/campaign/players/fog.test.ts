import { describe, expect, test } from 'vitest';
import { sheet } from '../../../tests/support/arbitraries.ts';
import { drawnMap } from '../../../tests/support/drawn-maps.ts';
import { doing, played, savedStepByStep } from '../../../tests/support/moves.ts';
import { CELLS, hasCell, unpackArea } from '../../map/area.ts';
import { valueAt } from '../../map/layer.ts';
import { newCampaign } from '../journal/campaign.ts';
import { readSave } from '../save/read-save.ts';
import { newState } from '../state.ts';
import { boardOf } from './board.ts';
import { stateForHandouts } from './secret-stops.ts';
import { viewOf } from './view.ts';

const at = (x, y = 0) => ({ x, y });
const box = (x, y, width = 1, height = 1) => [{ x, y, width, height }];
const set = (who, to) => ({ do: 'set', who, to });
const place = (who, x, y) => ({ do: 'place', who, at: at(x, y) });
const walk = (who, ...steps) => ({ do: 'move', who, path: steps.map((step) => at(...step)) });
const door = (open) => ({ do: 'set-door', door: 0, open });
const blank = (isBlank) => ({ type: 'prefer', preferences: { blank: isBlank } });
const intents = (list) => list.flat().map((each) => (each.do ? doing(each) : each));
const then = (campaign, ...list) => played(campaign, ...intents(list));
const sent = (campaign) => JSON.stringify(viewOf(campaign));
const lines = (campaign, who) => viewOf(campaign, who).log.map(({ text }) => text);
const tokens = (campaign, who) => viewOf(campaign, who).board.tokens.map(({ name }) => name);
const monster = (name, x, y) => ({
  do: 'sequence',
  title: 'Add a monster',
  steps: [{ do: 'add', characters: [sheet('under', name)] }, set(name, { npc: true }), place(name, x, y)],
});

/** The players' map: `o` in sight, `.` remembered, `#` rock, `+` and `'` doors, and a space for the unknown. */
function seen(campaign) {
  const { map, fog } = viewOf(campaign).board;
  const [known, inSight] = [fog.known, fog.inSight].map(unpackArea);
  const markAt = (x, y) => {
    const found = map.doors.find(({ square }) => square.x === x && square.y === y);
    const has = (area) => hasCell(area, (x + 0.5) * CELLS, (y + 0.5) * CELLS);
    if (found) return found.open ? "'" : '+';
    return valueAt(map.rock, x, y) ? '#' : has(inSight) ? 'o' : has(known) ? '.' : ' ';
  };
  return Array.from({ length: map.height }, (_, y) =>
    Array.from({ length: map.width }, (_, x) => markAt(x, y))
      .join('')
      .trimEnd(),
  );
}

const CRYPT = drawnMap('...#.....', '...+.....', '...#####.', '...#.....');
const empty = then(newCampaign(newState({ rules: 'under', seed: 1 })), {
  do: 'add',
  characters: ['Ada', 'Bo'].map((name) => sheet('under', name)),
});
const prepared = then(empty, { do: 'add-map', name: 'Crypt', map: CRYPT });
const entered = then(prepared, place('Ada', 2, 1));
const FIRST_ROOM = ['ooo#', 'ooo+', 'ooo#', 'ooo#'];

describe('the party', () => {
  test('sees its own room, and through a door only while it is open', () => {
    expect(seen(entered)).toEqual(FIRST_ROOM);
    const lurking = then(entered, monster('Ghoul', 7, 1));
    expect(sent(lurking)).toBe(sent(entered));
    const opened = then(lurking, door(true));
    expect([seen(opened)[1], tokens(opened)]).toEqual(["ooo'ooooo", ['Ada', 'Ghoul']]);
    const shut = then(opened, door(false));
    expect([seen(shut)[1], tokens(shut)]).toEqual(['ooo+.....', ['Ada']]);
  });

  test('sees an open door go, though that changes nothing else in sight', () => {
    expect(seen(then(entered, door(true), { do: 'remove-door', door: 0 }))[1]).toBe('ooooooooo');
  });

  test('remembers ground as it was when last seen', () => {
    const shut = then(entered, door(true), door(false));
    const cavedIn = then(shut, { do: 'rock', rects: box(6, 1), solid: true });
    expect(sent(cavedIn)).toBe(sent(shut));
    expect(seen(then(cavedIn, door(true)))[1]).toBe("ooo'oo#..");
  });

  test('sees all along a move, but no creature that it has left behind', () => {
    const ready = then(prepared, door(true), monster('Ghoul', 8, 1), place('Ada', 2, 0));
    const passed = then(ready, walk('Ada', [2, 0], [2, 1], [2, 2], [2, 3]));
    expect([seen(ready)[1], seen(passed)[1], tokens(passed)]).toEqual(["ooo'", "ooo'.....", ['Ada']]);
  });

  test('sees only as far as the sight range, and nothing with its eyes shut', () => {
    const dark = then(prepared, { do: 'edit-map', sightRange: 2 }, door(true), place('Ada', 2, 1));
    expect(seen(dark)[1]).toBe("ooo'o");
    expect(seen(then(entered, set('Ada', { hp: 0 }), door(true)))[1]).toBe('...+');
    const away = then(entered, set('Ada', { away: true }), door(true));
    expect(viewOf(away).board).toBeNull();
    expect(seen(then(away, door(false), set('Ada', { away: false })))).toEqual(FIRST_ROOM);
  });

  test('is shown, each on their own phone, the map that they are on', () => {
    const cellar = { do: 'add-map', name: 'Cellar', map: drawnMap('..') };
    const split = then(entered, cellar, place('Bo', 0, 0), monster('Rat', 1, 0), set('Rat', { hp: 0 }));
    const [ada, bo] = split.state.creatures.map(({ id }) => id);
    const slain = then(split, { do: 'damage', who: 'Rat', hp: 999 });
    expect([tokens(slain, ada), tokens(slain, bo)]).toEqual([['Ada'], ['Bo', 'Rat']]);
    expect([lines(slain, ada), lines(slain, bo)[0]]).toEqual([[], expect.stringContaining('Rat')]);
  });

  test('sees its room at once in a campaign from before there was fog', () => {
    const scenes = entered.state.scenes.map(({ memory: _, ...scene }) => scene);
    const old = newCampaign({ ...entered.state, scenes });
    expect(seen(old)).toEqual(FIRST_ROOM);
    expect(seen(then(old, place('Ada', 8, 3)))[0]).toMatch(/^\.\.\.#/);
  });
});

describe('a secret door', () => {
  const secret = then(prepared, { do: 'set-door', door: 0, secret: true }, door(true), place('Ada', 2, 1));
  const stepIn = walk('Ada', [2, 1], [3, 1]);

  test('is found by walking into it, but not by a monster, a body or a slip on blank screens', () => {
    expect([seen(secret)[1], seen(then(secret, stepIn))[1]]).toEqual(['ooo#', "ooo'ooooo"]);
    const others = [
      [monster('Ghoul', 4, 1), walk('Ghoul', [4, 1], [3, 1])],
      [set('Ada', { hp: 0 }), stepIn],
      [blank(true), stepIn],
    ];
    for (const steps of others) expect(then(secret, steps).state.scenes[0].map.doors[0].secret).toBe(true);
  });

  test('across a passage neither blinds one who stands at it, nor shows what is behind', () => {
    const doors = [{ line: [3, 1, 3, 2], open: false, secret: true }];
    const map = { ...drawnMap('######', '......', '######'), doors };
    const atTheEnd = then(
      empty,
      [{ do: 'add-map', name: 'Passage', map }, monster('Rat', 0, 1), monster('Ghoul', 4, 1)],
      [place('Ada', 1, 1), walk('Ada', [1, 1], [2, 1])],
    );
    expect([seen(atTheEnd)[1], tokens(atTheEnd)]).toEqual(['oo##', ['Ada', 'Rat']]);
    const through = then(atTheEnd, door(true), walk('Ada', [2, 1], [3, 1]));
    expect([viewOf(through).board.map.doors.length, tokens(through)]).toEqual([1, ['Ada', 'Rat', 'Ghoul']]);
  });
});

describe('the GM', () => {
  test('reveals squares, a room or everything, with no creature, and undo takes it back', () => {
    const lurking = then(entered, monster('Ghoul', 7, 1));
    expect(seen(then(lurking, { do: 'reveal', rects: box(7, 0, 99) }))[0]).toBe('ooo#   ..');
    const whole = ['ooo#.....', 'ooo+.....', 'ooo#####.', 'ooo#.....'];
    for (const how of [{ room: at(5) }, { all: true }]) {
      const revealed = then(lurking, { do: 'reveal', ...how });
      expect([seen(revealed), tokens(revealed)]).toEqual([whole, ['Ada']]);
      expect(sent(then(revealed, { type: 'undo' }))).toBe(sent(entered));
    }
  });

  test('hides ground that is in plain view, until it is revealed or walked into', () => {
    const hidden = then(entered, monster('Ghoul', 0, 3), { do: 'hide', rects: box(0, 3, 3) });
    expect([seen(hidden)[3], tokens(hidden)]).toEqual(['', ['Ada']]);
    expect(seen(then(hidden, walk('Ada', [2, 1], [2, 2])))[3]).toBe('');
    const arrivals = [walk('Ada', [2, 1], [2, 2], [2, 3]), place('Ada', 2, 3)];
    for (const lifting of [{ do: 'reveal', rects: box(0, 3, 3) }, ...arrivals])
      expect(seen(then(hidden, lifting))).toEqual(FIRST_ROOM);
  });

  test('makes the party forget a map, or switches its fog off', () => {
    expect(sent(then(entered, door(true), door(false), { do: 'hide', all: true }))).toBe(sent(entered));
    const outdoors = then(entered, monster('Ghoul', 7, 1), { do: 'edit-map', fog: false });
    expect([viewOf(outdoors).board.fog, tokens(outdoors)]).toEqual([null, ['Ada', 'Ghoul']]);
  });

  test('places the party with the screens blank, and a slip leaves no trace, even after a correction', () => {
    const slip = [blank(true), place('Ada', 8, 3), place('Ada', 2, 1)];
    expect(viewOf(then(prepared, slip))).toMatchObject({ blank: true, board: null, party: [], log: [] });
    const { bytes } = savedStepByStep(prepared, intents([slip, blank(false)]));
    const reopened = readSave(bytes).campaign;
    expect(sent(reopened)).toBe(sent(entered));
    const insert = { do: 'rock', rects: box(5, 0), solid: true };
    const corrected = then(reopened, { type: 'correct', index: 2, insert }, { type: 'apply' });
    expect([valueAt(corrected.state.scenes[0].map.rock, 5, 0), seen(corrected)]).toEqual([1, FIRST_ROOM]);
  });
});

describe('blank screens', () => {
  const [far, home] = [place('Ada', 8, 3), place('Ada', 2, 1)];
  const putRight = then(entered, blank(true), far, home, blank(false));

  test('keep a slip from a correction that is made in the middle of it', () => {
    const insert = { do: 'rock', rects: box(5, 0), solid: true };
    expect(seen(then(putRight, { type: 'correct', index: 4, insert }, { type: 'apply' }))).toEqual(
      FIRST_ROOM,
    );
  });

  test('come back when undo or redo reaches what was done behind them, in a reopened save too', () => {
    const undo = { type: 'undo' };
    expect(viewOf(putRight).blank).toBeUndefined();
    expect(viewOf(then(putRight, door(true), undo)).blank).toBeUndefined();
    expect(viewOf(then(putRight, undo, undo)).blank).toBe(true);
    expect(viewOf(then(putRight, undo, undo, undo, blank(false), { type: 'redo' })).blank).toBe(true);
    const { bytes } = savedStepByStep(entered, intents([blank(true), far, home, blank(false), undo, undo]));
    expect(viewOf(readSave(bytes).campaign).blank).toBe(true);
  });

  test('let the party remember what it saw between two blankings', () => {
    const twice = then(entered, blank(true), far, blank(false), blank(true), home, blank(false));
    expect(seen(twice)[3]).toBe('ooo#.....');
  });

  test('lift the GM’s cover from where the party has come, but not one put on since', () => {
    const cover = { do: 'hide', rects: box(4, 0, 5, 4) };
    expect(seen(then(entered, cover, blank(true), far, blank(false)))[3]).toBe('...#ooooo');
    expect(seen(then(entered, blank(true), far, cover, blank(false)))[3]).toBe('...#');
  });

  test('lift it as well after a hide elsewhere, and when they are shown with a preview open', () => {
    const arrived = then(entered, { do: 'hide', rects: box(4, 0, 5, 4) }, blank(true), far);
    expect(seen(then(arrived, { do: 'hide', rects: box(0, 0) }, blank(false)))[3]).toBe('...#ooooo');
    const preview = { type: 'command', command: { do: 'damage', who: 'Ada', hp: 1 }, preview: true };
    expect(seen(then(arrived, preview, blank(false)))[3]).toBe('...#ooooo');
  });

  test('can be shown without the loss of what could be redone', () => {
    const [undo, redo] = [{ type: 'undo' }, { type: 'redo' }];
    const later = then(putRight, door(true));
    expect(sent(then(later, undo, undo, blank(false), redo))).toBe(sent(later));
  });

  test('are remembered when they are shown after an undo, in a reopened save too', () => {
    const again = [blank(true), far, blank(false), { type: 'undo' }, blank(false)];
    const reopened = readSave(savedStepByStep(entered, intents(again)).bytes).campaign;
    expect(viewOf(reopened).blank).toBeUndefined();
    for (const shown of [then(entered, again), reopened])
      expect(seen(then(shown, blank(true), home, blank(false)))[3]).toBe('ooo#.....');
  });

  test('hide a previewed action only if they are blank when it is applied', () => {
    const burning = { do: 'paint', rects: box(0, 3), level: 'severe' };
    const doomed = then(entered, monster('Ghoul', 0, 3), set('Ghoul', { hp: 1 }), burning);
    const preview = { type: 'command', command: { do: 'wait', for: '1 round' }, preview: true };
    const apply = { type: 'apply' };
    expect(lines(then(doomed, blank(true), preview, blank(false), apply))).toContain('Ghoul dies.');
    expect(lines(then(doomed, preview, blank(true), apply, blank(false)))).not.toContain('Ghoul dies.');
  });

  test('keep a slip out of a handout', () => {
    const state = stateForHandouts(then(entered, blank(true), far));
    expect(boardOf(state, state.scenes[0])).toMatchObject({
      tokens: [],
      fog: { known: viewOf(entered).board.fog.known },
    });
  });
});

describe('players learn nothing of', () => {
  const lair = { do: 'add-map', name: 'Lair', map: drawnMap('....') };

  test('a nuke on a map that is being prepared', () => {
    const nuke = { do: 'blast', at: at(0), radius: 0 };
    expect(sent(then(entered, lair, nuke))).toBe(sent(entered));
    expect(lines(then(entered, nuke))).not.toEqual([]);
  });

  test('a nuke with no map that concerns none of them', () => {
    const lurking = then(empty, { do: 'add', characters: [sheet('under', 'Lich')], hidden: true });
    expect(sent(then(lurking, { do: 'blast', distances: { Lich: 3 } }))).toBe(sent(empty));
    expect(lines(then(lurking, { do: 'blast', distances: { Lich: 3, Bo: 900 } }))).not.toEqual([]);
  });

  test('a monster’s past, when it joins them', () => {
    const past = [monster('Lich', 0, 0), { do: 'damage', who: 'Lich', hp: 999 }];
    const rebirth = [set('Lich', { dead: false, hp: 150 }), set('Lich', { name: 'Hermit' })];
    const met = then(entered, lair, past, rebirth, { do: 'show-map', map: 'Crypt' }, place('Hermit', 0, 0));
    expect([tokens(met), lines(met)]).toEqual([['Ada', 'Hermit'], []]);
  });

  test('what a body that they left behind lies in', () => {
    const fallen = [place('Bo', 8, 3), set('Bo', { geiger: true }), { do: 'damage', who: 'Bo', hp: 999 }];
    const left = then(entered, { do: 'settings', fieldSeen: 'explored' }, fallen);
    expect(sent(then(left, { do: 'add-source', level: 'high', band: 1, at: at(7, 3) }))).toBe(sent(left));
  });

  test('a map that is being prepared, by their screen going back to their dead', () => {
    const cellar = { do: 'add-map', name: 'Cellar', map: drawnMap('..') };
    const onward = then(entered, { do: 'damage', who: 'Ada', hp: 999 }, cellar, place('Bo', 0, 0));
    expect(sent(then(onward, lair))).toBe(sent(onward));
  });

  test('a map where only their dead or absent are', () => {
    const cellar = { do: 'add-map', name: 'Cellar', map: drawnMap('..') };
    for (const gone of [{ do: 'damage', who: 'Ada', hp: 999 }, set('Ada', { away: true })]) {
      const onward = then(entered, gone, cellar, place('Bo', 0, 0));
      const nuked = then(onward, { do: 'show-map', map: 'Crypt' }, { do: 'blast', at: at(8), radius: 0 });
      for (const who of [undefined, onward.state.creatures[0].id])
        expect(viewOf(nuked, who)).toEqual(viewOf(onward, who));
    }
  });

  test('a map where one who is away has been put, even once the rest are dead', () => {
    const parked = then(entered, set('Bo', { away: true }), lair, place('Bo', 0, 0));
    expect(tokens(then(parked, { do: 'damage', who: 'Ada', hp: 999 }))).toEqual(['Ada']);
  });

  test('the ground that a captive is carried over', () => {
    const seized = then(
      entered,
      [{ do: 'settings', fieldSeen: 'explored' }, place('Bo', 4, 0), set('Bo', { hp: 0 })],
      [monster('Ghoul', 4, 1), { do: 'carry', who: 'Bo', by: 'Ghoul' }],
    );
    const taken = then(seized, walk('Ghoul', [4, 1], [5, 1], [6, 1]));
    expect(viewOf(taken).board.levels).toEqual(viewOf(then(seized, { type: 'undo' })).board.levels);
  });

  test('hidden ground, through a Geiger counter or "Hide all"', () => {
    const measuring = [{ do: 'settings', fieldSeen: 'explored' }, set('Ada', { geiger: true })];
    const hidden = then(entered, measuring, monster('Ghoul', 0, 3), { do: 'hide', rects: box(0, 2, 3, 2) });
    expect([1, 2].map((y) => valueAt(viewOf(hidden).board.levels, 2, y))).toEqual([1, 0]);
    expect(sent(then(hidden, { do: 'hide', all: true }))).toBe(sent(hidden));
  });

  test('hidden fallout that they flee off the map', () => {
    const open = { do: 'add-map', name: 'Plain', map: drawnMap('.........') };
    const nuked = then(empty, { do: 'settings', fieldSeen: 'all' }, open, place('Ada', 8, 0));
    const levelAfter = (hidden) =>
      viewOf(
        then(
          nuked,
          [
            { do: 'blast', at: at(0), radius: 0, band: 4 },
            { do: 'set-source', source: 'Fallout', hidden },
          ],
          { do: 'run-on', who: 'Ada', squares: 1 },
        ),
      ).party[0].level;
    expect([levelAfter(false), levelAfter(true)]).toEqual([2, 0]);
  });

  test('the moment of a secret, in a wait for something to happen or behind blank screens', () => {
    const lurker = { do: 'add-monster', sheet: { ...sheet('under', 'Lurker'), hp: 1 }, hidden: true };
    const ready = then(entered, lurker, { do: 'expose', who: 'Lurker', level: 'severe' });
    const hour = { do: 'wait', for: '1 hour' };
    for (const steps of [{ ...hour, untilSomething: true }, [blank(true), hour, blank(false)]]) {
      expect(then(ready, steps).state.clock).toBeGreaterThan(0);
      expect(sent(then(ready, steps))).toBe(sent(ready));
    }
  });

  test('a hidden source with no map, but for their Geiger counter', () => {
    const known = then(empty, { do: 'settings', fieldSeen: 'all' }, set('Bo', { geiger: true }));
    const exposed = then(known, { do: 'expose', who: ['Ada', 'Bo'], level: 'high', hidden: true });
    expect(viewOf(exposed).party).toMatchObject([{ level: 0 }, { level: 0, geiger: 3 }]);
    expect(viewOf(then(exposed, { do: 'expose', who: 'Ada', level: 'severe' })).party[0].level).toBe(0);
  });
});

describe('players keep', () => {
  test('up with a wait that stops because their gear runs out', () => {
    const pill = { do: 'wear', who: 'Ada', item: { name: 'Pill', counts: { low: 'none' }, lasts: '1 hour' } };
    const stopped = then(
      empty,
      pill,
      { do: 'expose', who: 'Ada', level: 'low' },
      { do: 'wait', for: '3 hours' },
    );
    expect([viewOf(stopped).clock, lines(stopped)[0]]).toEqual([3600, "Ada's Pill runs out."]);
  });

  test('the readings of other sources, when one is hidden', () => {
    const source = (name, level, x, y) => ({ do: 'add-source', name, level, band: 1, at: at(x, y) });
    const walked = then(
      prepared,
      { do: 'settings', fieldSeen: 'explored' },
      [source('Ore', 'low', 0, 0), source('Core', 'low', 0, 3)],
      [place('Ada', 0, 0), walk('Ada', [0, 0], [0, 1], [0, 2], [0, 3], [1, 3], [2, 3])],
      { do: 'remove-source', source: 'Ore' },
    );
    expect(viewOf(walked).board.levels).toEqual(['2', '2', '2', '221']);
    const hidden = then(walked, { do: 'set-source', source: 'Core', hidden: true });
    expect(viewOf(hidden).board.levels).toEqual(['2', '2', '1', '111']);
  });

  test('the earlier lines of one who leaves the party', () => {
    const hurt = then(entered, { do: 'damage', who: 'Bo', hp: 7 });
    expect(lines(then(hurt, set('Bo', { npc: true })))).toEqual(['Bo takes 7 damage and is at 143 HP.']);
  });
});
