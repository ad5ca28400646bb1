import type { WebSocket } from 'ws';
import { TileCutter } from '../campaign/players/tile-cutter.ts';
import { TileFeed } from '../campaign/players/tile-feed.ts';
import type { LiveCampaign } from './live-campaign.ts';
import { decodePicture, encodeJpeg } from './picture-codec.ts';

interface Line {
  phone: string;
  address: string | undefined;
  feed: TileFeed;
}

/** The sockets on which devices get the map's picture. They are apart from the view's, which a picture would hold up. */
export class PictureLines {
  readonly lines: Map<WebSocket, Line> = new Map();
  readonly #live: LiveCampaign;
  readonly #cutter = new TileCutter({
    decode: async (id) => decodePicture(await this.#live.readPicture(id)),
    encode: encodeJpeg,
  });

  constructor(live: LiveCampaign) {
    this.#live = live;
  }

  /** It gets its first tiles at the next `update`. */
  join(socket: WebSocket, phone: string, address: string | undefined): void {
    const feed = new TileFeed(
      this.#cutter,
      (message) => new Promise((sent) => socket.send(message, () => sent())),
    );
    this.lines.set(socket, { phone, address, feed });
    socket.on('close', () => this.lines.delete(socket));
  }

  /** `readerOf` gives the character whose map a phone is shown. */
  update(readerOf: (phone: string) => string | null): void {
    for (const { phone, feed } of this.lines.values()) void feed.show(this.#live.pictureFor(readerOf(phone)));
  }

  dropAll(): void {
    for (const socket of this.lines.keys()) socket.terminate();
    this.lines.clear();
  }
}
