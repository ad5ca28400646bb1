import { HOT_LEVEL_NAMES } from '../../base/level.ts';
import { each, type Fields, type ValuesOf } from '../fields.ts';
import type { RulesWith } from '../types.ts';

export const UNDER_ATTRIBUTES = ['physique', 'dexterity', 'intellect', 'wisdom', 'charisma'] as const;
export type UnderAttribute = (typeof UNDER_ATTRIBUTES)[number];

/** A character is unconscious while either of these is at 0 or less. */
export const VITAL_ATTRIBUTES = ['physique', 'dexterity'] as const;

export const RULINGS = {
  naturalRolls: {
    type: 'boolean',
    default: false,
    label: 'Natural 1 and 20',
    options: {
      false: ['Ordinary', 'A 1 or a 20 on the attack die is a number like any other.'],
      true: ['Decisive', 'A 1 on the attack die misses and a 20 hits, whatever the total.'],
    },
  },
  escalation: {
    type: 'choice',
    choices: ['perLevel', 'anyLevel', 'flat'],
    default: 'perLevel',
    label: 'How attacks build up',
    options: {
      perLevel: [
        'Per level',
        'The bonus grows each round in one level, hit or miss, and starts over in another level or after a clear round.',
      ],
      anyLevel: [
        'Across levels',
        'The count of rounds carries on from level to level, at the rate of the present one.',
      ],
      flat: ['Once', 'The second round in a level adds its bonus, and later rounds add no more.'],
    },
  },
  attributeLoss: {
    type: 'choice',
    choices: ['stacks', 'worst'],
    default: 'stacks',
    label: 'Attribute loss',
    options: {
      stacks: ['Adds up', 'Every hit takes its attribute points, on top of those already lost.'],
      worst: ['Worst only', 'A hit brings the loss up to its level’s figure, and no further.'],
    },
  },
  falloutImmunity: {
    type: 'choice',
    choices: ['full', 'half'],
    default: 'full',
    label: 'Immunity and fallout',
    options: {
      full: ['Full', 'Fallout leaves alone those who are immune to radiation.'],
      half: ['Half', 'Fallout attacks even the immune, who take half damage.'],
    },
  },
} as const satisfies Fields;

const LEVEL_ROW = {
  attack: { type: 'number' },
  escalation: { type: 'number', min: 0, label: 'Each further round' },
  damage: { type: 'dice' },
  penalty: { type: 'number', max: 0, label: 'Check penalty' },
  penaltyFor: { type: 'duration', rolled: true, label: 'Penalty lasts' },
  loss: { type: 'group', fields: each(UNDER_ATTRIBUTES, { type: 'number', min: 0 }) },
  conditionsFor: { type: 'duration', rolled: true, label: 'Illness and Confusion last' },
  /** Whether a hit that leaves a character unconscious starts the drain. */
  drains: { type: 'boolean', label: 'Starts the drain' },
} as const satisfies Fields;

export const BLAST_FIELDS = {
  radius: { type: 'number', min: 0 },
  band: { type: 'number', min: 1, label: 'Band width' },
  bludgeoning: { type: 'dice' },
  fire: { type: 'dice' },
} as const satisfies Fields;

export const NUMBERS = {
  levels: {
    type: 'group',
    fields: each(HOT_LEVEL_NAMES, { type: 'group', fields: LEVEL_ROW }),
    default: {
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
  },
  /** The time that an attribute takes to regain one point. */
  recovery: { type: 'duration', positive: true, label: 'Time to regain a point', default: '30 minutes' },
  drain: { type: 'number', min: 0, label: 'HP drained each round', default: 1 },
  blast: {
    type: 'group',
    fields: BLAST_FIELDS,
    default: { radius: 105, band: 70, bludgeoning: '10d12', fire: '40d20' },
  },
} as const satisfies Fields;

export type UnderRulings = ValuesOf<typeof RULINGS>;
export type UnderRules = RulesWith<UnderRulings, ValuesOf<typeof NUMBERS>>;
export type LevelRow = ValuesOf<typeof LEVEL_ROW>;
