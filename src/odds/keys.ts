import type { Key } from '../rules/odds-hooks.ts';

/** Enough for a short stay. Fractions make it a list of doubles from the first, so that V8 meets one kind of list. */
const ROOM = [...new Float64Array(64).fill(0.5)];

/** The keys of many states, end to end in one list. Making a list for each took longer than running the rules. */
export class Keys implements Key {
  /** The one that is being written lies from `start` to `end`. */
  start: number = 0;
  end: number = 0;
  hash: number = 0;
  private readonly values: number[] = ROOM.slice();

  /** Starts a key, in place of the last one unless that was kept. */
  begin(): void {
    this.end = this.start;
    this.hash = 1;
  }

  add(value: number): this {
    this.values[this.end++] = value;
    const mixed = Math.imul(this.hash ^ value, 0x9e3779b1);
    this.hash = (mixed ^ (mixed >>> 15)) & 0x3fffffff;
    return this;
  }

  keep(): void {
    this.start = this.end;
  }

  /** Whether the key that is being written equals one that was kept. */
  equals(start: number, end: number): boolean {
    const { values } = this;
    const shift = this.start - start;
    if (end + shift !== this.end) return false;
    for (let at = start; at < end; at++) if (values[at] !== values[at + shift]) return false;
    return true;
  }

  get text(): string {
    return this.values.slice(this.start, this.end).join();
  }
}
