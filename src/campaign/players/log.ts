import type { GameEvent } from '../event.ts';
import type { Timeline } from '../journal/timeline.ts';
import type { State } from '../state.ts';
import { outwardSentence, sentence, type Tone, toneOf } from '../wording/events.ts';
import { seenScene } from './board.ts';
import { INWARD, insightInto, insightNeeded } from './witnesses.ts';

export interface SeenEvent {
  at: number;
  text: string;
  tone: Tone;
  /** Set on the last public line of an action. */
  ends?: true;
}

const MOST_LINES = 30;

function lineOf(event: GameEvent, told: number): SeenEvent | undefined {
  const { at } = event;
  if (!event.knownTo) return undefined;
  const tone = toneOf(event);
  if (tone === 'quiet' || (event.who && told < insightNeeded(event))) return undefined;
  return { at, text: told === INWARD && !event.outwardly ? sentence(event) : outwardSentence(event), tone };
}

function toldAbout(state: State): Map<string, number> {
  const seen = seenScene(state)?.id ?? null;
  return new Map(
    state.creatures.flatMap((creature): [string, number][] => {
      const { id, hidden, npc, token } = creature;
      if (hidden || (npc && token?.scene !== seen)) return [];
      return [[id, insightInto(creature)]];
    }),
  );
}

/** The lines up to each point that has been looked at, so that the next look reads only what is new. */
const known = new WeakMap<NonNullable<Timeline>, { about: string; lines: SeenEvent[] }>();

/** The latest lines that are public, newest first. Hidden actions leave no gap, and push none of them out. */
export function logOf(state: State, timeline: Timeline): SeenEvent[] {
  const told = toldAbout(state);
  const about = [...told].join();
  const creatures = told.size;
  let lines: SeenEvent[] = [];
  for (let link = timeline; link && lines.length < MOST_LINES; link = link.rest) {
    const earlier = known.get(link);
    if (earlier?.about === about && told.size === creatures) {
      lines = lines.concat(earlier.lines).slice(0, MOST_LINES);
      break;
    }
    const { events } = link.top;
    const later = lines.length;
    for (let index = events.length - 1; index >= 0 && lines.length < MOST_LINES; index--) {
      const event = events[index]!;
      const line = lineOf(event, told.get(event.who ?? '') ?? 0);
      if (line) lines.push(lines.length === later ? { ...line, ends: true } : line);
      // Players are told nothing of a creature from before it was last added or revealed.
      if (event.type === 'added' || (event.type === 'set' && event.field === 'hidden'))
        told.delete(event.who!);
    }
  }
  if (timeline) known.set(timeline, { about, lines });
  return lines;
}
