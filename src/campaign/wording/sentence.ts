import { fieldLabel } from '../../rules/fields.ts';
import { termsOf } from '../../rules/levels.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { EventWording, Tone, Visibility } from '../../rules/rule-set.ts';
import type { Orders } from '../../rules/types.ts';
import type { GameEvent } from '../event.ts';
import { COMMON_EVENTS } from './common-events.ts';

export type { Tone };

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

/** The sentence that is declared for an event, if there is one. */
export function declaredSentence(event: GameEvent): string | undefined {
  const terms = event.terms ?? termsOf(ruleSetOf(event).defaultRules);
  return wordingOf(event, 'sentence', event.name ?? '', terms);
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
