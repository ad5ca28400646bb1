import { expect, test } from 'vitest';
import { parseDice, totalOf } from './notation.ts';

test.each([
  ['d20', '1d20', 1, 20],
  ['3D6 + 1', '3d6+1', 3, 18],
  ['10d12 + 40d20', '10d12+40d20', 50, 920],
  ['2d4×15', '2d4 x 15', 2, 8],
  ['1d4 − 2', '1d4-2', 1, 4],
  ['d%', '1d100', 1, 100],
  ['7', '7', 0, 0],
])('reads %s', (typed, text, least, most) => {
  expect(parseDice(typed)).toMatchObject({ text, least, most });
  expect(parseDice(text)).toEqual(parseDice(typed));
});

test.each([
  ['', 'write them like'],
  ['3d', 'write them like'],
  ['2d6 3', 'write them like'],
  ['0d6', 'at least one die'],
  ['2d6-1d4', 'cannot be subtracted'],
  ['1d4 x 2 + 1d6', 'one kind of die'],
  ['1001d6', 'limit of 1,000'],
  ['1d1001', 'limit of 1,000'],
])('refuses "%s"', (typed, cause) => {
  expect(() => parseDice(typed)).toThrow(cause);
});

test('the multiplier comes before the bonus, and a total is never negative', () => {
  expect(totalOf(parseDice('2d4 x 15 + 3'), 4)).toBe(63);
  expect(totalOf(parseDice('1d4-2'), 1)).toBe(0);
});
