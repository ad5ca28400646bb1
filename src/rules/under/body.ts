import { HOT_LEVEL_NAMES, type HotLevel, hotLevelName } from '../../base/level.ts';
import { parseDuration } from '../../dice/duration.ts';
import type { ValuesOf } from '../fields.ts';
import type { Turn } from '../turn.ts';
import type { Body } from '../types.ts';
import type { LevelRow, UnderAttribute, UnderRules, UnderRulings } from './numbers.ts';
import type { SHEET, TRACKED } from './sheet.ts';

export type UnderBody = Body & ValuesOf<typeof SHEET & typeof TRACKED>;

/** Spans are in seconds. */
export type UnderHappening =
  | {
      type: 'attack';
      level: HotLevel;
      bonus: number;
      escalation: number;
      defense: number;
      hit: boolean;
      ruling: UnderRulings['escalation'];
      naturalRolls?: true;
    }
  | { type: 'penalty'; level: HotLevel; amount: number; rolled: number; lasts: number }
  | { type: 'penalty-ends'; amount: number; remaining: number }
  | { type: 'conditions'; rolled: number; lasts: number }
  | { type: 'conditions-end' }
  | { type: 'loss'; points: Partial<Record<UnderAttribute, number>>; ruling: UnderRulings['attributeLoss'] }
  | { type: 'regain'; attributes: UnderAttribute[] }
  | { type: 'drain-starts'; amount: number }
  | { type: 'drain-stops'; cause: 'clear' | 'magic' };

export type UnderTurn = Turn<UnderRules, UnderHappening>;

export function levelRow(rules: UnderRules, level: HotLevel): LevelRow {
  return rules.numbers.levels[hotLevelName(level)];
}

export function recoveryInterval({ numbers }: UnderRules): number {
  return parseDuration(numbers.recovery, numbers.roundSeconds);
}

export function underScore(body: UnderBody, attribute: UnderAttribute): number {
  return body.attributes[attribute] - (body.losses[attribute]?.points ?? 0);
}

export function isUnconscious({ attributes, losses: { physique, dexterity } }: UnderBody): boolean {
  // The odds ask this several times in each run, and keys that are written out are far faster to read.
  return attributes.physique <= (physique?.points ?? 0) || attributes.dexterity <= (dexterity?.points ?? 0);
}

export function checkPenalty(body: UnderBody): number {
  return Math.min(0, ...HOT_LEVEL_NAMES.map((level) => body.penalties[level]?.amount ?? 0));
}

/** When an attribute, left alone, is back at `score`: 0 if it is already, and Infinity if it never will be. */
export function regainsAt(
  body: UnderBody,
  attribute: UnderAttribute,
  score: number,
  rules: UnderRules,
): number {
  const missing = score - underScore(body, attribute);
  if (missing <= 0) return 0;
  if (score > body.attributes[attribute]) return Infinity;
  return body.losses[attribute]!.nextAt + (missing - 1) * recoveryInterval(rules);
}

export function wakesAt(body: UnderBody, rules: UnderRules): number {
  return Math.max(regainsAt(body, 'physique', 1, rules), regainsAt(body, 'dexterity', 1, rules));
}
