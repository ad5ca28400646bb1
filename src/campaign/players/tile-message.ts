import type { Rect } from '../../map/game-map.ts';

/** What a device is told of the map's picture, which it holds as numbered tiles. */
export type TileNews =
  /** Drop every tile. */
  | { type: 'clear' }
  /** The picture is missing or damaged. */
  | { type: 'failed' }
  | { type: 'remove'; tile: number }
  /** A JPEG follows, to be drawn over these squares. */
  | { type: 'tile'; tile: number; place: Rect };

/** A line of JSON, and then the JPEG if there is one. */
export type TileMessage = Uint8Array<ArrayBuffer>;

export function tileMessage(news: TileNews, jpeg: Uint8Array = new Uint8Array()): TileMessage {
  const line = new TextEncoder().encode(`${JSON.stringify(news)}\n`);
  const message = new Uint8Array(line.length + jpeg.length);
  message.set(line);
  message.set(jpeg, line.length);
  return message;
}

export function readTileMessage(message: TileMessage): TileNews & { jpeg: Uint8Array<ArrayBuffer> } {
  const end = message.indexOf('\n'.charCodeAt(0));
  const news: TileNews = JSON.parse(new TextDecoder().decode(message.subarray(0, end)));
  return { ...news, jpeg: message.subarray(end + 1) };
}
