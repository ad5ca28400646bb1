import { hashText } from '../../base/hash.ts';
import { stepsOf, withSteps } from '../../campaign/execute.ts';
import type { Campaign, Change } from '../../campaign/journal/campaign.ts';
import { diceAnswered, type Intent, isForOpenRolls } from '../../campaign/journal/intent.ts';
import { longWaitOf } from '../../campaign/journal/long-wait.ts';
import { type Entry, entryAt, sizeOf } from '../../campaign/journal/timeline.ts';
import type { SavedChange } from '../../campaign/save/saved-change.ts';

/** A campaign, and the id of the change that opened its rolls, if any are open. */
export interface Position {
  campaign: Campaign;
  opener: string | null;
}

/** The `opener` once `changes` have been taken. */
export function openerAfter(before: string | null, changes: readonly SavedChange[]): string | null {
  const closing = changes.findLastIndex(({ change }) =>
    change.type === 'pending' ? !change.pending : change.type !== 'preferences',
  );
  if (closing < 0 && before) return before;
  return changes.slice(closing + 1).find(({ change }) => change.type === 'pending')?.id ?? null;
}

const EVENTS_TO_KNOW_BY = 20;

function fingerprintOf(entry: Entry | undefined): string {
  const known = entry && [entry.from, entry.to, entry.command, entry.events.slice(0, EVENTS_TO_KNOW_BY)];
  return `#${hashText(JSON.stringify(known ?? null))}`;
}

/**
 * What must still be so for an intent to be carried out after another tab has got in first. It keeps an undo from
 * taking back some other action, a correction from landing on another entry, and a die from going to another round.
 */
export function preconditionOf({ campaign, opener }: Position, intent: Intent): string | null {
  const { timeline, undo, redo } = campaign;
  if (isForOpenRolls(intent)) return opener;
  switch (intent.type) {
    case 'command':
    case 'prefer':
      return null;
    case 'undo':
      return `${fingerprintOf(timeline?.top)} ${sizeOf(undo)}`;
    case 'redo':
      return `${fingerprintOf(redo?.top.timeline?.top)} ${sizeOf(undo)}`;
    case 'correct':
      return fingerprintOf(entryAt(timeline, intent.index));
    case 'carry-on':
    case 'end-wait':
      return fingerprintOf(longWaitOf(timeline)?.latest);
  }
}

/** An intent with the ids that its names and numbers stood for when it made `change`, so that it keeps its meaning. */
export function withMeaningFixed(intent: Intent, { pending, state }: Campaign, change: Change): Intent {
  if (intent.type === 'answer')
    return { ...intent, keys: diceAnswered(pending!, intent, state.rules).map(({ key }) => key) };
  if (intent.type !== 'command') return intent;
  const made =
    change.type === 'record' ? change.entry : change.type === 'pending' ? change.pending?.task : undefined;
  if (!made || !('command' in made)) return intent;
  const played = stepsOf(made.command);
  const command = withSteps(intent.command, [...played, ...stepsOf(intent.command).slice(played.length)]);
  return { ...intent, command: { ...command, rolls: intent.command.rolls } };
}
