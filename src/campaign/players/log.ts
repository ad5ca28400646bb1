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
const MOST_OWN_LINES = 10;

/** An event is judged only by who could know of it when it happened. `reader` is one character, or else all of the party. */
function lineOf(event: GameEvent, reader?: string): SeenEvent | undefined {
  const { at, who, knownTo, outwardly } = event;
  if (!knownTo || (knownTo !== 'party' && reader !== undefined && !knownTo.includes(reader)))
    return undefined;
  const tone = toneOf(event);
  if (tone === 'quiet') return undefined;
  const text = who && !outwardly ? sentence(event) : outwardSentence(event);
  return { at, text, tone, ...(knownTo === 'party' && who && { who }) };
}

type Wording = (event: GameEvent) => SeenEvent | undefined;

/** Up to `most` of an action's last lines, newest first. */
function latestLines({ events }: Entry, most: number, word: Wording): SeenEvent[] {
  const lines: SeenEvent[] = [];
  for (let index = events.length - 1; index >= 0 && lines.length < most; index--) {
    const line = word(events[index]!);
    if (line) lines.push(lines.length === 0 ? { ...line, ends: true } : line);
  }
  return lines;
}

/** All that the players may know of some actions, oldest first. */
export function linesForPlayers(entries: readonly Entry[]): SeenEvent[] {
  return entries.flatMap((entry) => latestLines(entry, Infinity, lineOf).reverse());
}

/** The lines up to each point that has been looked at, by log, so that the next look reads only what is new. */
const known = new WeakMap<NonNullable<Timeline>, Map<string, SeenEvent[]>>();

function latestOf(timeline: Timeline, log: string, most: number, word: Wording): SeenEvent[] {
  let lines: SeenEvent[] = [];
  for (let link = timeline; link && lines.length < most; link = link.rest) {
    const earlier = known.get(link)?.get(log);
    lines = lines.concat(earlier ?? latestLines(link.top, most, word)).slice(0, most);
    if (earlier) break;
  }
  if (timeline) known.set(timeline, (known.get(timeline) ?? new Map()).set(log, lines));
  return lines;
}

/** The latest lines that are public, newest first. Hidden actions leave no gap, and push none of them out. */
export function logOf(timeline: Timeline, reader?: string): SeenEvent[] {
  return latestOf(timeline, `for ${reader ?? ''}`, MOST_LINES, (event) => lineOf(event, reader));
}

/** The latest public lines about one character, however much has befallen the others since. */
export function linesAbout(timeline: Timeline, who: string): SeenEvent[] {
  return latestOf(timeline, `about ${who}`, MOST_OWN_LINES, (event) =>
    event.who === who ? lineOf(event, who) : undefined,
  );
}
