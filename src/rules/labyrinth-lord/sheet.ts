import { bare, quote, suggest } from '../../base/words.ts';
import type { Fields, Values, WrittenValuesOf } from '../fields.ts';
import type { Sheet } from '../types.ts';
import { type CharacterClass, CLASSES, LIFE_STAGES } from './numbers.ts';

const AVERAGE_SCORE = 10;

const CLASS_NAMES: Record<string, CharacterClass> = {
  mu: 'magic-user',
  mage: 'magic-user',
  wizard: 'magic-user',
  ftr: 'fighter',
  rogue: 'thief',
  hobbit: 'halfling',
};

export function classOf(text: string): CharacterClass | undefined {
  const name = bare(text);
  return (
    CLASSES.find((known) => bare(known) === name) ??
    (Object.hasOwn(CLASS_NAMES, name) ? CLASS_NAMES[name] : undefined)
  );
}

/** A class, perhaps with its level, as in "Fighter 3". */
function readClass(text: string, note: (why: string) => void): Values {
  const level = /\d+/.exec(text);
  const known = classOf(text.replace(/\d+(st|nd|rd|th)?|\b(level|lvl)\b/gi, ''));
  if (!known) note(`${quote(text)} has no save table here. ${suggest(text.toLowerCase(), CLASSES)}`);
  return { ...(known && { class: known }), ...(level && { level: Number(level[0]) }) };
}

/** A sheet gives movement by the turn, from 30' to 120' and more, and a third of that by the round. */
export function feetInRound(feet: number, column?: readonly number[]): number {
  if (!column) return feet / 3;
  const fitsTurn = (speed: number): boolean => speed % 15 === 0;
  const fastest = Math.max(...column);
  // 60' beside 40' is a horse by the round, and 60' beside 30' is plate mail by the turn.
  const isByTurn = fastest >= 90 ? feet >= 60 || fitsTurn(feet) : fastest >= 60 && column.every(fitsTurn);
  return isByTurn ? feet / 3 : feet;
}

const SCORE = { type: 'number', default: AVERAGE_SCORE } as const;

/** It needs `save`, or else `class` and `level`. */
export const SHEET = {
  class: {
    type: 'choice',
    choices: CLASSES,
    optional: true,
    example: 'fighter',
    column: {
      also: ['cls', 'class/level', 'class and level', 'class/lvl', 'race/class'],
      standIns: ['race'],
      read: readClass,
    },
  },
  level: { type: 'number', min: 0, optional: true, example: 3, column: { also: ['lvl', 'lv', 'lev'] } },
  save: {
    type: 'number',
    optional: true,
    label: 'Save vs poison',
    hint: 'by class',
    column: {
      holds: 'target',
      also: [
        ...['poison', 'poison save', 'save poison', 'vs poison', 'save v poison', 'poison or death'],
        ...['poison/death', 'death/poison', 'save vs poison or death'],
        ...[
          'death or poison',
          'death ray or poison',
          'death ray/poison',
          'poison or death ray',
          'poison/death ray',
        ],
      ],
      standIns: ['save', 'sv', 'saving throw', 'save target', 'death', 'death save', 'save vs death'],
    },
  },
  saveBonus: {
    type: 'number',
    default: 0,
    advanced: true,
    column: { holds: 'bonus', also: ['save mod', 'save modifier', 'poison bonus'] },
  },
  /** Scores in full health. */
  attributes: {
    type: 'group',
    fields: {
      strength: { ...SCORE, column: { holds: 'score', also: ['str'] } },
      dexterity: { ...SCORE, column: { holds: 'score', also: ['dex'] } },
      constitution: { ...SCORE, column: { holds: 'score', also: ['con'] } },
      intelligence: { ...SCORE, column: { holds: 'score', also: ['int', 'intellect'] } },
      wisdom: { ...SCORE, column: { holds: 'score', also: ['wis'] } },
      charisma: { ...SCORE, column: { holds: 'score', also: ['cha', 'chr'] } },
    },
  },
  lifeStage: {
    type: 'choice',
    choices: LIFE_STAGES,
    default: 'adult',
    advanced: true,
    column: { also: ['stage', 'age category'] },
  },
  /** How many slots there are of each spell level, from the first. */
  spellSlots: {
    type: 'list',
    of: { type: 'number', min: 0, max: 50 },
    max: 20,
    default: [],
    hint: 'as 2, 1',
    advanced: true,
    column: { also: ['slots', 'spells per day'] },
  },
} as const satisfies Fields;

export const TRACKED = {
  /** `create` takes it from the class if the sheet has none. */
  save: { type: 'number' },
  diesAt: { type: 'choice', choices: LIFE_STAGES, label: 'Dies of age when', default: 'venerable' },
  sickness: { type: 'number', min: 0, default: 0 },
  /** When the next level of sickness passes. */
  recoveryAt: { type: 'timer' },
  delayed: { type: 'boolean', label: 'Under Delay Poison', default: false },
  symptoms: { type: 'list', of: { type: 'name' }, default: [] },
  /** How long the present bleeding has gone on, if there is one. */
  bledRounds: { type: 'number', min: 0, nullable: true },
  bedridden: { type: 'boolean', default: false },
  teeth: { type: 'number', min: 0, label: 'Teeth left' },
  /** The spell slots that there would be if radiation had taken none. Absent until it takes one. */
  fullSlots: { type: 'list', of: { type: 'number', min: 0 }, optional: true },
} as const satisfies Fields;

export type LabyrinthLordSheet = Sheet & WrittenValuesOf<typeof SHEET>;
