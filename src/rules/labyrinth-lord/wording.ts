import { spanText } from '../../base/time.ts';
import { capitalised, listOf, plural, signed } from '../../base/words.ts';
import type { EventWordings, Told } from '../rule-set.ts';
import { eventsOf, ifAny, levelPhrase, meaningOf, rule, ruling, sum, timesText } from '../toolkit.ts';
import type { CommonHappening } from '../types.ts';
import type { LabyrinthLordHappening } from './body.ts';
import type { Spell } from './numbers.ts';
import { RULINGS } from './numbers.ts';

export const SPELL_LABELS: Record<Spell, string> = {
  'delay-poison': 'Delay Poison',
  'neutralize-poison': 'Neutralize Poison',
  restoration: 'Restoration',
};

const SPELL_RULES: Record<Spell, string> = {
  'delay-poison': 'Delay Poison shortens recovery.',
  'neutralize-poison': 'Neutralize Poison takes off a level.',
  restoration: 'Restoration takes off every level.',
};

const BLEEDING = [
  rule(
    'Spontaneous Bleeding may open a wound each day, which then costs HP every round until it is mended or cured.',
  ),
  ruling('It is checked at dawn, on a d100. Any healing but rest also stops it.'),
];
const DEATH_SAVE = rule('At the top level of sickness, a failed daily save vs poison is fatal.');
const LIFESPAN = [
  rule('Each Shortened Lifespan brings death from age one life stage nearer.'),
  ruling('Being at or past that stage already is death.'),
];
const SYMPTOM_CHANCE = rule('Each level gained brings a symptom if the die shows that level or less.');

const DEATHS: Record<string, { of: string; basis: typeof LIFESPAN }> = {
  sickness: {
    of: 'overwhelming radiation sickness',
    basis: [rule('Sickness past the top level kills.'), ruling('Nothing more is rolled.')],
  },
  deathSave: { of: 'radiation sickness', basis: [DEATH_SAVE] },
  lifespan: { of: 'old age, long before their time', basis: LIFESPAN },
};

function isBleeding({ cause }: { cause: string }): boolean {
  return cause === 'wound' || cause === 'bleeding';
}

function saveWorking({ target, modifier }: { target: number; modifier: number }): string[] {
  return [`Needs ${target} or more${modifier === 0 ? '' : `, with ${signed(modifier)} on the die`}`];
}

export const events: EventWordings<LabyrinthLordHappening> = {
  harm: {
    sentence(event, name) {
      const { cause, amount, hp } = event;
      const what = cause === 'wound' ? `takes ${amount} damage from the wound` : `bleeds for ${amount} HP`;
      return isBleeding(event) ? `${name} ${what} and is at ${hp} HP.` : undefined;
    },
    basis: (event) => (isBleeding(event) ? BLEEDING : undefined),
    visibility: (event) => (isBleeding(event) ? 'inward' : 'outward'),
  },
  death: {
    sentence: ({ cause }, name) => DEATHS[cause] && `${name} dies of ${DEATHS[cause].of}.`,
    basis: ({ cause }) => DEATHS[cause]?.basis,
  },
  emission: {
    sentence: ({ level, dice }, name, terms) =>
      `${capitalised(levelPhrase(level, terms))} hits ${name} for ${dice}.`,
    basis: [
      ruling('The text gives emitters no rate. Ours is one hit a round, with a die more for each level.'),
    ],
  },
  saves: {
    sentence({ count, failed }, name) {
      if (count === 1) return `${name} ${failed ? 'fails' : 'makes'} the save vs poison.`;
      const all = count === 2 ? 'both' : `all ${count}`;
      if (failed === 0) return `${name} makes ${all} saves vs poison.`;
      return `${name} fails ${failed === count ? all : `${failed} of ${count}`} saves vs poison.`;
    },
    working: saveWorking,
    basis: [
      rule(
        'Every die of radiation damage calls for a save vs poison, and every failure is a level of sickness.',
      ),
      ruling('A save is a d20 plus modifiers, at or above the target. It does not lessen the damage.'),
    ],
  },
  'death-save': {
    sentence: ({ passed }, name) =>
      `${name} ${passed ? 'makes the death save and holds on' : 'fails the death save'}.`,
    working: saveWorking,
    basis: ({ immediate }) => [
      DEATH_SAVE,
      ruling(meaningOf(RULINGS.firstDeathSave, immediate ? 'immediate' : 'dawn')),
    ],
    visibility: 'inward',
  },
  sickness: {
    sentence: ({ sickness, change }, name) =>
      sickness === 0
        ? `${name} is free of radiation sickness.`
        : `${name}'s sickness ${change === 'worse' ? 'rises' : 'eases'} to level ${sickness}.`,
    basis: ({ change }) =>
      change === 'passed'
        ? [
            rule('Sickness fades a level at a time.'),
            ruling('One clock runs from the first level. New levels do not reset it.'),
          ]
        : [rule('Each level of sickness lowers every attribute.')],
    tone: ({ change }) => (change === 'worse' ? 'bad' : 'good'),
    visibility: 'inward',
    notable: ({ sickness }) => sickness === 0,
  },
  'no-symptom': {
    sentence: (_, name) => `${name} shows no new symptom.`,
    working: ({ sickness }) => [`A symptom comes on ${sickness} or less`],
    basis: [SYMPTOM_CHANCE],
    tone: 'quiet',
  },
  symptom: {
    sentence: ({ symptom, note, repeated }, name) =>
      repeated
        ? `${name} already has ${symptom}: nothing new.`
        : `${name} develops ${symptom}${note && `: ${note}`}.`,
    basis: ({ repeated }) => [
      SYMPTOM_CHANCE,
      ruling('The symptom is one die over the table.'),
      ...(repeated ? [ruling(meaningOf(RULINGS.repeatSymptom, 'nothing'))] : []),
    ],
    tone: ({ repeated }) => (repeated ? 'quiet' : 'bad'),
    visibility: 'inward',
    notable: ({ repeated }) => !repeated,
  },
  'symptoms-end': {
    sentence: ({ symptoms }, name) => `${name} is rid of ${listOf(symptoms)}.`,
    basis: [ruling(meaningOf(RULINGS.symptomsEnd, 'whenClean'))],
    tone: 'good',
    visibility: 'inward',
    notable: true,
  },
  'slot-lost': {
    sentence: ({ spellLevel }, name) => `${name} loses a level ${spellLevel} spell slot.`,
    basis: [
      rule('Brain Cell Loss costs a caster one spell slot, by chance.'),
      ruling('It is one die over all slots, from the lowest level up.'),
    ],
    visibility: 'inward',
    notable: true,
  },
  lifespan: {
    sentence: ({ diesAt }, name) => `${name} will now die on becoming ${diesAt}.`,
    basis: LIFESPAN,
    visibility: 'inward',
  },
  spell: {
    sentence: ({ spell, effect }, name) =>
      `${SPELL_LABELS[spell]} is cast on ${name}${{ works: '', healthy: ', who is not sick: it does nothing', already: ', who is already under it: it does nothing' }[effect]}.`,
    outwardSentence: ({ spell }, name) => `${SPELL_LABELS[spell]} is cast on ${name}.`,
    basis: ({ spell, effect }) => [
      rule(SPELL_RULES[spell]),
      ...(effect === 'works'
        ? []
        : [ruling('It has no effect on the healthy, and Delay Poison does not stack.')]),
    ],
    visibility: 'outward',
  },
  delayed: {
    sentence: ({ next }, name) => `${name}'s next level of sickness will now pass in ${spanText(next)}.`,
    basis: (event) => [ruling(meaningOf(RULINGS.delayPoison, event.ruling))],
    visibility: 'inward',
  },
  fatigue: {
    sentence: ({ bedridden }, name) =>
      `${name} ${bedridden ? 'is bedridden for the day' : 'manages to get up'}.`,
    working: ({ constitution }) => [`Needs Constitution ${constitution} or less`],
    basis: [
      rule('Severe Fatigue means a daily Constitution check to get out of bed.'),
      ruling('It is a d20 at dawn, at or under present Constitution. A 1 passes and a 20 fails.'),
    ],
    stopsWait: ({ bedridden }, { stopIfBedridden }) => bedridden && stopIfBedridden === true,
    visibility: 'inward',
  },
  'bleed-check': {
    sentence: ({ bleeds }, name) => `${name} ${bleeds ? 'starts to bleed' : 'does not bleed today'}.`,
    working: ({ chance }) => [`Bleeds on ${chance} or less`],
    basis: BLEEDING,
    tone: ({ bleeds }) => (bleeds ? 'bad' : 'quiet'),
    visibility: 'inward',
    stopsWait: ({ bleeds }, { mendAfter }) => bleeds && mendAfter === undefined,
    routine: true,
  },
  mended: {
    sentence({ cause }, name) {
      if (cause === 'not-bleeding') return `${name} is not bleeding, so there is nothing to mend.`;
      return `${name}'s bleeding ${cause === 'mend' || cause === 'order' ? 'is mended' : 'stops'}.`;
    },
    basis: ({ cause }) =>
      cause === 'order' ? [{ from: 'gm', text: 'The wait had a standing order to mend.' }] : BLEEDING,
    visibility: 'inward',
  },
  'new-save': {
    sentence: ({ from, to }, name) => `${name} now saves on ${to}, not ${from}.`,
    basis: [
      ruling('A save that matched the old table follows the new one. Any other stays as it was typed.'),
    ],
  },
  teeth: {
    sentence: ({ lost, teeth }, name) =>
      `${name} loses ${plural(lost, 'tooth', 'teeth')} and has ${teeth || 'none'} left.`,
    basis: [rule('Teeth Loss takes some teeth every day.'), ruling('They go at dawn, and do not grow back.')],
    visibility: 'inward',
  },
};

export function totals(
  told: readonly Told<LabyrinthLordHappening | CommonHappening>[],
  hp: string[],
): string[] {
  const hits = eventsOf(told, 'emission').length;
  const changes = eventsOf(told, 'sickness');
  const gained = changes.filter(({ change }) => change === 'worse').length;
  const shed = changes.length - gained;
  const saved = eventsOf(told, 'death-save').filter(({ passed }) => passed).length;
  const bled = eventsOf(told, 'bleed-check').filter(({ bleeds }) => bleeds).length;
  const inBed = eventsOf(told, 'fatigue').filter(({ bedridden }) => bedridden).length;
  const teeth = sum(eventsOf(told, 'teeth').map(({ lost }) => lost));
  return [
    ...ifAny(hits, `was hit ${timesText(hits)} by radiation`),
    ...hp,
    ...ifAny(gained, `gained ${plural(gained, 'level')} of sickness`),
    ...ifAny(shed, `shed ${plural(shed, 'level')} of sickness`),
    ...ifAny(saved, `made ${plural(saved, 'death save')}`),
    ...ifAny(bled, `bled ${timesText(bled)}`),
    ...ifAny(inBed, `spent ${plural(inBed, 'day')} in bed`),
    ...ifAny(teeth, `lost ${plural(teeth, 'tooth', 'teeth')}`),
  ];
}
