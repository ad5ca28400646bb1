import { hashText } from '../../base/hash.ts';
import type { Campaign } from '../../campaign/journal/campaign.ts';
import type { Intent } from '../../campaign/journal/intent.ts';
import { dropped, sizeOf } from '../../campaign/journal/timeline.ts';
import type { Step } from '../../campaign/save/step.ts';

/** A campaign, and the id of the step that opened its rolls, if any are open. */
export interface Position {
  campaign: Campaign;
  opener: string | null;
}

/** The `opener` once `steps` have been taken. */
export function openerAfter(before: string | null, steps: readonly Step[]): string | null {
  const closing = steps.findLastIndex(({ change }) =>
    change.type === 'pending' ? !change.pending : change.type !== 'preferences',
  );
  if (closing < 0 && before) return before;
  return steps.slice(closing + 1).find(({ change }) => change.type === 'pending')?.id ?? null;
}

/**
 * A fingerprint of what an intent acts on. When another tab has got in first, this keeps an undo from taking
 * back some other action, and a die from going to some other round.
 */
export function aimOf({ campaign: { timeline, redo }, opener }: Position, intent: Intent): string | null {
  const hashOf = (command: unknown): string => `#${hashText(JSON.stringify(command ?? null))}`;
  switch (intent.type) {
    case 'command':
    case 'prefer':
      return null;
    case 'undo':
      return hashOf(timeline?.top.command);
    case 'redo':
      return hashOf(redo?.top?.top.command);
    case 'correct':
      return hashOf(dropped(timeline, sizeOf(timeline) - intent.index - 1)?.top.command);
    default:
      return opener;
  }
}
