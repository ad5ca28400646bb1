import type { TileMessage } from '../../campaign/players/tile-message.ts';
import type { LoadPicture } from './picture-tiles.ts';

/** Tiles go from a GM's tab to second screens. A screen says `hello` when it wants them all afresh. */
export type PictureMessage = TileMessage | 'hello';

export function pictureChannel(campaignId: string): BroadcastChannel {
  return new BroadcastChannel(`hotzone-picture-${campaignId}`);
}

/** How a second screen gets its picture. */
export function pictureFromTab(campaignId: string): LoadPicture {
  return (onMessage, signal) => {
    const channel = pictureChannel(campaignId);
    channel.onmessage = ({ data }: MessageEvent<PictureMessage>) => data !== 'hello' && onMessage(data);
    channel.postMessage('hello' satisfies PictureMessage);
    signal.addEventListener('abort', () => channel.close());
  };
}
