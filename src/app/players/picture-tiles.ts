import { useEffect, useEffectEvent, useState } from 'react';
import { readTileMessage, type TileMessage } from '../../campaign/players/tile-message.ts';
import type { PicturePart } from '../map/board-model.ts';
import { PICTURE_FAILED } from '../map/picture.ts';
import { complain } from '../ui/notice.tsx';

/** Passes on all that this device is sent of the picture, until `signal` aborts. */
export type LoadPicture = (onMessage: (message: TileMessage) => void, signal: AbortSignal) => void;

/** As much of the map's picture as this device has been sent. */
export function usePictureTiles(load: LoadPicture): PicturePart[] | undefined {
  const [parts, setParts] = useState<PicturePart[]>();
  const listen = useEffectEvent(load);
  useEffect(() => {
    const listening = new AbortController();
    const tiles = new Map<number, PicturePart>();
    let applied = Promise.resolve();
    const onMessage = (message: TileMessage): void => {
      const news = readTileMessage(message);
      // Tiles are decoded side by side, but must take effect in the order that they came.
      const decoding =
        news.type === 'tile'
          ? createImageBitmap(new Blob([news.jpeg], { type: 'image/jpeg' })).catch(() => undefined)
          : undefined;
      applied = applied.then(async () => {
        const bitmap = await decoding;
        if (listening.signal.aborted) return;
        if (news.type === 'clear') tiles.clear();
        else if (news.type === 'remove') tiles.delete(news.tile);
        else if (news.type === 'tile' && bitmap) tiles.set(news.tile, { ...news.place, bitmap });
        else complain(PICTURE_FAILED);
        setParts(tiles.size > 0 ? [...tiles.values()] : undefined);
      });
    };
    listen(onMessage, listening.signal);
    return () => listening.abort();
  }, []);
  return parts;
}
