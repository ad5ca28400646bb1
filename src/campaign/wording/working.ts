import { spanText } from '../../base/time.ts';
import { signed } from '../../base/words.ts';
import { parseDice, totalOf } from '../../dice/notation.ts';
import type { GameEvent, Roll } from '../event.ts';
import { PURPOSE_LABELS } from './labels.ts';

function rollLine({ purpose, dice: text, shown, faces, by }: Roll): string {
  const origin = by ? ` (${by === 'hand' ? 'real dice' : 'changed by the GM'})` : '';
  if (typeof shown === 'string') return `${PURPOSE_LABELS[purpose]}: called as a ${shown}${origin}`;
  const total = totalOf(parseDice(text), shown);
  const sum = faces ? `${faces.join(' + ')} = ${shown}` : shown;
  return `${PURPOSE_LABELS[purpose]}: ${text} shows ${sum}${total === shown ? '' : `, making ${total}`}${origin}`;
}

function sumsOf(event: GameEvent): string[] {
  switch (event.type) {
    case 'attack': {
      const staying = event.escalation === 0 ? '' : ` and ${signed(event.escalation)} for staying`;
      return [`${signed(event.bonus)} for the level${staying}, against Bodily Defense ${event.defense}`];
    }
    case 'saves':
    case 'death-save':
      return [
        `Needs ${event.target} or more${event.modifier === 0 ? '' : `, with ${signed(event.modifier)} on the die`}`,
      ];
    case 'harm':
      return [
        `${event.hp + event.amount} HP - ${event.amount}${event.halved ? ' (half)' : ''} = ${event.hp} HP`,
      ];
    case 'healing':
      return [`${event.hp - event.amount} HP + ${event.amount} = ${event.hp} HP`];
    case 'penalty':
    case 'conditions':
      return event.lasts === event.rolled
        ? []
        : [`This hit gives ${spanText(event.rolled)}, so the earlier timer stands`];
    case 'fatigue':
      return [`Needs Constitution ${event.constitution} or less`];
    case 'bleed-check':
      return [`Bleeds on ${event.chance} or less`];
    case 'no-symptom':
      return [`A symptom comes on ${event.sickness} or less`];
    default:
      return [];
  }
}

/** The dice, bonuses and target behind an event, a line each. */
export function workingOf(event: GameEvent): string[] {
  return [...(event.rolls ?? []).map(rollLine), ...sumsOf(event)];
}
