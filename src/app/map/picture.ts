import { useEffect, useEffectEvent, useState } from 'react';
import { complain } from '../ui/notice.tsx';

/** The picture called `id`, ready for a board to draw, once `load` has fetched it. */
export function usePicture(
  id: string | undefined,
  load: (id: string) => Promise<Blob>,
): ImageBitmap | undefined {
  const [ready, setReady] = useState<{ id: string; bitmap: ImageBitmap }>();
  const decode = useEffectEvent(async (wanted: string) => createImageBitmap(await load(wanted)));
  useEffect(() => {
    if (id === undefined) return;
    let isWanted = true;
    decode(id).then(
      (bitmap) => isWanted && setReady({ id, bitmap }),
      () =>
        isWanted && complain('The picture of this map could not be loaded. Its walls and doors still work.'),
    );
    return () => {
      isWanted = false;
    };
  }, [id]);
  return ready?.id === id ? ready?.bitmap : undefined;
}
