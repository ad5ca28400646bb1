import type { Level } from '../../base/level.ts';
import { signed } from '../../base/words.ts';
import { oneDie } from '../../dice/notation.ts';
import type { Purpose, Turn } from '../turn.ts';
import type { Rules } from '../types.ts';

const D20 = oneDie(20);

/** What goes into a Fortitude save. `penalty` is all that radiation has done to it. */
export interface Save {
  dc: number;
  fortitude: number;
  penalty: number;
  bonus: number;
}

export interface RolledSave extends Save {
  passed: boolean;
}

export type SaveHappening = { type: 'save'; level: number } & RolledSave;

function shortfall({ dc, fortitude, penalty, bonus }: Save): number {
  return dc - fortitude - penalty - bonus;
}

/** The least that the die must show. A 1 always fails, and a 20 always passes. */
export function neededFor(save: Save): number {
  return Math.min(20, Math.max(2, shortfall(save)));
}

export function passes(purpose: Purpose, save: Save, turn: Pick<Turn, 'check'>): boolean {
  return turn.check(purpose, { dice: D20, least: neededFor(save) }) > 0;
}

/** Rolls a save against radiation, and reports it. */
export function resists(
  level: Level,
  save: Save,
  turn: Pick<Turn<Rules, SaveHappening>, 'check' | 'tell'>,
): boolean {
  const passed = passes('save', save, turn);
  // The odds come here for every state, and spreading the save would take longer than the rest of the round.
  const { dc, fortitude, penalty, bonus } = save;
  turn.tell({ type: 'save', level, passed, dc, fortitude, penalty, bonus });
  return passed;
}

/** `cause` names what the penalty comes from. */
export function saveWorking(save: Save, cause: string): string[] {
  const { dc, fortitude, penalty, bonus } = save;
  const parts = [
    `Fortitude ${signed(fortitude)}`,
    ...(penalty === 0 ? [] : [`${signed(penalty)} for ${cause}`]),
    ...(bonus === 0 ? [] : [`${signed(bonus)} for gear`]),
  ];
  const needed = neededFor(save);
  const needs =
    needed === 20 ? 'only a 20 passes' : needed === 2 ? 'only a 1 fails' : `needs ${needed} or more`;
  return [`${parts.join(', ')}, against DC ${dc}: ${needs}`];
}

/** A card's words for the next save against radiation, or for the save bonus where there is none. */
export function saveThreat(save: Save, isExposed: boolean): string {
  const total = signed(save.fortitude + save.penalty + save.bonus);
  if (isExposed) return `Fort ${total} against DC ${save.dc}, saves on ${neededFor(save)}`;
  return save.bonus === 0 ? `Fort ${total}` : `Fort ${total} against radiation`;
}
