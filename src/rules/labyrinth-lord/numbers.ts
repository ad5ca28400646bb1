import * as z from 'zod';
import { nameSchema, objectOf, wholeNumber } from '../../base/validate.ts';
import { commonNumbers, commonRulings, diceText, HOT_LEVEL_NAMES, intervalText } from '../values.ts';

export const LABYRINTH_LORD_ATTRIBUTES = [
  'strength',
  'dexterity',
  'constitution',
  'intelligence',
  'wisdom',
  'charisma',
] as const;
export type LabyrinthLordAttribute = (typeof LABYRINTH_LORD_ATTRIBUTES)[number];

export const LIFE_STAGES = ['adolescent', 'adult', 'middle-aged', 'elderly', 'venerable'] as const;
export type LifeStage = (typeof LIFE_STAGES)[number];

export const SPELLS = ['delay-poison', 'neutralize-poison', 'restoration'] as const;
export type Spell = (typeof SPELLS)[number];

export const CLASSES = ['cleric', 'dwarf', 'elf', 'fighter', 'halfling', 'magic-user', 'thief'] as const;
export type CharacterClass = (typeof CLASSES)[number];

/** What a symptom can do. A house rule may give any of these to a symptom of its own. */
export const SYMPTOM_EFFECTS = [
  'none',
  'fatigue',
  'brain',
  'bleeding',
  'saves',
  'lifespan',
  'teeth',
] as const;
export type SymptomEffect = (typeof SYMPTOM_EFFECTS)[number];

const symptom = z.strictObject({
  id: nameSchema,
  name: nameSchema,
  /** What it means for the character, in words for a player. */
  note: z.string().max(500),
  effect: z.enum(SYMPTOM_EFFECTS),
  /** Whether it stays after the sickness has gone. */
  lasting: z.boolean(),
});
export type Symptom = z.infer<typeof symptom>;

const saveBands = z
  .array(z.strictObject({ fromLevel: wholeNumber(0), target: wholeNumber() }))
  .min(1)
  .max(50);

export const labyrinthLordRulesSchema = z.strictObject({
  system: z.literal('labyrinth-lord'),
  rulings: z.strictObject({
    ...commonRulings,
    symptoms: z.boolean(),
    repeatSymptom: z.enum(['nothing', 'reroll']),
    symptomsEnd: z.enum(['whenClean', 'never']),
    firstDeathSave: z.enum(['dawn', 'immediate']),
    delayPoison: z.enum(['untilClean', 'nextPoint']),
  }),
  numbers: z.strictObject({
    ...commonNumbers,
    /** The hit that each level of the field deals in a round. */
    emitters: objectOf(HOT_LEVEL_NAMES, diceText),
    /** The sickness level that brings death saves. One more kills. */
    deadlyLevel: wholeNumber(1, 100),
    lossPerLevel: wholeNumber(0),
    /** The time that one level takes to pass. */
    recovery: intervalText,
    delayPoisonDivisor: wholeNumber(1),
    neutralizePoisonLevels: wholeNumber(1),
    rest: diceText,
    symptomDie: wholeNumber(1, 100),
    symptomTable: z
      .array(symptom)
      .min(1)
      .max(100)
      .refine((rows) => new Set(rows.map(({ id }) => id)).size === rows.length, 'two symptoms share an id'),
    intelligenceLoss: wholeNumber(0),
    saveModifier: wholeNumber(),
    bleeding: z.strictObject({ chance: wholeNumber(0, 100), damage: diceText, perRound: wholeNumber(1) }),
    teeth: z.strictObject({ start: wholeNumber(0), loss: diceText }),
    saves: objectOf(CLASSES, saveBands),
  }),
});

export type LabyrinthLordRules = z.infer<typeof labyrinthLordRulesSchema>;

function bands(targets: Record<number, number>): z.infer<typeof saveBands> {
  return Object.entries(targets).map(([level, target]) => ({ fromLevel: Number(level), target }));
}

function row(name: string, effect: SymptomEffect, lasting: boolean, note: string): Symptom {
  return { id: name.toLowerCase().replaceAll(' ', '-'), name, note, effect, lasting };
}

export const LABYRINTH_LORD: LabyrinthLordRules = {
  system: 'labyrinth-lord',
  rulings: {
    diagonals: 'equal',
    deathAt: 0,
    symptoms: true,
    repeatSymptom: 'nothing',
    symptomsEnd: 'whenClean',
    firstDeathSave: 'dawn',
    delayPoison: 'untilClean',
  },
  numbers: {
    roundSeconds: 10,
    band: 4,
    emitters: { low: '1d6', moderate: '2d6', high: '3d6', severe: '4d6' },
    deadlyLevel: 5,
    lossPerLevel: 1,
    recovery: '1 week',
    delayPoisonDivisor: 2,
    neutralizePoisonLevels: 1,
    rest: '1d3',
    symptomDie: 6,
    symptomTable: [
      row('Hair Loss', 'none', false, 'going bald in patches'),
      row('Severe Fatigue', 'fatigue', false, 'any dawn may leave them too weak to get up'),
      row('Sluggish', 'none', false, 'always last to act in a round'),
      row('Brain Cell Loss', 'brain', true, 'duller for good, and a caster is a spell slot short'),
      row('Spontaneous Bleeding', 'bleeding', false, 'any dawn may open a wound that needs mending'),
      row('Hampered Immune System', 'saves', false, 'worse saves against poison and disease'),
      row('Shortened Lifespan', 'lifespan', true, 'old age will take them a life stage sooner'),
      row('Teeth Loss', 'teeth', false, 'a few more teeth drop out every dawn'),
      row('Infertility', 'none', true, 'can no longer have children'),
      row('Appetite Loss', 'none', false, 'food holds no interest'),
    ],
    intelligenceLoss: 1,
    saveModifier: -2,
    bleeding: { chance: 50, damage: '1d4', perRound: 1 },
    teeth: { start: 32, loss: '1d4' },
    saves: {
      cleric: bands({ 1: 11, 5: 9, 9: 7, 13: 3, 17: 2 }),
      dwarf: bands({ 1: 8, 4: 6, 7: 4, 10: 2 }),
      elf: bands({ 1: 12, 4: 10, 7: 8, 10: 6 }),
      fighter: bands({ 0: 14, 1: 12, 4: 10, 7: 8, 10: 6, 13: 4, 19: 3 }),
      halfling: bands({ 1: 8, 4: 6, 7: 4 }),
      'magic-user': bands({ 1: 13, 6: 11, 11: 9, 16: 7, 19: 6 }),
      thief: bands({ 1: 14, 5: 12, 9: 10, 13: 8, 17: 6 }),
    },
  },
};
