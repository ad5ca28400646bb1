import { Refusal } from '../base/refusal.ts';
import { DAY, HOUR, MINUTE, nextDawn, spanText, WEEK } from '../base/time.ts';
import { capitalised, listOf, plural, signed } from '../base/words.ts';
import { parseDuration, parseRolledSpan, secondsIn } from '../dice/duration.ts';
import { parseDice } from '../dice/notation.ts';
import type { FieldSpec } from './fields.ts';
import { gearBonus, gearResist } from './gear.ts';
import type { Affliction, Basis, Terms } from './rule-set.ts';
import type { Purpose, Turn } from './turn.ts';

/** Helpers for writing a rule set. */

/** Rolls a length of time, such as `1d4 hours`, and gives it in seconds, rounded up to whole rounds. */
export function rollTime(turn: Turn, purpose: Purpose, text: string): number {
  const { dice, unit } = parseRolledSpan(text);
  return secondsIn(unit, turn.rules.numbers.roundSeconds, turn.roll(purpose, dice));
}

/** An affliction's timer, to spread into it. There is none if `at` never comes. */
export function timed(until: string, at: number | null, now: number): Pick<Affliction, 'timer'> {
  return at === null || at === Infinity ? {} : { timer: { until, left: Math.max(0, at - now) } };
}

export function rule(text: string): Basis {
  return { from: 'rule', text };
}

export function ruling(text: string): Basis {
  return { from: 'ruling', text };
}

/** The line of a rules card that holds what the game's text does not say. */
export function ourRulings(text: string): { lead: string; text: string } {
  return { lead: 'Hotzone’s rulings.', text };
}

/** What one choice of a ruling means. */
export function meaningOf({ options }: FieldSpec, choice: unknown): string {
  return options?.[String(choice)]?.[1] ?? '';
}

/** "High radiation", or "the clear". */
export function levelPhrase(level: number, { hazard, levels }: Terms): string {
  return level === 0 ? 'the clear' : `${levels[level - 1]} ${hazard}`;
}

/** A phrase for a wait's totals, or none if the count is 0. */
export function ifAny(count: number, phrase: string): string[] {
  return count > 0 ? [phrase] : [];
}

export function timesText(count: number): string {
  return count === 1 ? 'once' : plural(count, 'time');
}

export function eventsOf<E extends { type: string }, Type extends E['type']>(
  events: readonly E[],
  type: Type,
): Extract<E, { type: Type }>[] {
  return events.filter((event): event is Extract<E, { type: Type }> => event.type === type);
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/** What a rule module's function is given, so that it needs no imports in Node, a page or a worker. */
export const TOOLKIT = Object.freeze({
  ...{ MINUTE, HOUR, DAY, WEEK, nextDawn, rollTime, parseDuration, parseDice, Refusal },
  ...{ gearBonus, gearResist },
  ...{ rule, ruling, timed, levelPhrase, spanText, capitalised, listOf, plural, signed },
});

export type Toolkit = typeof TOOLKIT;
