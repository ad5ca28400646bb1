import { expect, test } from 'vitest';
import { DEFAULT_RULES } from '../rules/registry.ts';
import { changedRules } from '../rules/rules.ts';
import { kindOfFile } from './file-kind.ts';
import { readHouseRules, writeHouseRules } from './house-rules-file.ts';

const rules = changedRules(DEFAULT_RULES['labyrinth-lord'], {
  rulings: { deathAt: -3 },
  numbers: { rest: '1d6' },
});
const read = (text) => readHouseRules(new TextEncoder().encode(text));

test('house rules come back as they were saved', () => {
  expect(read(writeHouseRules(rules))).toEqual(rules);
});

test('they are known with their keys in any order', () => {
  const sorted = JSON.stringify({ rules, version: 1, format: 'hotzone-rules' });
  expect(kindOfFile(new TextEncoder().encode(sorted))).toBe('house-rules');
});

test.each([
  ['"version": 1', '"version": 2', 'newer Hotzone'],
  ['"rest": "1d6"', '"rest": "lots"', 'rules, numbers, rest: "lots" is not dice'],
  ['"version": 1', '"version": "1"', 'version: write 1 without quotes'],
  [/.{20}$/s, '', 'cut off'],
])('refuses a file where %s has become %s', (from, to, cause) => {
  expect(() => read(writeHouseRules(rules).replace(from, to))).toThrow(cause);
});

test.each([
  ['"1"', 'write 1 without quotes'],
  ['0', '0 is not known. Use 1.'],
  ['[1]', 'a list is not known. Use 1.'],
])('a version of %s gets advice that can be followed', (version, advice) => {
  const file = `{"format": "hotzone-rules", "version": ${version}, "rules": {}}`;
  expect(() => readHouseRules(new TextEncoder().encode(file))).toThrow(advice);
});

test.each(['\n', '\r\n', '\r'])('a repeated key is refused with its line, where lines end in %j', (end) => {
  const text = writeHouseRules(rules).replaceAll('\n', end).replaceAll('  ', '\t');
  expect(read(text)).toEqual(rules);
  expect(() => read(text.replace('"rest"', '"rest": "1d8", "rest"'))).toThrow(
    /^line \d\d+: the key "rest" is given twice/,
  );
});
