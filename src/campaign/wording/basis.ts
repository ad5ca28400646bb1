import { rulingMeaning } from '../../rules/rulings.ts';
import type { EventOf, GameEvent } from '../event.ts';

/** What an event rests on: the author's rule, our ruling where the text is silent, or the GM's own word. */
export interface Basis {
  from: 'rule' | 'ruling' | 'gm';
  text: string;
}

export const BASIS_LABELS: Record<Basis['from'], string> = { rule: 'Rule', ruling: 'Our ruling', gm: 'GM' };

const rule = (text: string): Basis => ({ from: 'rule', text });
const ruling = (text: string): Basis => ({ from: 'ruling', text });

const DRAIN = [
  rule('Someone knocked out by radiation loses HP every turn, until moved clear or healed by magic.'),
  ruling(
    'The drain comes before each later round’s attack. Once stopped, only a new hit of Moderate or worse restarts it.',
  ),
];
const BLEEDING = [
  rule(
    'Spontaneous Bleeding may open a wound each day, which then costs HP every round until it is mended or cured.',
  ),
  ruling('It is checked at dawn, on a d100. Any healing but rest also stops it.'),
];
const BLAST = [
  rule('Nobody inside a nuclear blast escapes its bludgeoning and fire, and immunity just halves them.'),
  ruling(
    'The blast ignores walls. Each creature gets its own rolls, and each type is halved apart, rounding down.',
  ),
];
const TIMER = ruling(
  'Each level has its own timer and the worst one running counts. A new hit keeps the later end.',
);
const CONDITIONS = [
  rule('High and Severe hits bring Illness and Confusion, both at Severe.'),
  ruling('The two share a timer, and a new hit keeps the later end.'),
];
const DEATH_SAVE = rule('At the top level of sickness, a failed daily save vs poison is fatal.');
const LIFESPAN = [
  rule('Each Shortened Lifespan brings death from age one life stage nearer.'),
  ruling('Being at or past that stage already is death.'),
];
const STEPPING = ruling(
  'A round counts the worse of where a creature ends and any level that it stepped up into.',
);
const SYMPTOM_CHANCE = rule('Each level gained brings a symptom if the die shows that level or less.');

const BASES: { [Type in GameEvent['type']]?: (event: EventOf<Type>) => Basis[] } = {
  attack: ({ ruling: escalation, naturalRolls }) => [
    rule('Radiation attacks Bodily Defense once a round, and harder the longer one stays.'),
    ruling('The attack is a d20 plus the bonus, and a tie hits.'),
    ruling(rulingMeaning('escalation', escalation)),
    ...(naturalRolls ? [ruling(rulingMeaning('naturalRolls', true))] : []),
  ],
  harm: ({ cause, halved }) => {
    if (cause === 'ordinary') return [];
    if (cause !== 'radiation')
      return { bludgeoning: BLAST, fire: BLAST, drain: DRAIN, wound: BLEEDING, bleeding: BLEEDING }[cause]!;
    return [
      rule('Radiation damage comes off HP.'),
      ...(halved ? [ruling(rulingMeaning('falloutImmunity', 'half'))] : []),
    ];
  },
  healing: ({ cause }) => [
    ...(cause === 'rest' ? [ruling('A restful wait heals the hurt a little at each dawn.')] : []),
    ruling('Healing stops at maximum HP.'),
  ],
  death: ({ cause, deathAt }) =>
    ({
      hp: [ruling(`A creature at ${deathAt} HP or less is dead.`)],
      sickness: [rule('Sickness past the top level kills.'), ruling('Nothing more is rolled.')],
      deathSave: [DEATH_SAVE],
      lifespan: LIFESPAN,
      gm: [],
    })[cause]!,
  immune: () => [ruling('No dice are rolled for a creature that is immune to radiation.')],
  'already-dead': () => [ruling('Nothing more happens to the dead, unless the GM revives them.')],
  penalty: () => [
    rule('A hit brings a penalty on all checks. Another hit renews it, and does not deepen it.'),
    TIMER,
  ],
  'penalty-ends': () => [TIMER],
  conditions: () => CONDITIONS,
  'conditions-end': () => CONDITIONS,
  loss: (event) => [
    rule('A hit of Moderate or worse lowers attributes for a time.'),
    ruling(rulingMeaning('attributeLoss', event.ruling)),
  ],
  regain: () => [
    rule('Lost attribute points come back by the hour.'),
    ruling('They return one at a time, anywhere, counted from when each attribute first fell.'),
  ],
  collapse: () => [rule('Physique or Dexterity at 0 or less knocks a creature out.')],
  wake: () => [
    rule('The fallen wake once their attributes are above 0.'),
    ruling('Only Physique and Dexterity count for this.'),
  ],
  'drain-starts': () => DRAIN,
  'drain-stops': () => DRAIN,
  blast: () => [
    ...BLAST,
    rule('A blast leaves a wide field of Severe radiation.'),
    ruling('Walls do stop the fallout, which stays until removed.'),
  ],
  caught: () => BLAST,
  moved: () => [STEPPING],
  fled: () => [STEPPING],
  door: () => [
    ruling('A closed door stops radiation. Opening one counts as stepping up for those that it exposes.'),
  ],
  emission: () => [
    ruling('The text gives emitters no rate. Ours is one hit a round, with a die more for each level.'),
  ],
  saves: () => [
    rule(
      'Every die of radiation damage calls for a save vs poison, and every failure is a level of sickness.',
    ),
    ruling('A save is a d20 plus modifiers, at or above the target. It does not lessen the damage.'),
  ],
  'death-save': ({ immediate }) => [
    DEATH_SAVE,
    ruling(rulingMeaning('firstDeathSave', immediate ? 'immediate' : 'dawn')),
  ],
  sickness: ({ change }) =>
    change === 'passed'
      ? [
          rule('Sickness fades a level at a time.'),
          ruling('One clock runs from the first level. New levels do not reset it.'),
        ]
      : [rule('Each level of sickness lowers every attribute.')],
  'no-symptom': () => [SYMPTOM_CHANCE],
  symptom: ({ repeated }) => [
    SYMPTOM_CHANCE,
    ruling('The symptom is one die over the table.'),
    ...(repeated ? [ruling(rulingMeaning('repeatSymptom', 'nothing'))] : []),
  ],
  'symptoms-end': () => [ruling(rulingMeaning('symptomsEnd', 'whenClean'))],
  'slot-lost': () => [
    rule('Brain Cell Loss costs a caster one spell slot, by chance.'),
    ruling('It is one die over all slots, from the lowest level up.'),
  ],
  lifespan: () => LIFESPAN,
  spell: ({ spell, effect }) => [
    rule(
      {
        'delay-poison': 'Delay Poison shortens recovery.',
        'neutralize-poison': 'Neutralize Poison takes off a level.',
        restoration: 'Restoration takes off every level.',
      }[spell],
    ),
    ...(effect === 'works'
      ? []
      : [ruling('It has no effect on the healthy, and Delay Poison does not stack.')]),
  ],
  delayed: (event) => [ruling(rulingMeaning('delayPoison', event.ruling))],
  fatigue: () => [
    rule('Severe Fatigue means a daily Constitution check to get out of bed.'),
    ruling('It is a d20 at dawn, at or under present Constitution. A 1 passes and a 20 fails.'),
  ],
  'bleed-check': () => BLEEDING,
  mended: ({ cause }) =>
    cause === 'order' ? [{ from: 'gm', text: 'The wait had a standing order to mend.' }] : BLEEDING,
  teeth: () => [
    rule('Teeth Loss takes some teeth every day.'),
    ruling('They go at dawn, and do not grow back.'),
  ],
};

export function basisOf(event: GameEvent): Basis[] {
  const bases = (BASES[event.type] as ((event: GameEvent) => Basis[]) | undefined)?.(event) ?? [];
  if (bases.length === 0) return [{ from: 'gm', text: 'This was the GM’s call.' }];
  return event.house
    ? [...bases, { from: 'gm', text: 'House rules had changed some of the numbers.' }]
    : bases;
}
