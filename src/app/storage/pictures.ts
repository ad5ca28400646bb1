import { LIMITS, refuseAbove } from '../../base/limits.ts';
import type { Campaign } from '../../campaign/journal/campaign.ts';
import { checksumOf } from '../../campaign/save/line.ts';
import { pictureTypeOf } from '../../formats/picture-type.ts';
import type { Backend } from './backend.ts';
import { bytesOf } from './blob-bytes.ts';
import { type Bulky, BulkyOutbox } from './bulky-outbox.ts';

const PIECE_BYTES = 8 * 1024 * 1024;

/** The ids of the pictures that a campaign's maps and tokens now have. */
export function picturesIn({ state }: Campaign): string[] {
  return [
    ...state.scenes.flatMap(({ map }) => map.picture?.id ?? []),
    ...state.creatures.flatMap(({ portrait }) => portrait ?? []),
  ];
}

/** A campaign's pictures. All are kept at hand, so that an export needs no server. */
export class Pictures {
  readonly #backend: Backend;
  readonly #campaignId: string;
  readonly #atHand = new Map<string, Blob>();
  readonly #fetching = new Map<string, Promise<Blob>>();
  readonly #unsaved = new Set<string>();
  readonly #outbox: BulkyOutbox;
  /** Those of the unsaved that will outlive the tab. */
  readonly #inOutbox = new Set<string>();
  /** Set when the backend has failed to give them all. */
  areIncomplete: boolean = false;

  constructor(backend: Backend, campaignId: string, left: readonly Bulky[] = []) {
    this.#backend = backend;
    this.#campaignId = campaignId;
    this.#outbox = new BulkyOutbox(campaignId);
    for (const { id, type, bytes } of left.filter((item) => 'bytes' in item)) {
      this.#atHand.set(id, new Blob([bytes], { type }));
      this.#unsaved.add(id);
      this.#inOutbox.add(id);
    }
  }

  get areAtRisk(): boolean {
    return [...this.#unsaved].some((id) => !this.#inOutbox.has(id));
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** Keeps a picture until `save`, and gives its id. */
  async add(picture: Blob): Promise<string> {
    refuseAbove(LIMITS.fileBytes, picture.size, 'bytes');
    const { readPicture } = await import('../../formats/picture.ts');
    const { type } = readPicture(await bytesOf(picture.slice(0, PIECE_BYTES)));
    // A piece at a time, so that a huge picture leaves the page alive.
    const pieces: Blob[] = [];
    let sum: string | undefined;
    for (let start = 0; start < picture.size; start += PIECE_BYTES) {
      const bytes = await bytesOf(picture.slice(start, start + PIECE_BYTES));
      sum = checksumOf(bytes, sum);
      pieces.push(new Blob([bytes]));
    }
    // An id made from the content stores a picture once, however often it is added.
    const id = `${sum}-${picture.size}`;
    const others = [...this.#atHand].reduce((total, [key, { size }]) => total + (key === id ? 0 : size), 0);
    refuseAbove(LIMITS.pictureBytes, others + picture.size, 'bytes of pictures in one campaign');
    this.#atHand.set(id, new Blob(pieces, { type }));
    this.#unsaved.add(id);
    return id;
  }

  async save(): Promise<void> {
    for (const id of this.#unsaved) {
      await this.#backend.addPicture(this.#campaignId, id, this.#atHand.get(id)!);
      this.#unsaved.delete(id);
      if (this.#inOutbox.delete(id)) void this.#outbox.remove(id);
    }
  }

  /** Puts a picture that is still unsaved where it outlives the tab. */
  async keep(id: string): Promise<void> {
    if (!this.#unsaved.has(id)) return;
    const picture = this.#atHand.get(id)!;
    if (!(await this.#outbox.add(id, { id, type: picture.type, bytes: await picture.arrayBuffer() }))) return;
    if (this.#unsaved.has(id)) this.#inOutbox.add(id);
    else await this.#outbox.remove(id);
  }

  async get(id: string): Promise<Blob> {
    if (!this.#atHand.has(id) && !this.#fetching.has(id))
      this.#fetching.set(
        id,
        this.#fetch(id).finally(() => this.#fetching.delete(id)),
      );
    return this.#atHand.get(id) ?? this.#fetching.get(id)!;
  }

  /** Fetches any that are not yet at hand, as far as the backend answers. */
  async gather(): Promise<void> {
    const ids = await this.#backend.pictureIds(this.#campaignId).catch(() => undefined);
    await Promise.allSettled((ids ?? []).map((id) => this.get(id)));
    this.areIncomplete = !ids?.every((id) => this.#atHand.has(id));
  }

  atHand(): Map<string, Blob> {
    return new Map(this.#atHand);
  }

  async #fetch(id: string): Promise<Blob> {
    const blob = await this.#backend.picture(this.#campaignId, id);
    const type = pictureTypeOf(await bytesOf(blob.slice(0, 12))) ?? 'application/octet-stream';
    this.#atHand.set(id, blob.slice(0, blob.size, type));
    return this.#atHand.get(id)!;
  }
}
