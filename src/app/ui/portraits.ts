import { createContext, useContext, useEffect, useEffectEvent, useState } from 'react';
import type { TokenLook } from '../../campaign/token-looks.ts';

export type Portraits = ReadonlyMap<string, HTMLImageElement>;

/** Fetches a portrait by its id. The GM's screen and the players' each provide one. */
export const PortraitSource = createContext<((id: string) => Promise<Blob>) | undefined>(undefined);

/** An id comes from a portrait's content, so each is decoded once for every token and card that has it. */
const decoded = new Map<string, HTMLImageElement>();
const loading = new Map<string, Promise<void>>();

async function decode(id: string, load: (id: string) => Promise<Blob>): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(await load(id));
  await image.decode();
  decoded.set(id, image);
}

/** The portraits that are ready, by id, and in time those of `looks`. Until then, initials stand in. */
export function usePortraits(looks: readonly TokenLook[]): Portraits {
  const load = useContext(PortraitSource);
  const [, setCount] = useState(0);
  const wanted = new Set(
    looks.flatMap(({ portrait }) => (portrait && !decoded.has(portrait) ? portrait : [])),
  );
  const fetchWanted = useEffectEvent(() => {
    for (const id of load ? wanted : []) {
      if (!loading.has(id)) loading.set(id, decode(id, load!));
      // One that fails is tried again when it is next shown.
      loading.get(id)!.then(
        () => setCount(decoded.size),
        () => loading.delete(id),
      );
    }
  });
  useEffect(() => fetchWanted(), [[...wanted].join()]);
  return decoded;
}
