import type { HotLevel } from '../../base/level.ts';
import type { Fields, ValuesOf } from '../fields.ts';
import type { Turn } from '../turn.ts';
import type { Body } from '../types.ts';
import { type HazardRules, type Save, type Step, stepsOf } from './numbers.ts';

export const SHEET = {
  save: {
    type: 'number',
    default: 0,
    column: {
      holds: ({ save }: HazardRules['numbers']) => save && (save.kind === 'add' ? 'bonus' : 'target'),
      also: ['saving throw', 'save bonus', 'save target', 'save mod', 'save modifier', 'sv'],
      standIns: ['fortitude', 'fort', 'con save', 'constitution save', 'poison save', 'save vs poison'],
    },
  },
} as const satisfies Fields;

export const TRACKED = {
  points: { type: 'number', min: 0, default: 0 },
  /** How far the points have lowered `maxHp`. */
  maxHpLost: { type: 'number', min: 0, default: 0 },
  /** While time counts towards recovery: when the count would have begun, had it never been held up. */
  clearSince: { type: 'timer' },
  /** While the count is held up: the seconds that it stands at. */
  clearFor: { type: 'number', min: 0, default: 0 },
  /** How often each step that starts over has been reached. */
  timesReached: {
    type: 'list',
    default: [],
    of: { type: 'group', fields: { name: { type: 'name' }, times: { type: 'number', min: 0 } } },
  },
} as const satisfies Fields;

export type HazardBody = Body & ValuesOf<typeof SHEET & typeof TRACKED>;

/** All that goes into a save, but the dice. `needs` is the least that they may come to, or for `under` the most. */
export interface SaveSum {
  kind: Save['kind'];
  save: number;
  difficulty: number;
  fromStep: number;
  fromGear: number;
  needs: number;
}

/** Happenings hold the names of the track and its steps, because the GM may change those later. */
export type HazardHappening =
  | ({ type: 'hazard-save'; level: HotLevel; passed: boolean } & SaveSum)
  | { type: 'unsaved'; level: HotLevel }
  | { type: 'points'; track: string; cause: 'hazard' | 'time' | 'cure'; change: number; points: number }
  | { type: 'track-step'; step: string | null; isWorse: boolean; note?: string }
  | { type: 'starts-over'; track: string; step: string; times: number; points: number; note?: string }
  | { type: 'maximum-hp'; change: number; maxHp: number; hp: number };

export type HazardTurn = Turn<HazardRules, HazardHappening>;

export function highestStep(points: number, rules: HazardRules): Step | undefined {
  return stepsOf(rules).findLast(({ at }) => at <= points);
}

export function isDownByTrack({ points }: HazardBody, rules: HazardRules): boolean {
  return stepsOf(rules).some(({ at, down }) => down && at <= points);
}

export function isDeadByTrack({ points }: HazardBody, rules: HazardRules): boolean {
  return stepsOf(rules).some(({ at, dead }) => dead && at <= points);
}

export function fullHp({ maxHp, maxHpLost }: HazardBody): number {
  return maxHp + maxHpLost;
}
