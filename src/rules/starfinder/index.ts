import { Refusal } from '../../base/refusal.ts';
import { signed } from '../../base/words.ts';
import { COMMON, SAVE_ROLLS, WALKER_FLAGS } from '../d20/common.ts';
import { rowAt, SHARED_SHEET } from '../d20/values.ts';
import { CREDIT, castingOf } from '../d20/wording.ts';
import type { GearSpec } from '../gear.ts';
import type { OverrideSpec, RuleSet } from '../rule-set.ts';
import {
  DEAD_AT,
  DOWN_AT,
  type StarfinderBody,
  type StarfinderHappening,
  TRACK_NAMES,
  TRACKED,
} from './body.ts';
import { afflictions, rulesCard, threat } from './card.ts';
import { example } from './example.ts';
import { NUMBERS, RULINGS, type StarfinderRules } from './numbers.ts';
import { starfinderForecasts, starfinderOdds } from './odds.ts';
import { removeRadioactivity, starfinderDue, starfinderRound } from './round.ts';
import { events, totals } from './wording.ts';

const ARMOR = { slot: 'armor', note: 'With its protections on. Their days are for the table to count.' };

const gear: GearSpec = {
  bonus: 'saves against radiation',
  resist: 'HP lost',
  items: [
    { ...ARMOR, name: 'armor', label: 'Armor, level 1 to 6', counts: { low: 'none' }, bonus: 4 },
    {
      ...ARMOR,
      name: 'armor-7',
      label: 'Armor, level 7 or more',
      counts: { low: 'none', medium: 'none' },
      bonus: 6,
    },
    { name: 'radiation-clothing', bonus: 1 },
    {
      ...{ name: 'anti-radiation-serum', label: 'Anti-radiation serum', bonus: 4, lasts: '1 hour' },
      note: 'Its fresh save is for the table to roll.',
    },
  ],
};

const { lastLevel: _, ...SETTABLE } = TRACKED;

const overrides: OverrideSpec<StarfinderRules, StarfinderBody, StarfinderHappening> = {
  fields: SETTABLE,
  read: () => ({}),
  write(body, to: Partial<StarfinderBody>, { rules }, { level }) {
    const { poison = body.poison, sickness = body.sickness } = to;
    if (poison === 0 && to.nights) throw new Refusal('bad-input', 'only the poisoned count nights of rest');
    if (sickness === 0 && (to.successes || to.sicknessDc))
      throw new Refusal('bad-input', 'only the sick have a sickness DC and daily saves');
    body.nights = to.nights ?? (poison === body.poison ? body.nights : 0);
    body.successes = to.successes ?? (sickness === body.sickness ? body.successes : 0);
    // A new sickness has the DC of the level that they stand in, or else of the mildest.
    const dc = (to.sicknessDc ?? body.sicknessDc) || rowAt(rules.numbers.dc, level || 1);
    Object.assign(body, { poison, sickness, sicknessDc: sickness > 0 ? dc : 0 });
  },
};

function isDown({ hp, poison, sickness }: StarfinderBody): boolean {
  return hp <= 0 || poison >= DOWN_AT.poison || sickness >= DOWN_AT.sickness;
}

export const starfinder: RuleSet<StarfinderRules, StarfinderBody, StarfinderHappening> = {
  ...COMMON,
  id: 'starfinder',
  label: 'Starfinder',
  description: 'First edition: a poison track and a sickness track.',
  credit: CREDIT,
  numbers: NUMBERS,
  rulings: RULINGS,
  orders: {
    ...COMMON.orders,
    stopIfBedridden: { type: 'boolean', optional: true, label: 'Stop when someone is bedridden' },
  },
  howSick: ({ poison, sickness }) => poison + sickness,

  sheet: SHARED_SHEET,
  body: TRACKED,
  exampleHp: 35,
  leastHp: 0,
  overrides,

  rolls: { ...SAVE_ROLLS, sicknessSave: { label: 'Save against sickness', isCheck: true } },
  realDiceHabits: { 'Saves in radiation': ['save', 'sicknessSave'] },
  round: starfinderRound,
  nextDue: starfinderDue,
  isDown,
  isDead: ({ poison, sickness }) => poison >= DEAD_AT.poison || sickness >= DEAD_AT.sickness,
  revive(body) {
    for (const track of TRACK_NAMES) if (body[track] >= DEAD_AT[track]) body[track] = DOWN_AT[track] - 1;
  },
  actions: {
    cast: {
      ...castingOf(['remove-radioactivity']),
      apply: (body, { spell }: { spell: string }, turn) => removeRadioactivity(body, spell, turn),
    },
  },
  gear,
  forecasts: starfinderForecasts,
  odds: starfinderOdds,

  ...{ events, totals, afflictions, threat, rulesCard, example },
  report: (body) => ({ unconscious: isDown(body), poison: body.poison, sickness: body.sickness }),
  tellingHeadings: ['stamina', 'stamina points', 'resolve', 'resolve points', 'rp', 'eac', 'kac', 'theme'],
  partyExample: 'Name, HP, Fortitude, Level\nVesna, 38/46, +7, 6',
  walker: { flags: WALKER_FLAGS, describe: ({ fortitude }) => `Fortitude ${signed(fortitude)}` },
};
