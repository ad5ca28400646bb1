import { HOT_LEVEL_NAMES } from '../../base/level.ts';
import { each, type Fields, type ValuesOf } from '../fields.ts';
import type { RulesWith } from '../types.ts';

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

export const RULINGS = {
  symptoms: {
    type: 'boolean',
    default: true,
    options: {
      true: ['On', 'Each new level of sickness may bring a symptom.'],
      false: ['Off', 'Sickness brings no symptoms.'],
    },
  },
  repeatSymptom: {
    type: 'choice',
    choices: ['nothing', 'reroll'],
    default: 'nothing',
    needs: 'symptoms',
    label: 'The same symptom twice',
    options: {
      nothing: ['Nothing', 'A symptom that they already have adds nothing, except Shortened Lifespan.'],
      reroll: ['Roll again', 'A symptom that they already have is rolled again, except Shortened Lifespan.'],
    },
  },
  symptomsEnd: {
    type: 'choice',
    choices: ['whenClean', 'never'],
    default: 'whenClean',
    needs: 'symptoms',
    label: 'When symptoms end',
    options: {
      whenClean: [
        'With the sickness',
        'Symptoms go with the last level of sickness, apart from the lasting ones.',
      ],
      never: ['Never', 'Symptoms stay until the GM removes them.'],
    },
  },
  firstDeathSave: {
    type: 'choice',
    choices: ['dawn', 'immediate'],
    default: 'dawn',
    label: 'The first death save',
    options: {
      dawn: ['At dawn', 'Death saves are made at dawn, starting with the next one.'],
      immediate: [
        'At once',
        'Reaching the deadly level calls for a death save at once, and then one each dawn.',
      ],
    },
  },
  delayPoison: {
    type: 'choice',
    choices: ['untilClean', 'nextPoint'],
    default: 'untilClean',
    label: 'Delay Poison',
    options: {
      untilClean: ['Until well', 'One casting speeds up every level that is left.'],
      nextPoint: ['Next level only', 'One casting speeds up only the level that is passing now.'],
    },
  },
} as const satisfies Fields;

const SYMPTOM = {
  id: { type: 'name', generated: true },
  name: { type: 'name' },
  note: { type: 'text', max: 500, label: 'In plain words' },
  effect: {
    type: 'choice',
    choices: SYMPTOM_EFFECTS,
    options: {
      none: ['No effect on rolls'],
      fatigue: ['Daily fatigue check'],
      brain: ['Intelligence and a slot'],
      bleeding: ['Daily bleeding'],
      saves: ['Worse saves'],
      lifespan: ['Shorter life'],
      teeth: ['Daily teeth'],
    },
  },
  /** Whether it stays after the sickness has gone. */
  lasting: { type: 'boolean' },
} as const satisfies Fields;

export type Symptom = ValuesOf<typeof SYMPTOM>;

function bands(targets: Record<number, number>): { fromLevel: number; target: number }[] {
  return Object.entries(targets).map(([level, target]) => ({ fromLevel: Number(level), target }));
}

function row(name: string, effect: SymptomEffect, lasting: boolean, note: string): Symptom {
  return { id: name.toLowerCase().replaceAll(' ', '-'), name, note, effect, lasting };
}

export const NUMBERS = {
  emitters: {
    type: 'group',
    label: 'Hit each round',
    fields: each(HOT_LEVEL_NAMES, { type: 'dice' }),
    default: { low: '1d6', moderate: '2d6', high: '3d6', severe: '4d6' },
  },
  /** One level more than this kills. */
  deadlyLevel: { type: 'number', min: 1, max: 100, label: 'Level that brings death saves', default: 5 },
  lossPerLevel: { type: 'number', min: 0, label: 'Attribute points lost per level', default: 1 },
  /** The time that one level takes to pass. */
  recovery: { type: 'duration', positive: true, label: 'Time for a level to pass', default: '1 week' },
  delayPoisonDivisor: { type: 'number', min: 1, label: 'Delay Poison divides the time by', default: 2 },
  neutralizePoisonLevels: {
    type: 'number',
    min: 1,
    label: 'Levels that Neutralize Poison removes',
    default: 1,
  },
  rest: { type: 'dice', label: 'HP from a day of rest', default: '1d3' },
  symptomDie: { type: 'number', min: 1, max: 100, label: 'Sides of the symptom chance die', default: 6 },
  symptomTable: {
    type: 'list',
    of: { type: 'group', label: 'Symptom', fields: SYMPTOM },
    min: 1,
    max: 100,
    uniqueBy: 'id',
    hint: 'Symptoms',
    rolled: true,
    default: [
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
  },
  intelligenceLoss: { type: 'number', min: 0, default: 1 },
  saveModifier: { type: 'number', label: 'Added to hampered saves', default: -2 },
  bleeding: {
    type: 'group',
    fields: {
      chance: { type: 'number', min: 0, max: 100, label: 'Daily chance in 100', default: 50 },
      damage: { type: 'dice', default: '1d4' },
      perRound: { type: 'number', min: 1, label: 'HP each round', default: 1 },
    },
  },
  teeth: {
    type: 'group',
    fields: {
      start: { type: 'number', min: 0, label: 'At the start', default: 32 },
      loss: { type: 'dice', label: 'Lost each day', default: '1d4' },
    },
  },
  saves: {
    type: 'group',
    hint: 'Save vs poison, as level: target',
    fields: each(CLASSES, {
      type: 'list',
      of: { type: 'group', fields: { fromLevel: { type: 'number', min: 0 }, target: { type: 'number' } } },
      min: 1,
      max: 50,
    }),
    default: {
      cleric: bands({ 1: 11, 5: 9, 9: 7, 13: 3, 17: 2 }),
      dwarf: bands({ 1: 8, 4: 6, 7: 4, 10: 2 }),
      elf: bands({ 1: 12, 4: 10, 7: 8, 10: 6 }),
      fighter: bands({ 0: 14, 1: 12, 4: 10, 7: 8, 10: 6, 13: 4, 19: 3 }),
      halfling: bands({ 1: 8, 4: 6, 7: 4 }),
      'magic-user': bands({ 1: 13, 6: 11, 11: 9, 16: 7, 19: 6 }),
      thief: bands({ 1: 14, 5: 12, 9: 10, 13: 8, 17: 6 }),
    },
  },
} as const satisfies Fields;

export type LabyrinthLordRules = RulesWith<ValuesOf<typeof RULINGS>, ValuesOf<typeof NUMBERS>>;
