import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { PicturePlacement } from '../../map/game-map.ts';
import { complain } from '../ui/notice.tsx';
import type { PicturePart } from './board-model.ts';

export const PICTURE_FAILED = 'The picture of this map could not be loaded. Its walls and doors still work.';

/** A map's whole picture, ready for a board to draw, once `load` has fetched it. */
export function usePicture(
  placement: PicturePlacement | undefined,
  load: (id: string) => Promise<Blob>,
): PicturePart[] | undefined {
  const id = placement?.id;
  const [ready, setReady] = useState<{ id: string; bitmap: ImageBitmap }>();
  const decode = useEffectEvent(async (wanted: string) => createImageBitmap(await load(wanted)));
  useEffect(() => {
    if (id === undefined) return;
    let isWanted = true;
    decode(id).then(
      (bitmap) => isWanted && setReady({ id, bitmap }),
      () => isWanted && complain(PICTURE_FAILED),
    );
    return () => {
      isWanted = false;
    };
  }, [id]);
  return useMemo(
    () => (placement && ready?.id === placement.id ? [{ ...placement, bitmap: ready.bitmap }] : undefined),
    [placement, ready],
  );
}
