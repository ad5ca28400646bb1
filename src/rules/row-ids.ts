import { isSameName } from '../base/named.ts';
import { type Fields, isValues, type Values } from './fields.ts';
import { ruleSetOf } from './registry.ts';
import type { Rules } from './types.ts';

/** The ids that are made up for the rows that a GM adds to a table. Characters refer to rows by them. */

const MADE_UP = /^own-(\d+)$/;

export function newRowId(taken: readonly unknown[]): string {
  return `own-${Math.max(0, ...taken.map((id) => Number(MADE_UP.exec(String(id))?.[1] ?? 0))) + 1}`;
}

/**
 * Rules from elsewhere, made fit to replace those in force. Every campaign numbers its own rows from 1, so such a row
 * is known by its name: it takes the id of its namesake, and never that of another row.
 */
export function withRowIdsOf(inForce: Rules, loaded: Rules): Rules {
  const { numberFields, builder } = ruleSetOf(loaded);
  // A builder replaces the rules with every edit, and there a new name on an old id is a renaming.
  if (builder) return loaded;
  return { ...loaded, numbers: matched(numberFields, inForce.numbers, loaded.numbers) } as Rules;
}

function matched(fields: Fields, old: unknown, values: unknown): unknown {
  if (!isValues(old) || !isValues(values)) return values;
  const entries = Object.entries(values).map(([key, value]) => {
    const field = fields[key]!;
    if (field.type === 'group') return [key, matched(field.fields, old[key], value)];
    if (field.type !== 'list' || field.of.type !== 'group' || !old[key] || !value) return [key, value];
    return [key, matchedRows(field.of.fields, old[key] as Values[], value as Values[])];
  });
  return Object.fromEntries(entries);
}

function matchedRows(columns: Fields, olds: Values[], rows: Values[]): Values[] {
  const keys = Object.keys(columns);
  const id = keys.find((key) => columns[key]!.generated);
  const name = keys.find((key) => key !== id && columns[key]!.type === 'name');
  if (!id || !name) return rows;
  const isOwn = (row: Values): boolean => MADE_UP.test(String(row[id]));
  const unclaimed = new Set(olds.filter(isOwn));
  const taken = [...olds, ...rows].map((row) => row[id]);
  return rows.map((row) => {
    if (!isOwn(row)) return row;
    const namesake = [...unclaimed].find((old) => isSameName(String(old[name]), String(row[name])));
    if (namesake) {
      unclaimed.delete(namesake);
      return { ...row, [id]: namesake[id] };
    }
    if (!olds.some((old) => old[id] === row[id])) return row;
    taken.push(newRowId(taken));
    return { ...row, [id]: taken.at(-1) };
  });
}
