import { expect, test } from 'vitest';
import { DEFAULT_RULES } from '../registry.ts';
import { saveTarget } from './body.ts';

test.each([
  ['cleric', { 4: 11, 5: 9, 12: 7, 13: 3, 17: 2 }],
  ['fighter', { 0: 14, 3: 12, 4: 10, 9: 8, 10: 6, 18: 4, 19: 3 }],
  ['magic-user', { 5: 13, 6: 11, 15: 9, 16: 7, 19: 6 }],
  ['thief', { 4: 14, 5: 12, 12: 10, 13: 8, 17: 6 }],
  ['dwarf', { 3: 8, 4: 6, 9: 4, 10: 2 }],
  ['halfling', { 3: 8, 4: 6, 8: 4 }],
  ['elf', { 3: 12, 4: 10, 9: 8, 10: 6 }],
])('saves of a %s', (name, targets) => {
  const found = Object.keys(targets).map((level) => [
    level,
    saveTarget(name, Number(level), DEFAULT_RULES['labyrinth-lord']),
  ]);
  expect(Object.fromEntries(found)).toEqual(targets);
});
