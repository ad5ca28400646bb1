import { expect, test } from 'vitest';
import { checkDistance, squaresTyped } from './typed-distance.ts';

test.each([
  ['150', 150],
  ['0', 0],
  ['750 FT', 150],
  ['750ft.', 150],
  ['751’', 151],
  ['1,050 Feet', 210],
  ['1,5 km', 985],
  ['12 Squares', 12],
  ['1 mile', 1056],
])('%j is %d squares', (text, squares) => expect(squaresTyped(text)).toBe(squares));

test.each(['ft', '-5', '2d6', '7 50', '1,2,3', '5 leagues', '9'.repeat(30)])('%j is refused', (text) =>
  expect(() => checkDistance(text)).toThrow('is not a distance'),
);
