import { HOT_LEVEL_NAMES } from '../../base/level.ts';
import { DAY, nextDawn } from '../../base/time.ts';
import { damageOf, meanOf } from '../../dice/distribution.ts';
import { parseDuration } from '../../dice/duration.ts';
import { parseDice } from '../../dice/notation.ts';
import { Checkpoints, endOf, isInRadiation, type Stretch, stretchOf } from '../checkpoints.ts';
import { gearResist } from '../gear.ts';
import type { Forecasts, OddsHooks, Outlook, Period, RoundDamage } from '../odds-hooks.ts';
import { cleanAt, hastened, type LabyrinthLordBody } from './body.ts';
import { type LabyrinthLordRules, LIFE_STAGES, type Symptom } from './numbers.ts';

export const labyrinthLordForecasts: Forecasts<LabyrinthLordRules, LabyrinthLordBody> = {
  tracks: {
    sickness: {
      stepOf: ({ sickness }) => sickness,
      lastStep: ({ sickness }, { numbers }) => Math.max(numbers.deadlyLevel, sickness),
      label: (step) => (step === 0 ? 'no sickness' : `sickness ${step}`),
    },
  },
  recovery: {
    title: 'Getting over the sickness',
    choice: 'Cast now',
    orders: { rest: true, mendAfter: 1 },
    note: 'Out of radiation and resting, with any bleeding mended after a round.',
    treatments: [
      { label: 'No spell', args: { spell: null } },
      { label: 'Delay Poison', do: 'cast', args: { spell: 'delay-poison' } },
      { label: 'Neutralize Poison', do: 'cast', args: { spell: 'neutralize-poison' } },
    ],
    wellAt: cleanAt,
    longest: ({ numbers }) => numbers.deadlyLevel * parseDuration(numbers.recovery, numbers.roundSeconds),
  },
};

interface LabyrinthLordOutlook extends Outlook {
  /** Whether more radiation may come, and another dawn. */
  radiation: boolean;
  dawn: boolean;
  /** Whether Delay Poison is cast in this step or a later one. It brings forward a recovery that is not yet due. */
  delay: 'now' | 'later' | undefined;
  /** The longest that a wait lets bleeding run before it is mended. */
  mendAfter: number;
  /** Whether given rolls depend on symptoms that would not matter otherwise. */
  everySymptom: boolean;
  checkpoints: Checkpoints;
}

const HARMLESS_ROLLS = ['spellSlot', 'fatigue', 'teeth'];

export const labyrinthLordOdds: OddsHooks<LabyrinthLordRules, LabyrinthLordBody, LabyrinthLordOutlook> = {
  lookAhead,
  forget,
  ignoredRolls: HARMLESS_ROLLS,
  compact: {
    key({ sickness, recoveryAt, delayed, diesAt, bledRounds, symptoms }, key, rules) {
      key
        .add(sickness)
        .add(recoveryAt ?? -1)
        .add(Number(delayed));
      key.add(LIFE_STAGES.indexOf(diesAt)).add(bledRounds ?? -1);
      for (const id of symptoms) key.add(placeOf(id, rules));
    },
    copyInto(copy, model) {
      copy.sickness = model.sickness;
      copy.recoveryAt = model.recoveryAt;
      copy.delayed = model.delayed;
      copy.symptoms = model.symptoms;
      copy.diesAt = model.diesAt;
      copy.bledRounds = model.bledRounds;
      copy.spellSlots = model.spellSlots;
    },
  },
  leavesHpToTurn: true,
  mergesRepeats: true,
  timers: ({ recoveryAt }) => [recoveryAt ?? Infinity],
  movableTimer: {
    holds: ({ delay }) => delay !== 'now',
    move(body, moment) {
      if (body.recoveryAt !== null) body.recoveryAt = moment;
    },
  },
  roundDamage,
};

function isIrradiated(period: Period): boolean {
  return period.step?.do === 'hit' || isInRadiation(period);
}

function mendAfterIn({ step }: Period): number | undefined {
  return step?.mendAfter as number | undefined;
}

function lookAhead(
  periods: readonly Period[],
  body: LabyrinthLordBody,
  rules: LabyrinthLordRules,
): LabyrinthLordOutlook[] {
  const end = endOf(periods);
  const checkpoints = checkpointsOf(periods, body, rules);
  const outlooks: LabyrinthLordOutlook[] = [];
  for (const period of periods.toReversed()) {
    const later = outlooks.at(-1);
    const { step, start, givenRolls } = period;
    outlooks.push({
      end,
      checkpoints,
      radiation: later?.radiation || isIrradiated(period),
      dawn: nextDawn(start) <= end,
      delay: step?.do === 'cast' && step.spell === 'delay-poison' ? 'now' : later?.delay && 'later',
      mendAfter: Math.max(later?.mendAfter ?? 0, mendAfterIn(period) ?? 0),
      everySymptom:
        later?.everySymptom || givenRolls.some((roll) => roll === 'symptom' || HARMLESS_ROLLS.includes(roll)),
    });
  }
  return outlooks.reverse();
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/** The level of sickness matters in radiation, for a spell, at dawn, and while a wound may be bleeding. */
function checkpointsOf(
  periods: readonly Period[],
  { hp, maxHp }: LabyrinthLordBody,
  rules: LabyrinthLordRules,
): Checkpoints {
  const { recovery, roundSeconds } = rules.numbers;
  // Healing ends a bleeding, so none lasts for more rounds than the character has HP.
  const unmended = Math.max(hp, maxHp) - rules.rulings.deathAt!;
  let bleedingRounds = 0;
  const stretches: Stretch[] = [];
  for (const period of periods) {
    if (isIrradiated(period) || period.step?.do === 'cast') stretches.push(stretchOf(period, roundSeconds));
    else if (period.step?.do === 'wait')
      bleedingRounds = Math.max(bleedingRounds, mendAfterIn(period) ?? unmended);
  }
  // The interval divides a day, so one dawn that is later than every timer stands for all dawns.
  const levelTime = parseDuration(recovery, roundSeconds);
  const interval = [hastened(levelTime, rules), DAY].reduce(commonDivisor, levelTime);
  for (const moment of [periods[0]!.start, DAY * 2 ** 24])
    stretches.push([moment, moment + (bleedingRounds + 1) * roundSeconds]);
  return new Checkpoints(endOf(periods), stretches, interval);
}

function forget(body: LabyrinthLordBody, rules: LabyrinthLordRules, outlook: LabyrinthLordOutlook): void {
  body.bedridden = false;
  if (!outlook.radiation) body.diesAt = 'venerable';
  if (body.bledRounds !== null) body.bledRounds = Math.min(body.bledRounds, outlook.mendAfter);
  if (body.recoveryAt !== null && !outlook.delay)
    body.recoveryAt = outlook.checkpoints.latest(body.recoveryAt);
  if (outlook.radiation && rules.rulings.repeatSymptom === 'reroll') {
    body.symptoms = symptomsUnderRerolls(body, rules, outlook);
    return;
  }
  for (const id of body.symptoms) {
    const row = rules.numbers.symptomTable[placeOf(id, rules)];
    if (!row || !matters(row, body, rules, outlook))
      body.symptoms = body.symptoms.filter((other) => other !== id);
  }
}

function placeOf(id: string, { numbers: { symptomTable } }: LabyrinthLordRules): number {
  let place = 0;
  while (place < symptomTable.length && symptomTable[place]!.id !== id) place++;
  return place;
}

function matters(
  { effect }: Symptom,
  body: LabyrinthLordBody,
  { numbers }: LabyrinthLordRules,
  { radiation, dawn, everySymptom }: LabyrinthLordOutlook,
): boolean {
  return (
    everySymptom ||
    (effect === 'bleeding' && (dawn || body.bledRounds !== null)) ||
    (effect === 'saves' && (radiation || body.sickness >= numbers.deadlyLevel)) ||
    (effect === 'lifespan' && radiation)
  );
}

/**
 * When repeats are rolled again, each harmless symptom makes a harmful one likelier. So their number matters, but
 * not which they are, and they are swapped for the first harmless ones in the table that end in the same way.
 */
function symptomsUnderRerolls(
  body: LabyrinthLordBody,
  rules: LabyrinthLordRules,
  outlook: LabyrinthLordOutlook,
): string[] {
  const table = rules.numbers.symptomTable;
  const kindOf = ({ lasting }: Symptom): number =>
    Number(lasting && rules.rulings.symptomsEnd === 'whenClean');
  const harmless = [0, 0];
  for (const row of table) {
    if (!matters(row, body, rules, outlook) && body.symptoms.includes(row.id)) harmless[kindOf(row)]!++;
  }
  const kept: string[] = [];
  for (const row of table) {
    if (matters(row, body, rules, outlook) ? body.symptoms.includes(row.id) : harmless[kindOf(row)]!-- > 0)
      kept.push(row.id);
  }
  return kept;
}

/** Every round hits, and nothing builds up. */
function roundDamage(body: LabyrinthLordBody, { numbers }: LabyrinthLordRules): RoundDamage {
  const means = [
    0,
    ...HOT_LEVEL_NAMES.map((name) =>
      meanOf(damageOf(parseDice(numbers.emitters[name]), false, gearResist(body))),
    ),
  ];
  return { start: null, damage: (level) => means[level]!, after: () => null };
}
