import type { Level } from '../../base/level.ts';
import type { Fields, ValuesOf } from '../fields.ts';
import type { Body } from '../types.ts';

/** This folder is no game. It holds what Starfinder and Pathfinder have in common. */

export const LEVEL_LABELS = ['Low', 'Medium', 'High', 'Severe'] as const;
export const LEVEL_KEYS = ['low', 'medium', 'high', 'severe'] as const;

/** A level's row in a table that has one for each. */
export function rowAt<Row>(table: Record<(typeof LEVEL_KEYS)[number], Row>, level: Level): Row {
  // Looking a key up by a name that varies is several times slower.
  return level === 1 ? table.low : level === 2 ? table.medium : level === 3 ? table.high : table.severe;
}

export const SHARED_RULINGS = {
  walls: {
    type: 'choice',
    choices: ['pass', 'block'],
    default: 'pass',
    label: 'Radiation and walls',
    options: {
      pass: ['Passes through', 'New sources ignore walls and doors. Each source has its own switch.'],
      block: ['Is blocked', 'Walls and closed doors stop new sources. Each source has its own switch.'],
    },
  },
} as const satisfies Fields;

export const SHARED_NUMBERS = {
  band: { type: 'number', min: 1, label: 'Radius of a source', default: 4 },
  dc: {
    type: 'group',
    label: 'Fortitude DC',
    fields: {
      low: { type: 'number', min: 1, default: 13 },
      medium: { type: 'number', min: 1, default: 17 },
      high: { type: 'number', min: 1, default: 22 },
      severe: { type: 'number', min: 1, default: 30 },
    },
  },
  sleepHeals: { type: 'number', min: 0, label: 'HP per level for a night', default: 1 },
  bedHeals: { type: 'number', min: 0, label: 'HP per level for a day in bed', default: 2 },
} as const satisfies Fields;

export const SHARED_SHEET = {
  fortitude: {
    type: 'number',
    example: 5,
    hint: 'The save bonus',
    column: {
      holds: 'bonus',
      also: ['fort', 'fort save', 'fortitude save', 'fort bonus', 'fortitude bonus'],
    },
  },
  level: {
    type: 'number',
    min: 1,
    default: 1,
    example: 5,
    column: {
      also: ['lvl', 'lv', 'character level', 'total level'],
      standIns: ['hd', 'hit dice'],
      isExpected: true,
    },
  },
} as const satisfies Fields;

/** Daily saves that have been passed in a row. */
export const SUCCESSES = { type: 'number', min: 0, default: 0, label: 'Daily saves in a row' } as const;

export type D20Body = Body & ValuesOf<typeof SHARED_SHEET> & { sickness: number; successes: number };
export type D20Numbers = ValuesOf<typeof SHARED_NUMBERS>;
export type D20Rulings = ValuesOf<typeof SHARED_RULINGS>;
