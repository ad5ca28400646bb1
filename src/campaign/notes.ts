import type { Affliction } from '../rules/rule-set.ts';
import type { Creature, State } from './state.ts';

/** The GM's own notes and timed conditions. No rule reads them. */

/** A longer time is not given in rounds. */
const MOST_ROUNDS = 20;

/** A creature's notes as a card shows them. Players get only those that the GM has shown. */
export function notesOf(
  { gmNotes = [], diedAt }: Creature,
  { clock, rules }: Pick<State, 'clock' | 'rules'>,
  reader: 'gm' | 'players',
): Affliction[] {
  const timerTo = (until: number): Affliction['timer'] => {
    // The timers of the dead stand still.
    const left = until - (diedAt ?? clock);
    const rounds = Math.ceil(left / rules.numbers.roundSeconds);
    return { until: 'ends', left, ...(rounds <= MOST_ROUNDS && { rounds }) };
  };
  return gmNotes
    .filter(({ shown }) => shown || reader === 'gm')
    .map(({ text, until, shown }) => ({
      kind: 'note',
      label: text,
      ...(shown && { outward: true }),
      ...(until !== undefined && { timer: timerTo(until) }),
    }));
}

/** When the first of a creature's notes runs out, or Infinity. */
export function noteEndsAt({ gmNotes }: Creature): number {
  return gmNotes ? Math.min(...gmNotes.map(({ until }) => until ?? Infinity)) : Infinity;
}

export function postponeNotes({ gmNotes = [] }: Creature, seconds: number): void {
  for (const note of gmNotes) if (note.until !== undefined) note.until += seconds;
}
