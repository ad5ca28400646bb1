import { expect, test } from 'vitest';
import { readingOf, typedAnswers } from './typed-roll.ts';

const FIVE = { dice: '5d12', count: 1 };
const SAVES = { dice: '1d20', count: 3, check: true };

test.each(['29', '3 5 12 1 8', '3.5.12.1.8', '3,5,12,1,8,', '3+5+12+1+8', ' 3, 5, 12, 1, 8 '])(
  '5d12 typed as %j shows 29',
  (text) => expect(typedAnswers(text, FIVE)).toEqual([29]),
);

test.each([
  ['3 5', FIVE, 'that is 2 dice, and this is 5d12: type all 5, or their total'],
  ['30 1 1 1 1', FIVE, 'a d12 cannot show 30'],
  ['0 5 5 5 5', FIVE, 'a d12 cannot show 0'],
  ['1 1 1 1 1 1', FIVE, 'that is 6 dice'],
  ['10-2', FIVE, 'is not a roll'],
  ['2d6', FIVE, 'is not a roll'],
  ['29?', FIVE, 'is not a roll'],
  ['failed', FIVE, 'is not a roll'],
  ['61', FIVE, 'cannot show 61'],
  ['14+2', { dice: '1d20+2', count: 1, check: true }, 'what the one die shows'],
  ['14+2', SAVES, 'not added up'],
  ['4 21', SAVES, 'cannot show 21'],
  ['1 2 3 4', SAVES, 'this needs 3'],
  ['5 5 8', { dice: '2d4+1d8', count: 1 }, 'a d4 cannot show 5'],
])('%j is refused', (text, asked, cause) => expect(() => typedAnswers(text, asked)).toThrow(cause));

test('dice of several kinds come in any order, and a check of several dice takes each of them', () => {
  expect(typedAnswers('8 4 1', { dice: '2d4+1d8', count: 1 })).toEqual([13]);
  expect(typedAnswers('3.5', { dice: '2d6', count: 1, check: true })).toEqual([8]);
});

test('a handful of rolls is never added up, even where a player is not told its target', () => {
  expect(typedAnswers('4.15', SAVES)).toEqual([4, 15]);
  expect(typedAnswers('4 15', { dice: '1d20', count: 2 })).toEqual([4, 15]);
});

test('a list is read back as it is typed', () => {
  expect(['29', '3.5', '3.5.12.1.8'].map((text) => readingOf(text, FIVE))).toEqual([
    '',
    '2 of 5 dice',
    'Total 29',
  ]);
});
