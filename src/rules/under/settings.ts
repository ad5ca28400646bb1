import { each, type Fields } from '../fields.ts';
import { HOT_LEVEL_NAMES } from '../values.ts';
import { UNDER, UNDER_ATTRIBUTES } from './numbers.ts';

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
    default: UNDER.numbers.levels,
  },
  /** The time that an attribute takes to regain one point. */
  recovery: { type: 'duration', positive: true, label: 'Time to recover one', default: '30 minutes' },
  drain: { type: 'number', min: 0, label: 'HP drained each round', default: 1 },
  blast: {
    type: 'group',
    fields: BLAST_FIELDS,
    default: { radius: 105, band: 70, bludgeoning: '10d12', fire: '40d20' },
  },
} as const satisfies Fields;
