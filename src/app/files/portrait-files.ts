import { useEffect, useState } from 'react';
import { type Picture, readPicture } from '../../formats/picture.ts';
import { portraitFrom } from '../party/portrait-file.ts';
import { bytesOf } from '../storage/blob-bytes.ts';
import { useTable } from '../table/context.ts';

/** The campaign's portraits by id, drawn afresh for an export, once they are loaded. Any that fail are left out. */
export function usePortraitFiles(): ReadonlyMap<string, Picture> | undefined {
  const { session, state } = useTable();
  const [portraits, setPortraits] = useState<ReadonlyMap<string, Picture>>();
  useEffect(() => {
    const ids = new Set(state.creatures.flatMap(({ portrait }) => portrait ?? []));
    const loaded = new Map<string, Picture>();
    const load = async (id: string): Promise<unknown> =>
      loaded.set(id, readPicture(await bytesOf(await portraitFrom(await session.picture(id)))));
    Promise.allSettled([...ids].map(load)).then(() => setPortraits(loaded));
  }, [session, state.creatures]);
  return portraits;
}
