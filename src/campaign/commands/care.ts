import { parseDice } from '../../dice/notation.ts';
import { takeDamage, takeHealing } from '../../rules/body.ts';
import { receiveSpell, sufferHit } from '../../rules/labyrinth-lord/sickness.ts';
import { endSymptoms, gainSymptom, mend as mendBody } from '../../rules/labyrinth-lord/symptoms.ts';
import type { CommandContext } from '../context.ts';
import { named } from '../lookup.ts';
import type { CommandOf } from './schema.ts';

/** Commands that hurt or help characters between rounds. */

export function damage(context: CommandContext, { who, hp }: CommandOf<'damage'>): void {
  context.toLiving(who, (_, turn) => takeDamage(hp, turn));
}

export function heal(context: CommandContext, { who, hp, magical = false }: CommandOf<'heal'>): void {
  context.toLiving(who, (body, turn) => takeHealing(body, hp, magical, turn));
}

export function hit(context: CommandContext, { who, dice }: CommandOf<'hit'>): void {
  context.rulesOf('labyrinth-lord', 'A hit of radiation dice');
  context.toLiving<'labyrinth-lord'>(who, (body, turn) => sufferHit(body, parseDice(dice), turn));
}

export function cast(context: CommandContext, { who, spell }: CommandOf<'cast'>): void {
  context.rulesOf('labyrinth-lord', 'That spell');
  context.toLiving<'labyrinth-lord'>(who, (body, turn) => receiveSpell(body, spell, turn));
}

export function mend(context: CommandContext, { who }: CommandOf<'mend'>): void {
  context.rulesOf('labyrinth-lord', 'Mending');
  context.toLiving<'labyrinth-lord'>(who, mendBody);
}

export function symptom(context: CommandContext, command: CommandOf<'symptom'>): void {
  const row = named(
    context.rulesOf('labyrinth-lord', 'A symptom').numbers.symptomTable,
    command.symptom,
    'symptom',
  );
  context.toLiving<'labyrinth-lord'>(command.who, (body, turn) => {
    if (command.remove) endSymptoms(body, ({ id }) => id === row.id, turn);
    else gainSymptom(body, row, turn);
  });
}
