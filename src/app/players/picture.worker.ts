import type { SeenPicture } from '../../campaign/players/picture.ts';
import { TileCutter } from '../../campaign/players/tile-cutter.ts';
import { TileFeed } from '../../campaign/players/tile-feed.ts';
import { decodePicture, encodeJpeg } from '../files/picture-codec.ts';
import { pictureChannel } from './picture-channel.ts';

export interface CutRequest {
  campaignId: string;
  picture: SeenPicture | null;
  /** The picture's file, unless it is missing. */
  file: Blob | undefined;
  /** Set when a screen holds no tiles yet. */
  isAfresh: boolean;
}

const files = new Map<string, Blob>();
const cutter = new TileCutter({ decode: (id) => decodePicture(files.get(id)!), encode: encodeJpeg });
let channel: BroadcastChannel | undefined;
let feed: TileFeed | undefined;

addEventListener('message', ({ data: { campaignId, picture, file, isAfresh } }: MessageEvent<CutRequest>) => {
  channel ??= pictureChannel(campaignId);
  if (picture && file) files.set(picture.placement.id, file);
  if (isAfresh) void feed?.show(null);
  feed ??= new TileFeed(cutter, (message) => channel!.postMessage(message));
  void feed.show(picture);
});
