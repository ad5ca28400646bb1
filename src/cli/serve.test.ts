import { stripVTControlCharacters } from 'node:util';
import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { shareLines } from './serve.ts';

test('the printed code is the first link, in dark squares on light', () => {
  const lines = shareLines(['192.168.1.5', '10.8.0.2'], 4686, 'KEY').map(stripVTControlCharacters);
  const link = 'http://192.168.1.5:4686/#/play/KEY';
  const squares = lines
    .slice(0, -2)
    .flatMap((row) => ['▀', '▄'].map((half) => [...row].map((mark) => mark !== '█' && mark !== half)));
  const { data } = encode(link, { border: 2 });
  expect(squares.slice(0, data.length)).toEqual(data);
  expect(lines.slice(-2)).toEqual([expect.stringContaining(link), expect.stringContaining('10.8.0.2')]);
});

test('with no network it says so', () => {
  expect(shareLines([], 4686, 'KEY')[0]).toContain('on no network');
});
