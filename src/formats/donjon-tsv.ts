import { LIMITS } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { quote } from '../base/words.ts';
import { DONJON_SCALE } from './donjon-json.ts';
import { linesOf, type TextLine } from './lines.ts';
import {
  addDoorway,
  type Barrier,
  CLOSED_DOOR,
  fillRock,
  type MapDraft,
  OPEN_FENCE,
  SECRET_DOOR,
  startDraft,
} from './map-draft.ts';

/** donjon writes tabs, and a spreadsheet may save the same cells with another separator. */
const SEPARATOR = /[\t,;|]/;
const FLOOR = /^(F|SUU?|SDD?|D([SP]?)([TBLR]))$/;
const DOORS: Record<string, Barrier> = { '': CLOSED_DOOR, S: SECRET_DOOR, P: OPEN_FENCE };

function cellsOf(line: string): string[] {
  return line
    .split(SEPARATOR, LIMITS.mapSide + 1)
    .map((cell) => cell.replaceAll('"', '').trim().toUpperCase());
}

export function isDonjonRow(line: string): boolean {
  const filled = cellsOf(line).filter(Boolean);
  return SEPARATOR.test(line) && filled.length > 0 && filled.every((cell) => FLOOR.test(cell));
}

/** Words above or below the map, which no row of it has. Words further along a line are a note on a row of rock. */
function isCaption(line: string): boolean {
  const cells = cellsOf(line);
  return cells[0] !== '' && cells.some((cell) => cell.length > 3) && !cells.some((cell) => FLOOR.test(cell));
}

/** The lines that are rows of the map, without a title above or notes below. */
function rowsOf(text: string): TextLine[] {
  const lines = linesOf(text, /^.*$(?<!\r(?=\n))/gm);
  const isBlank = ({ text }: TextLine): boolean => text.trim() === '' && !text.includes('\t');
  const isRow = (line: TextLine): boolean => !isBlank(line) && !isCaption(line.text);
  const first = lines.findIndex(isRow);
  const hasTitle = !lines.slice(0, first).every(isBlank);
  const rows = lines.slice(hasTitle ? first : 0, lines.findLastIndex(isRow) + 1);
  // A blank line is a row of rock that an editor has trimmed, unless other such rows have kept their tabs.
  const keepsTabs = rows.some((line) => !isBlank(line) && !cellsOf(line.text).some(Boolean));
  return keepsTabs ? rows.filter((line) => !isBlank(line)) : rows;
}

export function readDonjonTsv(text: string): MapDraft {
  const rows = rowsOf(text);
  const width = rows.reduce(
    (widest, row) => Math.max(widest, row.text.split(SEPARATOR, LIMITS.mapSide + 1).length),
    0,
  );
  const draft = startDraft('donjon-tsv', width, rows.length);
  draft.scale = DONJON_SCALE;
  const floor = new Uint8Array(width * rows.length);
  const doors: Parameters<typeof addDoorway>[] = [];
  rows.forEach((row, y) => {
    cellsOf(row.text).forEach((cell, x) => {
      if (cell === '') return;
      const [, code, kind, side] = FLOOR.exec(cell) ?? [];
      if (!code) {
        const key = 'A cell is empty for rock, F for floor, a door such as DL or DST, or stairs such as SU';
        throw new Refusal(
          'bad-input',
          `Line ${row.number()}, column ${x + 1}: ${quote(cell)} is not a square. ${key}.`,
        );
      }
      floor[y * width + x] = 1;
      if (side) doors.push([draft, { x, y }, DOORS[kind!]!, 'TB'.includes(side)]);
    });
  });
  fillRock(draft, floor);
  for (const door of doors) addDoorway(...door);
  return draft;
}
