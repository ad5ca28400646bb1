import { LIMITS, refuseAbove } from '../base/limits.ts';
import { nameOf } from '../base/loose-json.ts';
import { Refusal, within } from '../base/refusal.ts';
import { InvalidValue } from '../base/validate.ts';
import { quote } from '../base/words.ts';
import { bodyOf } from '../rules/character.ts';
import { type Values, valueAt } from '../rules/fields.ts';
import { termsOf } from '../rules/levels.ts';
import { ruleSetOf } from '../rules/registry.ts';
import type { Rules, Sheet } from '../rules/types.ts';
import { type GearSetting, readGearCell } from './gear-cell.ts';
import { readCell } from './party-cells.ts';
import { type Column, columnsOf, GEAR_COLUMN, listsMonsters } from './party-columns.ts';
import { sizeIn, speedIn } from './party-movement.ts';
import { checkKind, checkScores, kindOf } from './party-numbers.ts';

/** Makes one row of a party's spreadsheet into a sheet. */

const LONGEST_CELL = 2 * LIMITS.nameLength;
/** A cell that was left blank on purpose. */
export const NOTHING = /^([-–—]*|n\/a)$/i;

export interface Spreadsheet {
  header: string[];
  columns: Map<Column, number>;
  system: string;
  setting: GearSetting;
  /** Not set if there is no campaign yet. */
  rules: Rules | undefined;
  /** In these two columns, a number's unit can depend on the others. */
  speeds: number[];
  sizesAreFeet: boolean;
}

export function sheetOfRow(
  { header, columns, system, setting, rules, speeds, sizesAreFeet }: Spreadsheet,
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
          ? { speed: speedIn(text, { heading: header[at]!, speeds, game: ruleSetOf(system) }, passOver) }
          : column.path[0] === 'size'
            ? { size: sizeIn(text, header[at]!, sizesAreFeet, passOver) }
            : readCell(column, header[at]!, text, passOver, termsOf(setting.rules).hazard);
      const [kind, number] = [kindOf(column.field, rules), values[column.key]];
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
