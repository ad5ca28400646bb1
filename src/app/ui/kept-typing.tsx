import { type ReactNode, type RefObject, useEffect, useState } from 'react';
import { listOf, quote } from '../../base/words.ts';
import { Button } from './button.tsx';
import { type Control, controlsIn, labelOf } from './checks.ts';
import { canBeLost, contentOf, isUnused, putBack } from './edits.ts';
import { keep, keptAs } from './kept.ts';
import { namesOf } from './leaving.tsx';
import { complain } from './notice.tsx';

/** A box is known by its label, and by how many boxes before it have the same one. */
type KeptBox = [label: string, nth: number, content: string];

/** After any of these, a box may have been edited or used. */
const EVENTS = ['input', 'click', 'keydown', 'focusout'];

function boxesCalled(label: string, dialog: Element): Control[] {
  return controlsIn(dialog).filter((control) => canBeLost(control) && labelOf(control) === label);
}

function unusedBoxes(dialog: Element): KeptBox[] {
  return controlsIn(dialog)
    .filter(isUnused)
    .map((control) => {
      const label = labelOf(control);
      return [label, boxesCalled(label, dialog).indexOf(control), contentOf(control)];
    });
}

async function putAllBack(boxes: readonly KeptBox[], dialog: Element): Promise<void> {
  const homeless: string[] = [];
  for (const [label, nth, content] of boxes) {
    // One box may bring others into the form, so React draws between them.
    await new Promise((resolve) => setTimeout(resolve));
    const control = boxesCalled(label, dialog)[nth];
    if (!control || !putBack(control, content)) homeless.push(`${label}: ${quote(content)}`);
  }
  if (homeless.length > 0) complain(`The form now has no place for ${listOf(homeless)}.`);
}

/**
 * Keeps what is typed into a dialog until it is used or the dialog is closed. If the page closes first, this gives
 * an offer to put it back, the next time that the dialog opens on the same screen.
 */
export function useKeptTyping(ref: RefObject<HTMLDialogElement | null>, subject: string): ReactNode {
  const [key] = useState(`typing ${location.hash || '#/'} ${subject}`);
  const [offered, setOffered] = useState(() => keptAs<KeptBox[]>(key));
  useEffect(() => {
    const dialog = ref.current!;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let hasTyping = false;
    // Another tab may have the same dialog open, so one in which nothing is typed leaves the store alone.
    const keepBoxes = (boxes = unusedBoxes(dialog)): void => {
      if (boxes.length > 0) keep(key, [...(offered ?? []), ...boxes]);
      // An offer that was not answered is made again.
      else if (hasTyping) keep(key, offered);
      hasTyping = boxes.length > 0;
    };
    const keepSoon = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => keepBoxes());
    };
    keepBoxes();
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of EVENTS) dialog.addEventListener(type, keepSoon, { signal });
    // The tab that it was typed in may still be open, and use it.
    addEventListener('storage', () => keptAs(key) ?? setOffered(undefined), { signal });
    return () => {
      listening.abort();
      clearTimeout(timer);
      keepBoxes([]);
    };
  }, [offered]);
  if (!offered) return null;
  const answer = (isWanted: boolean): void => {
    keep(key);
    setOffered(undefined);
    if (isWanted) void putAllBack(offered, ref.current!);
  };
  return (
    <div className="notice unused-edits" role="status">
      <p className="grow">
        Typed here earlier, and not saved: {namesOf([...new Set(offered.map(([label]) => label))])}.
      </p>
      <Button look="quiet" onClick={() => answer(false)}>
        Discard
      </Button>
      <Button onClick={() => answer(true)}>Put it back</Button>
    </div>
  );
}
