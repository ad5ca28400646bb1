import type { Dice } from '../../dice/notation.ts';
import type { CheckSpec } from '../turn.ts';
import {
  hastened,
  type LabyrinthLordBody,
  type LabyrinthLordTurn,
  levelInterval,
  saveModifier,
} from './body.ts';
import type { Spell } from './numbers.ts';
import { endSymptoms, riskSymptom } from './symptoms.ts';

function saveCheck(target: number, modifier: number): CheckSpec {
  return { dice: '1d20', least: target - modifier };
}

/** One hit of radiation damage, with a save for each of its dice. Gives whether the character lives. */
export function sufferHit(body: LabyrinthLordBody, dice: Dice, turn: LabyrinthLordTurn): boolean {
  if (body.immune.includes('radiation')) {
    turn.tell({ type: 'immune', level: 0 });
    return true;
  }
  turn.harm('radiation', dice, { resisted: true });
  if (!turn.survives()) return false;
  const count = dice.least;
  if (count === 0) return true;
  const { rulings, numbers } = turn.rules;
  const modifier = saveModifier(body, turn.rules) + turn.gearBonus();
  const failed = count - turn.check('save', saveCheck(body.save, modifier), count);
  turn.tell({ type: 'saves', count, failed, target: body.save, modifier });
  if (failed > 0 && body.sickness + failed > numbers.deadlyLevel) {
    turn.kill('sickness');
    return false;
  }
  if (!turn.repeat(failed, body, gainLevel)) return false;
  const savesNow =
    failed > 0 && body.sickness === numbers.deadlyLevel && rulings.firstDeathSave === 'immediate';
  return !savesNow || deathSave(body, true, turn);
}

/** Gives whether the character lives. */
function gainLevel(body: LabyrinthLordBody, turn: LabyrinthLordTurn): boolean {
  setSickness(body, body.sickness + 1, 'worse', turn);
  return !turn.rules.rulings.symptoms || riskSymptom(body, turn);
}

/** A save against the sickness, so gear does not help. Gives whether the character lives. */
export function deathSave(body: LabyrinthLordBody, immediate: boolean, turn: LabyrinthLordTurn): boolean {
  const modifier = saveModifier(body, turn.rules);
  const passed = turn.check('deathSave', saveCheck(body.save, modifier)) > 0;
  turn.tell({ type: 'death-save', passed, target: body.save, modifier, ...(immediate && { immediate }) });
  if (!passed) turn.kill('deathSave');
  return passed;
}

/** Moves to a level of sickness. The first level starts the recovery clock, and level 0 clears it. */
export function setSickness(
  body: LabyrinthLordBody,
  sickness: number,
  change: 'worse' | 'passed' | 'cured',
  turn: LabyrinthLordTurn,
): void {
  body.sickness = sickness;
  turn.tell({ type: 'sickness', sickness, change });
  if (sickness > 0) {
    body.recoveryAt ??= turn.now + levelInterval(body, turn.rules);
    return;
  }
  body.recoveryAt = null;
  body.delayed = false;
  if (turn.rules.rulings.symptomsEnd === 'whenClean') endSymptoms(body, (row) => !row.lasting, turn);
}

export function recover(body: LabyrinthLordBody, turn: LabyrinthLordTurn): void {
  if (body.recoveryAt === null || body.recoveryAt > turn.now) return;
  if (turn.rules.rulings.delayPoison === 'nextPoint') body.delayed = false;
  body.recoveryAt = null;
  setSickness(body, body.sickness - 1, 'passed', turn);
}

export function receiveSpell(body: LabyrinthLordBody, spell: Spell, turn: LabyrinthLordTurn): void {
  if (body.recoveryAt === null || (spell === 'delay-poison' && body.delayed)) {
    turn.tell({ type: 'spell', spell, effect: body.delayed ? 'already' : 'healthy' });
    return;
  }
  turn.tell({ type: 'spell', spell, effect: 'works' });
  if (spell === 'delay-poison') {
    const next = hastened(body.recoveryAt - turn.now, turn.rules);
    body.delayed = true;
    body.recoveryAt = turn.now + next;
    turn.tell({ type: 'delayed', next, ruling: turn.rules.rulings.delayPoison });
    return;
  }
  const removed = spell === 'restoration' ? body.sickness : turn.rules.numbers.neutralizePoisonLevels;
  setSickness(body, Math.max(0, body.sickness - removed), 'cured', turn);
}
