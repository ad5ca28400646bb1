import fc from 'fast-check';
import { expect, test } from 'vitest';
import { after } from '../../../../tests/support/arbitraries.ts';
import { hall } from '../../../../tests/support/scenes.ts';
import { findPath } from '../../../map/path.ts';
import { tried } from '../trial.ts';
import { doorNear, snapped } from './carpentry.ts';

const point = (x, y) => ({ x, y, pixel: 1 / 40, by: 'mouse', modified: false });
const mapOf = (state) => state.scenes[0].map;
const walled = (line) => after(hall(), { do: 'add-walls', walls: [{ line, kind: 'wall', blocks: true }] });
const canCross = (state) => !!findPath(mapOf(state), { x: 0, y: 4, size: 1 }, { x: 17, y: 4 }, 'equal');

test('a door hung in a wall at any slant keeps it shut, and lets people through when open', () => {
  const end = fc.integer({ min: 50, max: 130 }).map((tenths) => tenths / 10);
  fc.assert(
    fc.property(end, end, fc.integer({ min: 5, max: 85 }), (top, bottom, tenths) => {
      const state = walled([top, 0, bottom, 9]);
      const hung = after(
        state,
        doorNear(mapOf(state), point(top + ((bottom - top) * tenths) / 90, tenths / 10), false),
      );
      expect(canCross(hung)).toBe(false);
      expect(canCross(after(hung, { do: 'set-door', door: 0, open: true }))).toBe(true);
    }),
  );
});

test('a door in rock digs its own doorway, and trying it leaves the state alone', () => {
  const state = after(hall(), { do: 'rock', rects: [{ x: 9, y: 0, width: 1, height: 9 }], solid: true });
  const before = structuredClone(state);
  const hung = tried(state, doorNear(mapOf(state), point(9.5, 4.5), false));
  expect(canCross(after(hung, { do: 'set-door', door: 0, open: true }))).toBe(true);
  expect(state).toEqual(before);
});

test('a line ends at a corner, at the end of another line, or freely', () => {
  const map = mapOf(walled([3.4, 2.4, 8, 8]));
  expect(snapped(map, point(6.3, 1.8), false)).toEqual({ x: 6, y: 2 });
  expect(snapped(map, point(6.3, 1.8), true)).toEqual({ x: 6.3, y: 1.8 });
  expect(snapped(map, point(3.3, 2.3), false)).toEqual({ x: 3.4, y: 2.4 });
});
