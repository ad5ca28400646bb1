import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { Refusal } from '../../base/refusal.ts';
import { needsUpgrade, VERSION, writeHeader } from '../../campaign/save/header.ts';
import { joined, readLine, splitLines } from '../../campaign/save/line.ts';
import { type Listing, listingOf } from '../../campaign/save/listing.ts';
import type { Save } from '../../campaign/save/read-save.ts';
import { ChangeReader } from '../../campaign/save/save-reader.ts';
import type { Offer, SavedChange } from '../../campaign/save/saved-change.ts';
import { linesFor, type Tally } from '../../campaign/save/write-save.ts';
import type { State } from '../../campaign/state.ts';
import { type Backend, saveReader } from './backend.ts';

interface Row {
  listing: Listing;
  header: Uint8Array;
  tally: Tally;
  /** Parts up to this revision have been merged. */
  merged: number;
}

interface Stores extends DBSchema {
  campaigns: { key: string; value: Row };
  /** The lines of each save, in runs, under the revision that each run leads to. */
  parts: { key: [id: string, revision: number]; value: Uint8Array };
  /** Pictures are stored as bytes, since Safari's private mode refuses Blobs. Version 1 stored Blobs. */
  pictures: { key: [id: string, pictureId: string]; value: ArrayBuffer | Blob };
}

type Database = IDBPDatabase<Stores>;
type Writing = IDBPTransaction<Stores, typeof STORES, 'readwrite'>;

const CHANNEL = 'hotzone-revisions';
const STORES = ['campaigns', 'parts', 'pictures'] as const;

/** A campaign's keys after `from`. An array sorts after every number and string. */
function rangeOf(id: string, from: number = -1): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, []], true);
}

function found<T>(value: T | undefined, what: string): T {
  if (value === undefined)
    throw new Refusal('unknown-name', `That ${what} is not here. It may have been removed.`);
  return value;
}

/** What browsers throw once they have closed a connection, as iOS does to a page in the background. */
const CLOSED = ['InvalidStateError', 'UnknownError', 'AbortError'];

/** Puts the browser's own failures into a GM's words. */
function explained(error: unknown): unknown {
  if (!(error instanceof DOMException)) return error;
  if (error.name === 'VersionError')
    return new Refusal(
      'newer-save',
      'A newer Hotzone has been used in this browser. Close its other tabs, and reload.',
    );
  const cause = error.name === 'QuotaExceededError' ? 'its storage is full' : error.message;
  return new Refusal('blocked', `This browser cannot keep campaigns: ${cause}`);
}

function connect(): Promise<Database> {
  return new Promise((resolve, reject) => {
    // With the version of the saves as its own, it cannot be open in a tab that would write an earlier format.
    const opening = openDB<Stores>('hotzone', VERSION, {
      upgrade(database, before) {
        if (before > 0) return;
        for (const store of STORES) database.createObjectStore(store);
      },
      blocked: () =>
        reject(
          new Refusal(
            'blocked',
            'An older Hotzone is open in another tab or window. Close that, and try again.',
          ),
        ),
      // A newer Hotzone is waiting to upgrade the database.
      blocking: () => void opening.then((database) => database.close()),
    });
    opening.then(resolve, reject);
  });
}

export async function browserBackend(): Promise<Backend> {
  try {
    return new BrowserBackend(await connect());
  } catch (error) {
    throw explained(error);
  }
}

class BrowserBackend implements Backend {
  readonly kind = 'browser';
  readonly where = 'this browser’s storage';
  readonly #channel = new BroadcastChannel(CHANNEL);
  /** Campaigns that have been opened, but whose rows are still in an earlier format. */
  readonly #outdated = new Map<string, Save>();
  #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async list(): Promise<Listing[]> {
    const rows = await this.#using((database) => database.getAll('campaigns'));
    return rows.map(({ listing }) => listing);
  }

  async create(id: string, bytes: Uint8Array): Promise<void> {
    const save = (await saveReader()).readSave(bytes);
    await this.#writing((work) => addIn(work, id, save, save.upgraded ?? bytes, Date.now()));
    // Without this, a browser that is short of space may clear campaigns away.
    void navigator.storage?.persist();
  }

  async read(id: string): Promise<Save> {
    const save = await this.#read(id);
    // It opens even if there is no room to upgrade it. Saving tries again, and says why it cannot.
    await this.#upgrade(id, save).catch(() => this.#outdated.set(id, save));
    return save;
  }

  async readBackup(id: string): Promise<Save> {
    const save = (await saveReader()).salvageSave(await this.#bytesOf(id));
    if (!save) throw new Refusal('damaged-save', 'No part of this campaign opens. Import its last export.');
    return save;
  }

  /** A browser keeps no backups. */
  async backupAhead(): Promise<undefined> {}

  async dismissBackup(): Promise<void> {}

  async remove(id: string): Promise<void> {
    await this.#writing(async (work) => {
      await work.objectStore('campaigns').delete(id);
      for (const name of ['parts', 'pictures'] as const) await work.objectStore(name).delete(rangeOf(id));
    });
  }

  async exchange(id: string, offer: Offer, state: State): Promise<SavedChange[]> {
    if (this.#outdated.has(id)) await this.#upgrade(id, this.#outdated.get(id)!);
    const missed = await this.#writing((work) => exchangeIn(work, id, offer, state));
    // After a second try, the changes that were missed may be the offer's own.
    if (offer.changes.length > 0)
      this.#channel.postMessage({ id, revision: offer.revision + (missed.length || offer.changes.length) });
    return missed;
  }

  watch(id: string, listener: (revision: number) => void): () => void {
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = ({ data }) => data.id === id && listener(data.revision);
    // Another tab may have saved while this one was opening. A failure shows when there is something to save.
    this.#using((database) => database.get('campaigns', id)).then(
      (row) => row && listener(row.tally.revision),
      () => {},
    );
    return () => channel.close();
  }

  async pictureIds(id: string): Promise<string[]> {
    const keys = await this.#using((database) => database.getAllKeys('pictures', rangeOf(id)));
    return keys.map(([, pictureId]) => pictureId);
  }

  async picture(id: string, pictureId: string): Promise<Blob> {
    const stored = await this.#using((database) => database.get('pictures', [id, pictureId]));
    return new Blob([found(stored, 'picture')]);
  }

  async addPicture(id: string, pictureId: string, picture: Blob): Promise<void> {
    const bytes = await picture.arrayBuffer();
    await this.#writing((work) => work.objectStore('pictures').put(bytes, [id, pictureId]));
  }

  async #read(id: string): Promise<Save> {
    const [bytes, { readSave, salvageSave }] = await Promise.all([this.#bytesOf(id), saveReader()]);
    try {
      return readSave(bytes);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const problem = `This campaign will not open: ${error.message}. It has been left as it is, in ${this.where}.`;
      if (error.code === 'damaged-save')
        await this.#markDamaged(id, problem, salvageSave(bytes) !== undefined);
      throw new Refusal(error.code, problem);
    }
  }

  /** One transaction swaps the old rows for the new, so the old are there until the new are safely written. */
  async #upgrade(id: string, save: Save): Promise<void> {
    const { upgraded } = save;
    if (!upgraded) return;
    await this.#writing(async (work) => {
      const { header, listing } = found(await work.objectStore('campaigns').get(id), 'campaign');
      // Another tab may have got there first, and played on.
      if (!needsUpgrade(header)) return;
      await work.objectStore('campaigns').delete(id);
      await work.objectStore('parts').delete(rangeOf(id));
      await addIn(work, id, save, upgraded, listing.savedAt);
    });
    this.#outdated.delete(id);
  }

  /** Does `work`, and does it again on a new connection if the browser has closed this one. */
  async #using<T>(work: (database: Database) => Promise<T>): Promise<T> {
    const used = this.#database;
    try {
      return await work(used);
    } catch (error) {
      if (!(error instanceof DOMException && CLOSED.includes(error.name))) throw explained(error);
    }
    try {
      used.close();
      if (this.#database === used) this.#database = await connect();
      return await work(this.#database);
    } catch (error) {
      throw explained(error);
    }
  }

  /** Makes all of `change` or none of it, and returns once it is on the disk. */
  #writing<T>(change: (work: Writing) => Promise<T>): Promise<T> {
    return this.#using(async (database) => {
      const work = database.transaction(STORES, 'readwrite', { durability: 'strict' });
      const changing = change(work);
      // A browser commits what came before an exception. It throws here if it has already given up.
      changing.catch(() => work.abort()).catch(() => {});
      return (await Promise.all([changing, work.done]))[0];
    });
  }

  #markDamaged(id: string, problem: string, canRecover: boolean): Promise<void> {
    return this.#writing(async (work) => {
      const row = found(await work.objectStore('campaigns').get(id), 'campaign');
      await work
        .objectStore('campaigns')
        .put({ ...row, listing: { ...row.listing, problem, canRecover } }, id);
    });
  }

  async #bytesOf(id: string): Promise<Uint8Array> {
    const [row, parts] = await this.#using((database) => {
      const work = database.transaction(['campaigns', 'parts']);
      const reads = [
        work.objectStore('campaigns').get(id),
        work.objectStore('parts').getAll(rangeOf(id)),
      ] as const;
      return Promise.all([...reads, work.done]);
    });
    return joined([found(row, 'campaign').header, ...parts]);
  }
}

async function addIn(
  work: Writing,
  id: string,
  { campaign, tally }: Save,
  bytes: Uint8Array,
  savedAt: number,
): Promise<void> {
  const header = writeHeader(tally.lines);
  const row = { listing: listingOf(id, campaign.state, savedAt), header, tally, merged: tally.revision };
  await work.objectStore('parts').add(bytes.slice(header.length), [id, tally.revision]);
  await work.objectStore('campaigns').add(row, id);
}

async function exchangeIn(
  work: Writing,
  id: string,
  { revision, changes }: Offer,
  state: State,
): Promise<SavedChange[]> {
  const [campaigns, parts] = [work.objectStore('campaigns'), work.objectStore('parts')];
  const row = found(await campaigns.get(id), 'campaign');
  if (row.listing.problem) throw new Refusal('damaged-save', row.listing.problem);
  if (row.tally.revision !== revision)
    return changesIn(await parts.getAll(rangeOf(id, Math.min(revision, row.merged))), revision);
  if (changes.length === 0) return [];
  let { merged } = row;
  let { bytes, tally } = linesFor(row.tally, changes, state);
  // Merging at each state keeps the rows few, as reading one costs far more than its bytes do.
  if (tally.laterBytes === 0) {
    bytes = joined([...(await parts.getAll(rangeOf(id, merged))), bytes]);
    await parts.delete(rangeOf(id, merged));
    merged = tally.revision;
  }
  const next = { listing: listingOf(id, state, Date.now()), header: writeHeader(tally.lines), tally, merged };
  await Promise.all([parts.add(bytes, [id, tally.revision]), campaigns.put(next, id)]);
  return [];
}

/** `parts` begin just after a state, as a line can be unpacked only with those before it. */
function changesIn(parts: Uint8Array[], revision: number): SavedChange[] {
  const lines = parts.flatMap((part) => [...splitLines(part)]).map(readLine);
  const reader = new ChangeReader();
  return lines.flatMap((line) => reader.changesOn(line).slice(Math.max(0, revision - line.head.revision)));
}
