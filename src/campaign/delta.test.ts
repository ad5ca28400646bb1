import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyDelta, deltaOf } from './delta.ts';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, null, 'a', true),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { noNullPrototype: true }),
  ),
}));

test('a stored delta leads from either value to the other', () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      const delta = JSON.parse(JSON.stringify(deltaOf({ it: before }, { it: after }) ?? {}));
      expect(applyDelta({ it: before }, delta, 'forward')).toEqual({ it: after });
      expect(applyDelta({ it: after }, delta, 'back')).toEqual({ it: before });
    }),
    { numRuns: 3000 },
  );
});

test('removing one item of many stores only that item', () => {
  const walls = Array.from({ length: 1000 }, (_, x) => ({ x }));
  expect(deltaOf(walls, walls.toSpliced(3, 1))).toEqual({ '~': [3, [{ x: 3 }], []] });
});
