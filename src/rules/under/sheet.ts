import { HOT_LEVEL_NAMES } from '../../base/level.ts';
import { each, type Fields, type WrittenValuesOf } from '../fields.ts';
import type { Sheet } from '../types.ts';
import { UNDER_ATTRIBUTES } from './numbers.ts';

const AVERAGE_SCORE = 5;

export const SHEET = {
  bodilyDefense: {
    type: 'number',
    label: 'Bodily Defense',
    example: 15,
    column: {
      holds: 'rating',
      also: ['bodily defence', 'bodily def', 'bodily', 'bd', 'b def', 'body def', 'body defense'],
      standIns: ['defense', 'defence', 'def'],
    },
  },
  /** Scores in full health. */
  attributes: {
    type: 'group',
    fields: {
      physique: {
        type: 'number',
        example: AVERAGE_SCORE,
        column: { holds: 'rating', also: ['phy', 'phys'], standIns: ['str', 'strength'] },
      },
      dexterity: { type: 'number', example: AVERAGE_SCORE, column: { holds: 'rating', also: ['dex'] } },
      intellect: {
        type: 'number',
        default: AVERAGE_SCORE,
        column: { holds: 'rating', also: ['int', 'intelligence'] },
      },
      wisdom: { type: 'number', default: AVERAGE_SCORE, column: { holds: 'rating', also: ['wis'] } },
      charisma: { type: 'number', default: AVERAGE_SCORE, column: { holds: 'rating', also: ['cha', 'chr'] } },
    },
  },
} as const satisfies Fields;

export const TRACKED = {
  /** Points lost, and when the next one comes back. */
  losses: {
    type: 'group',
    fields: each(UNDER_ATTRIBUTES, {
      type: 'group',
      optional: true,
      fields: { points: { type: 'number', min: 1 }, nextAt: { type: 'timer', nullable: false } },
    }),
  },
  penalties: {
    type: 'group',
    fields: each(HOT_LEVEL_NAMES, {
      type: 'group',
      optional: true,
      fields: { amount: { type: 'number' }, until: { type: 'timer', nullable: false } },
    }),
  },
  conditionsUntil: { type: 'timer' },
  /** The unbroken run of rounds under attack, and the level of the last one. */
  streak: {
    type: 'group',
    nullable: true,
    fields: { level: { type: 'number', min: 1, max: 4 }, rounds: { type: 'number', min: 1 } },
  },
  draining: { type: 'boolean', default: false },
} as const satisfies Fields;

export type UnderSheet = Sheet & WrittenValuesOf<typeof SHEET>;
