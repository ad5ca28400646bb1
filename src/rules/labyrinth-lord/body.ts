import type { HotLevel } from '../../base/level.ts';
import { Refusal } from '../../base/refusal.ts';
import { roundedUp } from '../../base/time.ts';
import { parseDuration } from '../../dice/duration.ts';
import type { ValuesOf } from '../fields.ts';
import type { Turn } from '../turn.ts';
import type { Body } from '../types.ts';
import type {
  CharacterClass,
  LabyrinthLordAttribute,
  LabyrinthLordRules,
  LifeStage,
  Spell,
  Symptom,
  SymptomEffect,
} from './numbers.ts';
import type { SHEET, TRACKED } from './sheet.ts';

export type LabyrinthLordBody = Body & ValuesOf<typeof SHEET> & ValuesOf<typeof TRACKED>;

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
  | { type: 'new-save'; from: number; to: number }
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

/** What the table gives, if it goes down to that level. */
export function classSave(
  characterClass: CharacterClass,
  level: number,
  rules: LabyrinthLordRules,
): number | undefined {
  const bands = rules.numbers.saves[characterClass].toSorted((a, b) => a.fromLevel - b.fromLevel);
  return bands.findLast(({ fromLevel }) => fromLevel <= level)?.target;
}

export function saveTarget(characterClass: CharacterClass, level: number, rules: LabyrinthLordRules): number {
  const target = classSave(characterClass, level, rules);
  if (target !== undefined) return target;
  throw new Refusal('bad-input', `there is no save for a level ${level} ${characterClass}: type the target`);
}
