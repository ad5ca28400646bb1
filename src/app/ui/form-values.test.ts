import { expect, test } from 'vitest';
import { withDefaults } from '../../rules/fields.ts';
import { checkTyped, readChanges, readValues, textOf } from './form-values.ts';

const FIELDS = {
  grit: { type: 'number', default: 3 },
  dose: { type: 'number', nullable: true, default: 2 },
  calm: { type: 'boolean', optional: true },
  slots: { type: 'list', of: { type: 'number' }, default: [2, 1] },
  saves: {
    type: 'list',
    of: { type: 'group', fields: { from: { type: 'number' }, target: { type: 'number' } } },
    default: [{ from: 1, target: 12 }],
  },
  scores: {
    type: 'group',
    fields: { wit: { type: 'number', default: 5 }, luck: { type: 'dice', default: '1d6' } },
  },
  ward: { type: 'group', optional: true, fields: { power: { type: 'number' } } },
  marks: {
    type: 'list',
    of: { type: 'group', fields: { name: { type: 'name' } } },
    default: [{ name: 'Pale' }],
  },
};
const BEFORE = withDefaults(FIELDS);

function form(changes = {}) {
  const data = new FormData();
  const untouched = {
    ...Object.fromEntries(
      ['grit', 'dose', 'slots', 'saves'].map((key) => [key, textOf(FIELDS[key], BEFORE[key])]),
    ),
    ...{ 'scores.wit': '5', 'scores.luck': '1d6', 'ward.power': '', marks: '0', 'marks.0.name': 'Pale' },
  };
  for (const [name, texts] of Object.entries({ ...untouched, ...changes }))
    for (const text of [texts].flat()) data.append(name, text);
  return data;
}

test('an untouched form holds the values that it was made from, and no changes', () => {
  expect(readValues(form(), FIELDS)).toEqual({ ...BEFORE, calm: false });
  expect(readChanges(form(), FIELDS, BEFORE)).toEqual({});
});

test.each([
  [
    { grit: ' 0 ', dose: '', calm: 'on' },
    { grit: 0, dose: null, calm: true },
  ],
  [
    { 'scores.luck': '2d4', 'ward.power': '0' },
    { scores: { luck: '2d4' }, ward: { power: 0 } },
  ],
  [
    { slots: '3/2 1', saves: '1 : 12; 4:10' },
    {
      slots: [3, 2, 1],
      saves: [
        { from: 1, target: 12 },
        { from: 4, target: 10 },
      ],
    },
  ],
  [{ marks: ['2', '0'], 'marks.2.name': 'Bald' }, { marks: [{ name: 'Bald' }, { name: 'Pale' }] }],
])('%j changes only that', (typed, changes) => {
  expect(readChanges(form(typed), FIELDS, BEFORE)).toEqual(changes);
});

test('text that does not fit is kept for the engine to refuse, and is never dropped', () => {
  expect(readChanges(form({ slots: '2, one', saves: '1: 12, 4' }), FIELDS, BEFORE)).toEqual({
    slots: [2, 'one'],
    saves: [{ from: 1, target: 12 }, '4'],
  });
});

test('a range is not taken for a sum', () => {
  expect(() => checkTyped({ type: 'dice' }, '2-12')).toThrow('is a range');
  expect(() => checkTyped({ type: 'dice' }, '12-2')).not.toThrow();
});
