import type { Campaign } from '../campaign/journal/campaign.ts';
import { asWritten } from '../campaign/save/layout.ts';
import { bytesOn } from '../campaign/save/line.ts';
import { readSave } from '../campaign/save/read-save.ts';
import { giveEntriesOwnKeys } from '../campaign/save/saved-change.ts';
import { writeSave } from '../campaign/save/write-save.ts';

/** A campaign with its pictures, by the ids that its maps give them. */
export interface CampaignFile {
  campaign: Campaign;
  pictures: Map<string, Uint8Array>;
}

/** Reads an export, a save or a backup. No rule runs, and a damaged or newer file throws a `Refusal`. */
export function readCampaign(bytes: Uint8Array): CampaignFile {
  const { campaign, changes, pictures } = readSave(asWritten(bytes));
  giveEntriesOwnKeys(changes);
  return { campaign, pictures: new Map(pictures.map((line) => [String(line.head.id), bytesOn(line)])) };
}

/** One file with the state, all that undo and redo can reach, any open rolls, and the pictures. */
export function writeCampaign(
  campaign: Campaign,
  pictures: CampaignFile['pictures'] = new Map(),
): Uint8Array<ArrayBuffer> {
  return writeSave(campaign, pictures);
}
