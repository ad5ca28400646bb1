import { type HotLevel, hotLevelName } from '../../base/level.ts';
import { parseDice } from '../../dice/notation.ts';
import { rollTime } from '../toolkit.ts';
import type { CheckSpec } from '../turn.ts';
import { isUnconscious, levelRow, recoveryInterval, type UnderBody, type UnderTurn } from './body.ts';
import { type LevelRow, UNDER_ATTRIBUTES, type UnderAttribute, type UnderRules } from './numbers.ts';

/** How many of the rounds just past count towards the next attack at `level`. */
export function roundsCounted(streak: UnderBody['streak'], level: HotLevel, rules: UnderRules): number {
  return streak && (streak.level === level || rules.rulings.escalation === 'anyLevel') ? streak.rounds : 0;
}

/** The attack bonus at `level`, after `rounds` earlier rounds that count. */
export function attackBonus(level: HotLevel, rounds: number, rules: UnderRules): number {
  const { attack, escalation } = levelRow(rules, level);
  return attack + escalation * (rules.rulings.escalation === 'flat' ? Math.min(1, rounds) : rounds);
}

/** The faces of the d20 that hit. */
export function attackCheck(bonus: number, defense: number, rules: UnderRules): CheckSpec {
  const [easiest, hardest] = rules.rulings.naturalRolls ? [2, 20] : [1, 21];
  return { dice: '1d20', least: Math.min(hardest, Math.max(easiest, defense - bonus)), most: 20 };
}

export function attack(body: UnderBody, level: HotLevel, turn: UnderTurn): void {
  const { rules } = turn;
  const row = levelRow(rules, level);
  const rounds = roundsCounted(body.streak, level, rules);
  const bonus = attackBonus(level, rounds, rules);
  body.streak = { level, rounds: rounds + 1 };
  const defense = body.bodilyDefense + turn.gearBonus();
  const hit = turn.check('attack', attackCheck(bonus, defense, rules)) > 0;
  turn.tell({
    type: 'attack',
    level,
    bonus: row.attack,
    escalation: bonus - row.attack,
    defense,
    hit,
    ruling: rules.rulings.escalation,
    ...(rules.rulings.naturalRolls && { naturalRolls: true }),
  });
  if (!hit) return;
  // The immune are attacked only by fallout, under the ruling that halves it.
  turn.harm('radiation', parseDice(row.damage), {
    halved: body.immune.includes('radiation'),
    resisted: true,
  });
  if (!turn.survives()) return;
  penalise(body, level, row, turn);
  sicken(body, row, turn);
  weaken(body, row, turn);
}

function penalise(body: UnderBody, level: HotLevel, row: LevelRow, turn: UnderTurn): void {
  if (row.penalty === 0) return;
  const name = hotLevelName(level);
  const rolled = rollTime(turn, 'penalty', row.penaltyFor);
  const until = Math.max(turn.now + rolled, body.penalties[name]?.until ?? 0);
  if (until === turn.now) return;
  body.penalties[name] = { amount: row.penalty, until };
  turn.tell({ type: 'penalty', level, amount: row.penalty, rolled, lasts: until - turn.now });
}

function sicken(body: UnderBody, row: LevelRow, turn: UnderTurn): void {
  const rolled = rollTime(turn, 'conditions', row.conditionsFor);
  if (rolled === 0) return;
  body.conditionsUntil = Math.max(turn.now + rolled, body.conditionsUntil ?? 0);
  turn.tell({ type: 'conditions', rolled, lasts: body.conditionsUntil - turn.now });
}

/** Sets how many points an attribute is down by. Its recovery clock starts with the first and keeps running. */
export function setLoss(body: UnderBody, attribute: UnderAttribute, points: number, turn: UnderTurn): void {
  const loss = body.losses[attribute];
  if (points <= 0) delete body.losses[attribute];
  else body.losses[attribute] = { points, nextAt: loss?.nextAt ?? turn.now + recoveryInterval(turn.rules) };
}

function weaken(body: UnderBody, row: LevelRow, turn: UnderTurn): void {
  const ruling = turn.rules.rulings.attributeLoss;
  const wasUnconscious = isUnconscious(body);
  let points: Partial<Record<UnderAttribute, number>> | undefined;
  for (const attribute of UNDER_ATTRIBUTES) {
    const loss = row.loss[attribute];
    if (loss === 0) continue;
    const lost = body.losses[attribute]?.points ?? 0;
    const more = ruling === 'stacks' ? loss : loss - lost;
    if (more <= 0) continue;
    setLoss(body, attribute, lost + more, turn);
    points ??= {};
    points[attribute] = more;
  }
  if (points) turn.tell({ type: 'loss', points, ruling });
  if (!isUnconscious(body)) return;
  if (!wasUnconscious) turn.tell({ type: 'collapse' });
  if (row.drains && !body.draining) {
    body.draining = true;
    turn.tell({ type: 'drain-starts', amount: turn.rules.numbers.drain });
  }
}
