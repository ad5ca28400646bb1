import { createContext, useContext, useEffect, useState } from 'react';
import type { TokenLook } from '../../campaign/token-looks.ts';

export type Portraits = ReadonlyMap<string, HTMLImageElement>;

/** Fetches a portrait by its id. The GM's screen and the players' each provide one. */
export const PortraitSource = createContext<((id: string) => Promise<Blob>) | undefined>(undefined);

const RETRY_AFTER_MS = 10_000;

/** An id comes from a portrait's content, so each is decoded once for every token and card that has it. */
const decoded = new Map<string, HTMLImageElement>();
const loading = new Map<string, Promise<void>>();

async function decode(id: string, load: (id: string) => Promise<Blob>): Promise<void> {
  try {
    const image = new Image();
    image.src = URL.createObjectURL(await load(id));
    await image.decode();
    decoded.set(id, image);
  } catch {
    // Initials serve as well, so it is only tried again later.
    setTimeout(() => loading.delete(id), RETRY_AFTER_MS);
  }
}

/** The portraits that are ready, by id, and in time those of `looks`. Until then, initials stand in. */
export function usePortraits(looks: readonly TokenLook[]): Portraits {
  const load = useContext(PortraitSource);
  const [, setCount] = useState(decoded.size);
  const wanted = looks.flatMap(({ portrait }) => (portrait && !decoded.has(portrait) ? portrait : []));
  useEffect(() => {
    for (const id of load ? wanted : []) {
      if (!loading.has(id)) loading.set(id, decode(id, load!));
      loading.get(id)!.then(() => setCount(decoded.size));
    }
  });
  return decoded;
}
