import type { Intent } from '../../campaign/journal/intent.ts';

/** An action that has been taken but not yet saved. */
export interface Unsaved {
  id: string;
  intent: Intent;
  /** A fingerprint of what it was aimed at, for an action such as undo that does not say so itself. */
  aim: string | null;
  /** Puts actions in the order in which they were taken. */
  order: number;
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
  add({ id, intent, aim, order }: Unsaved): boolean {
    try {
      localStorage.setItem(this.#prefix + id, JSON.stringify({ id, intent, aim, order }));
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
    return items.map((item): Unsaved => JSON.parse(item)).sort((a, b) => a.order - b.order);
  }
}
