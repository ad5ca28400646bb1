import { dayOf } from '../../base/time.ts';
import { capitalised, listOf, plural } from '../../base/words.ts';
import type { EventOf, GameEvent } from '../event.ts';
import { sentence } from './sentence.ts';

export interface Summary {
  who: string;
  name: string;
  lines: string[];
}

/** The events that stay worth a sentence of their own, however long the wait. */
function isMilestone(event: GameEvent): boolean {
  if (event.type === 'sickness') return event.sickness === 0;
  if (event.type === 'symptom') return !event.repeated;
  if (event.type === 'penalty-ends') return event.remaining === 0;
  return ['death', 'collapse', 'wake', 'symptoms-end', 'conditions-end', 'slot-lost', 'immune'].includes(
    event.type,
  );
}

function times(count: number): string {
  return count === 1 ? 'once' : plural(count, 'time');
}

function summarise(events: readonly GameEvent[]): string[] {
  const all = <Type extends GameEvent['type']>(type: Type): EventOf<Type>[] =>
    events.filter((event): event is EventOf<Type> => event.type === type);
  const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);
  const say = (count: number, words: string): string[] => (count > 0 ? [words] : []);
  const attacks = all('attack');
  const hits = attacks.filter(({ hit }) => hit).length + all('emission').length;
  const lost = sum(all('harm').map(({ amount }) => amount));
  const healed = sum(all('healing').map(({ amount }) => amount));
  const gained = all('sickness').filter(({ change }) => change === 'worse').length;
  const shed = all('sickness').length - gained;
  const saved = all('death-save').filter(({ passed }) => passed).length;
  const bled = all('bleed-check').filter(({ bleeds }) => bleeds).length;
  const inBed = all('fatigue').filter(({ bedridden }) => bedridden).length;
  const teeth = sum(all('teeth').map((event) => event.lost));
  const regained = sum(all('regain').map(({ attributes }) => attributes.length));
  const totals = [
    ...say(
      hits + attacks.length,
      hits > 0 ? `was hit ${times(hits)} by radiation` : 'was never hit by radiation',
    ),
    ...say(lost, `lost ${lost} HP`),
    ...say(healed, `regained ${healed} HP`),
    ...say(gained, `gained ${plural(gained, 'level')} of sickness`),
    ...say(shed, `shed ${plural(shed, 'level')} of sickness`),
    ...say(saved, `made ${plural(saved, 'death save')}`),
    ...say(bled, `bled ${times(bled)}`),
    ...say(inBed, `spent ${plural(inBed, 'day')} in bed`),
    ...say(teeth, `lost ${plural(teeth, 'tooth', 'teeth')}`),
    ...say(regained, `regained ${plural(regained, 'attribute point')}`),
  ];
  const milestones = events.filter(isMilestone).map((event) => `Day ${dayOf(event.at)}: ${sentence(event)}`);
  const lines = [...say(totals.length, `${capitalised(listOf(totals))}.`), ...milestones];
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
