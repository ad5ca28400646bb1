import { useState } from 'react';
import type { Draft } from './draft.ts';

export interface DraftInHand {
  draft: Draft;
  /** Whether it differs from what the form would open with. */
  isChanged: boolean;
  /** Changes that run together with the same `box` are undone as one. */
  change: (draft: Draft, box?: string) => void;
  undo: (() => void) | undefined;
  forget: () => void;
}

/** A draft that outlasts its dialog and a reload, under `key`, until it is forgotten. */
export function useDraft(key: string, fresh: Draft): DraftInHand {
  const [{ draft, earlier, box }, set] = useState<{
    draft: Draft;
    earlier: Draft[];
    box?: string | undefined;
  }>(() => ({ draft: JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? fresh, earlier: [] }));
  const isFresh = (one: Draft): boolean => JSON.stringify(one) === JSON.stringify(fresh);
  const forget = (): void => sessionStorage.removeItem(key);
  const keep = (next: Draft, before: Draft[], at?: string): void => {
    set({ draft: next, earlier: before, box: at });
    if (isFresh(next)) forget();
    else sessionStorage.setItem(key, JSON.stringify(next));
  };
  return {
    draft,
    isChanged: !isFresh(draft),
    change: (next, at) => keep(next, at !== undefined && at === box ? earlier : [...earlier, draft], at),
    undo: earlier.length > 0 ? () => keep(earlier.at(-1)!, earlier.slice(0, -1)) : undefined,
    forget,
  };
}
