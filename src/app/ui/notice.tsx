import { Check, TriangleAlert, X } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { Refusal } from '../../base/refusal.ts';
import { capitalised } from '../../base/words.ts';
import { IconButton } from './button.tsx';

const NEWS_LASTS_MS = 4000;

let notice: { text: string; isFault: boolean; cause?: unknown } | undefined;
const listeners = new Set<() => void>();

function post(next: typeof notice): void {
  if (next === notice) return;
  notice = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function clearNotice(): void {
  post(undefined);
}

/** Says briefly that something went well. */
export function announce(text: string): void {
  const news = { text, isFault: false };
  post(news);
  setTimeout(() => notice === news && clearNotice(), NEWS_LASTS_MS);
}

/** Shows what went wrong, until the next thing goes right. */
export function complain(error: unknown): void {
  if (error instanceof Error && !(error instanceof Refusal)) console.error(error);
  post({
    text: capitalised(error instanceof Error ? error.message : String(error)),
    isFault: true,
    cause: error,
  });
}

/** What the fault that is on show came from. */
export function shownRefusal(): unknown {
  return notice?.cause;
}

/** Runs `work`, shows any refusal, and gives whether it went through. */
export function attempt(work: () => void): boolean {
  try {
    work();
    if (notice?.isFault) clearNotice();
    return true;
  } catch (error) {
    complain(error);
    return false;
  }
}

/** Like `attempt`, for work that may show a refusal of its own, or give false for one. */
export function goesThrough(work: () => unknown): boolean {
  const before = notice;
  try {
    if (work() === false || (notice?.isFault && notice !== before)) return false;
  } catch (error) {
    complain(error);
    return false;
  }
  if (notice?.isFault) clearNotice();
  return true;
}

/** The one notice of the moment. Each dialog has a place for it, as a dialog covers the screen's own. */
export function Notice(): ReactNode {
  const shown = useSyncExternalStore(subscribe, () => notice);
  if (!shown) return null;
  return (
    <div className="notice passing" role={shown.isFault ? 'alert' : 'status'}>
      {shown.isFault ? <TriangleAlert /> : <Check />}
      <p className="grow">{shown.text}</p>
      <IconButton label="Dismiss" icon={X} onClick={clearNotice} />
    </div>
  );
}
