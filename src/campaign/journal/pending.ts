import type { Orders } from '../../rules/types.ts';
import type { Command } from '../commands/schema.ts';
import type { Answer, Ask } from '../dice-source.ts';
import { type Die, dieKey, type GameEvent, type NumberedRoll, numberedRolls } from '../event.ts';
import type { CharacterChange } from '../wording/comparison.ts';
import type { WaitMark } from './timeline.ts';

/** Rewrites the past at entry number `index`, from 0, and plays what came after it again with the same dice. */
export interface Correction {
  index: number;
  /** Something forgotten, which happened just before that entry. */
  insert?: Command | undefined;
  /** What that entry should have been, or null if it never happened. */
  replace?: Command | null | undefined;
  /** It was someone else: these two characters change places in that entry, and so do their dice. */
  swap?: [string, string] | undefined;
}

export interface CorrectionTask {
  correction: Correction;
  /** Standing orders for any later wait in which they see to something that now happens in it. */
  orders?: Orders | undefined;
}

export type Task = { command: Command; part?: WaitMark['part'] } | CorrectionTask;

/** An action that is being worked out. A command's `rolls` are those that have yet to be needed. */
export interface Draft {
  task: Task;
  /** Whether it waits to be accepted once it has all of its dice. */
  preview: boolean;
  /** What has been typed or given for each die, by `typedKey`. */
  typed: Record<string, Answer>;
}

/** One entry's share of the events in a pending action. */
export interface Part {
  /** Its place among the entries that the action plays, from 0. */
  place: number;
  title: string;
  /** How many of the events are its own. */
  length: number;
}

/** What there is to show of an action so far. */
export interface Progress {
  /** They belong to the last of the parts. */
  asks: Ask[];
  /** For a correction: the events of the entry itself, and of the first later ones that come out otherwise. */
  events: GameEvent[];
  parts: Part[];
  /** Later entries, or parts of them, that a correction has made impossible, each with the reason. */
  dropped: string[];
  /** What else a correction does that the GM should know: to the clock, or to a later wait. */
  notes: string[];
  /** Standing orders that would see to what a later wait now runs past, such as a new bleeding. */
  suggestedOrders?: Orders;
}

/** An action that has not been applied yet, with all that is needed to show it without running a rule. */
export interface Pending extends Draft, Progress {
  /** Once no dice are missing: how each character would differ from now, and after a correction all else too. */
  changes: CharacterChange[];
}

export function typedKey(place: number, die: Die): string {
  return `${place} ${dieKey(die)}`;
}

/** A die that can be typed: one that has been rolled, or one that is being asked for. */
export interface OpenDie extends Partial<Pick<NumberedRoll, 'event' | 'roll'>> {
  key: string;
  die: Die;
  /** How many of its character's rolls for that purpose come before it, in all of the parts. */
  index: number;
}

export function openDice({ parts, events, asks }: Progress): OpenDie[] {
  const indexes = numberedRolls(events).map(({ index }) => index);
  let start = 0;
  const rolled = parts
    .flatMap(({ place, length }) => {
      start += length;
      const own = numberedRolls(events.slice(start - length, start));
      return own.map((each) => ({ ...each, key: typedKey(place, each.die) }));
    })
    .map((each, nth) => ({ ...each, index: indexes[nth]! }));
  const asked = asks.flatMap((ask) =>
    Array.from({ length: ask.count }, (_, more) => {
      const die = { ...ask, nth: ask.nth + more };
      return { key: typedKey(parts.at(-1)!.place, die), die, index: ask.index + more };
    }),
  );
  return [...rolled, ...asked];
}
