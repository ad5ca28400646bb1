import { signed } from '../../base/words.ts';
import {
  AT_DAWN,
  commonEvents,
  dailySaveWording,
  saveTotals,
  saveWording,
  spellWording,
} from '../d20/wording.ts';
import type { Basis, EventWordings, Told } from '../rule-set.ts';
import { eventsOf, ifAny, rule, ruling, sum } from '../toolkit.ts';
import type { CommonHappening } from '../types.ts';
import { LOSSES, type Loss, type PathfinderHappening } from './body.ts';
import type { Spell } from './spells.ts';

export const LOSS_LABELS: Record<Loss, string> = {
  drain: 'Constitution drain',
  constitutionDamage: 'Constitution damage',
  strengthDamage: 'Strength damage',
};

const PENALTY = 'lost Constitution';
const DAILY = rule(
  'The sick save each day. A failure damages Strength, and enough successes in a row end the sickness.',
);

const LOSS_BASES: Record<Loss, Basis[]> = {
  drain: [
    rule('A failed save drains Constitution by the level of radiation. Drain does not heal by itself.'),
  ],
  strengthDamage: [DAILY, rule('Strength damage goes no higher than the Strength score.')],
  constitutionDamage: [ruling('Strength damage past the Strength score becomes Constitution damage.')],
};

const SPELL_BASES: Record<Spell, Basis[]> = {
  'neutralize-poison': [rule('Neutralize Poison ends the sickness, and gives nothing back.')],
  'lesser-restoration': [
    rule('Lesser Restoration heals some damage to one ability, and no drain.'),
    ruling('That is Strength if it is damaged, or else Constitution.'),
  ],
  restoration: [rule('Restoration heals all ability damage and drain.')],
  'remove-radioactivity': [
    rule('Remove Radioactivity ends the sickness, and gives back some Constitution drain and some Strength.'),
    ruling('It heals Strength damage. The text has Strength drain, which radiation never causes.'),
  ],
};

const NATURAL_HEALING = [
  rule('Ability damage heals a little each night, and faster in bed.'),
  ruling('Whether it heals during the sickness is a setting, and it does not unless that is changed.'),
  AT_DAWN,
];

const DEATHS: Record<string, { of: string; basis: Basis[] }> = {
  constitution: {
    of: 'radiation, with no Constitution left',
    basis: [rule('A creature dies when its Constitution damage reaches what drain has left of the score.')],
  },
  wounds: {
    of: 'their wounds',
    basis: [rule('A creature dies when its HP is as far below 0 as its Constitution score, after drain.')],
  },
};

function hpChange({ from, to, hitDice }: { from: number; to: number; hitDice: number }): number {
  return hitDice * (to - from);
}

export const events: EventWordings<PathfinderHappening> = {
  ...commonEvents('bleeding out', [
    rule('A creature is unconscious below 0 HP, and while its Strength damage equals its Strength.'),
  ]),
  death: {
    sentence: ({ cause }, name) => DEATHS[cause] && `${name} dies of ${DEATHS[cause].of}.`,
    basis: ({ cause }) => DEATHS[cause]?.basis,
  },
  save: saveWording(PENALTY, [rule('Each level of radiation has its own Fortitude DC.')]),
  'daily-save': dailySaveWording(PENALTY, [DAILY]),
  'ability-loss': {
    sentence: ({ loss, points, total }, name) =>
      `${name} takes ${points || 'no'} ${LOSS_LABELS[loss]}${total > points && points > 0 ? `, ${total} in all` : ''}.`,
    basis: ({ loss }) => LOSS_BASES[loss],
    tone: ({ points }) => (points > 0 ? 'bad' : 'plain'),
    visibility: 'inward',
  },
  'ability-gain': {
    sentence: ({ loss, points, total }, name) =>
      total === 0
        ? `${name} is rid of the last of their ${LOSS_LABELS[loss]}.`
        : `${name} recovers from ${points} ${LOSS_LABELS[loss]}, and has ${total} left.`,
    working: ({ points, total }) => [`${total + points} - ${points} = ${total}`],
    basis: ({ by }) => SPELL_BASES[by as Spell] ?? NATURAL_HEALING,
    tone: 'good',
    visibility: 'inward',
    notable: ({ total }) => total === 0,
  },
  'modifier-shift': {
    sentence: (event, name) =>
      `${name} ${event.to < event.from ? 'loses' : 'regains'} ${Math.abs(hpChange(event))} HP and maximum HP, and is at ${event.hp}${event.maxHp > 0 ? ` of ${event.maxHp}` : ''}.`,
    working: (event) => [
      `The change to the Constitution modifier goes from ${signed(event.from)} to ${signed(event.to)}`,
      `${signed(event.to - event.from)} x level ${event.hitDice} = ${signed(hpChange(event))} HP`,
    ],
    basis: [
      rule('Drain lowers the Constitution score, and damage gives -1 for each full 2 points.'),
      rule('Fortitude follows the modifier, and so do HP and maximum HP, once for each level.'),
    ],
    tone: ({ from, to }) => (to < from ? 'bad' : 'good'),
    visibility: 'outward',
  },
  sickness: {
    sentence: ({ level }, name, { levels }) => `${name} now has ${levels[level - 1]} radiation sickness.`,
    basis: [
      ruling(
        'A failed save brings the sickness of that level, or keeps a worse one, and ends any run of daily saves.',
      ),
    ],
    tone: 'bad',
    visibility: 'inward',
    notable: true,
  },
  'sickness-ends': {
    sentence: (_, name) => `${name} is free of radiation sickness.`,
    basis: ({ by }) => SPELL_BASES[by as Spell]?.slice(0, 1) ?? [DAILY],
    tone: 'good',
    visibility: 'inward',
    notable: true,
  },
  spell: spellWording(SPELL_BASES),
};

export function totals(told: readonly Told<PathfinderHappening | CommonHappening>[], hp: string[]): string[] {
  const amounts = (type: 'ability-loss' | 'ability-gain', verb: string): string[] =>
    LOSSES.flatMap((kind) => {
      const points = sum(eventsOf(told, type).map((event) => (event.loss === kind ? event.points : 0)));
      return ifAny(points, `${verb} ${points} ${LOSS_LABELS[kind]}`);
    });
  const maxHp = sum(eventsOf(told, 'modifier-shift').map(hpChange));
  return [
    ...saveTotals(eventsOf(told, 'save'), 'radiation save'),
    ...saveTotals(eventsOf(told, 'daily-save'), 'daily save'),
    ...amounts('ability-loss', 'took'),
    ...amounts('ability-gain', 'healed'),
    ...ifAny(Math.abs(maxHp), `${maxHp < 0 ? 'lost' : 'regained'} ${Math.abs(maxHp)} maximum HP`),
    ...hp,
  ];
}
