import { expect, test } from 'vitest';
import { checkMapSize } from './size.ts';

test.each([
  [0, 5, 'bad-input'],
  [1.5, 5, 'bad-input'],
  [Number.NaN, 5, 'bad-input'],
  [4001, 1, 'too-large'],
  [2101, 2100, 'too-large'],
])('%d by %d is refused as %s', (width, height, code) => {
  expect(() => checkMapSize(width, height)).toThrow(expect.objectContaining({ code }));
});

test('the largest map is allowed', () => {
  expect(() => checkMapSize(2100, 2100)).not.toThrow();
});
