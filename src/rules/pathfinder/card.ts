import type { Level } from '../../base/level.ts';
import { DAY, nextDawn } from '../../base/time.ts';
import { plural, signed } from '../../base/words.ts';
import { saveThreat } from '../d20/saves.ts';
import { LEVEL_LABELS, rowAt } from '../d20/values.ts';
import { nextDailySave, SPREAD } from '../d20/wording.ts';
import { gearBonus } from '../gear.ts';
import type { Affliction, CardBlock, Score } from '../rule-set.ts';
import { ourRulings, timed } from '../toolkit.ts';
import { isHelpless, type Loss, type PathfinderBody, saveAgainst } from './body.ts';
import type { PathfinderRules } from './numbers.ts';
import { LOSS_LABELS } from './wording.ts';

/** What a character's card and the printed rules card show. */

export function scores({ attributes, strengthDamage, constitutionDamage, drain }: PathfinderBody): Score[] {
  const { strength, constitution } = attributes;
  return [
    { attribute: 'strength', now: strength - strengthDamage, full: strength },
    { attribute: 'constitution', now: constitution - drain - constitutionDamage, full: constitution },
  ];
}

function lossOf(loss: Loss, body: PathfinderBody, note: string): Affliction {
  const name = LOSS_LABELS[loss];
  const { now, full } = scores(body)[loss === 'strengthDamage' ? 0 : 1]!;
  return {
    kind: loss,
    label: `${name} ${body[loss]}`,
    note,
    isNoteOnCard: true,
    severity: Math.min(1, 1 - now / Math.max(1, full)),
    counter: { name, value: body[loss] },
  };
}

/** What a change to the Constitution modifier comes to. */
function shiftText(shift: number, { level }: PathfinderBody): string {
  return shift === 0 ? 'no penalty yet' : `${signed(shift)} to Fortitude and ${signed(shift * level)} HP`;
}

export function afflictions(
  body: PathfinderBody,
  { numbers, rulings }: PathfinderRules,
  now: number,
): Affliction[] {
  const { sickness, drain, strengthDamage, constitutionDamage } = body;
  const found: Affliction[] = [];
  const down = { kind: 'unconscious', urgent: true, outward: true };
  if (body.hp < 0) found.push({ ...down, label: 'Down below 0 HP', note: 'dying is for the table to run' });
  else if (isHelpless(body)) found.push({ ...down, label: 'Unconscious' });
  if (sickness > 0) {
    found.push({
      kind: 'sickness',
      label: `${LEVEL_LABELS[sickness - 1]} sickness`,
      note: `DC ${rowAt(numbers.dc, sickness)} daily, or ${rowAt(numbers.dailyStrengthDamage, sickness)} Strength damage. ${body.successes} of ${plural(numbers.successesToCure, 'save')} in a row.`,
      isNoteOnCard: true,
      ...nextDailySave(now),
    });
  }
  const healing = (loss: Loss): Partial<Affliction> => {
    if (sickness > 0 || numbers.sleepMends === 0) return {};
    const goneAt = nextDawn(now) + (Math.ceil(body[loss] / numbers.sleepMends) - 1) * DAY;
    return { recovery: { label: `${LOSS_LABELS[loss]} is gone` }, ...timed('gone', goneAt, now) };
  };
  const stays = sickness > 0 && !rulings.healWhileSick ? '; not healing while sick' : '';
  const fromDamage = -Math.floor(constitutionDamage / 2) || 0;
  if (drain > 0)
    found.push(
      lossOf('drain', body, `${shiftText(body.modifierShift - fromDamage, body)}; only magic heals it`),
    );
  if (constitutionDamage > 0) {
    const note = shiftText(fromDamage, body) + stays;
    found.push({ ...lossOf('constitutionDamage', body, note), ...healing('constitutionDamage') });
  }
  if (strengthDamage > 0) {
    const penalty = Math.floor(strengthDamage / 2);
    const note =
      penalty === 0 ? 'no penalty yet' : `${signed(-penalty)} to melee attacks, damage and Strength checks`;
    found.push({ ...lossOf('strengthDamage', body, note + stays), ...healing('strengthDamage') });
  }
  return found;
}

export function threat(body: PathfinderBody, level: Level, rules: PathfinderRules): string {
  const save = saveThreat(saveAgainst(level, body, rules, gearBonus(body)), level > 0);
  return level === 0 ? save : `${save}, or ${rowAt(rules.numbers.constitutionDrain, level)} drain`;
}

export function rulesCard({ numbers }: PathfinderRules): CardBlock[] {
  const { dc, constitutionDrain, dailyStrengthDamage, spellRestores } = numbers;
  return [
    { text: SPREAD },
    {
      head: ['Level', 'Fortitude DC', 'Constitution drain, each round', 'Strength damage, each day'],
      rows: LEVEL_LABELS.map((label, at) => [
        label,
        ...[dc, constitutionDrain, dailyStrengthDamage].map((table) => rowAt<string | number>(table, at + 1)),
      ]),
    },
    {
      list: [
        {
          lead: 'Each round.',
          text: 'Save, or take the drain. Fortitude follows the Constitution modifier, and so do HP, once per level.',
        },
        {
          lead: 'Each day.',
          text: `The sick save, or take the Strength damage. ${numbers.successesToCure} successes in a row end the sickness. A night heals ${numbers.sleepMends} ability damage and ${numbers.sleepHeals} HP per level, and a day in bed ${numbers.bedMends} and ${numbers.bedHeals}. Drain stays.`,
        },
        {
          lead: 'Down and dead.',
          text: 'Down below 0 HP, or with no Strength left. Dead with no Constitution left, or as far below 0 HP as the drained score.',
        },
        {
          lead: 'Spells.',
          text: `Neutralize Poison ends the sickness. Lesser Restoration heals ${spellRestores} damage, and Restoration all damage and drain. Remove Radioactivity ends the sickness and gives back ${spellRestores} each of Constitution and Strength.`,
        },
        ourRulings(
          `A failed round brings the sickness of its level, or keeps a worse one. Days turn at dawn. Strength damage past the score is Constitution damage. Remove Radioactivity heals Strength damage, where the text has drain.`,
        ),
      ],
    },
  ];
}
