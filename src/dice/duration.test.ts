import { expect, test } from 'vitest';
import { DAY, HOUR, spanText, WEEK, YEAR } from '../base/time.ts';
import { parseDuration, parseRolledSpan } from './duration.ts';

test.each([
  ['1 round', 6, 6],
  ['3 Rounds', 10, 30],
  ['7 seconds', 6, 12],
  ['90 min', 6, 5400],
  ['1.1 hours', 6, 3960],
  ['an hour', 6, 3600],
  ['1 hour and 30 minutes', 6, 5400],
  ['1d 2h', 6, 93_600],
  ['1d12h', 6, 129_600],
  ['3.5 days', 10, 302_400],
  ['6 weeks', 10, 3_628_800],
  ['100 years', 6, 3_153_600_000],
])('%s in rounds of %i seconds', (text, roundSeconds, seconds) => {
  expect(parseDuration(text, roundSeconds)).toBe(seconds);
  expect(parseDuration(spanText(seconds), roundSeconds)).toBe(seconds);
});

test.each([
  ['1d4 hours', 'has dice in it'],
  ['5', 'is not a duration'],
  ['-1 day', 'is not a duration'],
  ['2 huors', 'Did you mean "hours"?'],
  ['101 years', 'limit of 100 years'],
  ['600000000 rounds', 'limit of 100 years'],
])('refuses %s', (text, cause) => {
  expect(() => parseDuration(text, 6)).toThrow(cause);
});

test('a rolled duration keeps its dice apart from its unit', () => {
  expect(parseRolledSpan('2d6 hours')).toMatchObject({ dice: { text: '2d6' }, unit: { seconds: 3600 } });
  expect(parseRolledSpan('1 day')).toMatchObject({ dice: { least: 0, bonus: 1 }, unit: { seconds: 86_400 } });
});

test('a short span is rounded, so that the same week reads the same for two who fell sick a round apart', () => {
  const spans = [WEEK, WEEK - 10, WEEK - HOUR, 17.5 * DAY, HOUR - 1, HOUR + 100, YEAR + 40.4 * DAY, 6, 0];
  expect(spans.map((span) => spanText(span, true)).join(', ')).toBe(
    '7 d, 7 d, 6 d 23 h, 17 d 12 h, 59 min 59 s, 1 h 2 min, 1 y 40 d, 6 s, 0 s',
  );
});
