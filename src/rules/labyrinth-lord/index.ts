import { InvalidValue } from '../../base/validate.ts';
import { capitalised, plural } from '../../base/words.ts';
import type { RuleSet } from '../rule-set.ts';
import { actions } from './actions.ts';
import { type LabyrinthLordBody, type LabyrinthLordHappening, saveTarget, symptomsOf } from './body.ts';
import { afflictions, report, rulesCard, scores, threat } from './card.ts';
import { example } from './example.ts';
import type { LabyrinthLordRules } from './numbers.ts';
import { NUMBERS, RULINGS } from './numbers.ts';
import { labyrinthLordForecasts, labyrinthLordOdds } from './odds.ts';
import { readOseActor } from './ose-actor.ts';
import { overrides } from './overrides.ts';
import { labyrinthLordDue, labyrinthLordRound } from './round.ts';
import { followNewRules, refuseLostSymptom } from './rule-change.ts';
import { feetInRound, SHEET, TRACKED } from './sheet.ts';
import { keepSlotsLost, stopBleeding } from './symptoms.ts';
import { events, totals } from './wording.ts';

const MEND_AFTER = [0, 1, 2, 3, 4, 5, 6, 8, 10];

export const labyrinthLord: RuleSet<LabyrinthLordRules, LabyrinthLordBody, LabyrinthLordHappening> = {
  id: 'labyrinth-lord',
  label: 'Labyrinth Lord',
  description:
    'A house rule for radiation sickness: a save for every die, ten symptoms, and weeks to recover.',
  credit: 'The numbers for Labyrinth Lord come from a house rule posted on 20 April 2016.',
  defaults: { roundSeconds: 10 },
  numbers: NUMBERS,
  rulings: RULINGS,
  checkRuleChange: refuseLostSymptom,
  afterRuleChange: followNewRules,

  sheet: SHEET,
  body: TRACKED,
  immunities: ['bludgeoning', 'fire', 'radiation'],
  create(body, rules) {
    body.teeth = rules.numbers.teeth.start;
    if (body.save !== undefined) return;
    if (!body.class || body.level === undefined)
      throw new InvalidValue(['save'], 'this is missing. Give the save vs poison, or a class and a level');
    body.save = saveTarget(body.class, body.level, rules);
  },
  beforeUpdate: keepSlotsLost,
  ordinarySheet: { save: 12 },
  overrides,

  rolls: {
    damage: { label: 'Damage', outward: true },
    save: { label: 'Save vs poison', isCheck: true, tapFailures: true },
    symptomChance: { label: 'Symptom chance', isCheck: true },
    symptom: { label: 'Symptom' },
    spellSlot: { label: 'Spell slot lost' },
    deathSave: { label: 'Death save', isCheck: true },
    rest: { label: 'Rest', outward: true },
    fatigue: { label: 'Fatigue check', isCheck: true },
    bleedChance: { label: 'Bleeding chance', isCheck: true },
    bleed: { label: 'Bleeding damage' },
    teeth: { label: 'Teeth lost' },
  },
  realDiceHabits: { 'Death saves': ['deathSave'], 'All saves': ['save', 'deathSave'] },
  round: labyrinthLordRound,
  nextDue: labyrinthLordDue,
  forecasts: labyrinthLordForecasts,
  odds: labyrinthLordOdds,
  orders: {
    /** Mend each bleeding once it has bled this many rounds. */
    mendAfter: {
      type: 'number',
      min: 0,
      optional: true,
      example: 1,
      label: 'When someone starts to bleed',
      hint: 'Stop the wait',
      suggestions: MEND_AFTER,
      options: Object.fromEntries(
        MEND_AFTER.map((rounds) => [
          rounds,
          [rounds === 0 ? 'Mend at once' : `Mend after ${plural(rounds, 'round')}`],
        ]),
      ),
    },
    rest: { type: 'boolean', optional: true, example: true, label: 'Resting, and healing each dawn' },
    stopIfBedridden: { type: 'boolean', optional: true, label: 'Stop when someone is bedridden' },
  },
  howSick: ({ sickness }) => sickness,
  initiative: {
    dice: '1d6',
    whyLast: (body, rules) => symptomsOf(body, rules).find(({ id }) => id === 'sluggish')?.name,
  },
  afterHealing: (body, _, turn) => stopBleeding(body, 'healing', turn),
  revive(body) {
    body.bledRounds = null;
  },
  actions,
  gear: {
    bonus: 'saves against radiation',
    resist: 'radiation damage',
    items: [
      { name: 'lead-lined-cloak', label: 'Lead-lined cloak', ours: true, resist: 2 },
      { name: 'sealed-suit', ours: true, counts: { low: 'none', moderate: 'low' }, lasts: '4 hours' },
      { name: 'purging-tonic', ours: true, bonus: 2, lasts: '1 hour' },
      { name: 'warding-charm', ours: true, bonus: 4, lasts: '10 rounds' },
    ],
  },

  ...{ events, totals, scores, afflictions, threat, report, rulesCard, example },
  sheetSummary: (sheet) => [
    capitalised([sheet.class, sheet.level].filter((part) => part !== undefined).join(' level ')),
    sheet.save === undefined ? '' : `Save ${sheet.save}`,
    String(sheet.spellSlots ?? '') && `Spell slots ${sheet.spellSlots}`,
  ],
  feetInRound,
  partyExample: 'Name, HP, Class, Level, CON\nMara, 12/20, Fighter, 3, 13',
  actors: { label: 'Old-School Essentials actors from Foundry', read: readOseActor },
  walker: {
    flags: { save: { path: ['save'], label: 'save vs poison', min: 1 } },
    describe: ({ save }) => `save ${save}`,
  },
};
