import { parseDice, totalOf } from '../../dice/notation.ts';
import type { GameEvent, Roll } from '../event.ts';
import { rollLabel } from './labels.ts';
import { wordingOf } from './sentence.ts';

function rollLine(event: GameEvent, { purpose, dice: text, shown, faces, by }: Roll): string {
  const label = rollLabel(event, purpose);
  const origin = by ? ` (${by === 'hand' ? 'real dice' : 'changed by the GM'})` : '';
  if (typeof shown === 'string') return `${label}: called as a ${shown}${origin}`;
  const total = totalOf(parseDice(text), shown);
  const sum = faces ? `${faces.join(' + ')} = ${shown}` : shown;
  return `${label}: ${text} shows ${sum}${total === shown ? '' : `, making ${total}`}${origin}`;
}

/** The dice, bonuses and target behind an event, a line each. */
export function workingOf(event: GameEvent): string[] {
  return [
    ...(event.rolls ?? []).map((roll) => rollLine(event, roll)),
    ...(wordingOf(event, 'working') ?? []),
  ];
}
