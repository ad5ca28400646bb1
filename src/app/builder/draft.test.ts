import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readHouseRules, writeHouseRules } from '../../formats/house-rules-file.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import { newRules } from '../../rules/rules.ts';
import { commandFor, draftOf, levelFates, levelRows, rulesOf } from './draft.ts';

const game = ruleSetOf('custom');
const SPORES = newRules('custom', { numbers: game.example.numbers, rulings: { downAt: 0, deathAt: -5 } });

test.each(game.builder.startingPoints)(
  '$name comes back whole from the form and from a file',
  ({ numbers }) => {
    const rules = newRules('custom', { numbers });
    expect(rulesOf(game, draftOf(game, rules)).rules).toEqual(rules);
    expect(readHouseRules(new TextEncoder().encode(writeHouseRules(rules)))).toEqual(rules);
  },
);

test('a group that is switched off is left out, and keeps what was typed', () => {
  const draft = draftOf(game, SPORES);
  draft.numbers.track.isOn = false;
  draft.rulings.downAt = '';
  const { rules } = rulesOf(game, draft);
  expect([rules.numbers.track, rules.rulings]).toEqual([undefined, { diagonals: 'equal', deathAt: -5 }]);
  draft.numbers.track.isOn = true;
  expect(rulesOf(game, draft).rules.numbers).toEqual(SPORES.numbers);
});

test('a box takes a bare unit of time, and the word that it shows when empty', () => {
  const draft = draftOf(game, SPORES);
  Object.assign(levelRows(game, draft)[1].part.parts, { every: 'hour', damage: 'None' });
  expect(rulesOf(game, draft).rules.numbers.levels[1]).toEqual({
    name: 'Thick',
    every: '1 hour',
    difficulty: 13,
    points: '1',
  });
});

function boxesIn(part, path) {
  return Object.entries(part).flatMap(([key, value]) => {
    if (typeof value === 'string')
      return [{ path: [...path, key].join('.'), type: (text) => (part[key] = text) }];
    if (Array.isArray(value))
      return value.flatMap((row, place) => boxesIn(row.part.parts, [...path, key, place]));
    return value.parts ? boxesIn(value.parts, [...path, key]) : [];
  });
}

test('any text in any box gives a fault in that box, or a hazard that can be put into words', () => {
  const count = boxesIn(draftOf(game, SPORES).numbers, []).length;
  const text = fc.oneof(
    fc.string(),
    fc.constantFrom('', '-', '2d', 'd', '1.5', '1e400', '0', '-3', '9999d9999', '5 h', 'none'),
  );
  fc.assert(
    fc.property(fc.nat(count - 1), text, (place, typed) => {
      const draft = draftOf(game, SPORES);
      const box = boxesIn(draft.numbers, ['numbers'])[place];
      box.type(typed);
      const { rules, fault } = rulesOf(game, draft);
      // A clash between two rows is put down to the later one.
      if (fault) expect(fault.path.replace(/\d/, '')).toBe(box.path.replace(/\d/, ''));
      else expect(game.builder.describe(rules, 3).join(' ')).not.toMatch(/undefined|NaN/);
    }),
    { numRuns: 500 },
  );
});

test('each level of the campaign is followed through the form', () => {
  const draft = draftOf(game, SPORES, true);
  const [thin, , billowing] = levelRows(game, draft);
  billowing.part.parts.name = 'Thick';
  draft.numbers.levels = [billowing, thin];
  const command = () => commandFor(rulesOf(game, draft).rules, levelFates(game, draft, SPORES));
  expect(command()).toMatchObject({ renamed: { Billowing: 'Thick' }, removed: { Thick: 'Thin' } });
  draft.heirs = [['Thick', billowing.id]];
  expect(command().removed).toEqual({ Thick: 'Thick' });
});
