import { LIMITS } from './limits.ts';
import { Refusal } from './refusal.ts';
import { UNITS } from './scale.ts';
import { SQUARE_FEET } from './squares.ts';
import { numberTyped } from './typed-number.ts';
import { quote } from './words.ts';

const FEET_IN: [spelling: RegExp, feet: number][] = [
  [/^(|sq|squares?)$/, SQUARE_FEET],
  [/^(f|ft|feet|foot|['’′])$/, UNITS.feet.inFeet],
  [/^(yds?|yards?)$/, UNITS.yards.inFeet],
  [/^(mi|miles?)$/, UNITS.miles.inFeet],
  [/^(m|met(re|er)s?)$/, UNITS.metres.inFeet],
  [/^(km|kilomet(re|er)s?)$/, UNITS.kilometres.inFeet],
];

/** Five-foot squares, rounded up, from `150`, `750 ft` or `1 mile`. It is undefined for anything else. */
export function squaresTyped(text: string): number | undefined {
  const [, amount = '', unit = ''] = /^([\d.,]+)\s*([^\s.]*)\.?$/.exec(text.trim().toLowerCase()) ?? [];
  const [length, feet] = [numberTyped(amount), FEET_IN.find(([spelling]) => spelling.test(unit))?.[1]];
  if (length === undefined || feet === undefined) return undefined;
  // The rounding keeps 1.1 miles, which floating point makes a hair too long, from gaining a square.
  const squares = Math.ceil(Number(((length * feet) / SQUARE_FEET).toPrecision(12)));
  return squares > LIMITS.number ? undefined : squares;
}

export function checkDistance(text: string): void {
  if (squaresTyped(text) !== undefined) return;
  throw new Refusal(
    'bad-input',
    `${quote(text)} is not a distance: type squares, as 150, or a length, as 750 ft`,
  );
}
