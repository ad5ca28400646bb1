import { reachText } from '../../base/scale.ts';
import { spanText } from '../../base/time.ts';
import { capitalised, listOf, plural, signed } from '../../base/words.ts';
import type { EventWordings, Terms, Told } from '../rule-set.ts';
import { eventsOf, ifAny, levelPhrase, meaningOf, rule, ruling, sum, timesText } from '../toolkit.ts';
import type { CommonHappening } from '../types.ts';
import type { UnderHappening } from './body.ts';
import { RULINGS, UNDER_ATTRIBUTES } from './numbers.ts';

type EventOf<Type> = Told<Extract<UnderHappening, { type: Type }>>;

const DRAIN = [
  rule('Someone knocked out by radiation loses HP every turn, until moved clear or healed by magic.'),
  ruling(
    'The drain comes before each later round’s attack. Once stopped, only a new hit of Moderate or worse restarts it.',
  ),
  ruling('At a slower pace than a round, it comes only when the radiation acts.'),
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

function points(count: number, names: readonly string[]): string {
  const which = names.length === UNDER_ATTRIBUTES.length ? 'every attribute' : listOf(names.map(capitalised));
  return `${plural(count, 'point')} of ${which}`;
}

function lossText({ points: lost }: EventOf<'loss'>): string {
  const entries = Object.entries(lost);
  const sharing = (count: number): string[] =>
    entries.filter(([, own]) => own === count).map(([name]) => name);
  return listOf([...new Set(Object.values(lost))].map((count) => points(count, sharing(count))));
}

function lasting({ rolled, lasts }: EventOf<'penalty' | 'conditions'>): string {
  return lasts === rolled ? `for ${spanText(lasts)}` : 'for as long as before';
}

function timerWorking({ rolled, lasts }: EventOf<'penalty' | 'conditions'>): string[] {
  return lasts === rolled ? [] : [`This hit gives ${spanText(rolled)}, so the earlier timer stands`];
}

function attackSentence(event: EventOf<'attack'>, name: string, terms: Terms): string {
  const { level, bonus, escalation, defense, hit, rolls } = event;
  const outcome = `${capitalised(levelPhrase(level, terms))} ${hit ? 'hits' : 'misses'} ${name}`;
  const shown = rolls?.[0]?.shown;
  if (typeof shown !== 'number') return `${outcome}.`;
  const total = shown + bonus + escalation;
  return total >= defense === hit
    ? `${outcome}: ${total} against ${defense}.`
    : `${outcome} on a natural ${shown}.`;
}

export const events: EventWordings<UnderHappening> = {
  attack: {
    sentence: attackSentence,
    working({ bonus, escalation, defense, gear = [] }) {
      const staying = escalation === 0 ? '' : ` and ${signed(escalation)} for staying`;
      const geared = gear.some((use) => 'bonus' in use) ? ' with gear' : '';
      return [`${signed(bonus)} for the level${staying}, against Bodily Defense ${defense}${geared}`];
    },
    basis: ({ ruling: escalation, naturalRolls }) => [
      rule('Radiation attacks Bodily Defense once a round, and harder the longer one stays.'),
      ruling('The attack is a d20 plus the bonus, and a tie hits.'),
      ruling(meaningOf(RULINGS.escalation, escalation)),
      ...(naturalRolls ? [ruling(meaningOf(RULINGS.naturalRolls, true))] : []),
    ],
    tone: ({ hit }) => (hit ? 'plain' : 'quiet'),
    routine: ({ hit }) => !hit,
  },
  harm: {
    sentence({ cause, amount, hp, halved }, name) {
      if (cause === 'drain') return `${name} loses ${amount} HP lying in the radiation and is at ${hp} HP.`;
      return halved && `${name} takes ${amount} ${cause} damage, halved by immunity, and is at ${hp} HP.`;
    },
    basis({ cause, halved }) {
      if (cause === 'drain') return DRAIN;
      if (cause === 'bludgeoning' || cause === 'fire') return BLAST;
      if (!halved) return undefined;
      return [rule('Radiation damage comes off HP.'), ruling(meaningOf(RULINGS.falloutImmunity, 'half'))];
    },
    visibility: ({ cause }) => (cause === 'drain' ? 'inward' : 'outward'),
  },
  penalty: {
    sentence: (event, name) => `${name} is at ${signed(event.amount)} on all checks ${lasting(event)}.`,
    working: timerWorking,
    basis: [
      rule('A hit brings a penalty on all checks. Another hit renews it, and does not deepen it.'),
      TIMER,
    ],
    visibility: 'inward',
  },
  'penalty-ends': {
    sentence: ({ amount, remaining }, name) =>
      `${name}'s ${signed(amount)} on checks wears off${remaining === 0 ? '' : `, leaving ${signed(remaining)}`}.`,
    basis: [TIMER],
    visibility: 'inward',
    notable: ({ remaining }) => remaining === 0,
  },
  conditions: {
    sentence: (event, name) => `${name} has Severe Illness and Severe Confusion ${lasting(event)}.`,
    working: timerWorking,
    basis: CONDITIONS,
    visibility: 'inward',
  },
  'conditions-end': {
    sentence: (_, name) => `${name}'s Illness and Confusion pass.`,
    basis: CONDITIONS,
    visibility: 'inward',
    notable: true,
  },
  loss: {
    sentence: (event, name) => `${name} loses ${lossText(event)}.`,
    basis: (event) => [
      rule('A hit of Moderate or worse lowers attributes for a time.'),
      ruling(meaningOf(RULINGS.attributeLoss, event.ruling)),
    ],
    tone: 'bad',
    visibility: 'inward',
  },
  regain: {
    sentence: ({ attributes }, name) => `${name} regains ${points(1, attributes)}.`,
    basis: [
      rule('Lost attribute points come back by the hour.'),
      ruling('They return one at a time, anywhere, counted from when each attribute first fell.'),
    ],
    tone: 'quiet',
  },
  collapse: { basis: [rule('Physique or Dexterity at 0 or less knocks a creature out.')] },
  wake: {
    basis: [
      rule('The fallen wake once their attributes are above 0.'),
      ruling('Only Physique and Dexterity count for this.'),
    ],
  },
  'drain-starts': {
    sentence: ({ amount }, name) =>
      `${name} will lose ${amount} HP whenever radiation acts, until carried out or magically healed.`,
    basis: DRAIN,
    tone: 'bad',
    visibility: 'inward',
  },
  'drain-stops': {
    sentence: ({ cause }, name) =>
      `${name} stops losing HP, ${cause === 'clear' ? 'now out of the radiation' : 'thanks to the magic'}.`,
    basis: DRAIN,
    visibility: 'inward',
  },
  blast: {
    sentence: ({ radius, band, scale }, _, { levels }) =>
      `A nuclear blast reaches ${reachText(radius, levels.length * band, scale)}.`,
    outwardSentence: () => 'A nuclear blast goes off.',
    basis: [
      ...BLAST,
      rule('A blast leaves a wide field of Severe radiation.'),
      ruling('Walls do stop the fallout, which stays until removed.'),
    ],
  },
  caught: { basis: BLAST },
};

export function totals(told: readonly Told<UnderHappening | CommonHappening>[], hp: string[]): string[] {
  const attacks = eventsOf(told, 'attack');
  const hits = attacks.filter(({ hit }) => hit).length;
  const regained = sum(eventsOf(told, 'regain').map(({ attributes }) => attributes.length));
  return [
    ...ifAny(
      attacks.length,
      hits > 0 ? `was hit ${timesText(hits)} by radiation` : 'was never hit by radiation',
    ),
    ...hp,
    ...ifAny(regained, `regained ${plural(regained, 'attribute point')}`),
  ];
}
