import { Refusal } from '../../base/refusal.ts';
import type { Change } from '../journal/campaign.ts';
import type { Entry } from '../journal/timeline.ts';
import { dataOf, type Line, writeLine } from './line.ts';

/** A change, with the id that lets it be sent twice and saved once. */
export interface Step {
  readonly id: string;
  readonly change: Change;
}

/** Steps to be saved, and the last step that their sender knew of. With no steps, it only asks for news. */
export interface Offer {
  revision: number;
  after: string | null;
  steps: Step[];
}

/** The ids of steps, campaigns and pictures. Each is safe as a file name and in an address. */
export const ID_PATTERN = /^[a-z0-9][a-z0-9-]{0,79}$/;

export function writeStep({ id, change }: Step, revision: number): Uint8Array {
  const head = { revision, type: change.type, id };
  switch (change.type) {
    case 'record':
      return writeLine(
        { ...head, replaces: change.replaces, entries: change.entries.length },
        change.entries,
      );
    case 'pending':
      return writeLine(head, change.pending);
    case 'preferences':
      return writeLine(head, change.preferences);
    default:
      return writeLine(head, null);
  }
}

/** Data is parsed only when it is looked at, so a long campaign opens without reading its whole log. */
export function readStep(line: Line): Step {
  return { id: String(line.head.id), change: changeOn(line) };
}

function changeOn(line: Line): Change {
  const { type, replaces, entries } = line.head;
  switch (type) {
    case 'undo':
    case 'redo':
      return { type };
    case 'preferences':
      return { type, preferences: dataOf(line) };
    case 'pending':
      return {
        type,
        get pending() {
          return dataOf<null>(line);
        },
      };
    case 'record':
      if (!isCount(replaces, Infinity) || !isCount(entries, line.bytes.length / SHORTEST_ENTRY)) break;
      return { type, replaces, entries: lazyEntries(line, entries) };
  }
  throw new Refusal('damaged-save', 'it is not a change');
}

const SHORTEST_ENTRY = '{"from":0,"to":0,"command":{},"events":[],"delta":{}}'.length;

function isCount(value: unknown, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;
}

function lazyEntries(line: Line, count: number): Entry[] {
  let parsed: Entry[] | undefined;
  const all = (): Entry[] => {
    parsed ??= dataOf<Entry[]>(line);
    return parsed;
  };
  const entries: Entry[] = [];
  for (let index = 0; index < count; index++) entries.push(new LazyEntry(all, index));
  return entries;
}

class LazyEntry implements Entry {
  declare readonly from: number;
  declare readonly to: number;
  declare readonly command: Entry['command'];
  declare readonly events: Entry['events'];
  declare readonly delta: Entry['delta'];
  readonly #all: () => Entry[];
  readonly #index: number;

  /** Own and enumerable, so that an entry spreads, clones and turns into JSON as a plain one does. */
  static readonly #FIELDS: PropertyDescriptorMap = Object.fromEntries(
    (['from', 'to', 'command', 'events', 'delta'] as const).map((key) => [
      key,
      {
        enumerable: true,
        get(this: LazyEntry): unknown {
          return this.#all()[this.#index]![key];
        },
      },
    ]),
  );

  constructor(all: () => Entry[], index: number) {
    this.#all = all;
    this.#index = index;
    Object.defineProperties(this, LazyEntry.#FIELDS);
  }
}
