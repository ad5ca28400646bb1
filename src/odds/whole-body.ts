import { deepCopy, isObjectOrList } from '../base/deep-copy.ts';
import { Refusal } from '../base/refusal.ts';
import type { Creature } from '../campaign/state.ts';
import { ruleSetFault } from '../rules/named-faults.ts';
import { type Bodies, type HpPlace, spareOf } from './bodies.ts';
import type { Keys } from './keys.ts';

/** Copying and comparing bodies without knowing their fields. */

type Fields = Record<string, unknown>;

function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObjectOrList(a) || !isObjectOrList(b)) return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let at = 0; at < a.length; at++) if (!isEqual(a[at], b[at])) return false;
    return true;
  }
  if (a.constructor !== b.constructor) return false;
  let count = 0;
  for (const key in a) {
    if (a[key] === undefined ? !(key in b) || b[key] !== undefined : !isEqual(a[key], b[key])) return false;
    count++;
  }
  for (const _ in b) count--;
  return count === 0;
}

/** A body as lists. HP is apart from them, and is 0 unless it is part of the state. */
interface Listed {
  hp: number;
  names: readonly string[];
  values: readonly unknown[];
}

/** What comes next in a key. Any other value is written as the number that it was given when first met. */
const NUMBER = -1;
const LIST = -2;
const OBJECT = -3;
const END = -4;

/**
 * One body serves for every run, and only what differs is put back, since making a whole one takes several times as
 * long as a rule. Each loop is over the body's own keys, which V8 reads far faster than a list of names.
 */
export class WholeBodies implements Bodies<Listed> {
  readonly first: Listed;
  private readonly creature: Creature;
  private readonly hp: HpPlace;
  private readonly spares: Creature[] = [];
  /** What the last of the spares still holds, if it has only been viewed. */
  private viewed: Listed | undefined;
  private readonly numbers = new Map<unknown, number>();

  constructor(creature: Creature, hp: HpPlace) {
    this.creature = creature;
    this.hp = hp;
    const spare = spareOf(creature, hp);
    this.first = this.listOf(
      spare,
      Object.keys(spare).filter((name) => name !== 'hp'),
    );
    this.spares.push(spare);
  }

  borrow(snapshot: Listed): Creature {
    const copy = this.spares.pop() ?? spareOf(this.creature, this.hp);
    if (snapshot !== this.viewed) this.copyInto(copy, snapshot);
    this.viewed = undefined;
    return copy;
  }

  giveBack(copy: Creature): void {
    this.viewed = undefined;
    this.spares.push(copy);
  }

  /** It shares nested values with the copy, because `copyInto` replaces those. */
  keep(copy: Creature): Listed {
    this.giveBack(copy);
    return this.glance(copy);
  }

  glance(copy: Creature): Listed {
    return this.listOf(copy, this.first.names);
  }

  view(snapshot: Listed): Creature {
    const copy = this.borrow(snapshot);
    this.giveBack(copy);
    this.viewed = snapshot;
    return copy;
  }

  copyInto(copy: Creature, { hp, names, values }: Listed): void {
    if (this.hp === 'state') copy.hp = hp;
    const fields = copy as unknown as Fields;
    let place = 0;
    for (const name in fields) {
      if (name === 'hp') continue;
      // A rule has added a field, or deleted an earlier one. Those that are wanted are set again below, in order.
      if (name !== names[place]) {
        delete fields[name];
        continue;
      }
      const value = values[place++];
      if (isObjectOrList(value)) fields[name] = deepCopy(value);
      else if (fields[name] !== value) fields[name] = value;
    }
    for (; place < names.length; place++) fields[names[place]!] = deepCopy(values[place]);
  }

  /** A key lists what differs from the first body. */
  addKey(copy: Creature, keys: Keys): void {
    const { names, values } = this.first;
    const fields = copy as unknown as Fields;
    let found = 0;
    for (const name in fields) {
      if (name === 'hp') continue;
      const value = fields[name];
      const place = names[found] === name ? found : names.indexOf(name);
      if (place >= 0) found++;
      const usual = place >= 0 ? values[place] : undefined;
      if (value === usual || isEqual(value, usual)) continue;
      if (place >= 0) keys.add(END - 1 - place);
      else this.write(name, keys);
      this.write(value, keys);
    }
    keys.add(END);
    // Rules may have deleted fields.
    if (found < names.length) for (const name of names) if (!(name in fields)) this.write(name, keys);
  }

  /** `usual` is shared if those are the body's names. */
  private listOf(body: Creature, usual: readonly string[]): Listed {
    const fields = body as unknown as Fields;
    const values: unknown[] = new Array(usual.length);
    let count = 0;
    let isUsual = true;
    for (const name in fields) {
      if (name === 'hp') continue;
      isUsual &&= name === usual[count];
      values[count++] = fields[name];
    }
    const names =
      isUsual && count === usual.length ? usual : Object.keys(fields).filter((name) => name !== 'hp');
    return { hp: this.hp === 'state' ? body.hp : 0, names, values };
  }

  private write(value: unknown, keys: Keys): void {
    if (Number.isNaN(value))
      throw ruleSetFault(this.creature.system, 'put NaN on a character, as a sum with a missing value does');
    if (typeof value === 'number') keys.add(NUMBER).add(value);
    else if (Array.isArray(value)) {
      keys.add(LIST).add(value.length);
      for (const item of value) this.write(item, keys);
    } else if (isObjectOrList(value)) {
      if (value.constructor !== Object && Object.prototype.toString.call(value) !== '[object Object]')
        throw new Refusal('unsupported', 'the rule set put something other than plain JSON on a character');
      keys.add(OBJECT);
      for (const name of sortedKeys(value)) {
        this.write(name, keys);
        this.write(value[name], keys);
      }
      keys.add(END);
    } else {
      let number = this.numbers.get(value);
      if (number === undefined) {
        number = this.numbers.size;
        this.numbers.set(value, number);
      }
      keys.add(number);
    }
  }
}

/** For the few keys of a nested value, this is several times faster than `sort`. */
function sortedKeys(value: Fields): string[] {
  const names = Object.keys(value);
  if (names.length > 8) return names.sort();
  for (let end = 1; end < names.length; end++) {
    const name = names[end]!;
    let at = end;
    for (; at > 0 && names[at - 1]! > name; at--) names[at] = names[at - 1]!;
    names[at] = name;
  }
  return names;
}
