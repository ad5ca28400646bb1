import { LIMITS } from '../../base/limits.ts';
import { newCampaign } from '../../campaign/journal/campaign.ts';
import { freshName } from '../../campaign/lookup.ts';
import { writeSave } from '../../campaign/save/write-save.ts';
import type { State } from '../../campaign/state.ts';
import type { Backend } from './backend.ts';
import type { Session, UnpackedCampaign } from './library.ts';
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

async function add(
  backend: Backend,
  name: string,
  save: Uint8Array<ArrayBuffer>,
  pictures: [string, Blob][],
): Promise<Session> {
  const id = newId(name);
  // Pictures go first, so that a campaign is never listed without them.
  for (const [pictureId, picture] of pictures) await backend.addPicture(id, pictureId, picture);
  await backend.create(id, save);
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
  const name = freshName(state.name, await backend.list());
  return add(backend, name, writeSave(newCampaign({ ...state, name })), []);
}

export async function importFile(
  backend: Backend,
  { name, save, pictures, lacking }: UnpackedCampaign,
): Promise<Session> {
  return add(backend, name, save, [...pictures, ...(await borrow(backend, new Set(lacking)))]);
}

export async function recover(backend: Backend, id: string, backup?: string): Promise<Session> {
  const { campaign } = await backend.readBackup(id, backup);
  const name = campaign.state.name.slice(0, LIMITS.nameLength - RECOVERED.length) + RECOVERED;
  const pictures = (await backend.pictureIds(id)).map(
    async (pictureId): Promise<[string, Blob]> => [pictureId, await backend.picture(id, pictureId)],
  );
  const session = await add(
    backend,
    name,
    writeSave({ ...campaign, state: { ...campaign.state, name } }),
    await Promise.all(pictures),
  );
  if (backup) await backend.dismissBackup(id, backup);
  return session;
}
