import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyDelta, areEqual, deltaOf } from './delta.ts';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, -7, 0.1, 2 ** 53 - 1, 1 - 2 ** 53, null, 'a', true),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.array(fc.record({ id: fc.nat(4), a: tie('value') }, { noNullPrototype: true }), { maxLength: 5 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { noNullPrototype: true }),
  ),
}));

test('a stored delta leads from either value to the other', () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      const delta = JSON.parse(JSON.stringify(deltaOf({ it: before }, { it: after }) ?? {}));
      expect(areEqual(before, after)).toBe(isDeepStrictEqual(before, after));
      expect(applyDelta({ it: before }, delta, 'forward')).toEqual({ it: after });
      expect(applyDelta({ it: after }, delta, 'back')).toEqual({ it: before });
    }),
    { numRuns: 3000 },
  );
});

test('removing one item of many stores only that item', () => {
  const walls = Array.from({ length: 1000 }, (_, x) => ({ x }));
  expect(deltaOf(walls, walls.toSpliced(3, 1))).toEqual({ '~': [[3, [{ x: 3 }], []]] });
});

test('items with ids are followed, so two far-apart removals store only those two', () => {
  const walls = Array.from({ length: 1000 }, (_, x) => ({ id: `w${x}`, x }));
  const after = structuredClone(walls.filter(({ x }) => x !== 3 && x !== 900));
  after[500].x += 2;
  expect(deltaOf(walls, after)).toEqual({
    501: { x: 2 },
    '~': [
      [3, [walls[3]], []],
      [900, [walls[900]], []],
    ],
  });
});
