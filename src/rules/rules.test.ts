import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { allRuleSets, DEFAULT_RULES } from './registry.ts';
import { changedRules, checkedRules, hasHouseRules } from './rules.ts';

test.each(allRuleSets())(
  '$id passes its own schema, and explains each choice',
  ({ defaultRules, rulingFields }) => {
    expect(checkedRules(defaultRules)).toEqual(defaultRules);
    for (const [key, value] of Object.entries(defaultRules.rulings)) {
      if (key !== 'deathAt') expect(Object.keys(rulingFields[key].options)[0]).toBe(String(value));
    }
  },
);

test.each(allRuleSets())('the docs list every ruling and choice of $id', ({ id, rulingFields }) => {
  const pages = [id, 'rules'].map((name) => new URL(`../../docs/${name}.md`, import.meta.url));
  const page = readFileSync(pages.find(existsSync), 'utf8');
  const names = Object.entries(rulingFields).flatMap(([key, { options = {} }]) => [
    key,
    ...Object.keys(options),
  ]);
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
