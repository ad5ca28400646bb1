import { LIMITS } from '../../base/limits.ts';
import { plural } from '../../base/words.ts';
import type { CreatureAction, RuleSet } from '../rule-set.ts';
import {
  fullHp,
  type HazardBody,
  type HazardHappening,
  isDeadByTrack,
  isDownByTrack,
  SHEET,
  TRACKED,
} from './body.ts';
import { afflictions, threat } from './card.ts';
import { aftermathSentences, levelSentence, rulesCard } from './description.ts';
import { example } from './example.ts';
import { checkTrack, type HazardRules, levelRow, NUMBERS } from './numbers.ts';
import { hazardForecasts, hazardOdds } from './odds.ts';
import { overrides } from './overrides.ts';
import { hazardDue, hazardRound } from './round.ts';
import { STARTING_POINTS } from './starting-points.ts';
import { easeForRevival, followNewTrack, losePoints } from './track.ts';
import { events, totals } from './wording.ts';

const CURES = [1, 2, 5, 10];

const cure: CreatureAction<HazardRules, HazardBody, HazardHappening> = {
  label: 'Cure',
  title: ({ points }: { points: number }) => `Cure ${plural(points, 'point')}`,
  fields: { points: { type: 'number', min: 0, example: 1 } },
  apply: (body, { points }: { points: number }, turn) => losePoints(body, points, 'cure', turn),
  offers({ points: held }) {
    const amounts = held === 0 ? [] : [...CURES.filter((points) => points < held), held];
    return amounts.map((points) => ({
      label: `${points === held && held > 1 ? 'All ' : ''}${plural(points, 'point')}`,
      args: { points },
    }));
  },
};

export const custom: RuleSet<HazardRules, HazardBody, HazardHappening> = {
  id: 'custom',
  label: 'Your own hazard',
  description:
    'Gas, spores, heat or another game’s radiation. Build it in a form, and see the odds as you go.',
  hazard: ({ numbers }) => numbers.hazard,
  levels: ({ numbers }) => numbers.levels.map(({ name }) => name),
  levelPace: (level, rules) => levelRow(rules, level).every,
  numbers: NUMBERS,
  checkRules: checkTrack,
  afterRuleChange: followNewTrack,
  builder: {
    levelList: 'levels',
    startingPoints: STARTING_POINTS,
    sections: [
      { title: 'Name', note: 'As it reads in “Mara takes 4 damage from the …”', keys: ['hazard'] },
      { title: 'Save', note: 'Each character has one number for it.', keys: ['save'] },
      {
        title: 'Levels',
        note: 'Mildest first. A failure costs the damage and the points, each a number or dice such as 2d6.',
        keys: ['levels'],
      },
      { title: 'Track', note: 'Points build up on a character’s card, and bring steps.', keys: ['track'] },
      { title: 'HP and time', keys: ['restHeals', 'downAt', 'deathAt', 'roundSeconds', 'band'] },
    ],
    describe: (rules, level) => [levelSentence(rules, level), ...aftermathSentences(rules)],
  },

  sheet: SHEET,
  body: TRACKED,
  fullHp,
  overrides,

  rolls: {
    save: { label: 'Save', isCheck: true, outward: true, secretTarget: true },
    damage: { label: 'Damage', outward: true },
    points: { label: 'Points' },
    rest: { label: 'Rest', outward: true },
  },
  realDiceHabits: { Saves: ['save'] },
  round: hazardRound,
  nextDue: hazardDue,
  orders: {
    rest: { type: 'boolean', optional: true, example: true, label: 'Resting, and healing each dawn' },
  },
  howSick: ({ points }) => points,
  isDown: isDownByTrack,
  isDead: isDeadByTrack,
  revive: easeForRevival,
  actions: { cure },
  gear: { bonus: 'saves', resist: 'damage and points' },
  odds: hazardOdds,
  forecasts: hazardForecasts,

  ...{ events, totals, afflictions, threat, rulesCard, example },
  report: (body, rules) => ({ unconscious: isDownByTrack(body, rules), points: body.points }),
  partyExample: 'Name, HP, Save\nMara, 12/20, 3',
  walker: {
    flags: { save: { path: ['save'], label: 'save', min: -LIMITS.number } },
    describe: ({ save }) => `save ${save}`,
  },
};
