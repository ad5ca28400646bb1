import { Refusal } from '../../base/refusal.ts';
import { signed } from '../../base/words.ts';
import { COMMON, SAVE_ROLLS, WALKER_FLAGS } from '../d20/common.ts';
import { CREDIT, castingOf } from '../d20/wording.ts';
import type { GearSpec } from '../gear.ts';
import type { OverrideSpec, RuleSet } from '../rule-set.ts';
import { checkDeath, revive, settle } from './abilities.ts';
import {
  applyShift,
  causeOfDeath,
  isDown,
  LOSSES,
  type PathfinderBody,
  type PathfinderHappening,
  SHEET,
  TRACKED,
} from './body.ts';
import { afflictions, rulesCard, scores, threat } from './card.ts';
import { example } from './example.ts';
import { NUMBERS, type PathfinderRules, RULINGS } from './numbers.ts';
import { pathfinderForecasts, pathfinderOdds } from './odds.ts';
import { pathfinderDue, pathfinderRound } from './round.ts';
import { CURES, receiveSpell, type Spell } from './spells.ts';
import { events, totals } from './wording.ts';

const CHARGES = 'Its charges are for the table to count.';

const gear: GearSpec = {
  bonus: 'saves against radiation and its sickness',
  resist: 'Constitution drain',
  items: [
    { name: 'panic-suit', counts: { low: 'none' }, lasts: '10 hours' },
    { name: 'hazard-suit', counts: { low: 'none', medium: 'low' }, note: CHARGES },
    {
      name: 'spacesuit',
      counts: { low: 'none', medium: 'none', high: 'none', severe: 'none' },
      note: CHARGES,
    },
    { name: 'antitoxin', bonus: 5, lasts: '1 hour' },
    { name: 'radiation-ward', bonus: 4, note: 'Set its time: an hour for each caster level.' },
  ],
};

const { modifierShift: _, ...SETTABLE } = TRACKED;

const overrides: OverrideSpec<PathfinderRules, PathfinderBody, PathfinderHappening> = {
  fields: SETTABLE,
  read: () => ({}),
  write(body, to: Partial<PathfinderBody>, turn) {
    const { hp, maxHp } = body;
    const { strength } = body.attributes;
    if ((to.strengthDamage ?? 0) > strength)
      throw new Refusal(
        'bad-input',
        `Strength damage goes no higher than ${body.name}'s Strength of ${strength}`,
      );
    for (const loss of LOSSES) body[loss] = to[loss] ?? body[loss];
    body.strengthDamage = Math.min(body.strengthDamage, strength);
    body.sickness = to.sickness ?? body.sickness;
    if (body.sickness === 0 && to.successes) throw new Refusal('bad-input', 'only the sick make daily saves');
    body.successes = body.sickness === 0 ? 0 : (to.successes ?? body.successes);
    if (to.hp === undefined && to.maxHp === undefined) {
      settle(body, turn);
      return;
    }
    // HP that the GM gives along with a change to Constitution is meant as the result.
    applyShift(body);
    if (to.maxHp !== undefined) body.maxHp = maxHp;
    body.hp = Math.min(to.hp === undefined ? body.hp : hp, body.maxHp);
  },
};

export const pathfinder: RuleSet<PathfinderRules, PathfinderBody, PathfinderHappening> = {
  ...COMMON,
  // The sickness goes on doing harm, so it comes before any harm that is done.
  howSick: (body) => body.sickness * 1000 + body.drain + body.constitutionDamage + body.strengthDamage,
  id: 'pathfinder',
  label: 'Pathfinder',
  description: 'First edition: Constitution drain, then failing Strength.',
  credit: CREDIT,
  numbers: NUMBERS,
  rulings: RULINGS,

  sheet: SHEET,
  body: TRACKED,
  exampleHp: 40,
  fullHp: ({ maxHp, level, modifierShift }) => maxHp - level * modifierShift,
  overrides,

  rolls: {
    ...SAVE_ROLLS,
    drain: { label: 'Constitution drain' },
    damage: { label: 'Strength damage' },
    restore: { label: 'Points restored' },
  },
  realDiceHabits: { 'Saves in radiation': ['save'], 'All saves': ['save', 'dailySave'] },
  round: pathfinderRound,
  nextDue: pathfinderDue,
  isDown,
  isDead: (body) => causeOfDeath(body) !== undefined,
  afterDamage: checkDeath,
  revive,
  actions: {
    cast: {
      ...castingOf(Object.keys(CURES)),
      apply: (body, { spell }: { spell: Spell }, turn) => receiveSpell(body, spell, turn),
    },
  },
  gear,
  forecasts: pathfinderForecasts,
  odds: pathfinderOdds,

  ...{ events, totals, scores, afflictions, threat, rulesCard, example },
  report: (body) => ({ unconscious: isDown(body), sickness: body.sickness }),
  partyExample: 'Name, HP, Fortitude, Level, STR, CON\nAldric, 58/67, +9, 7, 18, 16',
  walker: {
    flags: {
      ...WALKER_FLAGS,
      constitution: { path: ['attributes', 'constitution'], label: 'Constitution', min: 1 },
    },
    describe: ({ fortitude, attributes }) =>
      `Fortitude ${signed(fortitude)}, Constitution ${attributes.constitution}`,
  },
};
