import type { Command } from '../commands/schema.ts';
import { applyDelta, type Delta } from '../delta.ts';
import type { GameEvent } from '../event.ts';
import type { State } from '../state.ts';

/** One action as it happened: the command, its events with their dice, and what it did to the state. */
export interface Entry {
  /** The clock before and after. */
  readonly from: number;
  readonly to: number;
  readonly command: Command;
  readonly events: readonly GameEvent[];
  readonly delta: Delta;
}

/** A list that shares its tail with its earlier versions, so that adding to it costs the same at any length. */
export type Stack<T> = { readonly top: T; readonly rest: Stack<T>; readonly size: number } | null;

/** The entries that led to a state, with the latest on top. */
export type Timeline = Stack<Entry>;

export function sizeOf(stack: Stack<unknown>): number {
  return stack?.size ?? 0;
}

export function pushed<T>(stack: Stack<T>, top: T): Stack<T> {
  return { top, rest: stack, size: sizeOf(stack) + 1 };
}

export function dropped<T>(stack: Stack<T>, count: number): Stack<T> {
  let rest = stack;
  for (let left = count; left > 0 && rest; left--) rest = rest.rest;
  return rest;
}

/** The top `count` items, oldest first. */
export function latest<T>(stack: Stack<T>, count: number = Infinity): T[] {
  const items: T[] = [];
  for (let link = stack; link && items.length < count; link = link.rest) items.push(link.top);
  return items.reverse();
}

/** The entries that only `from` has and those that only `to` has, each oldest first. */
export function fork(from: Timeline, to: Timeline): { undone: Entry[]; done: Entry[] } {
  const undone: Entry[] = [];
  const done: Entry[] = [];
  let [here, there] = [from, to];
  while (here !== there) {
    if (sizeOf(here) >= sizeOf(there)) {
      undone.push(here!.top);
      here = here!.rest;
    } else {
      done.push(there!.top);
      there = there!.rest;
    }
  }
  return { undone: undone.reverse(), done: done.reverse() };
}

/** The state at the end of `to`, from the state at the end of `from`. No rule runs. */
export function travel(state: State, from: Timeline, to: Timeline): State {
  const { undone, done } = fork(from, to);
  const shared = undone.reduceRight((later, { delta }) => applyDelta(later, delta, 'back'), state);
  return done.reduce((earlier, { delta }) => applyDelta(earlier, delta, 'forward'), shared);
}
