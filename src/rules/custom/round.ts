import type { HotLevel } from '../../base/level.ts';
import { nextDawn } from '../../base/time.ts';
import type { Exposure, Orders } from '../types.ts';
import type { HazardBody, HazardTurn } from './body.ts';
import { type HazardRules, levelRow } from './numbers.ts';
import { rollSave } from './save.ts';
import { gainPoints, recover, recoversAt } from './track.ts';

export function hazardRound(body: HazardBody, exposure: Exposure, turn: HazardTurn, { rest }: Orders): void {
  recover(body, exposure.endsClear, turn);
  if (exposure.level > 0) act(body, exposure.level, turn);
  const { restHeals } = turn.rules.numbers;
  if (!body.dead && rest && restHeals !== undefined && turn.isDawn) turn.heal('rest', restHeals);
}

function act(body: HazardBody, level: HotLevel, turn: HazardTurn): void {
  const { damage, points } = levelRow(turn.rules, level);
  const passed = rollSave(body, level, turn);
  if (damage !== undefined && (!passed || turn.rules.numbers.save?.onPass === 'half')) {
    turn.harm('hazard', damage, { halved: passed, resisted: true });
    if (!turn.survives()) return;
  }
  if (passed || points === undefined) return;
  gainPoints(body, turn.resisted(turn.roll('points', points)), turn);
  turn.survives();
}

export function hazardDue(
  body: HazardBody,
  now: number,
  rules: HazardRules,
  { rest }: Orders,
  isClear: boolean,
): number {
  const recovery = recoversAt(body, now, rules);
  // The next round must start or hold up the count of clear time.
  if (recovery < Infinity && isClear === (body.clearSince === null)) return now;
  const heals = rest && rules.numbers.restHeals !== undefined && body.hp < body.maxHp;
  return Math.min(isClear ? recovery : Infinity, heals ? nextDawn(now) : Infinity);
}
