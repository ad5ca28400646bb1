import Papa from 'papaparse';
import { LIMITS, refuseAbove } from '../base/limits.ts';
import { nameOf } from '../base/loose-json.ts';
import { Refusal, within } from '../base/refusal.ts';
import { InvalidValue } from '../base/validate.ts';
import { bare, listOf, quote } from '../base/words.ts';
import { bodyOf } from '../rules/character.ts';
import { type Values, valueAt } from '../rules/fields.ts';
import { termsOf } from '../rules/levels.ts';
import { ruleSetOf } from '../rules/registry.ts';
import type { Sheet } from '../rules/types.ts';
import { type GearSetting, gearCell, readGearCell } from './gear-cell.ts';
import { cellOf, LOOKS_LIKE_FORMULA, readCell } from './party-cells.ts';
import {
  type Column,
  columnsOf,
  countHeadings,
  findColumns,
  GEAR_COLUMN,
  isStandIn,
  listsMonsters,
  SECRET_COLUMNS,
  systemsOf,
} from './party-columns.ts';

export interface PartyImport {
  system: string;
  sheets: Sheet[];
  /** Sentences for the GM on what was left out or assumed. */
  notes: string[];
}

const SEPARATORS = [',', '\t', ';', '|'];
const ROWS_SEARCHED_FOR_HEADER = 50;
const MOST_CHARACTERS = 2_000_000;
const LONGEST_CELL = 2 * LIMITS.nameLength;
const NOTHING = /^([-–—]*|n\/a)$/i;

interface Spreadsheet {
  header: string[];
  columns: Map<Column, number>;
  system: string;
  setting: GearSetting;
}

function rowsOf(text: string, delimiter: string, preview: number = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
}

/** The separator and row that give the most known headings. A title or a "sep=" line gives fewer. */
function findHeader(text: string): { separator: string; at: number } {
  let best = { separator: '', at: 0, count: 1 };
  for (const separator of SEPARATORS) {
    rowsOf(text, separator, ROWS_SEARCHED_FOR_HEADER).data.forEach((cells, at) => {
      const count = countHeadings(cells);
      if (count > best.count) best = { separator, at, count };
    });
  }
  if (best.separator) return best;
  throw new Refusal(
    'bad-input',
    'No row of headings was found. Start with one such as "Name, HP, ...", then give each character a row.',
  );
}

export function readPartyCsv(written: string, chosen?: string, campaign?: GearSetting): PartyImport {
  refuseAbove(MOST_CHARACTERS, written.length, 'characters of text');
  const text = written.replace(/\r\n?/g, '\n');
  const { separator, at: headerAt } = findHeader(text);
  const { data, errors } = rowsOf(text, separator);
  const fault = errors.find(({ row = 0 }) => row >= headerAt);
  if (fault)
    throw new Refusal(
      'bad-input',
      `Row ${(fault.row ?? 0) + 1}: a quotation mark is not closed where its cell ends.`,
    );
  const header = data[headerAt]!.map((cell) => cell.trim());
  const [likeliest, ...others] = systemsOf(header);
  const system = chosen ?? likeliest!.id;
  const setting = campaign ?? { rules: ruleSetOf(system).defaultRules };
  const table = { header, system, setting, columns: findColumns(header, headerAt + 1, system) };

  const notes = columnNotes(table);
  const rivals = chosen
    ? []
    : others.filter(({ isSingledOut }) => isSingledOut).map(({ id }) => ruleSetOf(id).label);
  if (rivals.length > 0)
    notes.push(`This was read for ${ruleSetOf(system).label}. Its headings also fit ${listOf(rivals)}.`);
  const sheets: Sheet[] = [];
  for (let at = headerAt + 1; at < data.length; at++) {
    const cells = data[at]!.map((cell) => cell.trim());
    const filled = cells.filter((cell) => !NOTHING.test(cell));
    if (filled.length === 0 || cells.every((cell, column) => bare(cell) === bare(header[column] ?? '')))
      continue;
    const isSum =
      /^(totals?|sum|average):?$/i.test(filled[0]!) &&
      at >= data.length - 3 &&
      filled.length < table.columns.size;
    if (filled.length === 1 || isSum)
      notes.push(`Row ${at + 1} (${quote(filled[0]!)}) is not a character, and was left out.`);
    else sheets.push(sheetOfRow(table, cells, at + 1, notes));
    refuseAbove(LIMITS.creatures, Math.max(sheets.length, notes.length / 4), 'rows');
  }
  if (sheets.length === 0)
    throw new Refusal('bad-input', `There are no characters below the headings in row ${headerAt + 1}.`);
  return { system, sheets, notes };
}

function columnNotes({ header, columns }: Spreadsheet): string[] {
  const notes = [...columns]
    .filter(([column, at]) => isStandIn(column, header[at]!) && column.key !== bare(header[at]!))
    .map(([column, at]) => `${quote(header[at]!)} was read as ${column.heading}.`);
  const used = new Set(columns.values());
  const unused = header.filter((heading, at) => heading !== '' && !used.has(at)).map(quote);
  return unused.length > 0 ? [...notes, `Columns left out: ${listOf(unused)}.`] : notes;
}

function sheetOfRow(
  { header, columns, system, setting }: Spreadsheet,
  cells: string[],
  row: number,
  notes: string[],
): Sheet {
  const extra = cells.findIndex((cell, at) => at >= header.length && cell !== '');
  if (extra >= 0) {
    const cause = `${quote(cells[extra]!)} has no heading. If a cell holds the separator, put that cell in quotation marks.`;
    throw new Refusal('bad-input', `Row ${row}, column ${extra + 1}: ${cause}`);
  }
  const placeOf = (at: number): string => `Row ${row}, column ${at + 1} (${nameOf(header[at])})`;
  const sheet: Record<string, unknown> = {};
  const groupOf = ({ path }: Column): Values =>
    path.slice(0, -1).reduce((group, key) => {
      group[key] ??= {};
      return group[key] as Values;
    }, sheet);
  for (const [column, at] of columns) {
    const text = cells[at] ?? '';
    if (column.key === 'name' ? text === '' : NOTHING.test(text)) continue;
    const into = groupOf(column);
    within(placeOf(at), () => {
      const isGear = column === GEAR_COLUMN;
      const passOver = (why: string): void => void notes.push(`${placeOf(at)}: ${why}`);
      refuseAbove(LONGEST_CELL * (isGear ? LIMITS.wornItems : 1), text.length, 'letters');
      const values = isGear
        ? readGearCell(text, setting, passOver)
        : readCell(column, header[at]!, text, passOver, termsOf(setting.rules).hazard);
      for (const [key, value] of Object.entries(values)) {
        if (key in into && into[key] !== value)
          throw new Refusal('bad-input', `this says ${value}, but an earlier column says ${into[key]}.`);
        into[key] = value;
      }
    });
  }
  if (listsMonsters(header, columns)) sheet.npc ??= true;
  if (sheet.hp === undefined && sheet.maxHp !== undefined) {
    notes.push(`Row ${row} gives only Max HP, so that is also the present HP.`);
    sheet.hp = sheet.maxHp;
  }
  for (const { path, heading, field } of columnsOf(system)) {
    if (field.column?.isExpected && valueAt(sheet, path) === undefined)
      notes.push(`Row ${row} gives no ${heading}, so that is taken to be ${field.default}.`);
  }
  // With its group in place, a missing value is refused under its own name.
  for (const column of columns.keys()) if (column.isNeeded) groupOf(column);

  try {
    bodyOf(sheet, ruleSetOf(system).defaultRules);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const path = error instanceof InvalidValue ? error.path : [];
    const column = columnsOf(system).find((each) => each.path.every((key, depth) => path[depth] === key));
    const at = column && columns.get(column);
    const cause = column ? error.message.slice(error.message.indexOf(': ') + 2) : error.message;
    const place = at !== undefined ? placeOf(at) : column ? `Row ${row}, ${column.heading}` : `Row ${row}`;
    throw new Refusal(error.code, `${place}: ${cause}`);
  }
  return sheet as Sheet;
}

/** CSV that `readParty` reads back. It starts with the mark that tells Excel that it is UTF-8. */
export function writePartyCsv(sheets: readonly Sheet[], system: string): string {
  const hasGear = sheets.some(({ gear }) => gear?.length);
  const hasSecrets = sheets.some((sheet) => SECRET_COLUMNS.some(({ key }) => sheet[key]));
  const columns = columnsOf(system).filter((column) =>
    column === GEAR_COLUMN ? hasGear : hasSecrets || !SECRET_COLUMNS.includes(column),
  );
  const data = sheets.map((sheet) =>
    columns.map((column) =>
      column === GEAR_COLUMN ? gearCell(sheet.gear) : cellOf(column, valueAt(sheet, column.path)),
    ),
  );
  const fields = columns.map(({ heading }) => heading);
  // A spreadsheet set to another separator would start a new cell, and so a formula, inside an unquoted name.
  const quotes = (value: unknown): boolean => typeof value === 'string' && /[;\t|]/.test(value);
  return `\uFEFF${Papa.unparse({ fields, data }, { escapeFormulae: LOOKS_LIKE_FORMULA, quotes })}\r\n`;
}
