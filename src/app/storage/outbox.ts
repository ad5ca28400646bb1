import { listOf } from '../../base/words.ts';
import type { Intent } from '../../campaign/journal/intent.ts';
import type { State } from '../../campaign/state.ts';
import { titleOf } from '../../campaign/wording/title.ts';

/** An action that has been taken but not yet saved. */
export interface Unsaved {
  id: string;
  intent: Intent;
  /** For an action such as undo, which does not say itself what it acts on. */
  precondition: string | null;
  /** What to call it if it has to be left out, by which time those whom it was for may be gone. */
  label: string;
  /** Puts actions in the order in which they were taken. */
  order: number;
}

const LABELS: Partial<Record<Intent['type'], string>> = {
  undo: 'An undo',
  redo: 'A redo',
  correct: 'A correction',
  'carry-on': 'Carrying on',
  'end-wait': 'Ending the wait',
};
const MOST_NAMES = 4;

export function labelOf(intent: Intent, { creatures, rules }: State): string {
  if (intent.type !== 'command') return LABELS[intent.type] ?? 'A roll';
  const who: unknown[] = 'who' in intent.command ? [intent.command.who].flat() : [];
  const named =
    who.length > MOST_NAMES ? [] : creatures.filter(({ id, name }) => who.includes(id) || who.includes(name));
  return `“${titleOf(intent.command, rules)}”${named.length > 0 ? ` for ${listOf(named.map(({ name }) => name))}` : ''}`;
}

/**
 * Keeps unsaved actions where they outlive the tab. It uses localStorage, the one store that is written before
 * the call returns, and an item for each action, so that tabs never write over each other.
 */
export class Outbox {
  readonly #prefix: string;

  constructor(campaignId: string) {
    this.#prefix = `hotzone-unsaved/${campaignId}/`;
  }

  /** Whether there was room for it. */
  add({ id, intent, precondition, label, order }: Unsaved): boolean {
    try {
      localStorage.setItem(this.#prefix + id, JSON.stringify({ id, intent, precondition, label, order }));
      return true;
    } catch {
      return false;
    }
  }

  remove(id: string): void {
    localStorage.removeItem(this.#prefix + id);
  }

  /** What any tab has left, oldest first. */
  all(): Unsaved[] {
    const keys = Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index));
    const items = keys.flatMap((key) => (key?.startsWith(this.#prefix) && localStorage.getItem(key)) || []);
    // Version 1 stored the precondition as `aim`, and no label.
    const all = items
      .map((item) => JSON.parse(item))
      .map(({ aim = null, ...rest }): Unsaved => ({ precondition: aim, label: 'An action', ...rest }));
    return all.sort((a, b) => a.order - b.order);
  }
}
