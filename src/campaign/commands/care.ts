import { parseDice } from '../../dice/notation.ts';
import { takeDamage, takeHealing } from '../../rules/body.ts';
import { receiveSpell, sufferHit } from '../../rules/labyrinth-lord/sickness.ts';
import { endSymptoms, gainSymptom, mend as mendBody } from '../../rules/labyrinth-lord/symptoms.ts';
import { named } from '../lookup.ts';
import type { Table } from '../table.ts';
import type { CommandOf } from './schema.ts';

/** Commands that hurt or help characters between rounds. */

export function damage(table: Table, { who, hp }: CommandOf<'damage'>): void {
  table.toLiving(who, (_, turn) => takeDamage(hp, turn));
}

export function heal(table: Table, { who, hp, magical = false }: CommandOf<'heal'>): void {
  table.toLiving(who, (body, turn) => takeHealing(body, hp, magical, turn));
}

export function hit(table: Table, { who, dice }: CommandOf<'hit'>): void {
  table.rulesOf('labyrinth-lord', 'A hit of radiation dice');
  table.toLiving<'labyrinth-lord'>(who, (body, turn) => sufferHit(body, parseDice(dice), turn));
}

export function cast(table: Table, { who, spell }: CommandOf<'cast'>): void {
  table.rulesOf('labyrinth-lord', 'That spell');
  table.toLiving<'labyrinth-lord'>(who, (body, turn) => receiveSpell(body, spell, turn));
}

export function mend(table: Table, { who }: CommandOf<'mend'>): void {
  table.rulesOf('labyrinth-lord', 'Mending');
  table.toLiving<'labyrinth-lord'>(who, mendBody);
}

export function symptom(table: Table, command: CommandOf<'symptom'>): void {
  const row = named(
    table.rulesOf('labyrinth-lord', 'A symptom').numbers.symptomTable,
    command.symptom,
    'symptom',
  );
  table.toLiving<'labyrinth-lord'>(command.who, (body, turn) => {
    if (command.remove) endSymptoms(body, ({ id }) => id === row.id, turn);
    else gainSymptom(body, row, turn);
  });
}
