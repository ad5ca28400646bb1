import { parseDice } from '../../dice/notation.ts';
import type { BlastAction, RuleSet } from '../rule-set.ts';
import type { Turn } from '../turn.ts';
import { isUnconscious, type UnderBody, type UnderHappening } from './body.ts';
import { afflictions, report, rulesCard, scores, threat } from './card.ts';
import { example } from './example.ts';
import type { UnderRules } from './numbers.ts';
import { BLAST_FIELDS, NUMBERS, RULINGS } from './numbers.ts';
import { underForecasts, underOdds } from './odds.ts';
import { overrides } from './overrides.ts';
import { stopDrain, underDue, underRound } from './round.ts';
import { SHEET, TRACKED } from './sheet.ts';
import { events, totals } from './wording.ts';

type Blast = UnderRules['numbers']['blast'];

/** The campaign's blast, with whatever this one sets for itself. */
function blastWith(own: { [Key in keyof Blast]?: Blast[Key] | undefined }, rules: UnderRules): Blast {
  const usual = rules.numbers.blast;
  return {
    radius: own.radius ?? usual.radius,
    band: own.band ?? usual.band,
    bludgeoning: own.bludgeoning ?? usual.bludgeoning,
    fire: own.fire ?? usual.fire,
  };
}

/** What an explosion does at once. Its fallout is the field's business. */
function sufferBlast(body: UnderBody, blast: Blast, turn: Turn<UnderRules>): void {
  for (const type of ['bludgeoning', 'fire'] as const) {
    turn.harm(type, parseDice(blast[type]), { purpose: type, halved: body.immune.includes(type) });
  }
  turn.survives();
}

const blast: BlastAction<UnderRules, UnderBody, UnderHappening> = {
  kind: 'blast',
  label: 'Nuke',
  title: 'Nuclear blast',
  icon: 'bomb',
  fields: BLAST_FIELDS,
  settings: blastWith,
  apply: sufferBlast,
};

export const under: RuleSet<UnderRules, UnderBody, UnderHappening> = {
  id: 'under',
  label: 'Under',
  description:
    'Four levels of radiation that spread round walls and hit harder each round, and nuclear blasts.',
  credit: 'The numbers for Under come from its pages in the Fourth Crusade SRD.',
  numbers: NUMBERS,
  rulings: RULINGS,

  sheet: SHEET,
  exampleHp: 60,
  body: TRACKED,
  immunities: ['bludgeoning', 'fire', 'radiation'],
  overrides,

  rolls: {
    attack: { label: 'Attack', isCheck: true, outward: true, secretTarget: true },
    damage: { label: 'Damage', outward: true },
    penalty: { label: 'Penalty duration' },
    conditions: { label: 'Illness duration' },
    bludgeoning: { label: 'Bludgeoning', outward: true },
    fire: { label: 'Fire', outward: true },
  },
  realDiceHabits: { 'Attack and damage': ['attack', 'damage'] },
  round: underRound,
  nextDue: (body, now, _rules, _orders, isClear) => underDue(body, now, isClear),
  odds: underOdds,
  forecasts: underForecasts,
  isDown: isUnconscious,
  feels({ immune }, { rulings }) {
    if (!immune.includes('radiation')) return 'all';
    return rulings.falloutImmunity === 'half' ? 'fallout' : 'none';
  },
  gear: {
    bonus: 'Bodily Defense against radiation',
    resist: 'radiation damage and the drain',
    items: [
      { name: 'lead-apron', ours: true, resist: 2 },
      { name: 'sealed-suit', ours: true, counts: { low: 'none', moderate: 'low' }, lasts: '4 hours' },
      { name: 'iodine-draught', ours: true, bonus: 2, lasts: '1 hour' },
      { name: 'warding-charm', ours: true, bonus: 4, lasts: '10 rounds' },
    ],
  },
  hasMagicalHealing: true,
  afterHealing(body, magical, turn) {
    if (magical) stopDrain(body, 'magic', turn);
  },
  revive(body) {
    body.streak = null;
    body.draining = false;
  },
  actions: { blast, flee: { kind: 'flee', label: 'Flee', title: 'Flight', icon: 'footprints', key: 'f' } },

  ...{ events, totals, scores, afflictions, threat, report, rulesCard, example },
  partyExample: 'Name, HP, Bodily Defense, Physique, Dexterity\nMara, 30, 14, 6, 5',
  walker: {
    flags: {
      defense: { path: ['bodilyDefense'], label: 'Bodily Defense', min: 0 },
      physique: { path: ['attributes', 'physique'], label: 'Physique', min: 1 },
      dexterity: { path: ['attributes', 'dexterity'], label: 'Dexterity', min: 1 },
    },
    describe: ({ bodilyDefense, attributes }) =>
      `Bodily Defense ${bodilyDefense}, Physique ${attributes.physique}, Dexterity ${attributes.dexterity}`,
  },
};
