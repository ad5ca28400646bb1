import * as z from 'zod';
import type { HotLevel } from '../../base/level.ts';
import { Refusal } from '../../base/refusal.ts';
import { roundedUp } from '../../base/time.ts';
import { objectOf, wholeNumber } from '../../base/validate.ts';
import { parseDuration } from '../../dice/duration.ts';
import type { Turn } from '../turn.ts';
import { moment, vitals } from '../vitals.ts';
import {
  type CharacterClass,
  CLASSES,
  LABYRINTH_LORD_ATTRIBUTES,
  type LabyrinthLordAttribute,
  type LabyrinthLordRules,
  LIFE_STAGES,
  type LifeStage,
  type Spell,
  type Symptom,
  type SymptomEffect,
} from './numbers.ts';

export const labyrinthLordBodySchema = z.strictObject({
  system: z.literal('labyrinth-lord'),
  ...vitals,
  /** The target of a save vs poison. */
  save: wholeNumber(),
  saveBonus: wholeNumber(),
  class: z.enum(CLASSES).optional(),
  level: wholeNumber(0).optional(),
  /** Scores in full health. */
  attributes: objectOf(LABYRINTH_LORD_ATTRIBUTES, wholeNumber()),
  lifeStage: z.enum(LIFE_STAGES),
  diesAt: z.enum(LIFE_STAGES),
  /** How many slots there are of each spell level, from the first. */
  spellSlots: z.array(wholeNumber(0, 50)).max(20),
  sickness: wholeNumber(0),
  /** When the next level of sickness passes. */
  recoveryAt: moment.nullable(),
  /** Under Delay Poison. */
  delayed: z.boolean(),
  symptoms: z.array(z.string()),
  /** How long the present bleeding has gone on, if there is one. */
  bledRounds: z.int().min(0).nullable(),
  bedridden: z.boolean(),
  teeth: wholeNumber(0),
});

export type LabyrinthLordBody = z.infer<typeof labyrinthLordBodySchema>;

interface SaveWorking {
  target: number;
  modifier: number;
}

/** Spans are in seconds. */
export type LabyrinthLordHappening =
  | { type: 'emission'; level: HotLevel; dice: string }
  | ({ type: 'saves'; count: number; failed: number } & SaveWorking)
  | ({ type: 'death-save'; passed: boolean; immediate?: true } & SaveWorking)
  | { type: 'sickness'; sickness: number; change: 'worse' | 'passed' | 'cured' }
  | { type: 'no-symptom'; sickness: number }
  | { type: 'symptom'; id: string; symptom: string; note: string; repeated?: true }
  | { type: 'symptoms-end'; symptoms: string[] }
  | { type: 'slot-lost'; spellLevel: number }
  | { type: 'lifespan'; diesAt: LifeStage }
  | { type: 'spell'; spell: Spell; effect: 'works' | 'healthy' | 'already' }
  | { type: 'delayed'; next: number; ruling: 'untilClean' | 'nextPoint' }
  | { type: 'fatigue'; constitution: number; bedridden: boolean }
  | { type: 'bleed-check'; chance: number; bleeds: boolean }
  | { type: 'mended'; cause: 'mend' | 'order' | 'healing' | 'symptom' | 'not-bleeding' }
  | { type: 'teeth'; lost: number; teeth: number };

export type LabyrinthLordTurn = Turn<LabyrinthLordRules, LabyrinthLordHappening>;

export function symptomsOf(body: LabyrinthLordBody, rules: LabyrinthLordRules): Symptom[] {
  return rules.numbers.symptomTable.filter(({ id }) => body.symptoms.includes(id));
}

export function suffers(body: LabyrinthLordBody, effect: SymptomEffect, rules: LabyrinthLordRules): boolean {
  return rules.numbers.symptomTable.some((row) => row.effect === effect && body.symptoms.includes(row.id));
}

export function labyrinthLordScore(
  body: LabyrinthLordBody,
  attribute: LabyrinthLordAttribute,
  rules: LabyrinthLordRules,
): number {
  const { lossPerLevel, intelligenceLoss } = rules.numbers;
  const isDulled = attribute === 'intelligence' && suffers(body, 'brain', rules);
  return body.attributes[attribute] - body.sickness * lossPerLevel - (isDulled ? intelligenceLoss : 0);
}

export function saveModifier(body: LabyrinthLordBody, rules: LabyrinthLordRules): number {
  return body.saveBonus + (suffers(body, 'saves', rules) ? rules.numbers.saveModifier : 0);
}

/** Shortens a stretch of recovery as Delay Poison does. */
export function hastened(seconds: number, { numbers }: LabyrinthLordRules): number {
  return roundedUp(seconds / numbers.delayPoisonDivisor, numbers.roundSeconds);
}

/** How long each level after the present one takes to pass. */
export function levelInterval(body: LabyrinthLordBody, rules: LabyrinthLordRules): number {
  const interval = parseDuration(rules.numbers.recovery, rules.numbers.roundSeconds);
  return body.delayed && rules.rulings.delayPoison === 'untilClean' ? hastened(interval, rules) : interval;
}

/** When the last level of sickness passes, if nothing else happens. */
export function cleanAt(body: LabyrinthLordBody, rules: LabyrinthLordRules): number | null {
  return body.recoveryAt === null ? null : body.recoveryAt + (body.sickness - 1) * levelInterval(body, rules);
}

export function saveTarget(characterClass: CharacterClass, level: number, rules: LabyrinthLordRules): number {
  const bands = rules.numbers.saves[characterClass].toSorted((a, b) => a.fromLevel - b.fromLevel);
  const band = bands.findLast(({ fromLevel }) => fromLevel <= level);
  if (band) return band.target;
  throw new Refusal('bad-input', `there is no save for a level ${level} ${characterClass}: type the target`);
}
