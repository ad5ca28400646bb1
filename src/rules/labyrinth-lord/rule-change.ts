import { Refusal } from '../../base/refusal.ts';
import { classSave, type LabyrinthLordBody, type LabyrinthLordTurn, symptomsOf } from './body.ts';
import type { LabyrinthLordRules } from './numbers.ts';
import { endEffects } from './symptoms.ts';

/** What a change of house rules means for a character who is already in play. */

export function refuseLostSymptom(
  body: LabyrinthLordBody,
  before: LabyrinthLordRules,
  after: LabyrinthLordRules,
): void {
  const kept = symptomsOf(body, after).map(({ id }) => id);
  const dropped = symptomsOf(body, before).find(({ id }) => !kept.includes(id));
  if (!dropped) return;
  throw new Refusal(
    'not-allowed',
    `${body.name} has ${dropped.name}: take it off them before it leaves the table`,
  );
}

export function followNewRules(
  body: LabyrinthLordBody,
  turn: LabyrinthLordTurn,
  before: LabyrinthLordRules,
): void {
  const { numbers } = turn.rules;
  followSaveTable(body, turn, before);
  // The teeth that were lost stay lost, and someone who has lost them all grows none.
  const lost = before.numbers.teeth.start - body.teeth;
  body.teeth = body.teeth === 0 && lost > 0 ? 0 : Math.max(0, numbers.teeth.start - lost);
  endEffects(body, symptomsOf(body, before), turn);
  if (!body.dead && body.sickness > numbers.deadlyLevel) turn.kill('sickness');
  body.sickness = Math.min(body.sickness, numbers.deadlyLevel);
}

function followSaveTable(body: LabyrinthLordBody, turn: LabyrinthLordTurn, before: LabyrinthLordRules): void {
  if (!body.class || body.level === undefined) return;
  const [from, to] = [
    classSave(body.class, body.level, before),
    classSave(body.class, body.level, turn.rules),
  ];
  if (body.save !== from || to === undefined || to === from) return;
  body.save = to;
  turn.tell({ type: 'new-save', from, to });
}
