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
import type { Rules, Sheet } from '../rules/types.ts';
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
import { speedIn } from './party-movement.ts';
import { checkKind, checkScores, kindOf } from './party-numbers.ts';
import { rowsIn } from './party-rows.ts';
import { summaryRows } from './party-summaries.ts';

export interface PartyImport {
  system: string;
  sheets: Sheet[];
  /** Sentences for the GM on what was left out or assumed. */
  notes: string[];
}

const MOST_CHARACTERS = 2_000_000;
const LONGEST_CELL = 2 * LIMITS.nameLength;
/** A row of its own that heads some creatures who are not of the party. */
const OVER_MONSTERS = /^\P{L}*(the )?(monsters?|npcs?|enem(y|ies)|foes?|villains?|opponents?)\P{L}*$/iu;
const NOTHING = /^([-–—]*|n\/a)$/i;

interface Spreadsheet {
  header: string[];
  columns: Map<Column, number>;
  system: string;
  setting: GearSetting;
  /** Not set if there is no campaign yet. */
  rules: Rules | undefined;
  /** The largest number in the Speed column. */
  fastest: number;
}

export function readPartyCsv(written: string, chosen?: string, campaign?: GearSetting): PartyImport {
  refuseAbove(MOST_CHARACTERS, written.length, 'characters of text');
  const { rows, headerAt } = rowsIn(written);
  const header = rows[headerAt]!;
  const [likeliest, ...others] = systemsOf(header);
  const system = chosen ?? likeliest!.id;
  const setting = campaign ?? { rules: ruleSetOf(system).defaultRules };
  const columns = findColumns(header, headerAt + 1, system);
  const cellUnder = (key: string, cells: string[]): string | undefined =>
    cells[[...columns].find(([column]) => column.key === key)?.[1] ?? -1];
  const numberUnder = (key: string, cells: string[]): number =>
    Number.parseFloat(cellUnder(key, cells) ?? '');
  const isHeader = (cells: string[]): boolean =>
    cells.every((cell, at) => bare(cell) === bare(header[at] ?? ''));
  const listed = rows.flatMap((cells, at) => {
    const filled = cells.filter((cell) => !NOTHING.test(cell));
    if (at <= headerAt || filled.length === 0 || isHeader(cells)) return [];
    const hp = numberUnder(cellUnder('hp', cells) ? 'hp' : 'maxHp', cells);
    return [
      {
        cells,
        row: at + 1,
        label: cellUnder('name', cells) || filled[0]!,
        hp,
        isCaption: filled.length === 1,
      },
    ];
  });
  refuseAbove(2 * LIMITS.creatures, listed.length, 'rows');
  const summaries = summaryRows(listed.filter(({ isCaption }) => !isCaption));
  const speeds = listed.flatMap((each) => (summaries.has(each) ? [] : numberUnder('speed', each.cells) || 0));
  const table = { header, system, setting, columns, rules: campaign?.rules, fastest: Math.max(0, ...speeds) };

  const notes = columnNotes(
    table,
    listed.filter(({ isCaption }) => !isCaption),
  );
  const rivals = chosen
    ? []
    : others.filter(({ isSingledOut }) => isSingledOut).map(({ id }) => ruleSetOf(id).label);
  if (rivals.length > 0)
    notes.push(`This was read for ${ruleSetOf(system).label}. Its headings also fit ${listOf(rivals)}.`);
  const sheets: Sheet[] = [];
  const title = rows.slice(0, headerAt).flat().findLast(Boolean);
  let areMonsters = OVER_MONSTERS.test(title ?? '');
  for (const each of listed) {
    if (each.isCaption) areMonsters = OVER_MONSTERS.test(each.label);
    const place = `Row ${each.row} (${quote(each.label)})`;
    if (each.isCaption && areMonsters) notes.push(`${place} makes monsters of those below it.`);
    else if (each.isCaption || summaries.has(each))
      notes.push(`${place} is not a character, and was left out.`);
    else if (Number.isNaN(each.hp) && countHeadings(each.cells) > 1)
      throw new Refusal(
        'bad-input',
        `Row ${each.row} starts another table, with other headings than row ${headerAt + 1}. Import each table alone, or give them the same headings.`,
      );
    else {
      const sheet = sheetOfRow(table, each.cells, each.row, notes);
      sheets.push(areMonsters ? { ...sheet, npc: sheet.npc ?? true } : sheet);
    }
    refuseAbove(LIMITS.creatures, sheets.length, 'rows');
  }
  if (sheets.length === 0)
    throw new Refusal('bad-input', `There are no characters below the headings in row ${headerAt + 1}.`);
  return { system, sheets, notes };
}

function columnNotes({ header, columns }: Spreadsheet, rows: { cells: string[] }[]): string[] {
  const notes = [...columns]
    .filter(([column, at]) => isStandIn(column, header[at]!) && column.key !== bare(header[at]!))
    .map(([column, at]) => `${quote(header[at]!)} was read as ${column.heading}.`);
  const used = new Set(columns.values());
  const filled = new Set<number>();
  for (const { cells } of rows) for (const [at, cell] of cells.entries()) if (cell !== '') filled.add(at);
  const unused = header.flatMap((heading, at) => {
    if (used.has(at)) return [];
    return heading ? quote(heading) : filled.has(at) ? `column ${at + 1}, which has no heading` : [];
  });
  return unused.length > 0 ? [...notes, `Columns left out: ${listOf(unused)}.`] : notes;
}

function sheetOfRow(
  { header, columns, system, setting, rules, fastest }: Spreadsheet,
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
  const scores: number[] = [];
  /** Why a cell that might have given a value did not. */
  let unusable: string | undefined;
  for (const [column, at] of columns) {
    const text = cells[at] ?? '';
    if (column.key === 'name' ? text === '' : NOTHING.test(text)) continue;
    const into = groupOf(column);
    within(placeOf(at), () => {
      const isGear = column === GEAR_COLUMN;
      const passOver = (why: string): void => {
        notes.push(`${placeOf(at)}: ${why}`);
        if (column.field.column?.read) unusable = notes.at(-1);
      };
      refuseAbove(LONGEST_CELL * (isGear ? LIMITS.wornItems : 1), text.length, 'letters');
      const values: Values = isGear
        ? readGearCell(text, setting, passOver)
        : column.path[0] === 'speed'
          ? { speed: speedIn(text, { heading: header[at]!, fastest, game: ruleSetOf(system) }, passOver) }
          : readCell(column, header[at]!, text, passOver, termsOf(setting.rules).hazard);
      const [kind, number] = [kindOf(column, rules), values[column.key]];
      if (kind && typeof number === 'number') checkKind(column, kind, header[at]!, text, number, passOver);
      if (kind === 'score') scores.push(number as number);
      for (const [key, value] of Object.entries(values)) {
        if (key in into && into[key] !== value)
          throw new Refusal('bad-input', `this says ${value}, but an earlier column says ${into[key]}.`);
        into[key] = value;
      }
    });
  }
  within(`Row ${row}`, () => checkScores(scores));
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
    if (column && unusable && valueAt(sheet, column.path) === undefined)
      throw new Refusal(error.code, `${unusable} Or give this row its ${column.heading}.`);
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
