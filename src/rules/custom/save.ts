import type { HotLevel } from '../../base/level.ts';
import { parseDice } from '../../dice/notation.ts';
import { type HazardBody, type HazardTurn, highestStep, type SaveSum } from './body.ts';
import { type HazardRules, levelRow, type Save } from './numbers.ts';

export function saveSum(
  { save, points }: HazardBody,
  level: HotLevel,
  kind: Save['kind'],
  fromGear: number,
  rules: HazardRules,
): SaveSum {
  const { difficulty = 0 } = levelRow(rules, level);
  const fromStep = highestStep(points, rules)?.saves ?? 0;
  const modifiers = fromStep + fromGear;
  const needs =
    kind === 'under'
      ? save + modifiers - difficulty
      : difficulty + (kind === 'add' ? -save : save) - modifiers;
  return { kind, save, difficulty, fromStep, fromGear, needs };
}

export function needsText({ kind, needs }: SaveSum): string {
  return `${needs} or ${kind === 'under' ? 'less' : 'more'}`;
}

/** Whether the character passes. With no save in the numbers, nobody does. */
export function rollSave(body: HazardBody, level: HotLevel, turn: HazardTurn): boolean {
  const { save } = turn.rules.numbers;
  if (!save) {
    turn.tell({ type: 'unsaved', level });
    return false;
  }
  const sum = saveSum(body, level, save.kind, turn.gearBonus(), turn.rules);
  const dice = parseDice(save.dice);
  // A check goes by what the dice show, before their own bonus and multiplier.
  const shown = (sum.needs - dice.bonus) / dice.multiplier;
  const [least, most] = save.kind === 'under' ? [-Infinity, Math.floor(shown)] : [Math.ceil(shown), Infinity];
  const passed = dice.least === 0 ? least <= 0 && most >= 0 : turn.check('save', { dice, least, most }) === 1;
  turn.tell({ type: 'hazard-save', level, passed, ...sum });
  return passed;
}
