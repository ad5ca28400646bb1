import { expect, test } from 'vitest';
import { startingState } from '../../../tests/support/arbitraries.ts';
import { applyDelta } from '../delta.ts';
import { refuseUnsavable } from './schema.ts';

const state = startingState('under');
const check = (delta) => () => refuseUnsavable(state, applyDelta(state, delta, 'forward'));

test('a change is held to the schema that opening uses', () => {
  expect(check({ creatures: { 1: { hp: ['=', 150, 3] } } })).not.toThrow();
  expect(check({ creatures: { 1: { hp: ['=', 150, 0.5] } } })).toThrow(/creatures #2, hp/);
  expect(check({ creatures: { '~': [[3, [], [{}]]] } })).toThrow(/creatures #4/);
  expect(check({ extra: ['+', 1] })).toThrow(/"extra"/);
  expect(check({ clock: ['-', 0] })).toThrow(/clock: this is missing/);
  expect(check({ scenes: { 0: { map: { width: ['=', 12, 2] } } } })).toThrow(/a door is off the map/);
});
