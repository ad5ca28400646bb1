import { HOT_LEVELS, type HotLevel } from '../base/level.ts';
import type { Creature } from '../campaign/state.ts';
import type { CreatureOf } from '../campaign/table.ts';
import type { LabyrinthLordRules, Symptom } from '../rules/labyrinth-lord/numbers.ts';
import type { Rules } from '../rules/rules.ts';
import { attackBonus, attackCheck } from '../rules/under/attack.ts';
import { isUnconscious, wakesAt } from '../rules/under/body.ts';
import type { UnderRules } from '../rules/under/numbers.ts';

/** What is still to come. Whatever cannot change the answer in that time is forgotten, so that states merge. */
export interface Outlook {
  /** The clock when the question ends. */
  end: number;
  /** Whether more radiation may come, and another dawn. */
  radiation: boolean;
  dawn: boolean;
  /** Whether where the character stands is left to the creature's own fields. */
  moves?: boolean;
  /** Whether Delay Poison may bring a late recovery forward. */
  delay?: boolean;
  /** The longest that a wait lets bleeding run before it is mended. */
  mendAfter?: number;
  /** Whether given rolls depend on symptoms that would not matter otherwise. */
  everySymptom?: boolean;
}

/** A copy that a rule may change. Rules replace whatever lies deeper. */
export function copyOf(creature: Creature, into: object = {}): Creature {
  const copy: Creature = Object.assign(into, creature);
  copy.fallout = copy.fallout.map((blast) => ({ ...blast }));
  if (copy.system === 'under') {
    copy.losses = { ...copy.losses };
    copy.penalties = {};
  }
  return copy;
}

/** Strips a copy down to what can change the answer, and gives a key that equal ones share. */
export function distil(creature: Creature, rules: Rules, outlook: Outlook): string {
  const key =
    creature.system === 'under'
      ? distilUnder(creature, rules as UnderRules, outlook)
      : distilLabyrinthLord(creature, rules as LabyrinthLordRules, outlook);
  if (!outlook.moves) return key;
  const { token, standsIn, steppedUp, fallout } = creature;
  return `${key} ${token ? 'map' : standsIn} ${steppedUp} ${fallout.map(({ distance, band }) => [distance, band])}`;
}

/** The moments at which a distilled creature has something due, each in a fixed place. */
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

function distilUnder(body: CreatureOf<'under'>, rules: UnderRules, { end }: Outlook): string {
  body.penalties = {};
  body.conditionsUntil = null;
  let { physique, dexterity } = body.losses;
  if ((physique || dexterity) && isUnconscious(body) && wakesAt(body, rules) > end) {
    physique = { points: Math.max(1, body.attributes.physique), nextAt: Infinity };
    dexterity = undefined;
  }
  if (physique && physique.nextAt > end) physique = { points: physique.points, nextAt: Infinity };
  if (dexterity && dexterity.nextAt > end) dexterity = { points: dexterity.points, nextAt: Infinity };
  body.losses = { physique, dexterity };
  const { streak } = body;
  if (streak && hasPeaked(streak.level, streak.rounds - 1, body.bodilyDefense, rules)) {
    body.streak = streak.rounds > 1 ? { level: streak.level, rounds: streak.rounds - 1 } : null;
  }
  const key = `${(body.streak ? body.streak.rounds * 10 + body.streak.level * 2 : 0) + Number(body.draining)}`;
  if (!physique && !dexterity) return key;
  return `${key} ${physique?.points} ${physique?.nextAt} ${dexterity?.points} ${dexterity?.nextAt}`;
}

function distilLabyrinthLord(
  body: CreatureOf<'labyrinth-lord'>,
  rules: LabyrinthLordRules,
  outlook: Outlook,
): string {
  const { symptomTable, deadlyLevel } = rules.numbers;
  const { radiation } = outlook;
  body.bedridden = false;
  if (!radiation) body.diesAt = 'venerable';
  if (body.bledRounds !== null) body.bledRounds = Math.min(body.bledRounds, outlook.mendAfter ?? 0);
  if (body.recoveryAt !== null && body.recoveryAt > outlook.end && !outlook.delay) body.recoveryAt = Infinity;

  const matters = ({ effect }: Symptom): boolean =>
    (effect === 'bleeding' && (outlook.dawn || body.bledRounds !== null)) ||
    (effect === 'saves' && (radiation || body.sickness >= deadlyLevel)) ||
    (effect === 'lifespan' && radiation);
  const had = symptomTable.filter(({ id }) => body.symptoms.includes(id));
  let kept = outlook.everySymptom ? had : had.filter(matters);
  if (kept.length < had.length && radiation && rules.rulings.repeatSymptom === 'reroll') {
    // Under rerolls the other symptoms crowd the table, so their number counts, but not which they are.
    const spare = [false, true].map(
      (lasts) => had.filter((row) => !matters(row) && row.lasting === lasts).length,
    );
    kept = symptomTable.filter((row) =>
      matters(row) ? had.includes(row) : spare[Number(row.lasting)]!-- > 0,
    );
  }
  body.symptoms = kept.map(({ id }) => id);
  const { sickness, recoveryAt, delayed, diesAt, bledRounds } = body;
  let key = `${sickness} ${recoveryAt} ${delayed} ${diesAt} ${bledRounds}`;
  for (const row of kept) key += ` ${symptomTable.indexOf(row)}`;
  return key;
}
