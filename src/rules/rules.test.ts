import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { saveTarget } from './labyrinth-lord/body.ts';
import { ruleSetOf } from './registry.ts';
import { changedRules, DEFAULT_RULES, hasHouseRules, rulesSchema } from './rules.ts';
import { RULINGS } from './rulings.ts';

test.each(Object.values(DEFAULT_RULES))(
  '$system passes its own schema, and explains each choice',
  (rules) => {
    expect(rulesSchema.parse(rules)).toEqual(rules);
    for (const [key, value] of Object.entries(rules.rulings)) {
      if (key !== 'deathAt') expect(Object.keys(RULINGS[key].choices)[0]).toBe(String(value));
    }
  },
);

test('the rules page lists every ruling and choice', () => {
  const page = readFileSync(new URL('../../docs/rules.md', import.meta.url), 'utf8');
  const names = Object.entries(RULINGS).flatMap(([key, { choices }]) => [key, ...Object.keys(choices)]);
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

test('a house rule lists only what differs, and is checked', () => {
  const changed = (low) => changedRules(DEFAULT_RULES.under, { numbers: { levels: { low } } });
  expect(changed({ attack: 4 }).numbers.levels.low).toMatchObject({ attack: 4, damage: '2d8' });
  expect([hasHouseRules(changed({ attack: 4 })), hasHouseRules(changed({ attack: 2 }))]).toEqual([
    true,
    false,
  ]);
  expect(() => changed({ damage: '2d' })).toThrow('numbers, levels, low, damage: "2d" is not dice');
  expect(() => changed({ atack: 1 })).toThrow('Did you mean "attack"?');
});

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

test.each(Object.values(DEFAULT_RULES))('$system declares the same defaults as fields', (rules) => {
  expect(JSON.stringify(ruleSetOf(rules).defaultRules)).toEqual(JSON.stringify(rules));
});
