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
const TIME = /^(?:\/|per|a) ?(?:(round|rd)|turn)\.?$/i;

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
  /** The largest number that a cell of the column starts with. */
  fastest: number;
  game: Game;
}

export function speedIn(
  text: string,
  { heading, fastest, game }: SpeedColumn,
  note: (why: string) => void,
): number {
  const [, digits, isFeet, metres, isSquares, after = ''] = DISTANCE.exec(text) ?? [];
  const number = decimalIn(digits);
  const [, second, secondFeet, secondMetres, rest = after] = SECOND_RATE.exec(after) ?? [];
  const isMetres = metres ?? (!isFeet && (secondMetres ?? /\b(m|met(re|er)s)\b/i.test(heading)));
  const time = TIME.exec(rest);
  const isBare = !isFeet && !isMetres && !isSquares && !second;
  if (!digits || (rest && !time && (isBare || !/^[\s,;(a-z]/i.test(rest))))
    throw new Refusal('bad-input', `${quote(text)} is not a speed. Write it like "30 ft" or "6 squares".`);
  if (rest && !time) note(`${quote(rest.replace(/^[\s,;]+/, ''))} plays no part.`);
  const saysFeet = IN_FEET.test(heading);
  const looksLikeFeet =
    number > MOST_BARE_SPEED || (fastest > MOST_BARE_SPEED && number % FEET_IN_SQUARE === 0);
  if (isSquares || (isBare && (/squares/i.test(heading) || !(saysFeet || looksLikeFeet)))) return number;

  const toFeet = isMetres ? FEET_IN_METRE : 1;
  const written = Math.round(number * toFeet);
  // In a game that counts by the turn, the smaller of two rates is the round's. Elsewhere it is the speed in armour.
  const secondToFeet = secondFeet ? 1 : secondMetres ? FEET_IN_METRE : toFeet;
  let feet = second ? Math.min(written, Math.round(decimalIn(second) * secondToFeet)) : written;
  if (!second && !time?.[1])
    feet = game.feetInRound?.(written, time ? Infinity : fastest * toFeet) ?? written;
  const speed = feet > 0 ? Math.max(1, Math.floor(feet / FEET_IN_SQUARE)) : 0;
  const isByTurn = !second && !time && feet !== written;
  if (isByTurn || (isBare && !saysFeet))
    note(
      `${quote(text)} was read as ${written} feet a ${isByTurn ? 'turn' : 'round'}, which is ${plural(speed, 'square')} a round.`,
    );
  return speed;
}

export function sizeIn(text: string, heading: string): number {
  const named = SIZES.get(bare(text.replace(/\(.*\)$/, '')));
  if (named) return named;
  const [, digits, feet, isMetres, isSquares, rest] =
    DISTANCE.exec(text.replace(/^(\d+) ?[x×] ?\1\b/i, '$1')) ?? [];
  if (!digits || rest)
    throw new Refusal(
      'bad-input',
      `${quote(text)} is not a size. Write it like "large", or "2" for its squares on a side.`,
    );
  const number = decimalIn(digits);
  // A stat block's Space is always in feet.
  const isFeet = feet || (!isMetres && !isSquares && (IN_FEET.test(heading) || bare(heading) === 'space'));
  if (!isFeet && !isMetres) return number;
  const squares = number / (isFeet ? FEET_IN_SQUARE : METRES_IN_SQUARE);
  if (squares > 1 && !Number.isInteger(squares))
    throw new Refusal(
      'bad-input',
      `${quote(text)} looks like a height. Write the space that they fill, like "medium" or "10 ft".`,
    );
  return Math.ceil(squares);
}
