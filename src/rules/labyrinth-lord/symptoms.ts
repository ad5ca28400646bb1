import { oneDie } from '../../dice/notation.ts';
import {
  type LabyrinthLordBody,
  type LabyrinthLordHappening,
  type LabyrinthLordTurn,
  suffers,
  symptomsOf,
} from './body.ts';
import { LIFE_STAGES, type Symptom } from './numbers.ts';

type MendCause = Extract<LabyrinthLordHappening, { type: 'mended' }>['cause'];

/** Rolls for the symptom that the level just gained may bring. Gives whether the character lives. */
export function riskSymptom(body: LabyrinthLordBody, turn: LabyrinthLordTurn): boolean {
  const { rulings, numbers } = turn.rules;
  const table = numbers.symptomTable;
  const isNews = (row: Symptom): boolean => row.effect === 'lifespan' || !body.symptoms.includes(row.id);
  if (turn.check('symptomChance', { dice: oneDie(numbers.symptomDie), most: body.sickness }) === 0) {
    turn.tell({ type: 'no-symptom', sickness: body.sickness });
    return true;
  }
  const rerolls = rulings.repeatSymptom === 'reroll' && table.some(isNews);
  const face = turn.pick('symptom', table.length, (shown) => !rerolls || isNews(table[shown - 1]!));
  return gainSymptom(body, table[face - 1]!, turn);
}

/** Gives whether the character lives. */
export function gainSymptom(body: LabyrinthLordBody, row: Symptom, turn: LabyrinthLordTurn): boolean {
  const isNew = !body.symptoms.includes(row.id);
  const repeated = !isNew && row.effect !== 'lifespan';
  turn.tell({
    type: 'symptom',
    id: row.id,
    symptom: row.name,
    note: row.note,
    ...(repeated && { repeated }),
  });
  if (isNew) body.symptoms = withSymptom(body.symptoms, row.id);
  if (isNew && row.effect === 'brain') loseSpellSlot(body, turn);
  return row.effect !== 'lifespan' || shortenLife(body, turn);
}

/** They are kept in order. The odds come here for each face of each roll, and sorting is slow to start. */
function withSymptom(symptoms: readonly string[], id: string): string[] {
  const place = symptoms.findIndex((other) => other > id);
  return symptoms.toSpliced(place < 0 ? symptoms.length : place, 0, id);
}

function loseSpellSlot(body: LabyrinthLordBody, turn: LabyrinthLordTurn): void {
  const slots = body.spellSlots.flatMap((count, index) => Array<number>(count).fill(index));
  if (slots.length === 0) return;
  const lost = slots[slots.length === 1 ? 0 : turn.pick('spellSlot', slots.length, () => true) - 1]!;
  body.fullSlots ??= body.spellSlots;
  body.spellSlots = body.spellSlots.with(lost, body.spellSlots[lost]! - 1);
  turn.tell({ type: 'slot-lost', spellLevel: lost + 1 });
}

/** A newer sheet does not bring back the slots that radiation took. */
export function keepSlotsLost(body: LabyrinthLordBody, to: { spellSlots?: number[] }): void {
  const { fullSlots, spellSlots } = body;
  // A sheet that was exported from here has the loss in it already.
  if (!fullSlots || !to.spellSlots || String(to.spellSlots) === String(spellSlots)) return;
  const lostAt = (level: number): number => Math.max(0, (fullSlots[level] ?? 0) - (spellSlots[level] ?? 0));
  body.fullSlots = to.spellSlots;
  to.spellSlots = to.spellSlots.map((count, level) => Math.max(0, count - lostAt(level)));
}

function shortenLife(body: LabyrinthLordBody, turn: LabyrinthLordTurn): boolean {
  const limit = Math.max(0, LIFE_STAGES.indexOf(body.diesAt) - 1);
  body.diesAt = LIFE_STAGES[limit]!;
  turn.tell({ type: 'lifespan', diesAt: body.diesAt });
  if (LIFE_STAGES.indexOf(body.lifeStage) < limit) return true;
  turn.kill('lifespan');
  return false;
}

/** Ends the chosen symptoms, and with them any bleeding or bed rest that they caused. */
export function endSymptoms(
  body: LabyrinthLordBody,
  ends: (row: Symptom) => boolean,
  turn: LabyrinthLordTurn,
): void {
  const ended = symptomsOf(body, turn.rules).filter(ends);
  if (ended.length === 0) return;
  body.symptoms = body.symptoms.filter((id) => !ended.some((row) => row.id === id));
  turn.tell({ type: 'symptoms-end', symptoms: ended.map(({ name }) => name) });
  endEffects(body, ended, turn);
}

/** Ends what these symptoms were doing, unless one that the character has now does the same. */
export function endEffects(body: LabyrinthLordBody, had: Symptom[], turn: LabyrinthLordTurn): void {
  const isOver = (effect: Symptom['effect']): boolean =>
    had.some((row) => row.effect === effect) && !suffers(body, effect, turn.rules);
  if (isOver('fatigue')) body.bedridden = false;
  if (isOver('bleeding')) stopBleeding(body, 'symptom', turn);
  if (isOver('lifespan')) body.diesAt = 'venerable';
}

export function stopBleeding(body: LabyrinthLordBody, cause: MendCause, turn: LabyrinthLordTurn): void {
  if (body.bledRounds === null) return;
  body.bledRounds = null;
  turn.tell({ type: 'mended', cause });
}

export function mend(body: LabyrinthLordBody, turn: LabyrinthLordTurn): void {
  if (body.bledRounds === null) turn.tell({ type: 'mended', cause: 'not-bleeding' });
  else stopBleeding(body, 'mend', turn);
}
