import { LEVEL_KEYS, SHARED_NUMBERS, SHARED_RULINGS } from '../d20/values.ts';
import { each, type Fields, type ValuesOf } from '../fields.ts';
import type { RulesWith } from '../types.ts';

export const RULINGS = {
  ...SHARED_RULINGS,
  healWhileSick: {
    type: 'boolean',
    default: false,
    label: 'Ability damage while sick',
    options: {
      false: ['Stays', 'Ability damage does not heal while the sickness lasts. HP does.'],
      true: ['Heals', 'Ability damage heals each dawn, sick or not.'],
    },
  },
} as const satisfies Fields;

const DICE_BY_LEVEL = { type: 'group', fields: each(LEVEL_KEYS, { type: 'dice' }) } as const;

export const NUMBERS = {
  ...SHARED_NUMBERS,
  constitutionDrain: { ...DICE_BY_LEVEL, default: { low: '1', medium: '1d4', high: '2d4', severe: '4d6' } },
  dailyStrengthDamage: { ...DICE_BY_LEVEL, default: { low: '1', medium: '1d4', high: '1d6', severe: '2d6' } },
  successesToCure: { type: 'number', min: 1, label: 'Saves in a row to end the sickness', default: 2 },
  sleepMends: { type: 'number', min: 0, label: 'Ability damage healed in a night', default: 1 },
  bedMends: { type: 'number', min: 0, label: 'Ability damage healed by a day in bed', default: 2 },
  spellRestores: { type: 'dice', label: 'Points that a spell gives back', default: '1d4' },
} as const satisfies Fields;

export type PathfinderRules = RulesWith<ValuesOf<typeof RULINGS>, ValuesOf<typeof NUMBERS>>;
