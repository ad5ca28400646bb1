import { LIMITS, refuseAbove } from '../../base/limits.ts';
import { isSameName } from '../../base/named.ts';
import { setOptional } from '../../base/optional.ts';
import { Refusal } from '../../base/refusal.ts';
import { quote } from '../../base/words.ts';
import { parseDuration } from '../../dice/duration.ts';
import type { CommandContext } from '../context.ts';
import { creaturesNamed } from '../lookup.ts';
import type { Creature, Note } from '../state.ts';
import type { CommandOf } from './schema.ts';

/** A note with the same words as one that is there takes its place. */
export function addNote(context: CommandContext, { who, text, lasts, shown }: CommandOf<'add-note'>): void {
  const { state } = context;
  const seconds = lasts === undefined ? undefined : parseDuration(lasts, state.rules.numbers.roundSeconds);
  const told = { text, ...(shown && { shown }) };
  for (const creature of creaturesNamed(state, who)) {
    const others = (creature.gmNotes ?? []).filter((note) => !isSameName(note.text, text));
    refuseAbove(LIMITS.notes, others.length + 1, `notes on ${creature.name}`);
    const timer = seconds && { until: (creature.diedAt ?? state.clock) + seconds };
    creature.gmNotes = [...others, { ...told, ...timer }];
    context.tell({ type: 'note-added', ...told, ...(seconds && { lasts: seconds }) }, creature);
  }
}

export function removeNote(context: CommandContext, { who, text }: CommandOf<'remove-note'>): void {
  for (const creature of creaturesNamed(context.state, who)) {
    const note = creature.gmNotes?.find((each) => isSameName(each.text, text));
    if (!note) throw new Refusal('unknown-name', `${creature.name} has no note ${quote(text)}`);
    end(context, creature, note);
  }
}

/** Ends the notes whose last round this was. */
export function endDueNotes(context: CommandContext, creature: Creature): void {
  for (const note of creature.gmNotes ?? [])
    if (note.until !== undefined && note.until <= context.state.clock) end(context, creature, note);
}

function end(context: CommandContext, creature: Creature, note: Note): void {
  const others = creature.gmNotes!.filter((other) => other !== note);
  setOptional(creature, 'gmNotes', others.length > 0 ? others : null);
  const { text, shown } = note;
  context.tell({ type: 'note-ended', text, ...(shown && { shown }) }, creature);
}
