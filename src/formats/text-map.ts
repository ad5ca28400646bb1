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

/** A title or a key, as against a row with a slip in it: it has words, and more text than squares. */
export function isCaption(line: string): boolean {
  const text = line.slice(0, LIMITS.mapSide);
  return (
    /\p{L}{2}/u.test(text) && text.replace(/[#.+'‘’\s]/g, '').length * 2 > text.replace(/\s/g, '').length
  );
}

/** Reads a map of one character per square. Blank lines, indentation, a title above and a key below are passed over. */
export function readTextMap(text: string): GameMap {
  const lines = linesOf(text, /\S[^\r\n]*/g);
  const isRow = (line: TextLine): boolean => !isCaption(line.text);
  const rows = lines.slice(Math.max(0, lines.findIndex(isRow)), lines.findLastIndex(isRow) + 1);
  if (!rows[0]) throw new Refusal('bad-input', `There are no squares in this map. Use ${KEY}.`);
  const width = rows[0].text.trimEnd().length;
  checkMapSize(width, rows.length);

  const doors: Door[] = [];
  const fours = new Int32Array(Math.ceil(width / 4));
  const digits = new Uint8Array(fours.buffer);
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  const rock = rows.map((line, y) => {
    const row = checkedRow(line, width, rows[0]!);
    for (const { 0: sign, index: x } of row.matchAll(DOOR))
      doors.push({ square: { x, y }, open: sign !== '+', secret: false });
    refuseAbove(LIMITS.wallSegments, doors.length, 'doors');
    const end = row.lastIndexOf('#') + 1;
    encoder.encodeInto(row.replace(DOOR, '.'), digits);
    // Four squares at a time: # is odd and . is even, so the lowest bit is the digit.
    for (let at = 0; at * 4 < end; at++) fours[at] = (fours[at]! & 0x01010101) | 0x30303030;
    return decoder.decode(digits.subarray(0, end));
  });
  while (rock.at(-1) === '') rock.pop();
  return { width, height: rows.length, rock, walls: [], doors };
}

function checkedRow(line: TextLine, width: number, first: TextLine): string {
  const row = line.text.trimEnd();
  const slip = NOT_A_SQUARE.exec(row);
  if (slip) {
    const place = `Line ${line.number()}, column ${slip.index + 1}`;
    throw new Refusal('bad-input', `${place}: ${quote(slip[0])} is not a square. Use ${KEY}.`);
  }
  if (row.length !== width) {
    const found = `Line ${line.number()} has ${plural(row.length, 'square')}, but line ${first.number()} has ${width}`;
    throw new Refusal('bad-input', `${found}. Every row of a map must be the same length.`);
  }
  return row;
}
