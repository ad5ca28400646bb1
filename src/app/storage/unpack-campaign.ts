import { Refusal, within } from '../../base/refusal.ts';
import { validate } from '../../base/validate.ts';
import { type Campaign, entriesIn } from '../../campaign/journal/campaign.ts';
import { refuseOversized } from '../../campaign/save/header.ts';
import { entrySchema } from '../../campaign/save/schema.ts';
import { logChangesOf, writeSave } from '../../campaign/save/write-save.ts';
import { sentence } from '../../campaign/wording/events.ts';
import { titleOf } from '../../campaign/wording/title.ts';
import { readCampaign } from '../../formats/campaign-file.ts';
import { bytesOf } from './blob-bytes.ts';
import type { UnpackedCampaign } from './library.ts';
import { picturesIn } from './pictures.ts';

/** Checks a campaign's file and takes it apart. This is the slow part of an import, so a worker does it. */
export async function unpackCampaign(file: Blob): Promise<UnpackedCampaign> {
  refuseOversized(file.size, await bytesOf(file.slice(0, 256)));
  const bytes = await bytesOf(file);
  return within('It will not open', () => {
    const { campaign, pictures } = readCampaign(bytes);
    refuseUnreadableLog(campaign);
    return {
      name: campaign.state.name,
      save: writeSave(campaign),
      pictures: Array.from(pictures, ([id, picture]) => [id, new Blob([picture as Uint8Array<ArrayBuffer>])]),
      lacking: picturesIn(campaign).filter((id) => !pictures.has(id)),
    };
  });
}

/** Opening a save leaves its old entries unread. One from elsewhere has them all read once, before it is kept. */
function refuseUnreadableLog(campaign: Campaign): void {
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
