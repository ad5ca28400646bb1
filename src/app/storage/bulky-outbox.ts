import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Unsaved } from './outbox.ts';

/** A picture is stored as bytes, since Safari's private mode refuses Blobs. */
export type Bulky = { action: Unsaved } | { id: string; type: string; bytes: ArrayBuffer };

interface Stores extends DBSchema {
  bulky: { key: [campaignId: string, id: string]; value: Bulky };
}

/** Each piece of work opens the database for itself, as iOS closes one that is kept open in the background. */
async function withDatabase<T>(work: (database: IDBPDatabase<Stores>) => Promise<T>): Promise<T> {
  const database = await openDB<Stores>('hotzone-unsaved', 1, {
    upgrade: (fresh) => void fresh.createObjectStore('bulky'),
  });
  return work(database).finally(() => database.close());
}

/**
 * Keeps what is unsaved and too big for the `Outbox`: pictures, and actions such as adding a huge map.
 * Asking before the tab closes is not enough, since iOS never asks. A browser that refuses it stops nothing else.
 */
export class BulkyOutbox {
  readonly #campaignId: string;

  constructor(campaignId: string) {
    this.#campaignId = campaignId;
  }

  /** Whether there was room for it. */
  add(id: string, item: Bulky): Promise<boolean> {
    return withDatabase((database) => database.put('bulky', item, [this.#campaignId, id])).then(
      () => true,
      () => false,
    );
  }

  /** With no id, all of the campaign's. One that stays is harmless, as nothing is ever saved twice. */
  async remove(id?: string): Promise<void> {
    await withDatabase((database) =>
      database.delete('bulky', id ? [this.#campaignId, id] : this.#range),
    ).catch(() => {});
  }

  /** What any tab has left. */
  all(): Promise<Bulky[]> {
    return withDatabase((database) => database.getAll('bulky', this.#range)).catch(() => []);
  }

  /** An array sorts after every string. */
  get #range(): IDBKeyRange {
    return IDBKeyRange.bound([this.#campaignId], [this.#campaignId, []]);
  }
}
