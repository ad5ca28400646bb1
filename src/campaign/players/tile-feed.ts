import type { SeenPicture } from './picture.ts';
import { sheetNameOf, type TileCutter } from './tile-cutter.ts';
import { type TileMessage, tileMessage } from './tile-message.ts';

/** Keeps one device's tiles equal to what it may see. The device asks for nothing, so it cannot ask for too much. */
export class TileFeed {
  readonly #cutter: TileCutter;
  readonly #send: (message: TileMessage) => Promise<void> | void;
  /** The mask of each tile that the device holds, and the sheet that they are of. */
  readonly #held = new Map<number, string>();
  #sheet: string | null | undefined;
  #wanted: SeenPicture | null = null;
  #work: Promise<void> = Promise.resolve();
  #hasFailed = false;

  /** The next message waits for `send`, so nothing piles up behind a slow device. */
  constructor(cutter: TileCutter, send: (message: TileMessage) => Promise<void> | void) {
    this.#cutter = cutter;
    this.#send = send;
  }

  /** Settles once the device has been sent all of it, or something newer has taken its place. */
  show(picture: SeenPicture | null): Promise<void> {
    const sheet = picture && sheetNameOf(picture);
    if (sheet === this.#sheet && picture?.area === this.#wanted?.area) return this.#work;
    this.#wanted = picture;
    if (sheet !== this.#sheet) {
      this.#sheet = sheet;
      this.#hasFailed = false;
      this.#held.clear();
      void this.#send(tileMessage({ type: 'clear' }));
    }
    if (picture) this.#work = this.#work.then(() => this.#catchUp(picture));
    return this.#work;
  }

  async #catchUp(picture: SeenPicture): Promise<void> {
    // After each wait, the GM may have undone the very step that showed these tiles.
    const isStale = (): boolean => picture !== this.#wanted;
    if (isStale()) return;
    const tiles = await this.#cutter.tilesOf(picture).catch(() => undefined);
    if (isStale()) return;
    if (!tiles) {
      if (!this.#hasFailed) void this.#send(tileMessage({ type: 'failed' }));
      this.#hasFailed = true;
      return;
    }
    for (const tile of this.#held.keys()) {
      if (tiles.has(tile)) continue;
      this.#held.delete(tile);
      void this.#send(tileMessage({ type: 'remove', tile }));
    }
    for (const [tile, { mask, message }] of tiles) {
      if (this.#held.get(tile) === mask) continue;
      const ready = await message;
      if (isStale()) return;
      this.#held.set(tile, mask);
      await this.#send(ready);
    }
  }
}
