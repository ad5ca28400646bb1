import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { Refusal } from '../../base/refusal.ts';
import { writeHeader } from '../../campaign/save/header.ts';
import { joined, readLine, splitLines } from '../../campaign/save/line.ts';
import { type Listing, listingOf } from '../../campaign/save/listing.ts';
import { readSave, type Save, salvageSave } from '../../campaign/save/read-save.ts';
import { type Offer, readStep, type Step } from '../../campaign/save/step.ts';
import { linesFor, type Tally } from '../../campaign/save/write-save.ts';
import type { State } from '../../campaign/state.ts';
import type { Backend } from './backend.ts';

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
  pictures: { key: [id: string, pictureId: string]; value: Blob };
}

const CHANNEL = 'hotzone-revisions';
const DURABLE = { durability: 'strict' } as const;

/** A campaign's keys after `from`. An array sorts after every number and string. */
function rangeOf(id: string, from: number = -1): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, []], true);
}

function found<T>(value: T | undefined, what: string): T {
  if (value === undefined)
    throw new Refusal('unknown-name', `That ${what} is not here. It may have been removed.`);
  return value;
}

/** Puts the browser's own failures into a GM's words. */
async function explained<T>(work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    const cause = error.name === 'QuotaExceededError' ? 'its storage is full' : error.message;
    throw new Refusal('blocked', `This browser cannot keep campaigns: ${cause}`);
  }
}

export async function browserBackend(): Promise<Backend> {
  const opening = openDB<Stores>('hotzone', 1, {
    upgrade(database) {
      for (const store of ['campaigns', 'parts', 'pictures'] as const) database.createObjectStore(store);
    },
  });
  return new BrowserBackend(await explained(opening));
}

class BrowserBackend implements Backend {
  readonly kind = 'browser';
  readonly where = 'this browser’s storage';
  readonly #database: IDBPDatabase<Stores>;
  readonly #channel = new BroadcastChannel(CHANNEL);

  constructor(database: IDBPDatabase<Stores>) {
    this.#database = database;
  }

  async list(): Promise<Listing[]> {
    return (await this.#database.getAll('campaigns')).map(({ listing }) => listing);
  }

  async create(id: string, save: Uint8Array): Promise<void> {
    const { campaign, tally } = readSave(save);
    const header = writeHeader(tally.lines);
    const row = { listing: listingOf(id, campaign.state, Date.now()), header, tally, merged: tally.revision };
    const work = this.#database.transaction(['campaigns', 'parts'], 'readwrite', DURABLE);
    const lines = work.objectStore('parts').add(save.slice(header.length), [id, tally.revision]);
    await explained(Promise.all([work.done, lines, work.objectStore('campaigns').add(row, id)]));
    // Without this, a browser that is short of space may clear campaigns away.
    void navigator.storage?.persist();
  }

  async read(id: string): Promise<Save> {
    const bytes = await this.#bytesOf(id);
    try {
      return readSave(bytes);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const problem = `This campaign will not open: ${error.message}. It has been left as it is, in ${this.where}.`;
      const canRecover = salvageSave(bytes) !== undefined;
      const { store } = this.#database.transaction('campaigns', 'readwrite');
      const row = found(await store.get(id), 'campaign');
      if (error.code === 'damaged-save')
        await store.put({ ...row, listing: { ...row.listing, problem, canRecover } }, id);
      throw new Refusal(error.code, problem);
    }
  }

  async readBackup(id: string): Promise<Save> {
    const save = salvageSave(await this.#bytesOf(id));
    if (!save) throw new Refusal('damaged-save', 'No part of this campaign opens. Import its last export.');
    return save;
  }

  async remove(id: string): Promise<void> {
    const work = this.#database.transaction(['campaigns', 'parts', 'pictures'], 'readwrite');
    const parts = (['parts', 'pictures'] as const).map((name) => work.objectStore(name).delete(rangeOf(id)));
    await explained(Promise.all([work.done, work.objectStore('campaigns').delete(id), ...parts]));
  }

  async exchange(id: string, { revision, steps }: Offer, state: State): Promise<Step[]> {
    const work = this.#database.transaction(['campaigns', 'parts'], 'readwrite', DURABLE);
    const [campaigns, parts] = [work.objectStore('campaigns'), work.objectStore('parts')];
    const exchange = async (): Promise<Step[]> => {
      const row = found(await campaigns.get(id), 'campaign');
      if (row.listing.problem) throw new Refusal('damaged-save', row.listing.problem);
      if (row.tally.revision !== revision)
        return stepsIn(await parts.getAll(rangeOf(id, revision)), revision);
      if (steps.length === 0) return [];
      let { merged } = row;
      let { bytes, tally } = linesFor(row.tally, steps, state);
      // Merging at each state keeps the rows few, as reading one costs far more than its bytes do.
      if (tally.laterBytes === 0) {
        bytes = joined([...(await parts.getAll(rangeOf(id, merged))), bytes]);
        await parts.delete(rangeOf(id, merged));
        merged = tally.revision;
      }
      const next = {
        listing: listingOf(id, state, Date.now()),
        header: writeHeader(tally.lines),
        tally,
        merged,
      };
      await Promise.all([parts.add(bytes, [id, tally.revision]), campaigns.put(next, id)]);
      return [];
    };
    const [, missed] = await explained(Promise.all([work.done, exchange()]));
    if (missed.length === 0 && steps.length > 0)
      this.#channel.postMessage({ id, revision: revision + steps.length });
    return missed;
  }

  watch(id: string, listener: (revision: number) => void): () => void {
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = ({ data }) => data.id === id && listener(data.revision);
    // Another tab may have saved while this one was opening.
    void this.#database.get('campaigns', id).then((row) => row && listener(row.tally.revision));
    return () => channel.close();
  }

  async pictureIds(id: string): Promise<string[]> {
    return (await this.#database.getAllKeys('pictures', rangeOf(id))).map(([, pictureId]) => pictureId);
  }

  async picture(id: string, pictureId: string): Promise<Blob> {
    return found(await this.#database.get('pictures', [id, pictureId]), 'picture');
  }

  async addPicture(id: string, pictureId: string, picture: Blob): Promise<void> {
    await explained(this.#database.put('pictures', picture, [id, pictureId]));
  }

  async #bytesOf(id: string): Promise<Uint8Array> {
    const work = this.#database.transaction(['campaigns', 'parts']);
    const reads = [
      work.objectStore('campaigns').get(id),
      work.objectStore('parts').getAll(rangeOf(id)),
    ] as const;
    const [row, parts] = await explained(Promise.all(reads));
    return joined([found(row, 'campaign').header, ...parts]);
  }
}

function stepsIn(parts: Uint8Array[], revision: number): Step[] {
  const lines = parts.flatMap((part) => [...splitLines(part)]).map(readLine);
  return lines.filter(({ head }) => head.type !== 'state' && head.revision >= revision).map(readStep);
}
