import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { after, startingState } from '../../../../tests/support/arbitraries.ts';
import { anyMap, between, drawnMap, SIDE, walledMap } from '../../../../tests/support/drawn-maps.ts';
import { dragged } from '../../../../tests/support/gestures.ts';
import { hall, painted } from '../../../../tests/support/scenes.ts';
import { ExposureReader } from '../../../campaign/exposure.ts';
import { canStand } from '../../../map/path.ts';
import { distanceTo } from './targets.ts';

/** Points, written as "2,4 9,4". */
const points = (text) => text.split(' ').map((point) => point.split(',').map(Number));
const drag = (state, text, hand) => dragged(state, points(text), hand);
const textOf = (squares) => squares.map(({ x, y }) => `${x},${y}`).join(' ');
const places = (state) => textOf(state.creatures.flatMap(({ token }) => token ?? []));
const faced = (state) => state.creatures.map((each) => new ExposureReader(state).exposure(each).level);
const everyone = (state) => ({ selection: { kind: 'group', ids: state.creatures.map(({ id }) => id) } });

/** Ada, Bo and Cy, for as many of them as there are squares. */
function on(map, squares) {
  const placed = points(squares).map(([x, y], nth) => ({
    do: 'place',
    who: ['Ada', 'Bo', 'Cy'][nth],
    at: { x, y },
  }));
  return after(startingState('under'), { do: 'add-map', name: 'Drawn', map }, ...placed);
}

const LOOP = drawnMap('.........', '.#######.', '.#######.', '.#######.', '.........');

describe('the way that is drawn is the way that is taken', () => {
  test('a wobble is straightened, and a detour is not', () => {
    expect(textOf(drag(hall(), '2,4 3,3.3 5,4.7 7,4 6,4').move.path)).toBe('2,4 3,4 4,4 5,4 6,4');
    expect(textOf(drag(hall(), '2,4 5,1 8,4').move.path)).toBe('2,4 3,3 4,2 5,1 6,2 7,3 8,4');
  });

  test.each(['2,4 9,4 6,4', '2,4 8,4 7,4', '2,4 8,4 2,4'])(
    '%s, into Severe and back, counts as Severe',
    (way) => {
      const state = after(hall(), painted('moderate', 5, 0, 3, 9), painted('severe', 8, 0, 4, 9));
      for (const by of ['mouse', 'touch', 'keys'])
        expect(faced(after(state, drag(state, way, { by }).command))[0]).toBe(4);
    },
  );

  test('a dash across a band counts at its level, in one drag or square by square', () => {
    const banded = after(hall(), painted('high', 4, 0, 2, 9));
    const ways = ['2,4 7,4', '2,6 3,6', '3,6 4,6', '4,6 5,6', '5,6 6,6', '6,6 7,6'];
    const across = ways.reduce((state, way) => after(state, drag(state, way).command), banded);
    expect([places(across), faced(across)]).toEqual(['7,4 7,6', [3, 3]]);
  });

  test('a step round one hot square is kept, and a diagonal past its corner does not touch it', () => {
    const state = after(hall(), painted('severe', 4, 4, 1, 1));
    for (const way of ['2,4 3,4 4,3 5,4 7,4', '2,4 3.1,4 4.1,3 6,1'])
      expect(faced(after(state, drag(state, way).command))[0]).toBe(0);
  });

  test('the long corridor is taken when it is drawn, even with its corners cut', () => {
    const { path } = drag(on(LOOP, '0,1'), '0,1 0,2 2,4 6,4 8,2 8,1').move;
    expect(textOf(path)).toBe('0,1 0,2 0,3 1,4 2,4 3,4 4,4 5,4 6,4 7,4 8,3 8,2 8,1');
  });

  test('a token keeps up with a finger that runs in the rock beside it', () => {
    const { move, command } = drag(on(LOOP, '0,4'), '0,4 1,3 6,3 3,3', { by: 'touch' });
    expect([textOf(move.path), !!command]).toEqual(['0,4 1,4 2,4 3,4 4,4 5,4 6,4 5,4 4,4 3,4', true]);
  });

  test('a slip through a wall into the next corridor leaves no trace', () => {
    const state = on(walledMap(12, 2, [[1, 1, 12, 1]]), '0,0');
    for (const slip of [2, 7])
      expect(textOf(drag(state, `0,0 ${slip},0 ${slip},1 ${slip + 1},0 9,0`).move.path)).toBe(
        '0,0 1,0 2,0 3,0 4,0 5,0 6,0 7,0 8,0 9,0',
      );
  });

  test('a drag through the rock moves nobody down a corridor that was not drawn', () => {
    const { command, selection } = drag(on(LOOP, '4,0'), '4,0 4,4');
    expect([command, selection]).toMatchObject([undefined, { kind: 'stranded', at: { x: 4, y: 4 } }]);
  });
});

describe('a fallen friend', () => {
  const FALL = { do: 'set', who: 'Bo', to: { lost: { physique: 9 } } };
  const state = after(hall(), { do: 'place', who: 'Bo', at: { x: 6, y: 4 } }, FALL);
  const isTaken = (from, way) => after(from, drag(from, way).command).creatures[1].carriedBy !== null;

  test.each(['2,4 9,4', '2,4 7,4', '2,4 6,4 6,0', '2,4 12,4 3,4', '2,4 6,4 7,5 9,3'])(
    'is left lying by %s',
    (way) => {
      expect(isTaken(state, way)).toBe(false);
    },
  );

  test.each(['2,4 6,4', '2,4 6,4 3,4', '2,4 7,4 1,4', '2,4 6,4 1,2'])('is picked up by %s', (way) => {
    expect(isTaken(state, way)).toBe(true);
  });

  test.each([{ npc: true }, { dead: true }])('is not picked up by a stop on its square, if %j', (to) => {
    expect(isTaken(after(state, { do: 'set', who: 'Bo', to }), '2,4 6,4')).toBe(false);
  });
});

describe('several tokens', () => {
  const moved = (state, way) => after(state, drag(state, way, everyone(state)).command);

  test('keep their places in the open', () => {
    expect(places(moved(hall(), '2,4 9,2'))).toBe('9,2 9,4');
  });

  test('go in file through a passage', () => {
    const state = on(drawnMap('...######', '.........', '...######'), '2,1 1,0 1,2');
    expect(places(moved(state, '2,1 8,1'))).toBe('8,1 7,1 6,1');
  });

  test('all keep out of what the drawn way keeps out of', () => {
    const arrived = moved(after(hall(), painted('severe', 5, 5, 2, 4)), '2,4 12,4');
    expect([places(arrived), faced(arrived)]).toEqual(['12,4 10,4', [0, 0]]);
  });

  test('keep their distance from a source that one of them carries', () => {
    const state = after(on(walledMap(18, 1, []), '0,0 5,0'), {
      do: 'add-source',
      level: 'low',
      band: 1,
      carrier: 'Ada',
    });
    expect(faced(moved(state, '0,0 9,0'))).toEqual([1, 0, 0]);
  });

  test('leave behind the fallen and those who are shut in, and say so', () => {
    const state = after(on(drawnMap('.+.......'), '3,0 0,0 2,0'), {
      do: 'set',
      who: 'Cy',
      to: { dead: true },
    });
    const { move, command } = drag(state, '3,0 7,0', everyone(state));
    expect([places(after(state, command)), move.staying.map(({ name }) => name)]).toEqual([
      '7,0 0,0 2,0',
      ['Bo', 'Cy'],
    ]);
  });
});

test('however the pointer goes, on any map, every path can be walked and lies near the pointer', () => {
  const square = fc.tuple(fc.nat(SIDE - 2), fc.nat(SIDE - 2));
  const turns = fc.array(fc.tuple(between(-1, SIDE), between(-1, SIDE)), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(anyMap, square, turns, fc.constantFrom(1, 2), (map, [x, y], way, size) => {
      fc.pre(canStand(map, { x, y, size: 2 }));
      const state = after(
        startingState('under'),
        { do: 'add-map', name: 'Any', map },
        { do: 'set', who: 'Bo', to: { size } },
        ...['Ada', 'Bo', 'Cy'].map((who) => ({ do: 'place', who, at: { x, y } })),
      );
      const { move, command } = dragged(state, [[x, y], ...way], everyone(state));
      const stroke = way.map((to, leg) => [...(way[leg - 1] ?? [x, y]), ...to]);
      for (const step of move.path)
        expect(Math.min(...stroke.map((line) => distanceTo(line, step)))).toBeLessThan(5);
      const { creatures } = command ? after(state, command) : state;
      for (const { creature, path } of command ? [move, ...move.companions] : [])
        expect(creatures.find(({ id }) => id === creature.id).token).toMatchObject(path.at(-1));
    }),
  );
});
