import { Refusal } from '../../base/refusal.ts';
import type { Delta } from '../delta.ts';
import { type Change, entriesIn, type Preferences } from '../journal/campaign.ts';
import type { Pending } from '../journal/pending.ts';
import type { Entry } from '../journal/timeline.ts';
import type { PackedLine } from './compression.ts';
import type { Head } from './line.ts';
import { fromStored, lightened, type Stored, toStored } from './long-logs.ts';
import { entrySchema } from './schema.ts';

/** A change, with the id that lets it be sent twice and saved once. */
export interface SavedChange {
  readonly id: string;
  readonly change: Change;
}

/** Changes to be saved, and the last change that their sender knew of. With no changes, it only asks for news. */
export interface Offer {
  revision: number;
  after: string | null;
  changes: SavedChange[];
}

type Outline = NonNullable<Head['changes']>[number];
type RewriteOutline = [salt: number, rejoins: boolean, runs: [at: number, replaces: number, count: number][]];
interface StoredRewrite {
  delta: Delta;
  entries: Stored<Entry>[];
}

/** A change's share of its line: an outline for the head, and the rest as JSON. */
export interface WrittenChange {
  outline: Outline;
  json: string;
}

function storedEntry(entry: Entry): Stored<Entry> {
  return entry instanceof LazyEntry ? entry.stored() : toStored(entry, entry.to);
}

/** A change that has come as JSON, made as light to keep as one that was decided here. */
export function lightChange(change: Change): Change {
  const light = (entry: Entry): Entry => (entry instanceof LazyEntry ? entry : lightened(entry, entry.to));
  switch (change.type) {
    case 'record':
      return { ...change, entry: light(change.entry) };
    case 'rewrite':
      return { ...change, runs: change.runs.map((run) => ({ ...run, entries: run.entries.map(light) })) };
    case 'pending':
      return { ...change, pending: change.pending && lightened(change.pending, 0) };
    default:
      return change;
  }
}

export function writeChange({ id, change }: SavedChange): WrittenChange {
  const written = (data: unknown, ...more: unknown[]): WrittenChange => ({
    outline: [id, change.type, ...('blank' in change ? [change.blank] : more)],
    json: JSON.stringify(data),
  });
  switch (change.type) {
    case 'record':
      return written(storedEntry(change.entry));
    case 'rewrite': {
      const { salt, rejoins, runs, delta } = change;
      const counts = runs.map(({ at, replaces, entries }) => [at, replaces, entries.length]);
      return written(
        { delta, entries: runs.flatMap(({ entries }) => entries.map(storedEntry)) },
        salt,
        rejoins,
        counts,
      );
    }
    case 'pending':
      return written(change.pending && toStored(change.pending, 0));
    case 'preferences':
      return written(change.preferences);
    default:
      return written(null);
  }
}

/** The changes on a line. Their data is unpacked only when it is looked at. */
export function readChanges({ changes, size }: Head, line: PackedLine<unknown[]>): SavedChange[] {
  if (!Array.isArray(changes) || !changes.every(Array.isArray)) throw notAChange();
  return changes.map((outline, nth) => ({
    id: String(outline[0]),
    change: changeOf(outline, size!, () => line.data[nth]),
  }));
}

function notAChange(): Refusal {
  return new Refusal('damaged-save', 'it is not a change');
}

function changeOf(outline: Outline, size: number, data: () => unknown): Change {
  const [, type, blank] = outline;
  switch (type) {
    case 'record':
      return { type, entry: new LazyEntry(data as () => Stored<Entry>), ...(blank === false && { blank }) };
    case 'rewrite':
      return rewriteOf(outline.slice(2) as RewriteOutline, size, data as () => StoredRewrite);
    case 'undo':
    case 'redo':
      return { type, ...(typeof blank === 'boolean' && { blank }) };
    case 'preferences':
      return {
        type,
        get preferences() {
          return data() as Preferences;
        },
      };
    case 'pending':
      return {
        type,
        get pending() {
          const stored = data() as Stored<Pending> | null;
          return stored && fromStored<Pending>(stored, 0);
        },
      };
  }
  throw notAChange();
}

const SHORTEST_ENTRY = '{"from":0,"to":0,"command":{},"events":[],"delta":{}}'.length;

function isCount(value: unknown): boolean {
  return Number.isInteger(value) && (value as number) >= 0;
}

function rewriteOf([salt, rejoins, counts]: RewriteOutline, size: number, data: () => StoredRewrite): Change {
  const isRun = (run: unknown): boolean => Array.isArray(run) && run.length === 3 && run.every(isCount);
  if (!isCount(salt) || !Array.isArray(counts) || !counts.every(isRun)) throw notAChange();
  if (counts.reduce((total, [, , count]) => total + count, 0) > size / SHORTEST_ENTRY) throw notAChange();
  let total = 0;
  const nextEntry = (): Entry => {
    const nth = total++;
    return new LazyEntry(() => data().entries[nth]!);
  };
  return {
    ...{ type: 'rewrite', salt, rejoins: rejoins === true },
    runs: counts.map(([at, replaces, count]) => ({
      at,
      replaces,
      entries: Array.from({ length: count }, nextEntry),
    })),
    get delta() {
      return data().delta;
    },
  };
}

/** An entry that is unpacked when it is first looked at. Its keys are inherited, which makes it quick to create. */
class LazyEntry implements Entry {
  declare readonly from: number;
  declare readonly to: number;
  declare readonly command: Entry['command'];
  declare readonly events: Entry['events'];
  declare readonly delta: Entry['delta'];
  readonly #stored: () => Stored<Entry>;
  #entry: Entry | undefined;

  static readonly KEYS: PropertyDescriptorMap = Object.fromEntries(
    (Object.keys(entrySchema.shape) as (keyof Entry)[]).map((key) => [
      key,
      {
        enumerable: true,
        get(this: LazyEntry): unknown {
          return (key === 'events' ? this.toJSON() : this.#stored())[key];
        },
      },
    ]),
  );

  constructor(stored: () => Stored<Entry>) {
    this.#stored = stored;
  }

  stored(): Stored<Entry> {
    return this.#stored();
  }

  toJSON(): Entry {
    const stored = this.#stored();
    this.#entry ??= fromStored<Entry>(stored, stored.to);
    return this.#entry;
  }
}

Object.defineProperties(LazyEntry.prototype, LazyEntry.KEYS);

/** For a campaign that leaves Hotzone: gives its entries keys of their own, so that they spread and clone as usual. */
export function giveEntriesOwnKeys(changes: readonly SavedChange[]): void {
  for (const { change } of changes) {
    for (const entry of entriesIn(change)) Object.defineProperties(entry, LazyEntry.KEYS);
  }
}
