import Papa from 'papaparse';
import { LIMITS, refuseAbove } from '../base/limits.ts';
import { likeness } from '../base/named.ts';
import { Refusal } from '../base/refusal.ts';
import { bare, listOf, quote } from '../base/words.ts';
import type { State } from '../campaign/state.ts';
import { sheetOf } from '../rules/character.ts';
import { valueAt } from '../rules/fields.ts';
import { ruleSetOf } from '../rules/registry.ts';
import type { Sheet } from '../rules/types.ts';
import { type GearSetting, gearCell } from './gear-cell.ts';
import { cellOf, LOOKS_LIKE_FORMULA } from './party-cells.ts';
import {
  columnsOf,
  countHeadings,
  findColumns,
  GEAR_COLUMN,
  headingKey,
  isStandIn,
  SECRET_COLUMNS,
  systemsOf,
} from './party-columns.ts';
import { areSizesInFeet, speedsIn } from './party-movement.ts';
import { rowsIn } from './party-rows.ts';
import { NOTHING, type Spreadsheet, sheetOfRow } from './party-sheet.ts';
import { summaryRows } from './party-summaries.ts';
import { monsterTitles } from './party-titles.ts';

export interface PartyImport {
  system: string;
  sheets: Sheet[];
  /** Sentences for the GM on what was left out or assumed. */
  notes: string[];
}

const MOST_CHARACTERS = 2_000_000;
/** A heading, as `bare` gives it, that says nothing of the maximum. */
const PRESENT_HP = /^(?!.*max).*(cur|now)/;
const filledIn = (cells: string[]): string[] => cells.filter((cell) => !NOTHING.test(cell));

/** The campaign that a party is read for. */
export type PartySetting = GearSetting & Partial<Pick<State, 'creatures'>>;

export function readPartyCsv(written: string, chosen?: string, campaign?: PartySetting): PartyImport {
  refuseAbove(MOST_CHARACTERS, written.length, 'characters of text');
  const { rows, headerAt } = rowsIn(written);
  const header = rows[headerAt]!;
  const [likeliest, ...others] = systemsOf(header);
  const system = chosen ?? likeliest!.id;
  const setting = campaign ?? { rules: ruleSetOf(system).defaultRules };
  const columns = findColumns(header, headerAt + 1, system);
  const cellUnder = (key: string, cells: string[]): string =>
    cells[[...columns].find(([column]) => column.key === key)?.[1] ?? -1] ?? '';
  const isHeader = (cells: string[]): boolean =>
    cells.every((cell, at) => bare(cell) === bare(header[at] ?? ''));
  const listed = rows.flatMap((cells, at) => {
    const filled = filledIn(cells);
    if (at <= headerAt || filled.length === 0 || isHeader(cells)) return [];
    const hp = Number.parseFloat(cellUnder('hp', cells) || cellUnder('maxHp', cells));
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
  const wholeColumn = (key: string): string[] =>
    filledIn(
      listed.flatMap((each) => (each.isCaption || summaries.has(each) ? [] : cellUnder(key, each.cells))),
    );
  const table = {
    header,
    system,
    setting,
    columns,
    rules: campaign?.rules,
    speeds: speedsIn(wholeColumn('speed')),
    sizesAreFeet: areSizesInFeet(wholeColumn('size'), header),
  };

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
  const titles = rows.map(filledIn).map(([first, second]) => (second === undefined ? first : undefined));
  const monstersBy = monsterTitles(titles);
  const usedTitles = new Set(
    listed.map(({ row, isCaption }) => (isCaption ? undefined : monstersBy[row - 1])),
  );
  for (const at of usedTitles)
    if (at !== undefined)
      notes.push(`Row ${at + 1} (${quote(titles[at]!)}) makes monsters of those below it.`);
  const known = new Map(campaign?.creatures?.map((creature) => [likeness(creature.name), creature]));
  const isPresentHp = PRESENT_HP.test(bare(cellUnder('hp', header)));
  for (const each of listed) {
    const place = `Row ${each.row} (${quote(each.label)})`;
    if (usedTitles.has(each.row - 1)) continue;
    if (each.isCaption) notes.push(`${place} is not a character, and was left out.`);
    else if (summaries.has(each))
      notes.push(`${place} looks like a total or an average of the others, and was left out.`);
    else if (Number.isNaN(each.hp) && countHeadings(each.cells) > 1)
      throw new Refusal(
        'bad-input',
        `Row ${each.row} starts another table, with other headings than row ${headerAt + 1}. Import each table alone, or give them the same headings.`,
      );
    else {
      const sheet = sheetOfRow(table, each.cells, each.row, notes);
      if (monstersBy[each.row - 1] !== undefined) sheet.npc ??= true;
      const creature = known.get(likeness(sheet.name));
      // Without this, an update would take their wounded HP for a new maximum.
      if (isPresentHp && creature) sheet.maxHp ??= Math.max(sheet.hp, sheetOf(creature).maxHp!);
      sheets.push(sheet);
    }
    refuseAbove(LIMITS.creatures, sheets.length, 'rows');
  }
  if (sheets.length === 0)
    throw new Refusal('bad-input', `There are no characters below the headings in row ${headerAt + 1}.`);
  return { system, sheets, notes };
}

function columnNotes({ header, columns }: Spreadsheet, rows: { cells: string[] }[]): string[] {
  const notes = [...columns]
    .filter(([column, at]) => isStandIn(column, header[at]!) && column.key !== headingKey(header[at]!))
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
