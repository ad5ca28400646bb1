import { SHARED_NUMBERS, SHARED_RULINGS } from '../d20/values.ts';
import type { Fields, ValuesOf } from '../fields.ts';
import type { RulesWith } from '../types.ts';

export const RULINGS = {
  ...SHARED_RULINGS,
  hpLoss: {
    type: 'choice',
    choices: ['entry', 'everyRound'],
    default: 'entry',
    label: 'When radiation takes HP',
    options: {
      entry: [
        'On entry',
        'A first exposure is a level stronger than the one that last acted. A clear round forgets that one.',
      ],
      everyRound: ['Every round', 'Radiation takes its HP each time that it acts, poisoned or not.'],
    },
  },
} as const satisfies Fields;

export const NUMBERS = {
  ...SHARED_NUMBERS,
  hpLossBelowDc: { type: 'number', min: 0, label: 'HP lost is the DC minus', default: 10 },
  sicknessSaveDc: { type: 'number', min: 1, label: 'DC not to fall sick', default: 18 },
  savePenalties: {
    type: 'group',
    label: 'Fortitude penalty',
    fields: {
      weakened: { type: 'number', max: 0, label: 'Weakened by poison', default: -2 },
      impaired: { type: 'number', max: 0, label: 'Impaired by poison, in all', default: -4 },
      sickened: { type: 'number', max: 0, label: 'Weakened by sickness', default: -2 },
    },
  },
  successesToMend: { type: 'number', min: 1, label: 'Saves in a row to mend a step', default: 3 },
  nightsToMend: { type: 'number', min: 1, label: 'Nights to mend a poison step', default: 2 },
  nightsForBed: { type: 'number', min: 1, label: 'Nights that a day in bed counts as', default: 2 },
} as const satisfies Fields;

export type StarfinderRules = RulesWith<ValuesOf<typeof RULINGS>, ValuesOf<typeof NUMBERS>>;
