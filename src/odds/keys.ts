import type { Key } from '../rules/odds-hooks.ts';

/** Each key is kept after a head of four values: the next head in its bucket, its hash, its length and its number. */
const HASH = 1;
const LENGTH = 2;
const NUMBER = 3;
const HEAD = 4;
/** No head lies at 0, so that stands for none. */
const FIRST_HEAD = 1;

/** Enough for a short stay. Fractions make it a list of doubles from the first, so that V8 meets one kind of list. */
const ROOM = [...new Float64Array(128).fill(0.5)];
const FIRST_BUCKETS = [...new Int32Array(32)];

/** Numbers the keys of many states from 0 up. They lie end to end, as a list for each took longer than the rules do. */
export class Keys implements Key {
  /** How many different ones it has met. */
  count: number = 0;
  /** How many were passed over in finding the last. */
  passedOver: number = 0;
  private readonly values: number[] = ROOM.slice();
  /** The first head in each, by the low bits of the hash. */
  private buckets: number[] = FIRST_BUCKETS.slice();
  /** Of the key that is being written. */
  private head: number = FIRST_HEAD;
  private end: number = FIRST_HEAD + HEAD;
  private hash: number = 1;

  /** Of the key that is being written. */
  get length(): number {
    return this.end - this.head - HEAD;
  }

  add(value: number): this {
    this.values[this.end++] = value;
    const mixed = Math.imul(this.hash ^ value, 0x9e3779b1);
    this.hash = (mixed ^ (mixed >>> 15)) & 0x3fffffff;
    return this;
  }

  /** Ends the key that is being written, and gives its number. */
  finish(): number {
    const { values, buckets, hash } = this;
    this.passedOver = 0;
    let head = buckets[hash & (buckets.length - 1)]!;
    for (; head > 0 && !this.isAt(head); head = values[head]! | 0) this.passedOver++;
    const number = head > 0 ? values[head + NUMBER]! | 0 : this.keep();
    this.end = this.head + HEAD;
    this.hash = 1;
    return number;
  }

  private isAt(head: number): boolean {
    const { values, end } = this;
    if (values[head + HASH] !== this.hash || values[head + LENGTH] !== this.length) return false;
    for (let at = this.head + HEAD, other = head + HEAD; at < end; at++, other++)
      if (values[at] !== values[other]) return false;
    return true;
  }

  private keep(): number {
    const { values, head } = this;
    values[head + HASH] = this.hash;
    values[head + LENGTH] = this.length;
    values[head + NUMBER] = this.count;
    this.link(head);
    this.head = this.end;
    while (values.length < this.head + HEAD) values.push(0);
    if (++this.count > this.buckets.length) {
      this.buckets = new Array<number>(4 * this.buckets.length).fill(0);
      for (let at = FIRST_HEAD; at < this.head; at += HEAD + values[at + LENGTH]!) this.link(at);
    }
    return this.count - 1;
  }

  private link(head: number): void {
    const { values, buckets } = this;
    const bucket = values[head + HASH]! & (buckets.length - 1);
    values[head] = buckets[bucket]!;
    buckets[bucket] = head | 0;
  }
}
