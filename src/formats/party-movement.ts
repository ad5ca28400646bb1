import { Refusal } from '../base/refusal.ts';
import { bare, plural, quote } from '../base/words.ts';
import type { Game } from '../rules/game.ts';

/** A spreadsheet's Speed and Size cells, in squares. */

const FEET_IN_SQUARE = 5;
const METRES_IN_SQUARE = 1.5;
/** A larger bare number under "Speed" is feet. */
const MOST_BARE_SPEED = 12;
const FEET = "(?:['’′]|ft\\b\\.?|feet|foot)";
const FEET_IN_METRE = FEET_IN_SQUARE / METRES_IN_SQUARE;
const METRES = 'm\\b|met(?:re|er)s?';
const DISTANCE = new RegExp(
  `^(\\d+(?:[.,]\\d+)?) ?(?:(${FEET})|(${METRES})|(sq(?:uares?|\\.)?))? ?(.*)$`,
  'is',
);
/** As in 120' (40'), where the second is for a round. */
const SECOND_RATE = new RegExp(`^[(/] ?(\\d+(?:[.,]\\d+)?) ?(?:(${FEET})|(${METRES}))? ?\\)?(.*)$`, 'is');
const IN_FEET = /\b(ft|feet)\b/i;
const IN_METRES = /\b(m|met(re|er)s)\b/i;
const IN_SQUARES = /\b(sq|squares)\b/i;
const TIME = /^(?:\/|per|a) ?(?:(round|rd)|turn)\.?$/i;
const TIME_IN_HEADING = /\b(?:(round|rd)|turn)\b/i;

/** A program may write a heading as speed_m or SpeedFt. */
const spaced = (heading: string): string => heading.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ');
const isWholeSquares = (feet: number): boolean => feet % FEET_IN_SQUARE === 0;
const decimalIn = (digits: string | undefined): number => Number(digits?.replace(',', '.'));

const SIZES = new Map(
  [
    'f fine d diminutive t tiny s small m med medium',
    'l lg large',
    'h huge',
    'g gargantuan',
    '',
    'c colossal',
  ].flatMap((words, at) =>
    words
      .split(' ')
      .filter(Boolean)
      .map((word) => [word, at + 1] as const),
  ),
);

export interface SpeedColumn {
  heading: string;
  /** As `speedsIn` gives them. */
  speeds: readonly number[];
  game: Game;
}

/** The different numbers that a column's cells start with. */
export function speedsIn(cells: readonly string[]): number[] {
  return [...new Set(cells.map((cell) => decimalIn(DISTANCE.exec(cell)?.[1])))].filter(Number.isFinite);
}

export function speedIn(
  text: string,
  { heading: typed, speeds, game }: SpeedColumn,
  note: (why: string) => void,
): number {
  const heading = spaced(typed);
  const [, digits, isFeet, metres, isSquares, after = ''] = DISTANCE.exec(text) ?? [];
  const number = decimalIn(digits);
  const [, second, secondFeet, secondMetres, rest = after] = SECOND_RATE.exec(after) ?? [];
  const isMetres = metres ?? (!isFeet && (secondMetres ?? IN_METRES.test(heading)));
  const time = TIME.exec(rest);
  const isBare = !isFeet && !isMetres && !isSquares && !second;
  if (!digits || (rest && !time && (isBare || !/^[\s,;(a-z]/i.test(rest))))
    throw new Refusal('bad-input', `${quote(text)} is not a speed. Write it like "30 ft" or "6 squares".`);
  if (rest && !time) note(`${quote(rest.replace(/^[\s,;]+/, ''))} plays no part.`);
  const saysFeet = IN_FEET.test(heading);
  const looksLikeFeet =
    number > MOST_BARE_SPEED || (Math.max(...speeds) > MOST_BARE_SPEED && isWholeSquares(number));
  if (isSquares || (isBare && IN_SQUARES.test(heading))) return number;
  if (isBare && !saysFeet && !looksLikeFeet) {
    if (number > 0 && speeds.every(isWholeSquares))
      note(`${quote(text)} was read as ${number} squares a round. For feet, write "${number} ft".`);
    return number;
  }

  const toFeet = isMetres ? FEET_IN_METRE : 1;
  const written = Math.round(number * toFeet);
  // In a game that counts by the turn, the smaller of two rates is the round's. Elsewhere it is the speed in armour.
  const secondToFeet = secondFeet ? 1 : secondMetres ? FEET_IN_METRE : toFeet;
  let feet = second ? Math.min(written, Math.round(decimalIn(second) * secondToFeet)) : written;
  const stated = time ?? TIME_IN_HEADING.exec(heading);
  if (!second && !stated?.[1])
    feet =
      game.feetInRound?.(written, stated ? undefined : speeds.map((each) => Math.round(each * toFeet))) ??
      written;
  const speed = feet > 0 ? Math.max(1, Math.floor(feet / FEET_IN_SQUARE)) : 0;
  const isByTurn = !second && !stated && feet !== written;
  if (isByTurn || (isBare && !saysFeet))
    note(
      `${quote(text)} was read as ${written} feet a ${feet === written ? 'round' : 'turn'}, which is ${plural(speed, 'square')} a round.`,
    );
  return speed;
}

/** `2x2` is 2 on a side. */
const sideOf = (size: string): string => size.replace(/^(\d+) ?[x×] ?\1\b/i, '$1');

/** Whether bare sizes are feet, as 5, 10 and 15 are, unless the sheet counts something else in squares. */
export function areSizesInFeet(cells: readonly string[], header: readonly string[]): boolean {
  const numbers = cells.map(sideOf).map(Number).filter(Number.isFinite);
  return numbers.every(isWholeSquares) && !header.some((heading) => IN_SQUARES.test(spaced(heading)));
}

export function sizeIn(text: string, typed: string, areFeet: boolean, note: (why: string) => void): number {
  const heading = spaced(typed);
  const named = SIZES.get(bare(text.replace(/\(.*\)$/, '')));
  if (named) return named;
  const [, digits, feet, metres, isSquares, rest] = DISTANCE.exec(sideOf(text)) ?? [];
  if (!digits || rest)
    throw new Refusal(
      'bad-input',
      `${quote(text)} is not a size. Write it like "large", or "2" for its squares on a side.`,
    );
  const number = decimalIn(digits);
  // A stat block's Space is always in feet.
  const saysFeet = IN_FEET.test(heading) || bare(heading) === 'space';
  const isBare = !feet && !metres && !isSquares;
  const isMetres = metres ?? (isBare && IN_METRES.test(heading));
  const isGuessed = isBare && !isMetres && !saysFeet && areFeet;
  if (isGuessed) note(`${quote(text)} was read as feet. For squares, write "${number} squares".`);
  const isFeet = feet || (isBare && saysFeet) || isGuessed;
  if (!isFeet && !isMetres) return number;
  const squares = number / (isFeet ? FEET_IN_SQUARE : METRES_IN_SQUARE);
  if (squares > 1 && !Number.isInteger(squares))
    throw new Refusal(
      'bad-input',
      `${quote(text)} looks like a height. Write the space that they fill, like "medium" or "10 ft".`,
    );
  return Math.ceil(squares);
}
