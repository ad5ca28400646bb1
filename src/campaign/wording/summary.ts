import { distanceText } from '../../base/scale.ts';
import { dayOf } from '../../base/time.ts';
import { capitalised, listOf } from '../../base/words.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import { eventsOf, ifAny, sum } from '../../rules/toolkit.ts';
import type { GameEvent } from '../event.ts';
import { sentence, wordingOf } from './events.ts';

export interface Summary {
  who: string;
  name: string;
  lines: string[];
}

function summarise(events: readonly GameEvent[]): string[] {
  const lost = sum(eventsOf(events, 'harm').map(({ amount }) => amount));
  const healed = sum(eventsOf(events, 'healing').map(({ amount }) => amount));
  const hp = [...ifAny(lost, `lost ${lost} HP`), ...ifAny(healed, `regained ${healed} HP`)];
  const totals = ruleSetOf(events[0]!).totals?.(events, hp) ?? hp;
  const milestones = events
    .filter((event) => wordingOf(event, 'notable'))
    .map((event) => `Day ${dayOf(event.at)}: ${sentence(event)}`);
  const moves = events.flatMap((event) => (event.type === 'moved' && event.pace ? [event] : []));
  const travelled = distanceText(sum(moves.map(({ squares }) => squares)), moves[0]?.scale);
  const lines = [
    ...ifAny(moves.length, `Travelled ${travelled}.`),
    ...ifAny(totals.length, `${capitalised(listOf(totals))}.`),
    ...milestones,
  ];
  return lines.length > 0 ? lines : ['Nothing of note.'];
}

/** A long run of events as a few lines for each character that has any. */
export function summariesOf(events: readonly GameEvent[]): Summary[] {
  const byCharacter = new Map<string, GameEvent[]>();
  for (const event of events) {
    if (!event.who) continue;
    const own = byCharacter.get(event.who) ?? [];
    byCharacter.set(event.who, own);
    own.push(event);
  }
  return [...byCharacter].map(([who, own]) => ({ who, name: own[0]!.name!, lines: summarise(own) }));
}
