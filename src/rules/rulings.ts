import type { Rules } from './rules.ts';

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
export type RulingKey = KeysOf<Rules['rulings']>;

export interface Ruling {
  title: string;
  /** Each choice as a short label and what it means, with the default first. A number has no choices. */
  choices: Record<string, [label: string, meaning: string]>;
  /** What a number means. */
  meaning?: string;
}

/** The rulings that a GM can switch. Each is our reading of a point that the rule texts leave open. */
export const RULINGS: Record<RulingKey, Ruling> = {
  escalation: {
    title: 'How attacks build up',
    choices: {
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
    title: 'Attribute loss',
    choices: {
      stacks: ['Adds up', 'Every hit takes its attribute points, on top of those already lost.'],
      worst: ['Worst only', 'A hit brings the loss up to its level’s figure, and no further.'],
    },
  },
  naturalRolls: {
    title: 'Natural 1 and 20',
    choices: {
      false: ['Ordinary', 'A 1 or a 20 on the attack die is a number like any other.'],
      true: ['Decisive', 'A 1 on the attack die misses and a 20 hits, whatever the total.'],
    },
  },
  falloutImmunity: {
    title: 'Immunity and fallout',
    choices: {
      full: ['Full', 'Fallout leaves alone those who are immune to radiation.'],
      half: ['Half', 'Fallout attacks even the immune, who take half damage.'],
    },
  },
  symptoms: {
    title: 'Symptoms',
    choices: {
      true: ['On', 'Each new level of sickness may bring a symptom.'],
      false: ['Off', 'Sickness brings no symptoms.'],
    },
  },
  repeatSymptom: {
    title: 'The same symptom twice',
    choices: {
      nothing: ['Nothing', 'A symptom that they already have adds nothing, except Shortened Lifespan.'],
      reroll: ['Roll again', 'A symptom that they already have is rolled again, except Shortened Lifespan.'],
    },
  },
  symptomsEnd: {
    title: 'When symptoms end',
    choices: {
      whenClean: [
        'With the sickness',
        'Symptoms go with the last level of sickness, apart from the lasting ones.',
      ],
      never: ['Never', 'Symptoms stay until the GM removes them.'],
    },
  },
  firstDeathSave: {
    title: 'The first death save',
    choices: {
      dawn: ['At dawn', 'Death saves are made at dawn, starting with the next one.'],
      immediate: [
        'At once',
        'Reaching the deadly level calls for a death save at once, and then one each dawn.',
      ],
    },
  },
  delayPoison: {
    title: 'Delay Poison',
    choices: {
      untilClean: ['Until well', 'One casting speeds up every level that is left.'],
      nextPoint: ['Next level only', 'One casting speeds up only the level that is passing now.'],
    },
  },
  diagonals: {
    title: 'Diagonal steps',
    choices: {
      equal: ['One square', 'A diagonal step counts as 1.'],
      alternating: ['One and a half', 'A diagonal step counts as 1.5, and the total is rounded down.'],
      double: ['Two squares', 'A diagonal step counts as 2.'],
    },
  },
  deathAt: {
    title: 'Dead at',
    choices: {},
    meaning: 'A creature dies when its HP falls to this number or below.',
  },
};

export function rulingMeaning(key: RulingKey, value: string | boolean): string {
  return RULINGS[key].choices[String(value)]![1];
}
