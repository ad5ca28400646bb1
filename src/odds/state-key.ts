import { HOT_LEVELS, type HotLevel, type Level } from '../base/level.ts';
import type { CreatureOf } from '../campaign/context.ts';
import type { Creature } from '../campaign/state.ts';
import { type LabyrinthLordRules, LIFE_STAGES, type Symptom } from '../rules/labyrinth-lord/numbers.ts';
import type { Rules } from '../rules/rules.ts';
import { attackBonus, attackCheck } from '../rules/under/attack.ts';
import { isUnconscious, levelRow, underScore, wakesAt } from '../rules/under/body.ts';
import type { UnderAttribute, UnderRules } from '../rules/under/numbers.ts';
import type { Checkpoints } from './checkpoints.ts';

/** What is still to come. Whatever cannot change the answer in that time is forgotten, so that states merge. */
export interface Outlook {
  /** The clock when the question ends. */
  end: number;
  /** Whether more radiation may come, and another dawn. */
  radiation: boolean;
  dawn: boolean;
  /** The worst level that can be met, if that is known. */
  hottest?: Level;
  /** Whether where the character stands is left to the creature's own fields. */
  moves?: boolean;
  /** Whether Delay Poison is cast in this step or a later one, and may bring a late recovery forward. */
  delay?: 'now' | 'later' | undefined;
  /** The longest that a wait lets bleeding run before it is mended. */
  mendAfter?: number;
  /** Whether given rolls depend on symptoms that would not matter otherwise. */
  everySymptom?: boolean;
  /** Whether lost attributes are forgotten at once, which gives the best that could be hoped for. */
  unweakened?: boolean;
  /** Without these, any moment up to the end may matter. */
  checkpoints?: Checkpoints;
}

/** Puts a copy of a creature in the state of another copy, many times faster than making one afresh. */
export function copyInto(copy: Creature, model: Creature): Creature {
  copy.token = model.token;
  copy.standsIn = model.standsIn;
  copy.steppedUp = model.steppedUp;
  copy.fallout = model.fallout.length > 0 ? model.fallout.map((blast) => ({ ...blast })) : [];
  if (copy.system === 'under' && model.system === 'under') {
    copy.losses = { physique: model.losses.physique, dexterity: model.losses.dexterity };
    copy.penalties = {};
    copy.streak = model.streak;
    copy.draining = model.draining;
  } else if (copy.system !== 'under' && model.system !== 'under') {
    copy.sickness = model.sickness;
    copy.recoveryAt = model.recoveryAt;
    copy.delayed = model.delayed;
    copy.symptoms = model.symptoms;
    copy.diesAt = model.diesAt;
    copy.bledRounds = model.bledRounds;
    copy.spellSlots = model.spellSlots;
  }
  return copy;
}

/** Strips a copy down to what can change the answer, and gives that as numbers, which equal ones share. */
export function stateKey(creature: Creature, rules: Rules, outlook: Outlook): number[] {
  const key =
    creature.system === 'under'
      ? underKey(creature, rules as UnderRules, outlook)
      : labyrinthLordKey(creature, rules as LabyrinthLordRules, outlook);
  if (!outlook.moves) return key;
  const { token, standsIn, steppedUp, fallout } = creature;
  key.push(token ? -1 : standsIn, steppedUp, fallout.length);
  for (const { distance, band } of fallout) key.push(distance, band);
  return key;
}

/** The moments at which a simplified creature has something due, each in a fixed place. */
export function timersOf(creature: Creature): number[] {
  if (creature.system !== 'under') return [creature.recoveryAt ?? Infinity];
  const { physique, dexterity } = creature.losses;
  return [physique?.nextAt ?? Infinity, dexterity?.nextAt ?? Infinity];
}

/** Whether attacks after so many rounds at `level` hit as often as they ever will. */
export function hasPeaked(level: HotLevel, rounds: number, defense: number, rules: UnderRules): boolean {
  const peaked = (at: HotLevel): boolean =>
    attackCheck(attackBonus(at, rounds, rules), defense, rules).least ===
    attackCheck(attackBonus(at, Number.MAX_SAFE_INTEGER, rules), defense, rules).least;
  return rules.rulings.escalation === 'anyLevel' ? HOT_LEVELS.every(peaked) : peaked(level);
}

function putOff(moment: number, { end, checkpoints }: Outlook): number {
  return moment > end ? Infinity : (checkpoints?.latest(moment) ?? moment);
}

/** Whether an attribute that has lost points is at 0, or could ever get there. */
function canFell(
  body: CreatureOf<'under'>,
  attribute: UnderAttribute,
  rules: UnderRules,
  outlook: Outlook,
): boolean {
  if (rules.rulings.attributeLoss === 'stacks' || underScore(body, attribute) <= 0) return true;
  const { hottest = 4 } = outlook;
  return HOT_LEVELS.some(
    (level) => level <= hottest && levelRow(rules, level).loss[attribute] >= body.attributes[attribute],
  );
}

function underKey(body: CreatureOf<'under'>, rules: UnderRules, outlook: Outlook): number[] {
  body.penalties = {};
  body.conditionsUntil = null;
  if (outlook.unweakened) {
    body.losses = {};
    body.draining = false;
  }
  let { physique, dexterity } = body.losses;
  if (physique && !canFell(body, 'physique', rules, outlook)) physique = undefined;
  if (dexterity && !canFell(body, 'dexterity', rules, outlook)) dexterity = undefined;
  if ((physique || dexterity) && isUnconscious(body) && wakesAt(body, rules) > outlook.end) {
    physique = { points: Math.max(1, body.attributes.physique), nextAt: Infinity };
    dexterity = undefined;
  }
  physique &&= { points: physique.points, nextAt: putOff(physique.nextAt, outlook) };
  dexterity &&= { points: dexterity.points, nextAt: putOff(dexterity.nextAt, outlook) };
  body.losses = { physique, dexterity };
  const { streak } = body;
  if (streak && hasPeaked(streak.level, streak.rounds - 1, body.bodilyDefense, rules)) {
    body.streak = streak.rounds > 1 ? { level: streak.level, rounds: streak.rounds - 1 } : null;
  }
  return [
    body.streak?.rounds ?? 0,
    body.streak?.level ?? 0,
    Number(body.draining),
    physique?.points ?? 0,
    physique?.nextAt ?? -1,
    dexterity?.points ?? 0,
    dexterity?.nextAt ?? -1,
  ];
}

function labyrinthLordKey(
  body: CreatureOf<'labyrinth-lord'>,
  rules: LabyrinthLordRules,
  outlook: Outlook,
): number[] {
  body.bedridden = false;
  if (!outlook.radiation) body.diesAt = 'venerable';
  if (body.bledRounds !== null) body.bledRounds = Math.min(body.bledRounds, outlook.mendAfter ?? 0);
  if (body.recoveryAt !== null && !outlook.delay) body.recoveryAt = putOff(body.recoveryAt, outlook);
  const isCrowded = outlook.radiation && rules.rulings.repeatSymptom === 'reroll';
  if (isCrowded) body.symptoms = crowdOf(body, rules, outlook);
  const { sickness, recoveryAt, delayed, diesAt, bledRounds, symptoms } = body;
  const key = [sickness, recoveryAt ?? -1, Number(delayed), LIFE_STAGES.indexOf(diesAt), bledRounds ?? -1];
  const table = rules.numbers.symptomTable;
  for (const id of symptoms) {
    let place = 0;
    while (place < table.length && table[place]!.id !== id) place++;
    if (place < table.length && (isCrowded || matters(table[place]!, body, rules, outlook))) key.push(place);
    else body.symptoms = body.symptoms.filter((other) => other !== id);
  }
  key.push(-1);
  return key;
}

function matters(
  { effect }: Symptom,
  body: CreatureOf<'labyrinth-lord'>,
  { numbers }: LabyrinthLordRules,
  { radiation, dawn, everySymptom }: Outlook,
): boolean {
  return (
    everySymptom ||
    (effect === 'bleeding' && (dawn || body.bledRounds !== null)) ||
    (effect === 'saves' && (radiation || body.sickness >= numbers.deadlyLevel)) ||
    (effect === 'lifespan' && radiation)
  );
}

/** Under rerolls even harmless symptoms crowd the table, so their number counts, but not which they are. */
function crowdOf(body: CreatureOf<'labyrinth-lord'>, rules: LabyrinthLordRules, outlook: Outlook): string[] {
  const table = rules.numbers.symptomTable;
  const kindOf = ({ lasting }: Symptom): number =>
    Number(lasting && rules.rulings.symptomsEnd === 'whenClean');
  const spare = [0, 0];
  for (const row of table) {
    if (!matters(row, body, rules, outlook) && body.symptoms.includes(row.id)) spare[kindOf(row)]!++;
  }
  const kept: string[] = [];
  for (const row of table) {
    if (matters(row, body, rules, outlook) ? body.symptoms.includes(row.id) : spare[kindOf(row)]!-- > 0)
      kept.push(row.id);
  }
  return kept;
}
