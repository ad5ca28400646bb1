import { expect, test } from 'vitest';
import { numberTyped, readNumber } from './typed-number.ts';

test.each([
  [' 12 ', 12],
  ['+3', 3],
  ['−3', -3],
  ['-0', 0],
  ['007', 7],
  ['1,500', 1500],
  ['1,5', 1.5],
  ['0,125', 0.125],
  ['.5', 0.5],
])('%j is %d', (text, value) => expect(numberTyped(text)).toBe(value));

test.each(['', ' ', '-', '2d6', '1e3', '0x10', '10-2', '3 5', '1,2,3', '1.', '10²', 'Infinity', '5 ft'])(
  '%j is no number',
  (text) => expect(numberTyped(text)).toBeUndefined(),
);

test('a refusal names the cause', () => {
  expect(() => readNumber('2d6')).toThrow(/2d6.* is not a whole number/);
  expect(() => readNumber('1.5')).toThrow('is not a whole number');
  expect(() => readNumber('-5', { min: 1 })).toThrow('-5 is too small: the least is 1');
  expect(() => readNumber('13', { max: 12 })).toThrow('13 is more than the limit of 12');
  expect(readNumber('1.5', { isDecimal: true })).toBe(1.5);
});
