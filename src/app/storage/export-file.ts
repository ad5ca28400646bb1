import type { Campaign } from '../../campaign/journal/campaign.ts';
import { writeHeader } from '../../campaign/save/header.ts';
import { LineInPieces } from '../../campaign/save/line.ts';
import { SaveWriter, writingSave } from '../../campaign/save/write-save.ts';
import { inStretches } from '../ui/in-stretches.ts';
import { bytesOf } from './blob-bytes.ts';

/** A multiple of 3, so that each piece becomes base64 alone. */
const PIECE_BYTES = 3 * 256 * 1024;

/** The same file as `writeCampaign` gives, made a little at a time so that the page keeps answering. */
export async function exportFile(campaign: Campaign, pictures: [id: string, picture: Blob][]): Promise<Blob> {
  const writer = new SaveWriter();
  await inStretches(writingSave(writer, campaign));
  const lines = [new Blob(writer.lines as Uint8Array<ArrayBuffer>[])];
  for (const [id, picture] of pictures) {
    const line = new LineInPieces({ revision: writer.tally.revision, type: 'picture', id });
    const pieces: Blob[] = [];
    for (let start = 0; start < picture.size; start += PIECE_BYTES)
      pieces.push(new Blob([line.add(await bytesOf(picture.slice(start, start + PIECE_BYTES)))]));
    const [before, after] = line.ends();
    lines.push(new Blob([before, ...pieces, after]));
    writer.count(lines.at(-1)!.size);
  }
  const header = writeHeader(writer.tally.lines) as Uint8Array<ArrayBuffer>;
  return new Blob([header, ...lines], { type: 'application/octet-stream' });
}
