import { applyChange, type Campaign } from '../src/campaign/journal/campaign.ts';
import { decide, type Intent } from '../src/campaign/journal/intent.ts';
import type { SharingStatus } from '../src/campaign/players/phone.ts';
import { readSave } from '../src/campaign/save/read-save.ts';
import { writeSave } from '../src/campaign/save/write-save.ts';
import { TestPhone } from '../tests/support/phone.ts';
import type { TestServer } from '../tests/support/server.ts';

export const PLAYERS = 20;

export interface SharedTable {
  phones: TestPhone[];
  /** Does what the GM's tab does. It settles once the server has saved it. */
  play(intent: Intent): Promise<Campaign>;
}

/** Puts a campaign on show to 20 phones. Its last characters get one each, and any other phones watch. */
export async function sharedTable(
  server: TestServer,
  start: Campaign,
  pictures = new Map<string, Uint8Array>(),
): Promise<SharedTable> {
  const id = 'bench';
  let campaign = start;
  const save = writeSave(campaign);
  await server.api(`campaigns/${id}`, { method: 'PUT', body: save });
  for (const [name, file] of pictures)
    await server.api(`campaigns/${id}/pictures/${name}`, { method: 'PUT', body: Buffer.from(file) });
  const post = (path: string, body: unknown): Promise<Response> =>
    server.api(path, { method: 'POST', body: JSON.stringify(body) });
  const { key } = (await (
    await post('sharing/show', { campaign: id, isFirm: true })
  ).json()) as SharingStatus;
  const phones = await Promise.all(
    Array.from({ length: PLAYERS }, (_, nth) => new TestPhone(server.origin, key, `${nth}`).connect()),
  );
  // A phone with a character is sent that character's own view.
  for (const [nth, { id: who }] of start.state.creatures.slice(-PLAYERS).entries())
    await phones[nth]!.ask('PUT', `seats/${who}`);
  const changeIds = readSave(save).changes.map((sent) => sent.id);
  const play = async (intent: Intent): Promise<Campaign> => {
    for (const phone of phones) phone.received = '';
    const sent = { id: `change-${changeIds.length}`, change: decide(campaign, intent) };
    campaign = applyChange(campaign, sent.change);
    const saved = await post(`campaigns/${id}/steps?format=2`, {
      revision: changeIds.length,
      after: changeIds.at(-1),
      changes: [sent],
    });
    if (!saved.ok) throw new Error(await saved.text());
    changeIds.push(sent.id);
    return campaign;
  };
  return { phones, play };
}
