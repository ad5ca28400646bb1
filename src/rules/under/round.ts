import { HOT_LEVEL_NAMES } from '../../base/level.ts';
import { fixed } from '../../dice/notation.ts';
import type { Exposure } from '../types.ts';
import { attack } from './attack.ts';
import { checkPenalty, isUnconscious, recoveryInterval, type UnderBody, type UnderTurn } from './body.ts';
import { UNDER_ATTRIBUTES } from './numbers.ts';

export function underRound(body: UnderBody, exposure: Exposure, turn: UnderTurn): void {
  endTimers(body, turn);
  recover(body, turn);
  // Between two slow acts, the streak and the drain wait for the next.
  if (exposure.level === 0 && exposure.pace) return;
  if (exposure.endsClear) stopDrain(body, 'clear', turn);
  if (body.draining) {
    turn.harm('drain', fixed(turn.rules.numbers.drain), { resisted: true });
    if (!turn.survives()) return;
  }
  if (exposure.level === 0) body.streak = null;
  else attack(body, exposure.level, turn);
}

/** The next moment at which a character on whom no level acts has something due. */
export function underDue(body: UnderBody, now: number, isClear: boolean): number {
  if (isClear && (body.streak || body.draining)) return now;
  let due = body.conditionsUntil ?? Infinity;
  for (const level of HOT_LEVEL_NAMES) due = Math.min(due, body.penalties[level]?.until ?? due);
  for (const attribute of UNDER_ATTRIBUTES) due = Math.min(due, body.losses[attribute]?.nextAt ?? due);
  return due;
}

export function stopDrain(body: UnderBody, cause: 'clear' | 'magic', turn: UnderTurn): void {
  if (!body.draining) return;
  body.draining = false;
  turn.tell({ type: 'drain-stops', cause });
}

function endTimers(body: UnderBody, turn: UnderTurn): void {
  for (const level of HOT_LEVEL_NAMES) {
    const penalty = body.penalties[level];
    if (!penalty || penalty.until > turn.now) continue;
    delete body.penalties[level];
    turn.tell({ type: 'penalty-ends', amount: penalty.amount, remaining: checkPenalty(body) });
  }
  if (body.conditionsUntil !== null && body.conditionsUntil <= turn.now) {
    body.conditionsUntil = null;
    turn.tell({ type: 'conditions-end' });
  }
}

function recover(body: UnderBody, turn: UnderTurn): void {
  const attributes = UNDER_ATTRIBUTES.filter((name) => (body.losses[name]?.nextAt ?? Infinity) <= turn.now);
  if (attributes.length === 0) return;
  const wasUnconscious = isUnconscious(body);
  for (const attribute of attributes) {
    const points = body.losses[attribute]!.points - 1;
    if (points === 0) delete body.losses[attribute];
    else body.losses[attribute] = { points, nextAt: turn.now + recoveryInterval(turn.rules) };
  }
  turn.tell({ type: 'regain', attributes });
  if (wasUnconscious && !isUnconscious(body)) {
    body.draining = false;
    turn.tell({ type: 'wake' });
  }
}
