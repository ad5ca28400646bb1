import { useState } from 'react';
import { keep, keptAs } from '../ui/kept.ts';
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

/** A draft that outlasts its dialog and its tab, under `key`, until it is forgotten. */
export function useDraft(key: string, fresh: Draft): DraftInHand {
  const [{ draft, earlier, box }, set] = useState<{
    draft: Draft;
    earlier: Draft[];
    box?: string | undefined;
  }>(() => ({ draft: keptAs<Draft>(key) ?? fresh, earlier: [] }));
  const isFresh = (one: Draft): boolean => JSON.stringify(one) === JSON.stringify(fresh);
  const forget = (): void => keep(key);
  const take = (next: Draft, before: Draft[], at?: string): void => {
    set({ draft: next, earlier: before, box: at });
    keep(key, isFresh(next) ? undefined : next);
  };
  return {
    draft,
    isChanged: !isFresh(draft),
    change: (next, at) => take(next, at !== undefined && at === box ? earlier : [...earlier, draft], at),
    undo: earlier.length > 0 ? () => take(earlier.at(-1)!, earlier.slice(0, -1)) : undefined,
    forget,
  };
}
