import { Refusal } from '../../base/refusal.ts';
import { numberTyped, readNumber } from '../../base/typed-number.ts';
import { validate } from '../../base/validate.ts';
import { quote } from '../../base/words.ts';
import { refuseRange } from '../../dice/notation.ts';
import { type FieldSpec, type Fields, isValues, schemaOf, type Values } from '../../rules/fields.ts';

/** How each kind of declared field is typed into a form, and read back from it. value-fields.tsx draws them. */

export type ListField = FieldSpec & { type: 'list' };

/** A list is typed as ticks, as `2, 1`, as `1: 12, 4: 10`, or as a table of rows. */
export function listStyleOf({ of }: ListField): 'ticks' | 'words' | 'pairs' | 'rows' {
  if (of.type === 'choice') return 'ticks';
  if (of.type !== 'group') return of.type === 'list' || of.type === 'boolean' ? 'rows' : 'words';
  const columns = Object.values(of.fields);
  return columns.length === 2 && columns.every(({ type }) => type === 'number') ? 'pairs' : 'rows';
}

/** A value as the text of its box. */
export function textOf(field: FieldSpec, value: unknown): string {
  if (field.type !== 'list' || !Array.isArray(value)) return String(value ?? '');
  const keys = field.of.type === 'group' ? Object.keys(field.of.fields) : [];
  return value.map((item) => (isValues(item) ? keys.map((key) => item[key]).join(': ') : item)).join(', ');
}

/** What was typed for a single value. Text that does not fit is passed on as it is, for the engine to refuse. */
export function valueIn(field: FieldSpec, typed: string): unknown {
  const text = typed.trim();
  if (text === '' && field.type === 'number' && field.orNone) return 'none';
  if (text === '' && field.type !== 'text')
    return field.nullable || field.type === 'timer' ? null : undefined;
  return field.type === 'number' || field.type === 'timer' ? (numberTyped(text) ?? text) : text;
}

/** Refuses text that does not fit a field that is typed into one box. */
export function checkTyped(field: FieldSpec, text: string): void {
  if (field.type === 'number' && !(field.orNone && text === 'none')) readNumber(text, field);
  if (field.type === 'dice') refuseRange(text);
  const data = new FormData();
  data.set('box', text);
  const value = readValue(data, 'box', field);
  const isPairs = field.type === 'list' && listStyleOf(field) === 'pairs';
  const stray = isPairs && (value as unknown[]).find((pair) => typeof pair === 'string');
  if (stray) throw new Refusal('bad-input', `${quote(stray)} is not a pair of numbers, such as 4: 10`);
  validate(schemaOf(field, 'changes'), value);
}

function readList(data: FormData, name: string, field: ListField): unknown[] {
  const { of } = field;
  const text = String(data.get(name) ?? '');
  switch (listStyleOf(field)) {
    case 'ticks':
      return data.getAll(name);
    case 'rows':
      // Each row gives its own key under the list's name, in order.
      return data.getAll(name).map((row) => readValue(data, `${name}.${row}`, of));
    case 'words': {
      const parts = text.split(of.type === 'number' ? /[\s,;/]+/ : /[,;]/);
      return parts.filter((part) => part.trim()).map((part) => valueIn(of, part));
    }
    case 'pairs': {
      const [first, second] = Object.keys((of as FieldSpec & { type: 'group' }).fields);
      const parts = text.replace(/\s*:\s*/g, ':').split(/[\s,;]+/);
      return parts.filter(Boolean).map((part) => {
        const [, key, value] = /^(-?\d+):(-?\d+)$/.exec(part) ?? [];
        return value === undefined ? part : { [first!]: Number(key), [second!]: Number(value) };
      });
    }
  }
}

function readValue(data: FormData, name: string, field: FieldSpec): unknown {
  if (field.type === 'boolean') return data.has(name);
  if (field.type === 'list') return readList(data, name, field);
  if (field.type !== 'group') return valueIn(field, String(data.get(name) ?? ''));
  const isBlank = ![...data].some(([key, text]) => key.startsWith(`${name}.`) && text !== '');
  if (isBlank && (field.optional || field.nullable)) return field.nullable ? null : undefined;
  return readValues(data, field.fields, `${name}.`);
}

/** All that a form holds for `fields`. Empty boxes are left out. */
export function readValues(data: FormData, fields: Fields, prefix: string = ''): Values {
  const entries = Object.entries(fields).map(([key, field]) => [key, readValue(data, prefix + key, field)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Whether a form's values could be used as they stand, for showing what they would do while they are typed. */
export function areSound(fields: Fields, values: Values): boolean {
  return schemaOf({ type: 'group', fields }, 'changes').safeParse(values).success;
}

/** Only what differs from `before`, down to single values within groups. */
export function readChanges(data: FormData, fields: Fields, before: Values): Values {
  return changesFrom(before, readValues(data, fields));
}

function changesFrom(before: Values, after: Values): Values {
  const entries = Object.entries(after).flatMap(([key, value]) => {
    const was = before[key];
    if (!isValues(value) || !isValues(was)) return isSame(was, value) ? [] : [[key, value]];
    const inner = changesFrom(was, value);
    return Object.keys(inner).length > 0 ? [[key, inner]] : [];
  });
  return Object.fromEntries(entries);
}

function isSame(was: unknown, now: unknown): boolean {
  // A form cannot tell an absent value from an empty one.
  if (was === undefined || was === null) return now === 'none' || (!now && now !== 0);
  if (Array.isArray(was) && Array.isArray(now))
    return was.length === now.length && was.every((item, place) => isSame(item, now[place]));
  if (!isValues(was) || !isValues(now)) return was === now;
  return Object.keys({ ...was, ...now }).every((key) => isSame(was[key], now[key]));
}

/** Those of `fields` that pass `test`. */
export function fieldsWhere(fields: Fields, test: (field: FieldSpec, key: string) => unknown): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key, field]) => test(field, key)));
}
