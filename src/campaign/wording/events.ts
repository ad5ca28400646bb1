import { parseDice, totalOf } from '../../dice/notation.ts';
import { fieldLabel } from '../../rules/fields.ts';
import { termsOf } from '../../rules/levels.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Basis, EventWording, Terms, Tone, Visibility } from '../../rules/rule-set.ts';
import { rule } from '../../rules/toolkit.ts';
import type { Orders } from '../../rules/types.ts';
import type { GameEvent, Roll } from '../event.ts';
import { COMMON_EVENTS } from './common-events.ts';
import { gearLine } from './gear.ts';
import { rollLabel } from './labels.ts';

/** Puts events into words, for the app, the command line and print alike. */

export type { Basis, Tone };

type Wording = Required<EventWording<GameEvent>>;
type Wordings = Record<string, Partial<Wording> | undefined>;
type Resolved<Part> = Part extends (...args: never[]) => infer Result ? Result : Part;

/** One part of how an event is told: as its rule set has it, or else as Hotzone does. */
export function wordingOf<Key extends keyof Wording>(
  event: GameEvent,
  key: Key,
  ...more: unknown[]
): Resolved<Wording[Key]> | undefined {
  const partIn = (wordings: Wordings | undefined): Resolved<Wording[Key]> | undefined => {
    const part: unknown = wordings?.[event.type]?.[key];
    return typeof part === 'function' ? part(event, ...more) : (part as never);
  };
  return partIn(ruleSetOf(event).events) ?? partIn(COMMON_EVENTS as Wordings);
}

function termsIn(event: GameEvent): Terms {
  return event.terms ?? termsOf(ruleSetOf(event).defaultRules);
}

/** The sentence that is declared for an event, if there is one. */
export function declaredSentence(event: GameEvent): string | undefined {
  return wordingOf(event, 'sentence', event.name ?? '', termsIn(event));
}

/** An event as a GM would say it aloud. */
export function sentence(event: GameEvent): string {
  return declaredSentence(event) ?? `${event.name}: ${fieldLabel(event.type).toLowerCase()}.`;
}

/** An event without the cause or effect that would give a hidden sickness, or a level, away. */
export function outwardSentence(event: GameEvent): string {
  return wordingOf(event, 'outwardSentence', event.name ?? '') ?? sentence(event);
}

export function toneOf(event: GameEvent): Tone {
  return wordingOf(event, 'tone') ?? 'plain';
}

export function visibilityOf(event: GameEvent): Visibility {
  return wordingOf(event, 'visibility') ?? 'gm';
}

/** Whether an event is one that any wait with these orders stops for. */
export function stopsWait(event: GameEvent, orders: Orders): boolean {
  return wordingOf(event, 'stopsWait', orders) ?? false;
}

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
    ...(event.gear ?? []).map((use) => gearLine(use, termsIn(event))),
    ...(wordingOf(event, 'working') ?? []),
  ];
}

export const BASIS_LABELS: Record<Basis['from'], string> = { rule: 'Rule', ruling: 'Our ruling', gm: 'GM' };

/** The rules and rulings that an event rests on. */
export function basisOf(event: GameEvent): Basis[] {
  const bases = wordingOf(event, 'basis', termsIn(event)) ?? [
    rule(`This follows the ${ruleSetOf(event).label} rules.`),
  ];
  if (bases.length === 0) return [{ from: 'gm', text: 'This was the GM’s call.' }];
  return event.house
    ? [...bases, { from: 'gm', text: 'House rules had changed some of the numbers.' }]
    : [...bases];
}
