import { expect, test } from 'vitest';
import { bytesOf } from '../../tests/support/map-files.ts';
import { leanBytes } from './lean-text.ts';

const lean = (text) => new TextDecoder().decode(leanBytes(bytesOf(text), 0));

test('a large JSON file loses its long passages and indents, and nothing else', () => {
  const kept = { name: 'Château  "d\'If" \\', walls: [{ c: [1, 2.5] }], '': null };
  const text = lean(JSON.stringify({ page: '<a href="x">– \\'.repeat(100), ...kept }, null, 8));
  expect(JSON.parse(text)).toEqual({ page: '', ...kept });
  expect(text).not.toMatch(/\n /);
});

test('damage stays damage, and other text is left alone', () => {
  for (const text of ['{"c": [1  2]}', '{"name": "cut', '{"name": "cut\\'])
    expect(() => JSON.parse(lean(text))).toThrow();
  expect(lean('\t\tF')).toBe('\t\tF');
});
