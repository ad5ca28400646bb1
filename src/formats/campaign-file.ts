import type { Campaign } from '../campaign/journal/campaign.ts';
import { asWritten } from '../campaign/save/layout.ts';
import { readSave } from '../campaign/save/read-save.ts';
import { writeSave } from '../campaign/save/write-save.ts';
import { fromBase64, toBase64 } from './embedded-picture.ts';

/** A campaign with its pictures, by the ids that its maps give them. */
export interface CampaignFile {
  campaign: Campaign;
  pictures: Map<string, Uint8Array>;
}

/** Reads an export, a save or a backup. No rule runs, and a damaged or newer file throws a `Refusal`. */
export function readCampaign(bytes: Uint8Array): CampaignFile {
  const { campaign, pictures } = readSave(asWritten(bytes));
  const decoded = pictures.map(
    // The data is a JSON string, which is taken from between its quotes.
    (line) => [String(line.head.id), fromBase64(line.bytes.subarray(line.dataAt + 1, -2))] as const,
  );
  return { campaign, pictures: new Map(decoded) };
}

/** One file with the state, all that undo and redo can reach, any open rolls, and the pictures. */
export function writeCampaign(
  campaign: Campaign,
  pictures: CampaignFile['pictures'] = new Map(),
): Uint8Array<ArrayBuffer> {
  return writeSave(
    campaign,
    Array.from(pictures, ([id, bytes]) => [id, toBase64(bytes)]),
  );
}
