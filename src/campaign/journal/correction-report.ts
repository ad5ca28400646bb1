import { clockText, spanText } from '../../base/time.ts';
import { plural } from '../../base/words.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Orders } from '../../rules/types.ts';
import { areEqual } from '../delta.ts';
import type { Ask } from '../dice-source.ts';
import { type GameEvent, numberedRolls } from '../event.ts';
import type { State } from '../state.ts';
import { sentence, stopsWait } from '../wording/events.ts';
import { entryTitle, timeLeftAfter } from './long-wait.ts';
import type { Progress } from './pending.ts';
import type { LeftOut } from './salvage.ts';
import type { Entry } from './timeline.ts';

/** The report is saved after every die that is typed, so it stays this short however much the correction changes. */
const MOST_LATER_EVENTS = 60;
const MOST_REMARKS = 8;

/** What the GM is shown of a correction before accepting it. */
export class CorrectionReport {
  private readonly shown: Pick<Progress, 'events' | 'parts'> = { events: [], parts: [] };
  private readonly dropped = new Set<string>();
  private readonly stops = new Set<string>();
  private readonly suggested: Orders = {};
  private laterEvents = 0;
  private unshown = 0;
  private readonly rules: State['rules'];

  constructor(rules: State['rules']) {
    this.rules = rules;
  }

  /** Shows an entry whatever its length: the one being corrected, or one that the GM has dice to type for. */
  show(place: number, entry: Entry): void {
    this.shown.parts.push({ place, title: entryTitle(entry, this.rules), length: entry.events.length });
    for (const event of entry.events) this.shown.events.push(event);
  }

  /** Shows a later entry if it reads otherwise now, and there is room. */
  showIfChanged(place: number, entry: Entry, old: Entry): void {
    const isSame = (event: GameEvent, index: number): boolean =>
      areEqual({ ...event, at: 0 }, { ...old.events[index], at: 0 });
    if (entry.events.length === old.events.length && entry.events.every(isSame)) return;
    this.laterEvents += entry.events.length + 1;
    if (this.laterEvents > MOST_LATER_EVENTS) this.unshown++;
    else this.show(place, entry);
  }

  /** `before` is the state in which the entry was first played, which still has everyone's name. */
  leaveOut(old: Entry, { who, cause }: LeftOut, before: State): void {
    const name = before.creatures.find(({ id }) => id === who)?.name;
    this.dropped.add(
      `${entryTitle(old, this.rules)}${name && !cause.includes(name) ? `, for ${name}` : ''}: ${cause}`,
    );
  }

  /** Notes what would have stopped an entry's wait, had it been played at the table, unless it did not before. */
  passStops(entry: Entry, stops: readonly GameEvent[], old: Entry | undefined): void {
    for (const stop of newStops(entry, stops, old)) {
      const outcome = `“${entryTitle(entry, this.rules)}” does not stop for this, and goes on to ${clockText(entry.to)}.`;
      this.stops.add(`${clockText(stop.at)}: ${sentence(stop)} ${outcome}`);
    }
  }

  suggest(orders: Orders): void {
    Object.assign(this.suggested, orders);
  }

  /** For a correction that waits for dice in the last entry shown. */
  waitingFor(asks: readonly Ask[]): Progress {
    const earlier = numberedRolls(
      this.shown.events.slice(0, this.shown.events.length - this.shown.parts.at(-1)!.length),
    );
    const numbered = asks.map((ask) => {
      const own = earlier.filter(({ die }) => die.who === ask.who && die.purpose === ask.purpose);
      return { ...ask, index: own.length + ask.index };
    });
    return { ...this.shown, asks: numbered, dropped: [], notes: [] };
  }

  /** For a correction that is complete, given the last entry of the old story and of the new, and the new clock. */
  finished(oldLast: Entry, last: Entry | undefined, to: number): Progress {
    const from = oldLast.to;
    const left = timeLeftAfter(last);
    const stopped =
      left > 0 ? `A wait is left stopped, with ${spanText(left)} to go.` : 'The stopped wait is over.';
    const way = `${to > from ? 'on' : 'back'} ${spanText(Math.abs(to - from))}`;
    const notes = [
      ...(to === from ? [] : [`The clock moves ${way}, from ${clockText(from)} to ${clockText(to)}.`]),
      ...(left === timeLeftAfter(oldLast) ? [] : [stopped]),
      ...shortened(this.stops),
      ...(this.unshown > 0
        ? [`${plural(this.unshown, 'later entry reads', 'later entries read')} otherwise too.`]
        : []),
    ];
    const suggestion = Object.keys(this.suggested).length > 0 && { suggestedOrders: this.suggested };
    return { ...this.shown, asks: [], dropped: shortened(this.dropped), notes, ...suggestion };
  }
}

type Span = Pick<Entry, 'from' | 'to'>;

/** Those of the stops that a wait has run past which its old self did not. */
export function newStops(
  { from, to }: Span,
  stops: readonly GameEvent[],
  old: Entry | undefined,
): GameEvent[] {
  return stops.filter((stop) => {
    const isSame = (event: GameEvent): boolean =>
      event.type === stop.type &&
      event.who === stop.who &&
      event.at - old!.from === stop.at - from &&
      sentence(event) === sentence(stop);
    return stop.at !== to && !old?.events.some(isSame);
  });
}

/** The rule set's usual orders, of those that a wait lacks, with which it would have no need of one of these stops. */
export function ordersAgainst(stops: readonly GameEvent[], wait: Orders, rules: State['rules']): Orders {
  const usual = Object.entries(ruleSetOf(rules).orders).map(([key, { example }]) => [key, example] as const);
  return Object.fromEntries(
    usual.filter(
      ([key, order]) =>
        wait[key] === undefined && stops.some((stop) => !stopsWait(stop, { ...wait, [key]: order })),
    ),
  );
}

function shortened(remarks: ReadonlySet<string>): string[] {
  const all = [...remarks];
  return all.length > MOST_REMARKS + 1
    ? [...all.slice(0, MOST_REMARKS), `And ${all.length - MOST_REMARKS} more like these.`]
    : all;
}
