import { hotLevelName } from '../../base/level.ts';
import { nextDawn } from '../../base/time.ts';
import { fixed, parseDice } from '../../dice/notation.ts';
import type { Exposure, Orders } from '../types.ts';
import { type LabyrinthLordBody, type LabyrinthLordTurn, labyrinthLordScore, suffers } from './body.ts';
import type { LabyrinthLordRules } from './numbers.ts';
import { deathSave, recover, sufferHit } from './sickness.ts';
import { stopBleeding } from './symptoms.ts';

export function labyrinthLordRound(
  body: LabyrinthLordBody,
  { level }: Exposure,
  turn: LabyrinthLordTurn,
  orders: Orders,
): void {
  const { numbers } = turn.rules;
  recover(body, turn);
  if (!bleed(body, orders, turn)) return;
  if (level !== 0) {
    const dice = parseDice(numbers.emitters[hotLevelName(level)]);
    turn.tell({ type: 'emission', level, dice: dice.text });
    if (!sufferHit(body, dice, turn)) return;
  }
  if (turn.isDawn) dawn(body, orders, turn);
}

/** The next moment at which a character in the clear has something due. */
export function labyrinthLordDue(
  body: LabyrinthLordBody,
  now: number,
  rules: LabyrinthLordRules,
  orders: Orders,
): number {
  if (body.bledRounds !== null) return now;
  const dawnMatters =
    (orders.rest && body.hp < body.maxHp) ||
    body.sickness >= rules.numbers.deadlyLevel ||
    body.bedridden ||
    suffers(body, 'fatigue', rules) ||
    suffers(body, 'bleeding', rules) ||
    (body.teeth > 0 && suffers(body, 'teeth', rules));
  return Math.min(body.recoveryAt ?? Infinity, dawnMatters ? nextDawn(now) : Infinity);
}

function mendByOrder(body: LabyrinthLordBody, { mendAfter }: Orders, turn: LabyrinthLordTurn): void {
  if (typeof mendAfter === 'number' && (body.bledRounds ?? 0) >= mendAfter) stopBleeding(body, 'order', turn);
}

/** Gives whether the character lives. */
function bleed(body: LabyrinthLordBody, orders: Orders, turn: LabyrinthLordTurn): boolean {
  mendByOrder(body, orders, turn);
  if (body.bledRounds === null) return true;
  body.bledRounds += 1;
  turn.harm('bleeding', fixed(turn.rules.numbers.bleeding.perRound));
  if (!turn.survives()) return false;
  mendByOrder(body, orders, turn);
  return true;
}

function dawn(body: LabyrinthLordBody, orders: Orders, turn: LabyrinthLordTurn): void {
  const { rules } = turn;
  if (body.sickness >= rules.numbers.deadlyLevel && !deathSave(body, false, turn)) return;
  if (orders.rest) turn.heal('rest', parseDice(rules.numbers.rest));
  body.bedridden = false;
  if (suffers(body, 'fatigue', rules)) checkFatigue(body, turn);
  if (body.bledRounds === null && suffers(body, 'bleeding', rules) && !riskBleeding(body, orders, turn))
    return;
  if (body.teeth > 0 && suffers(body, 'teeth', rules)) {
    const lost = Math.min(body.teeth, turn.roll('teeth', parseDice(rules.numbers.teeth.loss)));
    body.teeth -= lost;
    turn.tell({ type: 'teeth', lost, teeth: body.teeth });
  }
}

function checkFatigue(body: LabyrinthLordBody, turn: LabyrinthLordTurn): void {
  const constitution = labyrinthLordScore(body, 'constitution', turn.rules);
  const check = { dice: '1d20', least: 1, most: Math.min(19, Math.max(1, constitution)) };
  body.bedridden = turn.check('fatigue', check) === 0;
  turn.tell({ type: 'fatigue', constitution, bedridden: body.bedridden });
}

/** Gives whether the character lives. */
function riskBleeding(body: LabyrinthLordBody, orders: Orders, turn: LabyrinthLordTurn): boolean {
  const { chance, damage } = turn.rules.numbers.bleeding;
  const bleeds = turn.check('bleedChance', { dice: '1d100', least: 1, most: chance }) > 0;
  turn.tell({ type: 'bleed-check', chance, bleeds });
  if (!bleeds) return true;
  body.bledRounds = 0;
  turn.harm('wound', damage, { purpose: 'bleed' });
  if (!turn.survives()) return false;
  mendByOrder(body, orders, turn);
  return true;
}
