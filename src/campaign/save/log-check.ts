import { Refusal } from '../../base/refusal.ts';
import { validate } from '../../base/validate.ts';
import { type Campaign, entriesIn } from '../journal/campaign.ts';
import { sentence } from '../wording/events.ts';
import { titleOf } from '../wording/title.ts';
import { entrySchema } from './schema.ts';
import { logChangesOf } from './write-save.ts';

/** Opening a save leaves its old entries unread. One from elsewhere has them all read once, before it is kept. */
export function refuseUnreadableLog(campaign: Campaign): void {
  const entries = logChangesOf(campaign).flatMap(entriesIn);
  for (const [index, entry] of entries.entries()) {
    try {
      validate(entrySchema, entry);
      titleOf(entry.command, campaign.state.rules);
      for (const event of entry.events) sentence(event);
    } catch {
      throw new Refusal('damaged-save', `entry ${index + 1} of its log is damaged`);
    }
  }
}
