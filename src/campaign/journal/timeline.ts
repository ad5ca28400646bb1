import type { Command } from '../commands/schema.ts';
import type { Choices } from '../context.ts';
import { applyDelta, type Delta } from '../delta.ts';
import type { GameEvent } from '../event.ts';
import type { State } from '../state.ts';

/** How an entry belongs to a long wait. */
export interface WaitMark {
  /** It begins the wait, is done while the wait is stopped, takes the wait further, or gives up the rest of it. */
  part: 'start' | 'stop' | 'carry-on' | 'end';
  /** The moment at which the whole wait is over. */
  until: number;
}

/** One action as it happened: the command, its events with their dice, and what it did to the state. */
export interface Entry extends Choices {
  /** The clock before and after. */
  readonly from: number;
  readonly to: number;
  /** It points at everything by id, and has only the steps that were played. */
  readonly command: Command;
  readonly events: readonly GameEvent[];
  readonly delta: Delta;
  readonly wait?: WaitMark | undefined;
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

/** Entry number `index`, from 0. */
export function entryAt(timeline: Timeline, index: number): Entry | undefined {
  const link = dropped(timeline, sizeOf(timeline) - index - 1);
  return link?.size === index + 1 ? link.top : undefined;
}

/** States along the way, so that reaching an early entry does not mean undoing every later one. */
const checkpoints = new WeakMap<NonNullable<Timeline>, () => State>();

/** Notes how to get the state at the end of a timeline. */
export function setCheckpoint(timeline: Timeline, state: () => State): void {
  if (timeline) checkpoints.set(timeline, state);
}

/** The state after the first `count` entries of a timeline that ends in `state`. No rule runs. */
export function stateAfter(timeline: Timeline, state: State, count: number): State {
  let [nearest, known] = [timeline, (): State => state];
  for (let link = timeline; link && link.size >= count; link = link.rest) {
    const checkpoint = link !== timeline && checkpoints.get(link);
    if (checkpoint) [nearest, known] = [link, checkpoint];
  }
  const later = latest(nearest, sizeOf(nearest) - count);
  return later.reduceRight((after, { delta }) => applyDelta(after, delta, 'back'), known());
}

/** Puts `entries` in place of `replaces` entries, from number `at` on. */
export interface Replacement {
  at: number;
  replaces: number;
  entries: Entry[];
}

/**
 * A timeline with some runs of entries replaced, earliest first. If it `rejoins` the old one, the entries after
 * the last run lead through the same states as before.
 */
export function rewritten(timeline: Timeline, runs: readonly Replacement[], rejoins: boolean): Timeline {
  const links: NonNullable<Timeline>[] = [];
  let result = timeline;
  for (const first = runs[0]?.at ?? Infinity; result && result.size > first; result = result.rest)
    links.push(result);
  for (const { at, replaces, entries } of runs) {
    while (links.length > 0 && links.at(-1)!.size <= at) result = pushed(result, links.pop()!.top);
    links.length -= replaces;
    result = entries.reduce(pushed, result);
  }
  for (const link of links.reverse()) {
    result = pushed(result, link.top);
    const checkpoint = rejoins && checkpoints.get(link);
    if (checkpoint) setCheckpoint(result, checkpoint);
  }
  return result;
}

/** Passing the turn can be undone, but a line for each would bury the fight. Showing the screens is no part of the story. */
export function isListed({ command }: Entry): boolean {
  return command.do !== 'end-turn' && command.do !== 'look';
}
