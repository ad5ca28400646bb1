import type { Level } from '../../base/level.ts';
import { DAY, nextDawn } from '../../base/time.ts';
import { plural, signed } from '../../base/words.ts';
import { saveThreat } from '../d20/saves.ts';
import { LEVEL_LABELS, rowAt } from '../d20/values.ts';
import { nextDailySave, SPREAD } from '../d20/wording.ts';
import { gearBonus, gearResist } from '../gear.ts';
import type { Affliction, CardBlock } from '../rule-set.ts';
import { ourRulings, timed } from '../toolkit.ts';
import {
  DOWN_AT,
  hpLossAt,
  hpLossCause,
  poisonPenalty,
  STEPS,
  type StarfinderBody,
  saveAgainst,
  type TrackName,
} from './body.ts';
import type { StarfinderRules } from './numbers.ts';

/** What a character's card and the printed rules card show. */

const ACTIONS_HURT = 'a standard action costs 1 HP';

/** What a step adds to those before it. */
function effectOf(track: TrackName, step: number, rules: StarfinderRules): string {
  const { sickened } = rules.numbers.savePenalties;
  const fortitude = `${signed(poisonPenalty(step, rules))} to Fortitude and to Constitution checks and DCs`;
  const effects = {
    poison: [fortitude, `${fortitude}; -2 to their own DCs`, ACTIONS_HURT, 'down'],
    sickness: [
      'no effect yet',
      `sickened (${signed(sickened)} to saves, attacks, weapon damage and checks) and fatigued`,
      'exhausted; a standard or full action needs a Fortitude save, or is lost to a minute of nausea',
      ACTIONS_HURT,
      'cannot leave bed',
      'down',
    ],
  };
  return effects[track][step - 1] ?? '';
}

/** All that a step means at the table. On both tracks, the second step takes in the first. The fallen do nothing. */
function meaningAt(track: TrackName, step: number, rules: StarfinderRules): string {
  const first = step >= DOWN_AT[track] ? step : Math.min(step, 2);
  return Array.from({ length: step - first + 1 }, (_, at) => effectOf(track, first + at, rules)).join('; ');
}

function stepOn(
  track: TrackName,
  body: StarfinderBody,
  rules: StarfinderRules,
  progress: string,
): Affliction {
  const step = body[track];
  const name = track === 'poison' ? 'Poison' : 'Sickness';
  return {
    kind: track,
    label: `${name} ${step}: ${STEPS[track][step]}`,
    note: `${meaningAt(track, step, rules)}. ${progress}.`,
    isNoteOnCard: true,
    counter: { name, value: step },
    severity: Math.min(1, step / DOWN_AT[track]),
    urgent: step >= DOWN_AT[track],
  };
}

export function afflictions(body: StarfinderBody, rules: StarfinderRules, now: number): Affliction[] {
  const { nightsToMend, successesToMend } = rules.numbers;
  const found: Affliction[] = [];
  if (body.hp <= 0) {
    const note = 'dying and Resolve are for the table to run';
    found.push({ kind: 'unconscious', label: 'Down at 0 HP', note, urgent: true, outward: true });
  }
  if (body.poison > 0) {
    const easesAt = nextDawn(now) + Math.max(0, nightsToMend - body.nights - 1) * DAY;
    found.push({
      ...stepOn('poison', body, rules, `${body.nights} of ${plural(nightsToMend, 'night')} rested`),
      recovery: { label: 'poison eases', overIn: easesAt - now + (body.poison - 1) * nightsToMend * DAY },
      ...timed('eases', easesAt, now),
    });
  }
  if (body.sickness > 0) {
    const progress = `${body.successes} of ${plural(successesToMend, 'save')} in a row`;
    found.push({ ...stepOn('sickness', body, rules, progress), ...nextDailySave(now) });
  }
  return found;
}

export function threat(body: StarfinderBody, level: Level, rules: StarfinderRules): string {
  const dc = level > 0 ? rowAt(rules.numbers.dc, level) : 0;
  const save = saveThreat(saveAgainst(dc, body, rules, gearBonus(body)), level > 0);
  if (level === 0) return body.sickness > 0 ? `${save}; sickness DC ${body.sicknessDc}` : save;
  const loss = hpLossCause(body, level, rules)
    ? Math.min(body.hp, hpLossAt(level, rules) - gearResist(body))
    : 0;
  return loss > 0 ? `Loses ${loss} HP. ${save}` : save;
}

export function rulesCard(rules: StarfinderRules): CardBlock[] {
  const { dc, sicknessSaveDc, successesToMend, nightsToMend, nightsForBed, sleepHeals, bedHeals } =
    rules.numbers;
  const cell = (track: TrackName, step: number): string =>
    [STEPS[track][step], effectOf(track, step, rules)].filter(Boolean).join(': ');
  return [
    { text: SPREAD },
    {
      head: ['Level', 'Fortitude DC', 'HP lost'],
      rows: LEVEL_LABELS.map((label, at) => [label, rowAt(dc, at + 1), hpLossAt(at + 1, rules)]),
    },
    {
      list: [
        {
          lead: 'Each round.',
          text: 'Lose the HP on a first exposure, or if poisoned. Then save: a failure is a step of poison.',
        },
        {
          lead: 'Falling sick.',
          text: `On reaching poison step 2, 3 or 4, save against DC ${sicknessSaveDc} without armor. A failure is sickness at the level’s DC.`,
        },
        {
          lead: 'Each day.',
          text: `The sick save: a failure is a step down, and ${successesToMend} successes in a row a step up. ${plural(nightsToMend, 'night')} of rest mend a step of poison, and a day in bed counts as ${nightsForBed}. Sleep heals ${sleepHeals} HP per level, and a day in bed ${bedHeals}.`,
        },
        ourRulings(
          `Days turn at dawn. A first exposure is any level stronger than the last. Poison mends only in the clear. The tracks’ penalties add up, no gear helps against the sickness, and HP loss skips Stamina and stops at 0.`,
        ),
      ],
    },
    {
      head: ['Step', 'Poison', 'Sickness'],
      rows: STEPS.sickness
        .slice(1)
        .map((_, at) => [at + 1, cell('poison', at + 1), cell('sickness', at + 1)]),
    },
  ];
}
