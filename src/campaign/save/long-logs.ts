import { LIMITS } from '../../base/limits.ts';
import type { GameEvent } from '../event.ts';
import { eventsFrom, MOST_EVENTS_IN_A_LIST, type StoredEvents, storedEvents } from './event-columns.ts';

/**
 * A week of rounds has 100,000 events, which take 40 MB as objects and a hundredth of that as a save holds them.
 * So only the long logs that were read last stay as objects, and the others are unpacked again when they are read.
 */

/** Two weeks of rounds fit, so that a correction can compare a wait with its old self. */
const MOST_UNPACKED_EVENTS = 1.05 * LIMITS.eventsInAction;

/** The logs that are objects now, the most lately read last, and how many events they have in all. */
const unpacked = new Map<LongLog, readonly GameEvent[]>();
let unpackedEvents = 0;

class LongLog {
  /** The moment that its stored events count from. */
  readonly moment: number;
  #stored: StoredEvents | undefined;

  constructor(moment: number, stored?: StoredEvents) {
    this.moment = moment;
    this.#stored = stored;
  }

  get stored(): StoredEvents {
    this.#stored ??= storedEvents(unpacked.get(this)!, this.moment);
    return this.#stored;
  }

  get events(): readonly GameEvent[] {
    return this.hold(unpacked.get(this) ?? eventsFrom(this.stored, this.moment));
  }

  hold(events: readonly GameEvent[]): readonly GameEvent[] {
    if (!unpacked.delete(this)) unpackedEvents += events.length;
    unpacked.set(this, events);
    for (const [oldest, { length }] of unpacked) {
      if (oldest === this || unpackedEvents <= MOST_UNPACKED_EVENTS) break;
      oldest.#stored = oldest.stored;
      unpacked.delete(oldest);
      unpackedEvents -= length;
    }
    return events;
  }
}

/** An entry, or an action that is still open. */
interface Logged {
  readonly events: readonly GameEvent[];
}

const longLogs = new WeakMap<Logged, LongLog>();

function withLog<Holder extends Logged>(holder: Record<'events', unknown>, log: LongLog): Holder {
  const copy = Object.defineProperty({ ...holder }, 'events', { get: () => log.events }) as Holder;
  longLogs.set(copy, log);
  return copy;
}

/** The same holder if its log is short, or else a copy that is light to keep. A save counts its events from `moment`. */
export function lightened<Holder extends Logged>(holder: Holder, moment: number): Holder {
  if (longLogs.has(holder) || holder.events.length <= MOST_EVENTS_IN_A_LIST) return holder;
  const log = new LongLog(moment);
  log.hold(holder.events);
  return withLog(holder, log);
}

export type Stored<Holder> = Omit<Holder, 'events'> & { events: StoredEvents };

export function toStored<Holder extends Logged>(holder: Holder, moment: number): Stored<Holder> {
  const log = longLogs.get(holder);
  if (!log) return { ...holder, events: storedEvents(holder.events, moment) };
  // Spreading it would unpack the log.
  const keys = Object.keys(holder) as (keyof Holder)[];
  return Object.fromEntries(
    keys.map((key) => [key, key === 'events' ? log.stored : holder[key]]),
  ) as Stored<Holder>;
}

export function fromStored<Holder extends Logged>(stored: Stored<Holder>, moment: number): Holder {
  if (!Array.isArray(stored.events)) return withLog(stored, new LongLog(moment, stored.events));
  return { ...stored, events: eventsFrom(stored.events, moment) } as unknown as Holder;
}
