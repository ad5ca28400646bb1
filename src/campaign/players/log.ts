import type { GameEvent } from '../event.ts';
import type { Entry, Timeline } from '../journal/timeline.ts';
import { outwardSentence, sentence, type Tone, toneOf } from '../wording/events.ts';

export interface SeenEvent {
  at: number;
  text: string;
  tone: Tone;
  /** The id of the member of the party that it happened to. */
  who?: string;
  /** Set on the last public line of an action. */
  ends?: true;
}

const MOST_LINES = 30;

/** An event is judged only by who could know of it when it happened. `reader` is one character, or else all of the party. */
function lineOf(event: GameEvent, reader: string | undefined): SeenEvent | undefined {
  const { at, who, knownTo, outwardly } = event;
  if (!knownTo || (knownTo !== 'party' && reader !== undefined && !knownTo.includes(reader)))
    return undefined;
  const tone = toneOf(event);
  if (tone === 'quiet') return undefined;
  const text = who && !outwardly ? sentence(event) : outwardSentence(event);
  return { at, text, tone, ...(knownTo === 'party' && who && { who }) };
}

/** Up to `most` of an action's last public lines, newest first. */
function latestLines({ events }: Entry, most: number, reader?: string): SeenEvent[] {
  const lines: SeenEvent[] = [];
  for (let index = events.length - 1; index >= 0 && lines.length < most; index--) {
    const line = lineOf(events[index]!, reader);
    if (line) lines.push(lines.length === 0 ? { ...line, ends: true } : line);
  }
  return lines;
}

/** All that the players may know of some actions, oldest first. */
export function linesForPlayers(entries: readonly Entry[]): SeenEvent[] {
  return entries.flatMap((entry) => latestLines(entry, Infinity).reverse());
}

/** The lines up to each point that has been looked at, by reader, so that the next look reads only what is new. */
const known = new WeakMap<NonNullable<Timeline>, Map<string | undefined, SeenEvent[]>>();

/** The latest lines that are public, newest first. Hidden actions leave no gap, and push none of them out. */
export function logOf(timeline: Timeline, reader?: string): SeenEvent[] {
  let lines: SeenEvent[] = [];
  for (let link = timeline; link && lines.length < MOST_LINES; link = link.rest) {
    const earlier = known.get(link)?.get(reader);
    lines = lines.concat(earlier ?? latestLines(link.top, MOST_LINES, reader)).slice(0, MOST_LINES);
    if (earlier) break;
  }
  if (timeline) known.set(timeline, (known.get(timeline) ?? new Map()).set(reader, lines));
  return lines;
}
