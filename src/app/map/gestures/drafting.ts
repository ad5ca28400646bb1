import { useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Drag } from '../canvas/pointer.ts';
import type { Draft, Gesture } from './gesture.ts';

export interface Drafting {
  draft: Draft | undefined;
  begin: (gesture: Gesture) => Drag;
  abandon: () => void;
}

/** The drag under way. It is abandoned if any of `dependencies` changes, since it was worked out from them. */
export function useDrafting(finish: (draft: Draft) => void, dependencies: unknown[]): Drafting {
  const [draft, setDraft] = useState<Draft>();
  const current = useRef<Gesture>(undefined);
  const abandon = (): void => {
    current.current = undefined;
    setDraft(undefined);
  };
  useLayoutEffect(abandon, dependencies);

  const begin = (gesture: Gesture): Drag => {
    let latest: Draft | undefined;
    current.current = gesture;
    return {
      move: (to) => {
        if (current.current !== gesture) return;
        const next = gesture(to);
        if (JSON.stringify(next) === JSON.stringify(latest)) return;
        latest = next;
        // At once, so that it is drawn in the frame that the pointer moved in.
        flushSync(() => setDraft(next));
      },
      drop: () => {
        if (current.current !== gesture) return;
        abandon();
        if (latest) finish(latest);
      },
      cancel: abandon,
    };
  };
  return { draft, begin, abandon };
}
