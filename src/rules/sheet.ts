import * as z from 'zod';
import { LIMITS } from '../base/limits.ts';
import { InvalidValue, objectOf, validate, wholeNumber } from '../base/validate.ts';
import type { Body } from './body.ts';
import { labyrinthLordBodySchema, saveTarget } from './labyrinth-lord/body.ts';
import { LABYRINTH_LORD_ATTRIBUTES, type LabyrinthLordRules } from './labyrinth-lord/numbers.ts';
import type { Rules, System } from './rules.ts';
import type { Sheet } from './types.ts';
import { underBodySchema } from './under/body.ts';
import { UNDER_ATTRIBUTES } from './under/numbers.ts';
import { vitals } from './vitals.ts';

/** Scores for those who have none written down, such as monsters. */
export const AVERAGE_SCORE: Record<System, number> = { under: 5, 'labyrinth-lord': 10 };
export const USUAL_SPEED = 6;

const common = {
  name: vitals.name,
  hp: wholeNumber(),
  maxHp: vitals.maxHp.optional(),
  immune: vitals.immune.optional(),
  /** Squares a round. */
  speed: wholeNumber(0, 1000).optional(),
  /** Squares on a side. */
  size: wholeNumber(1, LIMITS.creatureSize).optional(),
};

const underSheetSchema = z.strictObject({
  ...common,
  bodilyDefense: underBodySchema.shape.bodilyDefense,
  attributes: underBodySchema.shape.attributes.partial({ intellect: true, wisdom: true, charisma: true }),
});

const labyrinthLordSheetSchema = z.strictObject({
  ...common,
  ...labyrinthLordBodySchema
    .pick({ save: true, saveBonus: true, class: true, level: true, lifeStage: true, spellSlots: true })
    .partial().shape,
  attributes: objectOf(LABYRINTH_LORD_ATTRIBUTES, wholeNumber().optional()).optional(),
});

export const SHEET_SCHEMAS = { under: underSheetSchema, 'labyrinth-lord': labyrinthLordSheetSchema } as const;

export type UnderSheet = z.infer<typeof underSheetSchema>;
/** Needs `save`, or else `class` and `level`. */
export type LabyrinthLordSheet = z.infer<typeof labyrinthLordSheetSchema>;
/** A character as a GM writes one down. */
export type { Sheet };

function withAverages<Name extends string>(
  names: readonly Name[],
  scores: Partial<Record<Name, number | undefined>> | undefined,
  system: System,
): Record<Name, number> {
  return Object.fromEntries(names.map((name) => [name, scores?.[name] ?? AVERAGE_SCORE[system]])) as never;
}

function saveOn(sheet: LabyrinthLordSheet, rules: LabyrinthLordRules, at: PropertyKey[]): number {
  if (sheet.save !== undefined) return sheet.save;
  if (sheet.class && sheet.level !== undefined) return saveTarget(sheet.class, sheet.level, rules);
  throw new InvalidValue([...at, 'save'], 'this is missing. Give the save vs poison, or a class and a level');
}

/** Checks a sheet, and makes a character of it that radiation has not touched. `at` is its place in a file. */
export function bodyOf(written: unknown, rules: Rules, at: PropertyKey[] = []): Body {
  const sheet = validate(SHEET_SCHEMAS[rules.system], written, at);
  const { name, hp, maxHp = Math.max(1, hp), immune = [] } = sheet;
  if (hp > maxHp) throw new InvalidValue([...at, 'hp'], `${hp} is more than the maximum of ${maxHp}`);
  const shared = { name, hp, maxHp, dead: hp <= rules.rulings.deathAt, immune: [...immune] };
  if (rules.system === 'under') {
    const { bodilyDefense, attributes } = sheet as UnderSheet;
    return {
      system: 'under',
      ...shared,
      bodilyDefense,
      attributes: withAverages(UNDER_ATTRIBUTES, attributes, 'under'),
      losses: {},
      penalties: {},
      conditionsUntil: null,
      streak: null,
      draining: false,
    };
  }
  const own = sheet as LabyrinthLordSheet;
  return {
    system: 'labyrinth-lord',
    ...shared,
    save: saveOn(own, rules, at),
    saveBonus: own.saveBonus ?? 0,
    ...(own.class && { class: own.class }),
    ...(own.level !== undefined && { level: own.level }),
    attributes: withAverages(LABYRINTH_LORD_ATTRIBUTES, own.attributes, 'labyrinth-lord'),
    lifeStage: own.lifeStage ?? 'adult',
    diesAt: 'venerable',
    spellSlots: [...(own.spellSlots ?? [])],
    sickness: 0,
    recoveryAt: null,
    delayed: false,
    symptoms: [],
    bledRounds: null,
    bedridden: false,
    teeth: rules.numbers.teeth.start,
  };
}

/** The sheet of a character in play: its HP now, and its scores in full health. */
export function sheetOf(body: Body & { speed: number; size: number }): Sheet {
  const keys = Object.keys(SHEET_SCHEMAS[body.system].shape);
  return Object.fromEntries(Object.entries(body).filter(([key]) => keys.includes(key))) as Sheet;
}
