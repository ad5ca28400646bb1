import { type ReactNode, type RefObject, useEffectEvent, useLayoutEffect, useState } from 'react';
import { listOf } from '../../base/words.ts';
import { Button } from './button.tsx';
import { type Control, controlsIn, labelOf, reveal } from './checks.ts';
import { markUsed, noteEdit, unusedIn } from './edits.ts';

/** Every way out of a dialog comes through here, so that none can drop what was typed without asking. */

const MOST_NAMED = 2;

/** The open dialogs, the topmost last. */
const guards: ((go: () => void) => void)[] = [];

/** Calls `go`, which takes the open dialog or its forms away, at once or when the GM agrees to lose its forms' edits. */
export function leaveDialog(go: () => void): void {
  const guard = guards.at(-1);
  if (guard) guard(go);
  else go();
}

interface Leaving {
  /** For the dialog's own ways out: Close, Escape and a click outside. */
  leave: (go: () => void, answer?: 'discard') => void;
  question: ReactNode;
  /** Takes the question away, as when the GM goes back to the form. */
  dismiss: () => void;
}

export function useLeaving(ref: RefObject<HTMLDialogElement | null>): Leaving {
  const [asked, ask] = useState<{ unused: Control[]; go: () => void }>();
  const discard = (go: () => void): void => {
    markUsed(controlsIn(ref.current!));
    ask(undefined);
    go();
  };
  const askOrGo = (unused: Control[], go: () => void): void => {
    ask(unused.length > 0 ? { unused, go } : undefined);
    if (unused.length === 0) go();
  };
  const leave: Leaving['leave'] = (go, answer) => {
    // A box that takes effect when it is left must have its chance.
    ref.current!.querySelector<HTMLElement>('input:focus')?.blur();
    if (answer) discard(go);
    else askOrGo(unusedIn(ref.current!), go);
  };
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!asked || event.key !== 'Escape') return;
    event.preventDefault();
    if (!event.repeat) discard(asked.go);
  });
  useLayoutEffect(() => {
    const dialog = ref.current!;
    // A button that closes the dialog has read the boxes outside its forms, or they had no bearing on it.
    const guard = (go: () => void): void =>
      askOrGo(
        unusedIn(dialog).filter(({ form }) => form && !form.dataset.alternative),
        go,
      );
    const listening = new AbortController();
    const { signal } = listening;
    dialog.addEventListener('input', ({ target }) => noteEdit(target as Control), { signal });
    addEventListener('keydown', onKey, { signal });
    addEventListener('beforeunload', (event) => unusedIn(dialog).length > 0 && event.preventDefault(), {
      signal,
    });
    const here = location.href;
    const onBack = (): void => {
      const unused = unusedIn(dialog);
      if (unused.length === 0) return;
      // The browser has moved on already, so the address is put back before the screen follows it.
      history.pushState(null, '', here);
      askOrGo(unused, () => history.back());
    };
    addEventListener('popstate', onBack, { signal });
    guards.push(guard);
    return () => {
      listening.abort();
      guards.splice(guards.indexOf(guard), 1);
    };
  }, []);
  const keep = (): void => {
    ask(undefined);
    reveal(asked!.unused[0]!);
  };
  const question = asked && (
    <div className="notice unused-edits" role="alert">
      <p className="grow">Not saved yet: {namesOf(asked.unused.map(labelOf))}.</p>
      <Button look="quiet" onClick={() => discard(asked.go)}>
        Discard
      </Button>
      <Button autoFocus onClick={keep}>
        Keep editing
      </Button>
    </div>
  );
  return { leave, question, dismiss: () => ask(undefined) };
}

export function namesOf(labels: readonly string[]): string {
  const names = labels.slice(0, MOST_NAMED).map((label) => `“${label}”`);
  const others = labels.length - names.length;
  return listOf(others > 0 ? [...names, `${others} more`] : names);
}
