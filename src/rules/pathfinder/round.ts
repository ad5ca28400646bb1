import type { Level } from '../../base/level.ts';
import { nextDawn } from '../../base/time.ts';
import { sleep } from '../d20/common.ts';
import { passes, resists } from '../d20/saves.ts';
import { rowAt } from '../d20/values.ts';
import type { Exposure, Orders } from '../types.ts';
import { lose, regain } from './abilities.ts';
import { type PathfinderBody, type PathfinderTurn, saveAgainst } from './body.ts';

export function pathfinderRound(
  body: PathfinderBody,
  { level }: Exposure,
  turn: PathfinderTurn,
  orders: Orders,
): void {
  if (level > 0) irradiate(body, level, turn);
  if (body.dead || !turn.isDawn) return;
  if (body.sickness > 0) dailySave(body, turn);
  if (body.dead) return;
  const { rulings, numbers } = turn.rules;
  if (body.sickness === 0 || rulings.healWhileSick) {
    const points = orders.rest ? numbers.bedMends : numbers.sleepMends;
    const by = orders.rest ? 'bed' : 'sleep';
    regain(body, 'strengthDamage', points, by, turn);
    regain(body, 'constitutionDamage', points, by, turn);
  }
  sleep(body, orders, turn);
}

export function pathfinderDue(body: PathfinderBody, now: number): number {
  const isAiling = body.sickness + body.strengthDamage + body.constitutionDamage > 0;
  return isAiling || body.hp < body.maxHp ? nextDawn(now) : Infinity;
}

function irradiate(body: PathfinderBody, level: Level, turn: PathfinderTurn): void {
  if (resists(level, saveAgainst(level, body, turn.rules, turn.gearBonus()), turn)) return;
  const points = turn.roll('drain', rowAt(turn.rules.numbers.constitutionDrain, level));
  lose(body, 'drain', turn.resisted(points), turn);
  if (body.dead) return;
  body.successes = 0;
  if (level <= body.sickness) return;
  body.sickness = level;
  turn.tell({ type: 'sickness', level });
}

/** `by` is `saves` or a spell. */
export function endSickness(body: PathfinderBody, by: string, turn: PathfinderTurn): void {
  if (body.sickness === 0) return;
  body.sickness = 0;
  body.successes = 0;
  turn.tell({ type: 'sickness-ends', by });
}

function dailySave(body: PathfinderBody, turn: PathfinderTurn): void {
  const { successesToCure: needed, dailyStrengthDamage } = turn.rules.numbers;
  const save = saveAgainst(body.sickness, body, turn.rules, turn.gearBonus());
  const passed = passes('dailySave', save, turn);
  body.successes = passed ? body.successes + 1 : 0;
  turn.tell({ type: 'daily-save', successes: body.successes, needed, passed, ...save });
  if (passed) {
    if (body.successes >= needed) endSickness(body, 'saves', turn);
    return;
  }
  const points = turn.roll('damage', rowAt(dailyStrengthDamage, body.sickness));
  const excess = Math.min(points, Math.max(0, body.strengthDamage + points - body.attributes.strength));
  if (excess < points || points === 0) lose(body, 'strengthDamage', points - excess, turn);
  if (excess > 0) lose(body, 'constitutionDamage', excess, turn);
}
