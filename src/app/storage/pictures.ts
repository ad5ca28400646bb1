import { LIMITS, refuseAbove } from '../../base/limits.ts';
import { checksumOf } from '../../campaign/save/line.ts';
import { pictureTypeOf, readPicture } from '../../formats/picture.ts';
import type { Backend } from './backend.ts';

const PIECE_BYTES = 8 * 1024 * 1024;

export async function bytesOf(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await blob.arrayBuffer());
}

/** A campaign's pictures. All are kept at hand, so that an export needs no server. */
export class Pictures {
  readonly #backend: Backend;
  readonly #campaignId: string;
  readonly #known = new Map<string, Promise<Blob>>();

  constructor(backend: Backend, campaignId: string) {
    this.#backend = backend;
    this.#campaignId = campaignId;
  }

  async add(picture: Blob): Promise<string> {
    refuseAbove(LIMITS.fileBytes, picture.size, 'bytes');
    const { type } = readPicture(await bytesOf(picture.slice(0, PIECE_BYTES)));
    // A piece at a time, so that a huge picture leaves the page alive.
    const pieces: Blob[] = [];
    let sum: string | undefined;
    for (let start = 0; start < picture.size; start += PIECE_BYTES) {
      const bytes = await bytesOf(picture.slice(start, start + PIECE_BYTES));
      sum = checksumOf(bytes, sum);
      pieces.push(new Blob([bytes]));
    }
    const copy = new Blob(pieces, { type });
    // An id made from the content stores a picture once, however often it is added.
    const id = `${sum}-${picture.size}`;
    await this.#backend.addPicture(this.#campaignId, id, copy);
    this.#known.set(id, Promise.resolve(copy));
    return id;
  }

  get(id: string): Promise<Blob> {
    if (!this.#known.has(id)) this.#known.set(id, this.#fetch(id));
    return this.#known.get(id)!;
  }

  /** Fetches any that are not yet at hand, as far as the backend answers. */
  async gather(): Promise<void> {
    const ids = await this.#backend.pictureIds(this.#campaignId).catch(() => []);
    await Promise.allSettled(ids.map((id) => this.get(id)));
  }

  async atHand(): Promise<Map<string, Uint8Array>> {
    const all = new Map<string, Uint8Array>();
    for (const [id, picture] of this.#known) {
      const blob = await picture.catch(() => undefined);
      if (blob) all.set(id, await bytesOf(blob));
    }
    return all;
  }

  async #fetch(id: string): Promise<Blob> {
    try {
      const blob = await this.#backend.picture(this.#campaignId, id);
      return blob.slice(
        0,
        blob.size,
        pictureTypeOf(await bytesOf(blob.slice(0, 12))) ?? 'application/octet-stream',
      );
    } catch (error) {
      this.#known.delete(id);
      throw error;
    }
  }
}
