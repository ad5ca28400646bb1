import { hashText } from '../../base/hash.ts';
import type { Campaign } from '../../campaign/journal/campaign.ts';
import type { Intent } from '../../campaign/journal/intent.ts';
import { dropped, sizeOf } from '../../campaign/journal/timeline.ts';

function targetOf({ timeline, redo, pending }: Campaign, intent: Intent): unknown {
  switch (intent.type) {
    case 'command':
    case 'prefer':
      return null;
    case 'undo':
      return timeline?.top.command;
    case 'redo':
      return redo?.top?.top.command;
    case 'correct':
      return dropped(timeline, sizeOf(timeline) - intent.index - 1)?.top.command;
    default:
      return [sizeOf(timeline), pending?.task];
  }
}

/**
 * A fingerprint of what an intent acts on. When another tab has got in first, this keeps an undo from taking
 * back some other action, and a die from going to some other round.
 */
export function aimOf(campaign: Campaign, intent: Intent): number {
  return hashText(JSON.stringify(targetOf(campaign, intent) ?? null));
}
