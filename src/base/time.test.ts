import { expect, test } from 'vitest';
import { clockText, DAY, HOUR } from './time.ts';

test.each([
  [0, 'Day 1, dawn'],
  [12, 'Day 1, 06:00:12'],
  [8.5 * HOUR, 'Day 1, 14:30'],
  [18 * HOUR - 6, 'Day 1, 23:59:54'],
  [18 * HOUR, 'Day 2, 00:00'],
  [DAY - 60, 'Day 2, 05:59'],
  [DAY, 'Day 2, dawn'],
])('%i seconds after the first dawn is %s', (seconds, text) => {
  expect(clockText(seconds)).toBe(text);
});
