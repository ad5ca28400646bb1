import { afterEach, expect, test, vi } from 'vitest';
import { after, startingState } from '../../../tests/support/arbitraries.ts';
import { newCampaign } from '../../campaign/journal/campaign.ts';
import { viewOf } from '../../campaign/players/view.ts';
import { blankMap } from '../../map/game-map.ts';
import { groundRound, keptWithin, knownPartOf } from './framing.ts';
import { gmView } from './gm-view.ts';
import { ScreenPointer } from './screen-pointer.ts';

const REACH = { across: 11, down: 6 };
const wall = { line: [50, 0, 50, 40], kind: 'wall', blocks: true };
const HALL = after(
  startingState('under'),
  { do: 'add-map', name: 'Hall', map: { ...blankMap(80, 40), walls: [wall] } },
  { do: 'place', who: ['Ada', 'Bo'], at: { x: 20, y: 20 } },
);
const boardAfter = (...commands) => viewOf(newCampaign(after(HALL, ...commands))).board;
const at = (who, x, y) => ({ do: 'place', who, at: { x, y } });

afterEach(() => vi.useRealTimers());

test('the view stays still for a few steps, and moves before anyone reaches its edge', () => {
  let ground;
  let moves = 0;
  for (let x = 5; x < 45; x++) {
    const next = groundRound(boardAfter(at('Ada', x, 5)), ['Ada'], REACH, ground);
    if (next !== ground) moves++;
    ground = next;
    expect(Math.min(x - ground.x, ground.x + ground.width - 1 - x)).toBeGreaterThanOrEqual(3);
  }
  expect(moves).toBe(5);
});

test('it takes in a party that spreads out, closes in again, and leaves the dead behind', () => {
  const round = (before, ...commands) => groundRound(boardAfter(...commands), ['Ada', 'Bo'], REACH, before);
  const wide = round(undefined, at('Ada', 2, 2), at('Bo', 45, 35));
  expect(keptWithin(wide, { x: 0, y: 0, width: 80, height: 40 })).toEqual({
    x: 0,
    y: 0,
    width: 52,
    height: 40,
  });
  expect(round(wide).height).toBeLessThan(15);
  expect(round(wide, at('Bo', 45, 35), { do: 'damage', who: 'Bo', hp: 999 })).toMatchObject({ width: 23 });
});

test('what is explored ends at the wall', () => {
  const { x, width } = knownPartOf(boardAfter());
  expect(x).toBe(0);
  expect([50, 51]).toContain(width);
});

test('a screen follows the GM over known ground only, and hears nothing of a look elsewhere', () => {
  vi.useFakeTimers();
  const posted = [];
  const pointer = new ScreenPointer((rect) => posted.push(rect));
  const look = (scene, x) => {
    gmView.set(scene, { left: -10 * x, top: -100, scale: 10, width: 200, height: 100 });
    vi.runAllTimers();
    return posted.splice(0);
  };
  const board = boardAfter();
  pointer.show('hall', board, false);
  expect(look('hall', 10)).toEqual([{ x: 10, y: 10, width: 20, height: 10 }]);
  expect(look('hall', 55)).toEqual([]);
  expect(look('lair', 0)).toEqual([]);
  expect(look('hall', 45)).toEqual([{ x: 45, y: 10, width: knownPartOf(board).width - 45, height: 10 }]);
  pointer.show('hall', null, false);
  expect(look('hall', 0)).toEqual([null]);
  pointer.stop();
});
