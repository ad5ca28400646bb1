import type { Affliction } from '../rules/rule-set.ts';
import { timed } from '../rules/toolkit.ts';
import type { Creature } from './state.ts';

/** The GM's own notes and timed conditions. No rule reads them. */

/** A creature's notes as a card shows them. Players get only those that the GM has shown. */
export function notesOf(
  { gmNotes = [], diedAt }: Creature,
  now: number,
  reader: 'gm' | 'players',
): Affliction[] {
  return gmNotes
    .filter(({ shown }) => shown || reader === 'gm')
    .map(({ text, until, shown }) => ({
      kind: 'note',
      label: text,
      ...(shown && { outward: true }),
      // The timers of the dead stand still.
      ...timed('ends', until ?? null, diedAt ?? now),
    }));
}

/** When the first of a creature's notes runs out, or Infinity. */
export function noteEndsAt({ gmNotes }: Creature): number {
  return gmNotes ? Math.min(...gmNotes.map(({ until }) => until ?? Infinity)) : Infinity;
}

export function postponeNotes({ gmNotes = [] }: Creature, seconds: number): void {
  for (const note of gmNotes) if (note.until !== undefined) note.until += seconds;
}
