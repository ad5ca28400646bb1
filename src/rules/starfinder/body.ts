import type { Level } from '../../base/level.ts';
import type { RolledSave, Save, SaveHappening } from '../d20/saves.ts';
import { rowAt, type SHARED_SHEET, SUCCESSES } from '../d20/values.ts';
import type { DailySaveHappening, SpellHappening } from '../d20/wording.ts';
import type { FieldSpec, Fields, ValuesOf } from '../fields.ts';
import type { Turn } from '../turn.ts';
import type { Body } from '../types.ts';
import type { StarfinderRules } from './numbers.ts';

/** The two tracks. On each, the last step is death and the one before it is down. */
export const STEPS = {
  poison: ['Healthy', 'Weakened', 'Impaired', 'Debilitated', 'Unconscious', 'Dead'],
  sickness: ['Healthy', 'Latent', 'Weakened', 'Impaired', 'Debilitated', 'Bedridden', 'Comatose', 'Dead'],
} as const;
export type TrackName = keyof typeof STEPS;
export const TRACK_NAMES = ['poison', 'sickness'] as const;
export const DEAD_AT = { poison: 5, sickness: 7 } as const;
export const DOWN_AT = { poison: 4, sickness: 6 } as const;

function trackField(track: TrackName): FieldSpec & { type: 'number' } {
  const options = Object.fromEntries(STEPS[track].map((name, step) => [step, [`${step}: ${name}`] as const]));
  return { type: 'number', min: 0, max: DEAD_AT[track], default: 0, options };
}

export const TRACKED = {
  poison: trackField('poison'),
  /** Nights of rest towards the next poison step. */
  nights: { type: 'number', min: 0, default: 0, label: 'Nights of rest' },
  sickness: trackField('sickness'),
  /** 0 for someone who is not sick. */
  sicknessDc: { type: 'number', min: 0, default: 0, label: 'DC of the sickness' },
  successes: SUCCESSES,
  /** The level that last acted, until a clear round. */
  lastLevel: { type: 'number', min: 0, max: 4, default: 0 },
} as const satisfies Fields;

export type StarfinderBody = Body & ValuesOf<typeof SHARED_SHEET> & ValuesOf<typeof TRACKED>;

export type StepChange = 'worse' | 'mended' | 'cured';

export type StarfinderHappening =
  | SaveHappening
  | DailySaveHappening
  | SpellHappening
  | ({ type: 'sickness-save'; wasSick: boolean } & RolledSave)
  | { type: 'track-step'; track: TrackName; step: number; change: StepChange }
  | { type: 'sickness-dc'; dc: number }
  | { type: 'night'; nights: number; needed: number };

export type StarfinderTurn = Turn<StarfinderRules, StarfinderHappening>;

export function poisonPenalty(step: number, { numbers: { savePenalties } }: StarfinderRules): number {
  return step === 0 ? 0 : step === 1 ? savePenalties.weakened : savePenalties.impaired;
}

export function saveAgainst(
  dc: number,
  body: StarfinderBody,
  rules: StarfinderRules,
  bonus: number = 0,
): Save {
  const sickened = body.sickness >= 2 ? rules.numbers.savePenalties.sickened : 0;
  return { dc, fortitude: body.fortitude, penalty: poisonPenalty(body.poison, rules) + sickened, bonus };
}

export function hpLossAt(level: Level, { numbers }: StarfinderRules): number {
  return Math.max(0, rowAt(numbers.dc, level) - numbers.hpLossBelowDc);
}

/** Why a level would take HP if it acted now, if it would. */
export function hpLossCause(
  body: StarfinderBody,
  level: Level,
  { rulings }: StarfinderRules,
): 'every-round' | 'poisoned' | 'first-exposure' | undefined {
  if (body.poison > 0) return 'poisoned';
  if (rulings.hpLoss === 'everyRound') return 'every-round';
  return level > body.lastLevel ? 'first-exposure' : undefined;
}
