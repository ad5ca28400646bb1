import { Refusal } from '../base/refusal.ts';
import { ruleSetFault } from '../rules/named-faults.ts';
import type { Body } from '../rules/types.ts';

/** Copying and comparing bodies without knowing their fields. HP is left out: the caller knows where it is kept. */

type Fields = Record<string, unknown>;

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

export function copyOf<Value>(value: Value): Value {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const copy: Fields = { ...value };
  for (const key in copy) if (isObject(copy[key])) copy[key] = copyOf(copy[key]);
  return copy as Value;
}

/** Makes `copy` like `model`, sharing nothing with it. */
export function copyWholeBody(copy: Body, model: Body): void {
  const [to, from] = [copy, model] as unknown as [Fields, Fields];
  const names = Object.keys(from);
  for (const name of names) {
    if (name === 'hp') continue;
    const value = from[name];
    to[name] = isObject(value) ? copyOf(value) : value;
  }
  const held = Object.keys(to);
  if (held.length > names.length) for (const name of held) if (!(name in from)) delete to[name];
}

function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b) || Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
  if (Array.isArray(a)) return a.length === b.length && a.every((item, at) => isEqual(item, b[at]));
  for (const key in a) if (!isEqual(a[key], b[key])) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}

/** What comes next in a key. Any other value is written as the number that it was given when first met. */
const NUMBER = -1;
const LIST = -2;
const OBJECT = -3;
const END = -4;

/** Gives bodies keys that are equal only if the bodies are. A key lists what differs from the first body. */
export class WholeBodyKeys {
  private readonly first: Fields;
  private readonly names: readonly string[];
  private readonly values: readonly unknown[];
  private readonly numbers = new Map<unknown, number>();

  constructor(first: Body) {
    this.first = first as unknown as Fields;
    this.names = Object.keys(first).filter((name) => name !== 'hp');
    this.values = this.names.map((name) => this.first[name]);
  }

  keyOf(body: Body): number[] {
    const { names, values } = this;
    const fields = body as unknown as Fields;
    const key: number[] = [];
    let found = 0;
    // A loop over the body's own keys reads them several times faster than a loop over a list of names.
    for (const name in fields) {
      if (name === 'hp') continue;
      const value = fields[name];
      const place = names[found] === name ? found : names.indexOf(name);
      if (place >= 0) found++;
      const usual = place >= 0 ? values[place] : undefined;
      if (value === usual || isEqual(value, usual)) continue;
      this.write(name, key);
      this.write(value, key);
    }
    key.push(END);
    // Rules may have deleted fields.
    if (found < names.length) for (const name of names) if (!(name in fields)) this.write(name, key);
    return key;
  }

  private write(value: unknown, key: number[]): void {
    if (Number.isNaN(value))
      throw ruleSetFault(
        String(this.first.system),
        'put NaN on a character, as a sum with a missing value does',
      );
    if (typeof value === 'number') key.push(NUMBER, value);
    else if (Array.isArray(value)) {
      key.push(LIST, value.length);
      for (const item of value) this.write(item, key);
    } else if (isObject(value)) {
      if (Object.prototype.toString.call(value) !== '[object Object]')
        throw new Refusal('unsupported', 'the rule set put something other than plain JSON on a character');
      key.push(OBJECT);
      for (const name of Object.keys(value).sort()) {
        this.write(name, key);
        this.write(value[name], key);
      }
      key.push(END);
    } else {
      if (!this.numbers.has(value)) this.numbers.set(value, this.numbers.size);
      key.push(this.numbers.get(value)!);
    }
  }
}
