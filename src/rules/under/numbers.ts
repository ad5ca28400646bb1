import * as z from 'zod';
import { objectOf, wholeNumber } from '../../base/validate.ts';
import {
  commonNumbers,
  commonRulings,
  diceText,
  HOT_LEVEL_NAMES,
  intervalText,
  rolledDurationText,
} from '../values.ts';

export const UNDER_ATTRIBUTES = ['physique', 'dexterity', 'intellect', 'wisdom', 'charisma'] as const;
export type UnderAttribute = (typeof UNDER_ATTRIBUTES)[number];

/** A character is unconscious while either of these is at 0 or less. */
export const VITAL_ATTRIBUTES = ['physique', 'dexterity'] as const;

const levelRow = z.strictObject({
  attack: wholeNumber(),
  /** Added to the attack for each further round. */
  escalation: wholeNumber(0),
  damage: diceText,
  penalty: wholeNumber(undefined, 0),
  penaltyFor: rolledDurationText,
  loss: objectOf(UNDER_ATTRIBUTES, wholeNumber(0)),
  /** How long Illness and Confusion last. */
  conditionsFor: rolledDurationText,
  /** Whether a hit that leaves a character unconscious starts the drain. */
  drains: z.boolean(),
});

export const underRulesSchema = z.strictObject({
  system: z.literal('under'),
  rulings: z.strictObject({
    ...commonRulings,
    naturalRolls: z.boolean(),
    escalation: z.enum(['perLevel', 'anyLevel', 'flat']),
    attributeLoss: z.enum(['stacks', 'worst']),
    falloutImmunity: z.enum(['full', 'half']),
  }),
  numbers: z.strictObject({
    ...commonNumbers,
    levels: objectOf(HOT_LEVEL_NAMES, levelRow),
    /** The time that an attribute takes to regain one point. */
    recovery: intervalText,
    drain: wholeNumber(0),
    blast: z.strictObject({
      radius: wholeNumber(0),
      band: wholeNumber(1),
      bludgeoning: diceText,
      fire: diceText,
    }),
  }),
});

export type UnderRules = z.infer<typeof underRulesSchema>;
export type UnderRulings = UnderRules['rulings'];
export type LevelRow = z.infer<typeof levelRow>;

export const UNDER: UnderRules = {
  system: 'under',
  rulings: {
    diagonals: 'equal',
    deathAt: 0,
    naturalRolls: false,
    escalation: 'perLevel',
    attributeLoss: 'stacks',
    falloutImmunity: 'full',
  },
  numbers: {
    roundSeconds: 6,
    band: 4,
    levels: {
      low: {
        attack: 2,
        escalation: 1,
        damage: '2d8',
        penalty: -2,
        penaltyFor: '1 hour',
        loss: { physique: 0, dexterity: 0, intellect: 0, wisdom: 0, charisma: 0 },
        conditionsFor: '0 hours',
        drains: false,
      },
      moderate: {
        attack: 8,
        escalation: 2,
        damage: '4d8',
        penalty: -5,
        penaltyFor: '1d4 hours',
        loss: { physique: 1, dexterity: 1, intellect: 0, wisdom: 0, charisma: 0 },
        conditionsFor: '0 hours',
        drains: true,
      },
      high: {
        attack: 15,
        escalation: 5,
        damage: '5d12',
        penalty: -10,
        penaltyFor: '2d6 hours',
        loss: { physique: 3, dexterity: 3, intellect: 3, wisdom: 3, charisma: 3 },
        conditionsFor: '1 hour',
        drains: true,
      },
      severe: {
        attack: 30,
        escalation: 10,
        damage: '2d4 x 15',
        penalty: -20,
        penaltyFor: '1 day',
        loss: { physique: 6, dexterity: 6, intellect: 6, wisdom: 6, charisma: 6 },
        conditionsFor: '1d4 days',
        drains: true,
      },
    },
    recovery: '30 minutes',
    drain: 1,
    blast: { radius: 105, band: 70, bludgeoning: '10d12', fire: '40d20' },
  },
};
