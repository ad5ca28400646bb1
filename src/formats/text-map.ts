import { LIMITS, refuseAbove } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { plural, quote } from '../base/words.ts';
import type { Door, GameMap } from '../map/game-map.ts';
import { checkMapSize } from '../map/size.ts';
import { linesOf, type TextLine } from './lines.ts';

const KEY = "# for rock, . for floor, + for a closed door and ' for an open one";
// Phones and word processors curl the open door's apostrophe.
const NOT_A_SQUARE = /[^#.+'‘’]/u;
const DOOR = /[+'‘’]/g;
/** A word or a list's number, with its full stop. */
const WORD = /\p{L}{2,}\.?|\d\.\s/u;
/** Such as `Crypt`, which nobody would draw a row with. */
const TITLE_WORD = /^\p{Lu}\p{Ll}+\d*[:!]?$/u;
/** What comes before the words of `## Crypt` or `... and so on`. A gap or an arrow after it makes it a row. */
const HEADING_SIGNS = /^(#{1,3}|\.{3})(?!\s{2}|\s?[<←])[^#.+]*$/;

/** A title, a key or a chat's code fence, as against a row with a slip in it: it has words, and more text than squares. */
export function isCaption(line: string): boolean {
  const text = line.slice(0, LIMITS.mapSide);
  if (/^\s*```\w*\s*$/.test(text)) return true;
  return (
    /\p{L}{2}/u.test(text) && text.replace(/[#.+'‘’\s]/g, '').length * 2 > text.replace(/\s/g, '').length
  );
}

/** Whether a line of words could also be a row with a note beside it or in it. Passing over that would shift the map. */
function mayHoldRow(line: string, width: number): boolean {
  const text = line.slice(0, 2 * LIMITS.mapSide).trimEnd();
  // Markdown's headings and a row of dots have up to three signs together.
  const telling = Math.min(4, Math.max(2, width));
  const words = text.split(/\s+/);
  const isLoneRow = words.length === 1 && !TITLE_WORD.test(text);
  return (
    (text.match(/[#.+'‘’]+/g) ?? []).some((run) => run.length >= telling) ||
    words.some((word) => word.length === width && (isLoneRow || /^[#.+].*[#.+]|(.)\1\1/.test(word))) ||
    (text.length === width && /^[#.+].*[#.+]$|(?!^[#.]{3} \w)(\S)\1\1/.test(text)) ||
    mayHoldBrokenRow(text, width)
  );
}

/** The same for a row with a gap or a word in it, such as `##  ##  <- gate` or `# IN #  north`. */
function mayHoldBrokenRow(text: string, width: number): boolean {
  if (/\s/.test(text.charAt(width)) && /^#.*#$|^(\S)\1.*\1\1$/.test(text.slice(0, width))) return true;
  // A key has words between its signs, and a row has none.
  return text.split(WORD).some((stretch, index) => {
    const squares = /[#.+].*[#.+]/.exec(stretch);
    if (!squares) return false;
    const startsLine = index === 0 && squares.index === 0 && !HEADING_SIGNS.test(stretch);
    return startsLine || squares[0].length === width || /#.*#.*#.*#/.test(squares[0]);
  });
}

/** Spaces are not squares, so a row that is set in further than the others would slide to the left. */
function refuseUnevenIndents(text: string, rows: TextLine[]): void {
  const indentOf = ({ start }: TextLine): number => {
    let at = start;
    while (at > 0 && !'\r\n\uFEFF'.includes(text[at - 1]!)) at--;
    return start - at;
  };
  // Text that has been trimmed has lost the indent of its first line.
  const [first, ...rest] = rows.filter(({ start }) => start > 0 || indentOf(rows[1] ?? rows[0]!) === 0);
  const indent = first && indentOf(first);
  const uneven = rest.find((row) => indentOf(row) !== indent);
  if (uneven)
    throw new Refusal(
      'bad-input',
      `Line ${uneven.number()} does not start in the same column as line ${first!.number()}. A space is not a square: use ${KEY}.`,
    );
}

/** A line of spaces as long as a row was meant as one, and passing over it would move up all below. */
function refuseRowOfSpaces(text: string, rows: TextLine[]): void {
  for (const [y, below] of rows.entries()) {
    const above = rows[y - 1];
    if (!above) continue;
    const [, ...between] = text.slice(above.start, below.start).split(/\r\n?|\n/, 3);
    if (between.length > 1 && between[0] === between[1] + ' '.repeat(above.text.trimEnd().length))
      throw new Refusal(
        'bad-input',
        `Line ${above.number() + 1} is all spaces. A space is not a square: use ${KEY}.`,
      );
  }
}

/** Reads a map of one character per square. Blank lines, indentation, a title above and a key below are passed over. */
export function readTextMap(text: string): GameMap {
  return readCaptionedMap(text).map;
}

/** The same, with a sentence for the title and one for the key, if it has them. */
export function readCaptionedMap(text: string): { map: GameMap; leftOut: string[] } {
  const lines = linesOf(text, /\S[^\r\n]*/g);
  const first = lines.find((line) => !isCaption(line.text));
  if (!first) throw new Refusal('bad-input', `There are no squares in this map. Use ${KEY}.`);
  const width = first.text.trimEnd().length;
  const isRow = (line: TextLine): boolean => !isCaption(line.text) || mayHoldRow(line.text, width);
  const [top, bottom] = [lines.findIndex(isRow), lines.findLastIndex(isRow) + 1];
  const rows = lines.slice(top, bottom);
  checkMapSize(width, rows.length);

  const doors: Door[] = [];
  const fours = new Int32Array(Math.ceil(width / 4));
  const digits = new Uint8Array(fours.buffer);
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  const rock = rows.map((line, y) => {
    const row = checkedRow(line, width, first, y === 0 || y === rows.length - 1);
    for (const { 0: sign, index: x } of row.matchAll(DOOR))
      doors.push({ square: { x, y }, open: sign !== '+', secret: false });
    refuseAbove(LIMITS.wallSegments, doors.length, 'doors');
    const end = row.lastIndexOf('#') + 1;
    encoder.encodeInto(row.replace(DOOR, '.'), digits);
    // Four squares at a time: # is odd and . is even, so the lowest bit is the digit.
    for (let at = 0; at * 4 < end; at++) fours[at] = (fours[at]! & 0x01010101) | 0x30303030;
    return decoder.decode(digits.subarray(0, end));
  });
  refuseUnevenIndents(text, rows);
  refuseRowOfSpaces(text, rows);
  while (rock.at(-1) === '') rock.pop();
  return {
    map: { width, height: rows.length, rock, walls: [], doors },
    leftOut: [...captionNote(lines.slice(0, top), 'above'), ...captionNote(lines.slice(bottom), 'below')],
  };
}

function captionNote(lines: TextLine[], side: string): string[] {
  const words = lines.find(({ text }) => !text.startsWith('```'));
  return words
    ? [`The words ${side} the map, from line ${words.number()}: ${quote(words.text.trimEnd())}.`]
    : [];
}

function checkedRow(line: TextLine, width: number, first: TextLine, isOutermost: boolean): string {
  const row = line.text.trimEnd();
  const slip = NOT_A_SQUARE.exec(row);
  if (slip) {
    const place = `Line ${line.number()}, column ${slip.index + 1}`;
    const advice =
      isOutermost || isCaption(row)
        ? 'This line could be a row, so it is not passed over. If it is a title or a key, take it out. If it is a row, take off any note and use'
        : 'Use';
    throw new Refusal('bad-input', `${place}: ${quote(slip[0])} is not a square. ${advice} ${KEY}.`);
  }
  if (row.length !== width) {
    const found = `Line ${line.number()} has ${plural(row.length, 'square')}, but line ${first.number()} has ${width}`;
    throw new Refusal('bad-input', `${found}. Every row of a map must be the same length.`);
  }
  return row;
}
