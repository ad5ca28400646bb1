import { each, type Fields } from '../fields.ts';
import { HOT_LEVEL_NAMES } from '../values.ts';
import { CLASSES, LABYRINTH_LORD, SYMPTOM_EFFECTS } from './numbers.ts';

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
  recovery: { type: 'duration', positive: true, label: 'Time to recover one', default: '1 week' },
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
    default: LABYRINTH_LORD.numbers.symptomTable,
  },
  intelligenceLoss: { type: 'number', min: 0, default: 1 },
  saveModifier: { type: 'number', label: 'Hampered saves', default: -2 },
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
    fields: { start: { type: 'number', min: 0, default: 32 }, loss: { type: 'dice', default: '1d4' } },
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
    default: LABYRINTH_LORD.numbers.saves,
  },
} as const satisfies Fields;
