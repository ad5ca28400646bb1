import type { Level } from '../../base/level.ts';
import { nextDawn } from '../../base/time.ts';
import { sleep } from '../d20/common.ts';
import { passes, resists } from '../d20/saves.ts';
import { rowAt } from '../d20/values.ts';
import type { Exposure, Orders } from '../types.ts';
import {
  DEAD_AT,
  hpLossAt,
  hpLossCause,
  type StarfinderBody,
  type StarfinderTurn,
  type StepChange,
  saveAgainst,
  TRACK_NAMES,
  type TrackName,
} from './body.ts';
import type { StarfinderRules } from './numbers.ts';

/** From this step of the poison on, each further one may bring the sickness. */
const SICKENS_FROM = 2;

export function starfinderRound(
  body: StarfinderBody,
  { level, endsClear }: Exposure,
  turn: StarfinderTurn,
  orders: Orders,
): void {
  if (level > 0) irradiate(body, level, turn);
  else if (endsClear) body.lastLevel = 0;
  if (body.dead || !turn.isDawn) return;
  if (body.sickness > 0) dailySave(body, turn);
  if (body.dead) return;
  if (body.poison > 0 && endsClear) restOffPoison(body, orders, turn);
  sleep(body, orders, turn);
}

export function starfinderDue(
  body: StarfinderBody,
  now: number,
  _rules: StarfinderRules,
  _orders: Orders,
  isClear: boolean,
): number {
  if (isClear && body.lastLevel > 0) return now;
  return body.poison > 0 || body.sickness > 0 || body.hp < body.maxHp ? nextDawn(now) : Infinity;
}

/** Puts a character on a step, and starts the count towards the next recovery again. */
function moveTo(
  body: StarfinderBody,
  track: TrackName,
  step: number,
  change: StepChange,
  turn: StarfinderTurn,
): void {
  body[track] = step;
  if (track === 'poison') body.nights = 0;
  else body.successes = 0;
  if (body.sickness === 0) body.sicknessDc = 0;
  if (step < DEAD_AT[track]) turn.tell({ type: 'track-step', track, step, change });
  else turn.kill(track);
}

function irradiate(body: StarfinderBody, level: Level, turn: StarfinderTurn): void {
  const { rules } = turn;
  const dc = rowAt(rules.numbers.dc, level);
  const cause = hpLossCause(body, level, rules);
  body.lastLevel = level;
  if (cause && body.hp > 0) turn.harm(cause, hpLossAt(level, rules), { resisted: true });
  if (resists(level, saveAgainst(dc, body, rules, turn.gearBonus()), turn)) return;
  moveTo(body, 'poison', body.poison + 1, 'worse', turn);
  if (!body.dead && body.poison >= SICKENS_FROM && dc > body.sicknessDc) riskSickness(body, dc, turn);
}

function riskSickness(body: StarfinderBody, dc: number, turn: StarfinderTurn): void {
  const save = saveAgainst(turn.rules.numbers.sicknessSaveDc, body, turn.rules);
  const passed = passes('sicknessSave', save, turn);
  const wasSick = body.sickness > 0;
  turn.tell({ type: 'sickness-save', wasSick, passed, ...save });
  if (passed) return;
  body.sicknessDc = dc;
  if (wasSick) turn.tell({ type: 'sickness-dc', dc });
  else moveTo(body, 'sickness', 1, 'worse', turn);
}

function dailySave(body: StarfinderBody, turn: StarfinderTurn): void {
  const needed = turn.rules.numbers.successesToMend;
  const save = saveAgainst(body.sicknessDc, body, turn.rules);
  const passed = passes('dailySave', save, turn);
  body.successes = passed ? body.successes + 1 : 0;
  turn.tell({ type: 'daily-save', successes: body.successes, needed, passed, ...save });
  if (!passed) moveTo(body, 'sickness', body.sickness + 1, 'worse', turn);
  else if (body.successes >= needed) moveTo(body, 'sickness', body.sickness - 1, 'mended', turn);
}

function restOffPoison(body: StarfinderBody, { rest }: Orders, turn: StarfinderTurn): void {
  const { nightsToMend, nightsForBed } = turn.rules.numbers;
  body.nights += rest ? nightsForBed : 1;
  if (body.nights >= nightsToMend) moveTo(body, 'poison', body.poison - 1, 'mended', turn);
  else turn.tell({ type: 'night', nights: body.nights, needed: nightsToMend });
}

export function removeRadioactivity(body: StarfinderBody, spell: string, turn: StarfinderTurn): void {
  const afflicted = TRACK_NAMES.filter((track) => body[track] > 0);
  turn.tell({ type: 'spell', spell, hasEffect: afflicted.length > 0 });
  for (const track of afflicted) moveTo(body, track, 0, 'cured', turn);
}
