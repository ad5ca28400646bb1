import { nextDawn, spanText } from '../../base/time.ts';
import { capitalised, listOf, plural, signed } from '../../base/words.ts';
import { attributesOf, presentScores } from '../../rules/body.ts';
import { cleanAt, symptomsOf } from '../../rules/labyrinth-lord/body.ts';
import type { LabyrinthLordRules } from '../../rules/labyrinth-lord/numbers.ts';
import type { Rules } from '../../rules/rules.ts';
import { isUnconscious, regainsAt, wakesAt } from '../../rules/under/body.ts';
import { UNDER_ATTRIBUTES, type UnderRules } from '../../rules/under/numbers.ts';
import { HOT_LEVEL_NAMES } from '../../rules/values.ts';
import type { CreatureOf } from '../context.ts';
import type { Creature } from '../state.ts';

/** One thing that ails or protects a character. */
export interface Affliction {
  kind:
    | 'dead'
    | 'unconscious'
    | 'draining'
    | 'penalty'
    | 'conditions'
    | 'weakened'
    | 'sickness'
    | 'deadly'
    | 'delayed'
    | 'symptom'
    | 'bleeding'
    | 'bedridden'
    | 'teeth'
    | 'immune';
  label: string;
  /** What it means, in words for a player. */
  note?: string;
  /** What comes next, and in how many seconds. */
  timer?: { until: string; left: number };
}

export interface Score {
  attribute: string;
  now: number;
  full: number;
}

export function scoresOf(creature: Creature, rules: Rules): Score[] {
  const present = presentScores(creature, rules);
  const full: Record<string, number> = creature.attributes;
  return attributesOf(creature.system).map((attribute) => ({
    attribute,
    now: present[attribute]!,
    full: full[attribute]!,
  }));
}

/** What ails a character, worst first. */
export function afflictionsOf(creature: Creature, rules: Rules, now: number): Affliction[] {
  if (creature.dead) return [{ kind: 'dead', label: 'Dead' }];
  const found =
    creature.system === 'under'
      ? underAfflictions(creature, rules as UnderRules, now)
      : labyrinthLordAfflictions(creature, rules as LabyrinthLordRules, now);
  if (creature.immune.length > 0)
    found.push({ kind: 'immune', label: `Immune to ${listOf(creature.immune)}` });
  return found;
}

export function timerText({ timer }: Affliction, short: boolean): string {
  return timer ? `${timer.until} in ${spanText(timer.left, short)}` : '';
}

export function afflictionText(affliction: Affliction): string {
  return affliction.timer ? `${affliction.label} (${timerText(affliction, false)})` : affliction.label;
}

function timed(until: string, at: number | null, now: number): Pick<Affliction, 'timer'> {
  return at === null || at === Infinity ? {} : { timer: { until, left: Math.max(0, at - now) } };
}

function underAfflictions(body: CreatureOf<'under'>, rules: UnderRules, now: number): Affliction[] {
  const found: Affliction[] = [];
  if (isUnconscious(body))
    found.push({ kind: 'unconscious', label: 'Unconscious', ...timed('wakes', wakesAt(body, rules), now) });
  if (body.draining) {
    const note = 'until carried out or magically healed';
    found.push({ kind: 'draining', label: `Losing ${rules.numbers.drain} HP a round`, note });
  }
  // A lesser penalty is worth listing only if it outlasts the worse ones.
  let covered = 0;
  const penalties = HOT_LEVEL_NAMES.flatMap((level) => body.penalties[level] ?? []);
  for (const { amount, until } of penalties.sort((a, b) => a.amount - b.amount || b.until - a.until)) {
    if (until <= covered) continue;
    const label = `${covered > 0 ? 'Then ' : ''}${signed(amount)} on checks`;
    found.push({ kind: 'penalty', label, ...timed('ends', until, now) });
    covered = until;
  }
  if (body.conditionsUntil !== null) {
    const label = 'Severe Illness and Confusion';
    found.push({ kind: 'conditions', label, ...timed('ends', body.conditionsUntil, now) });
  }
  const wholeAt = Math.max(
    ...UNDER_ATTRIBUTES.map((name) => regainsAt(body, name, body.attributes[name], rules)),
  );
  if (wholeAt > 0) found.push({ kind: 'weakened', label: 'Scores lowered', ...timed('back', wholeAt, now) });
  return found;
}

function labyrinthLordAfflictions(
  body: CreatureOf<'labyrinth-lord'>,
  rules: LabyrinthLordRules,
  now: number,
): Affliction[] {
  const { numbers, rulings } = rules;
  const found: Affliction[] = [];
  const wellAt = cleanAt(body, rules);
  if (body.bledRounds !== null) {
    found.push({
      kind: 'bleeding',
      label: `Bleeding ${numbers.bleeding.perRound} HP a round`,
      note: 'until mended or healed',
    });
  }
  if (body.sickness >= numbers.deadlyLevel) {
    found.push({ kind: 'deadly', label: 'Daily death saves', ...timed('next', nextDawn(now), now) });
  }
  if (body.sickness > 0) {
    const note = `${signed(-body.sickness * numbers.lossPerLevel)} to every attribute; well in ${spanText(wellAt! - now, true)}`;
    found.push({
      kind: 'sickness',
      label: `Sickness ${body.sickness}`,
      note,
      ...timed('eases', body.recoveryAt, now),
    });
  }
  if (body.delayed) {
    const endsAt = rulings.delayPoison === 'untilClean' ? wellAt : body.recoveryAt;
    found.push({
      kind: 'delayed',
      label: 'Delay Poison',
      note: 'recovering faster',
      ...timed('ends', endsAt, now),
    });
  }
  if (body.bedridden)
    found.push({ kind: 'bedridden', label: 'Bedridden', ...timed('dawn', nextDawn(now), now) });
  for (const { name, note, effect, lasting } of symptomsOf(body, rules)) {
    const endsAt = lasting || rulings.symptomsEnd === 'never' ? null : wellAt;
    const figure =
      effect === 'lifespan'
        ? `: dies when ${body.diesAt}`
        : effect === 'saves'
          ? ` ${signed(numbers.saveModifier)}`
          : '';
    found.push({
      kind: 'symptom',
      label: name + figure,
      note: capitalised(note),
      ...timed('ends', endsAt, now),
    });
  }
  if (body.teeth < numbers.teeth.start)
    found.push({
      kind: 'teeth',
      label: `${body.teeth === 0 ? 'No teeth' : plural(body.teeth, 'tooth', 'teeth')} left`,
    });
  return found;
}
