import { plural } from '../../base/words.ts';
import { saveWorking } from '../d20/saves.ts';
import {
  AT_DAWN,
  commonEvents,
  dailySaveWording,
  SAVES,
  saveTotals,
  saveWording,
  spellWording,
} from '../d20/wording.ts';
import type { Basis, EventWordings, Told } from '../rule-set.ts';
import { eventsOf, ifAny, meaningOf, rule, ruling } from '../toolkit.ts';
import type { CommonHappening } from '../types.ts';
import { STEPS, type StarfinderHappening, TRACK_NAMES } from './body.ts';
import { RULINGS } from './numbers.ts';

const PENALTY = 'the tracks';
const ADDS_UP = ruling('The penalties of both tracks add up, on all three saves.');
const NO_GEAR = [rule('Armor is no help against the sickness.'), ruling('Nor is any other gear.')];
const HP_FLOOR = ruling('HP stops at 0, where a creature is down. HP alone never kills.');
const NIGHTS = [
  rule('Nights of rest mend the poison a step at a time, and a day in bed does so sooner.'),
  ruling('A dawn counts only out of radiation, and a failed save starts the count again.'),
];
const DAILY = rule(
  'A failed daily save is a step down the sickness, and enough successes in a row are a step up.',
);
const POISON_STEP = rule('Each failed save against radiation is a step down the poison track.');

const HP_LOSSES: Record<string, { why: string; basis: Basis[] }> = {
  'first-exposure': {
    why: 'on first exposure',
    basis: [
      rule('A first exposure costs HP by the DC, whatever the save.'),
      ruling(meaningOf(RULINGS.hpLoss, 'entry')),
    ],
  },
  poisoned: {
    why: 'to the poison',
    basis: [rule('Someone who is poisoned loses HP by the DC each time that they must save.')],
  },
  'every-round': { why: 'to the radiation', basis: [ruling(meaningOf(RULINGS.hpLoss, 'everyRound'))] },
};

const DEATHS: Record<string, string> = { poison: 'radiation poisoning', sickness: 'radiation sickness' };

export const events: EventWordings<StarfinderHappening> = {
  ...commonEvents('Resolve', [
    rule('The last step but one of either track leaves a creature unconscious.'),
    HP_FLOOR,
  ]),
  harm: {
    sentence: ({ cause, amount, hp }, name) =>
      HP_LOSSES[cause] && `${name} loses ${amount} HP ${HP_LOSSES[cause].why} and is at ${hp}.`,
    outwardSentence: ({ cause, amount, hp }, name) =>
      HP_LOSSES[cause] && `${name} loses ${amount} HP and is at ${hp}.`,
    basis: ({ cause, hp }) =>
      HP_LOSSES[cause] && [
        ...HP_LOSSES[cause].basis,
        ruling('The loss skips Stamina.'),
        ...(hp === 0 ? [HP_FLOOR] : []),
      ],
  },
  death: {
    sentence: ({ cause }, name) => DEATHS[cause] && `${name} dies of ${DEATHS[cause]}.`,
    basis: ({ cause }) => (cause === 'gm' ? undefined : [rule('The last step of either track is death.')]),
  },
  save: saveWording(PENALTY, [rule('Each level of radiation has its own Fortitude DC.'), ADDS_UP]),
  'sickness-save': {
    sentence: ({ passed, wasSick }, name) =>
      `${name} ${passed ? 'makes' : 'fails'} the save against ${wasSick ? 'a worse' : 'radiation'} sickness.`,
    working: (save) => saveWorking(save, PENALTY),
    basis: ({ wasSick }) => [
      rule('Each poison step from Impaired on calls for a second save, against the sickness.'),
      ...(wasSick ? [ruling('Someone who is sick already rolls only for a level with a higher DC.')] : []),
      SAVES,
      ...NO_GEAR,
      ADDS_UP,
    ],
    visibility: 'inward',
  },
  'daily-save': dailySaveWording(PENALTY, [DAILY, ...NO_GEAR, ADDS_UP]),
  'track-step': {
    sentence({ track, step, change }, name) {
      if (step === 0) return `${name} is free of ${DEATHS[track]}.`;
      const now = `${STEPS[track][step]} (step ${step})`;
      if (change !== 'worse') return `${name}'s ${track} eases to ${now}.`;
      return step === 1 ? `${name} has ${DEATHS[track]}: ${now}.` : `${name}'s ${track} worsens to ${now}.`;
    },
    basis({ track, step, change }) {
      if (change === 'cured') return [rule('The spell ends both the poison and the sickness.')];
      if (track === 'poison') return change === 'worse' ? [POISON_STEP] : NIGHTS;
      const isNew = step === 1 && change === 'worse';
      return [
        isNew ? rule('The sickness starts at Latent, with the DC of the level that brought it.') : DAILY,
      ];
    },
    tone: ({ change }) => (change === 'worse' ? 'bad' : 'good'),
    stopsWait: ({ track, step, change }, { stopIfBedridden }) =>
      stopIfBedridden === true && change === 'worse' && STEPS[track][step] === 'Bedridden',
    visibility: 'inward',
    notable: ({ track, step, change }) =>
      step === 0 || (track === 'sickness' && step === 1 && change === 'worse'),
  },
  'sickness-dc': {
    sentence: ({ dc }, name) => `${name}'s sickness now has DC ${dc}.`,
    basis: [ruling('Catching the sickness again only raises its DC.')],
    tone: 'bad',
  },
  night: {
    sentence: ({ nights, needed }, name) =>
      `${name} has had ${nights} of the ${needed} nights that mend a step of poison.`,
    basis: [...NIGHTS, AT_DAWN],
    visibility: 'inward',
    routine: true,
  },
  spell: spellWording({
    'remove-radioactivity': [rule('Remove Radioactivity ends both the poison and the sickness.')],
  }),
};

export function totals(told: readonly Told<StarfinderHappening | CommonHappening>[], hp: string[]): string[] {
  const steps = TRACK_NAMES.flatMap((name) => {
    const moves = eventsOf(told, 'track-step').filter(({ track }) => track === name);
    const up = moves.filter(({ change }) => change !== 'worse').length;
    // The last step is told as a death.
    const down = moves.length - up + eventsOf(told, 'death').filter(({ cause }) => cause === name).length;
    return [
      ...ifAny(down, `went ${plural(down, 'step')} down the ${name} track`),
      ...ifAny(up, `mended ${plural(up, 'step')} of ${name}`),
    ];
  });
  return [
    ...saveTotals(eventsOf(told, 'save'), 'radiation save'),
    ...saveTotals(eventsOf(told, 'daily-save'), 'daily save'),
    ...steps,
    ...hp,
  ];
}
