import type { Level } from '../../base/level.ts';
import { HOT_LEVEL_NAMES } from '../../base/level.ts';
import { capitalised, signed } from '../../base/words.ts';
import { parseRolledSpan } from '../../dice/duration.ts';
import type { Values } from '../fields.ts';
import { gearBonus } from '../gear.ts';
import type { Affliction, CardBlock, Score } from '../rule-set.ts';
import { ourRulings, timed } from '../toolkit.ts';
import { attackBonus, roundsCounted } from './attack.ts';
import { checkPenalty, isUnconscious, regainsAt, type UnderBody, underScore, wakesAt } from './body.ts';
import { type LevelRow, UNDER_ATTRIBUTES, type UnderRules } from './numbers.ts';

/** What a character's card, the JSON report and the printed rules card show. */

export function scores(body: UnderBody): Score[] {
  return UNDER_ATTRIBUTES.map((attribute) => ({
    attribute,
    now: underScore(body, attribute),
    full: body.attributes[attribute],
  }));
}

export function afflictions(body: UnderBody, rules: UnderRules, now: number): Affliction[] {
  const found: Affliction[] = [];
  if (isUnconscious(body)) {
    const timer = timed('wakes', wakesAt(body, rules), now);
    found.push({ kind: 'unconscious', label: 'Unconscious', urgent: true, outward: true, ...timer });
  }
  if (body.draining) {
    const note = 'until carried out or magically healed';
    const label = `Losing ${rules.numbers.drain} HP whenever radiation acts`;
    found.push({ kind: 'draining', label, note, urgent: true });
  }
  // A lesser penalty is worth listing only if it outlasts the worse ones.
  let covered = 0;
  const penalties = HOT_LEVEL_NAMES.flatMap((level) => body.penalties[level] ?? []);
  for (const { amount, until } of penalties.sort((a, b) => a.amount - b.amount || b.until - a.until)) {
    if (until <= covered) continue;
    const label = `${covered > 0 ? 'Then ' : ''}${signed(amount)} on checks`;
    found.push({ kind: 'penalty', label, recovery: { label: 'penalty ends' }, ...timed('ends', until, now) });
    covered = until;
  }
  if (body.conditionsUntil !== null) {
    found.push({
      kind: 'conditions',
      label: 'Severe Illness and Confusion',
      recovery: { label: 'illness ends' },
      ...timed('ends', body.conditionsUntil, now),
    });
  }
  const wholeAt = Math.max(
    ...UNDER_ATTRIBUTES.map((name) => regainsAt(body, name, body.attributes[name], rules)),
  );
  if (wholeAt > 0) {
    const recovery = { label: 'scores are back' };
    found.push({ kind: 'weakened', label: 'Scores lowered', recovery, ...timed('back', wholeAt, now) });
  }
  return found;
}

export function threat(body: UnderBody, level: Level, rules: UnderRules): string {
  const defense = body.bodilyDefense + gearBonus(body);
  if (level === 0) return `Defense ${defense}`;
  const bonus = attackBonus(level, roundsCounted(body.streak, level, rules), rules);
  return `Next attack ${signed(bonus)} against ${defense}`;
}

export function report(body: UnderBody): Values {
  return {
    unconscious: isUnconscious(body),
    checkPenalty: checkPenalty(body),
    conditions: body.conditionsUntil === null ? [] : ['confusion', 'illness'],
  };
}

function lossText({ loss }: LevelRow): string {
  const lost = Object.entries(loss).filter(([, points]) => points > 0);
  return lost.map(([name, points]) => `${points} ${capitalised(name.slice(0, 3))}`).join(', ') || 'none';
}

function conditionsText({ conditionsFor }: LevelRow): string {
  const { unit } = parseRolledSpan(conditionsFor);
  return unit.seconds + unit.rounds > 0 ? conditionsFor : 'no';
}

export function rulesCard({ numbers: { levels, band, recovery, drain, blast } }: UnderRules): CardBlock[] {
  return [
    {
      text: `Each round, radiation attacks Bodily Defense. A source keeps its level for ${band} squares, then drops a level every ${band} more.`,
    },
    {
      head: ['Level', 'Attack', 'Per round', 'Damage', 'Checks', 'Scores lost', 'Illness and Confusion'],
      rows: Object.entries(levels).map(([name, row]) => [
        ...[capitalised(name), signed(row.attack), signed(row.escalation), row.damage],
        ...[`${row.penalty} for ${row.penaltyFor}`, lossText(row), conditionsText(row)],
      ]),
    },
    {
      list: [
        `Physique or Dexterity at 0: unconscious, and losing ${drain} HP a round until moved clear or healed by magic.`,
        'Lost points come back with time, and the fallen wake when their scores are above 0 again.',
        {
          lead: 'Nuclear blast:',
          text: `${blast.bludgeoning} bludgeoning and ${blast.fire} fire to all in it, halved by immunity. It leaves Severe fallout in bands of ${blast.band}.`,
        },
        ourRulings(
          `An attack is d20 + its bonus, and a tie hits. Each attribute regains a point every ${recovery}, and only Physique and Dexterity decide waking. A blast reaches ${blast.radius} squares.`,
        ),
      ],
    },
  ];
}
