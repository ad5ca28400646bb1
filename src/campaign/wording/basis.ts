import { ruleSetOf } from '../../rules/registry.ts';
import type { Basis } from '../../rules/rule-set.ts';
import { rule } from '../../rules/toolkit.ts';
import type { GameEvent } from '../event.ts';
import { wordingOf } from './sentence.ts';

export type { Basis };

export const BASIS_LABELS: Record<Basis['from'], string> = { rule: 'Rule', ruling: 'Our ruling', gm: 'GM' };

/** The rules and rulings that an event rests on. */
export function basisOf(event: GameEvent): Basis[] {
  const bases = wordingOf(event, 'basis') ?? [rule(`This follows the ${ruleSetOf(event).label} rules.`)];
  if (bases.length === 0) return [{ from: 'gm', text: 'This was the GM’s call.' }];
  return event.house
    ? [...bases, { from: 'gm', text: 'House rules had changed some of the numbers.' }]
    : [...bases];
}
