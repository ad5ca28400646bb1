import { expect, test } from 'vitest';
import * as z from 'zod';
import { validateChanged } from './validate-changed.ts';

const schema = z
  .strictObject({
    most: z.int(),
    list: z.array(z.strictObject({ size: z.int() })).max(3),
    extra: z.strictObject({ size: z.int() }).optional(),
  })
  .refine(({ most, list }) => list.every(({ size }) => size <= most), 'too large');
const [one, two] = [{ size: 1 }, { size: 2 }];
const before = { most: 5, list: [one, two], extra: { size: 1 } };
const check = (changes) => () => validateChanged(schema, before, { ...before, ...changes });

test.each([
  [{ list: [two] }],
  [{ list: [{ size: 3 }, one, two] }],
  [{ list: [two, one] }],
  [{ extra: undefined }],
  [{ extra: { size: 9 } }],
])('%j is a good change', (changes) => expect(check(changes)).not.toThrow());

test.each([
  [{ list: [one, { size: 0.5 }] }, /list #2, size/],
  [{ list: [one, { size: 0.5 }, two] }, /list #2, size/],
  [{ list: [one, two, one, two] }, /list.*3/],
  [{ list: [one, { size: 6 }] }, /too large/],
  [{ most: 1 }, /too large/],
  [{ extra: { size: 'big' } }, /extra, size/],
  [{ extra: { size: 1, colour: 'red' } }, /"colour"/],
])('%j is refused', (changes, cause) => expect(check(changes)).toThrow(cause));
