import { LIMITS } from '../../base/limits.ts';
import { Refusal, within } from '../../base/refusal.ts';
import { validate } from '../../base/validate.ts';
import { type Campaign, entriesIn, newCampaign } from '../../campaign/journal/campaign.ts';
import { freshName } from '../../campaign/lookup.ts';
import { refuseOversized } from '../../campaign/save/header.ts';
import { entrySchema } from '../../campaign/save/schema.ts';
import { logChangesOf, writeSave } from '../../campaign/save/write-save.ts';
import type { State } from '../../campaign/state.ts';
import { sentence } from '../../campaign/wording/events.ts';
import { titleOf } from '../../campaign/wording/title.ts';
import { readCampaign } from '../../formats/campaign-file.ts';
import type { Backend } from './backend.ts';
import type { Session } from './library.ts';
import { bytesOf, picturesIn } from './pictures.ts';
import { randomId } from './random-id.ts';
import { StoredSession } from './stored-session.ts';

/** The ways in which a campaign comes into a library: made anew, read from a file, or brought back from a backup. */

const RECOVERED = ' (recovered)';

/** Begins with the name, so that a GM can find the campaign's folder. */
function newId(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .slice(0, 40)
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return [...(words ?? []), randomId()].join('-');
}

async function add(backend: Backend, campaign: Campaign, pictures: [string, Blob][]): Promise<Session> {
  const id = newId(campaign.state.name);
  // Pictures go first, so that a campaign is never listed without them.
  for (const [pictureId, picture] of pictures) await backend.addPicture(id, pictureId, picture);
  await backend.create(id, writeSave(campaign));
  return StoredSession.open(backend, id);
}

/** A picture's id comes from its content, so one that a file lacks can be had from any campaign that has it. */
async function borrow(backend: Backend, wanted: Set<string>): Promise<[string, Blob][]> {
  const found: [string, Blob][] = [];
  for (const { id } of wanted.size > 0 ? await backend.list() : []) {
    for (const pictureId of await backend.pictureIds(id))
      if (wanted.delete(pictureId)) found.push([pictureId, await backend.picture(id, pictureId)]);
  }
  return found;
}

export async function create(backend: Backend, state: State): Promise<Session> {
  return add(backend, newCampaign({ ...state, name: freshName(state.name, await backend.list()) }), []);
}

export async function importFile(backend: Backend, file: Blob): Promise<Session> {
  refuseOversized(file.size, await bytesOf(file.slice(0, 256)));
  const bytes = await bytesOf(file);
  const name = file instanceof File ? file.name : 'This file';
  const { campaign, pictures } = within(`${name} will not open`, () => {
    const read = readCampaign(bytes);
    refuseUnreadableLog(read.campaign);
    return read;
  });
  const own = Array.from(pictures, ([id, picture]): [string, Blob] => [
    id,
    new Blob([picture as Uint8Array<ArrayBuffer>]),
  ]);
  const lacking = new Set(picturesIn(campaign).filter((id) => !pictures.has(id)));
  return add(backend, campaign, [...own, ...(await borrow(backend, lacking))]);
}

export async function recover(backend: Backend, id: string, backup?: string): Promise<Session> {
  const { campaign } = await backend.readBackup(id, backup);
  const name = campaign.state.name.slice(0, LIMITS.nameLength - RECOVERED.length) + RECOVERED;
  const pictures = (await backend.pictureIds(id)).map(
    async (pictureId): Promise<[string, Blob]> => [pictureId, await backend.picture(id, pictureId)],
  );
  const session = await add(
    backend,
    { ...campaign, state: { ...campaign.state, name } },
    await Promise.all(pictures),
  );
  if (backup) await backend.dismissBackup(id, backup);
  return session;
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
