import type { HarmCause } from '../../rules/happening.ts';
import type { GameEvent } from '../event.ts';
import type { Timeline } from '../journal/timeline.ts';
import type { State } from '../state.ts';
import { sentence, type Tone, toneOf } from '../wording/sentence.ts';
import { seenScene } from './board.ts';

export interface SeenLine {
  at: number;
  text: string;
  tone: Tone;
  /** Set on the last public line of an action. */
  ends?: true;
}

const MOST_LINES = 30;

/** How much the players are told about a creature: that it falls, what befalls it from outside, or its sickness too. */
const [SEEN, OUTWARD, INWARD] = [1, 2, 3];

/** What it takes to be told of each kind of event. Any other kind is for the GM alone: most of them name a level. */
const NEEDED: Partial<Record<GameEvent['type'], number>> = {
  ...{ death: SEEN, collapse: SEEN, wake: SEEN },
  ...{ harm: OUTWARD, healing: OUTWARD, revived: OUTWARD, spell: OUTWARD },
  ...{ penalty: INWARD, 'penalty-ends': INWARD, conditions: INWARD, 'conditions-end': INWARD },
  ...{ loss: INWARD, 'drain-starts': INWARD, 'drain-stops': INWARD },
  ...{ sickness: INWARD, 'death-save': INWARD, delayed: INWARD, symptom: INWARD, 'symptoms-end': INWARD },
  ...{ 'slot-lost': INWARD, lifespan: INWARD, fatigue: INWARD, 'bleed-check': INWARD },
  ...{ mended: INWARD, teeth: INWARD },
};

const OUTWARD_HARM: readonly HarmCause[] = ['radiation', 'bludgeoning', 'fire', 'ordinary'];

function lineOf(event: GameEvent, told: number): SeenLine | undefined {
  const { at } = event;
  if (event.type === 'blast') return { at, text: 'A nuclear blast goes off.', tone: 'grave' };
  if (told < (NEEDED[event.type] ?? Infinity) || toneOf(event) === 'quiet') return undefined;
  const seen = told === INWARD ? event : fromOutside(event);
  return seen && { at, text: sentence(seen), tone: toneOf(seen) };
}

/** An event without the cause or effect that would give a hidden sickness away. */
function fromOutside(event: GameEvent): GameEvent | undefined {
  if (event.type === 'harm') return OUTWARD_HARM.includes(event.cause) ? event : undefined;
  if (event.type === 'death') return { ...event, cause: 'gm' };
  return event.type === 'spell' ? { ...event, effect: 'works' } : event;
}

function toldAbout(state: State): Map<string, number> {
  const seen = seenScene(state)?.id ?? null;
  return new Map(
    state.creatures.flatMap(({ id, hidden, npc, token, sicknessHidden }): [string, number][] => {
      if (hidden || (npc && token?.scene !== seen)) return [];
      return [[id, npc ? SEEN : sicknessHidden ? OUTWARD : INWARD]];
    }),
  );
}

/** The lines up to each point that has been looked at, so that the next look reads only what is new. */
const known = new WeakMap<NonNullable<Timeline>, { about: string; lines: SeenLine[] }>();

/** The latest lines that are public, newest first. Hidden actions leave no gap, and push none of them out. */
export function logOf(state: State, timeline: Timeline): SeenLine[] {
  const told = toldAbout(state);
  const about = [...told].join();
  const creatures = told.size;
  let lines: SeenLine[] = [];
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
      // For the players, a creature's story starts where it was last revealed.
      if (event.type === 'added' || (event.type === 'set' && event.field === 'hidden'))
        told.delete(event.who!);
    }
  }
  if (timeline) known.set(timeline, { about, lines });
  return lines;
}
