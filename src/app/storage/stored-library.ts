import { LIMITS } from '../../base/limits.ts';
import { Refusal, within } from '../../base/refusal.ts';
import { validate } from '../../base/validate.ts';
import { type Campaign, entriesIn, newCampaign } from '../../campaign/journal/campaign.ts';
import { freshName } from '../../campaign/lookup.ts';
import { refuseOversized } from '../../campaign/save/header.ts';
import { entrySchema } from '../../campaign/save/schema.ts';
import { logChangesOf, writeSave } from '../../campaign/save/write-save.ts';
import { sentence } from '../../campaign/wording/events.ts';
import { titleOf } from '../../campaign/wording/title.ts';
import type { Backend } from './backend.ts';
import type { Library, Session } from './library.ts';
import { Outbox } from './outbox.ts';
import { bytesOf, picturesIn } from './pictures.ts';
import { randomId } from './random-id.ts';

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

export function libraryOn(backend: Backend): Library {
  // A session brings every command and the journal with it, which the first screen does not need.
  const open = async (id: string): Promise<Session> =>
    (await import('./stored-session.ts')).StoredSession.open(backend, id);
  const add = async (campaign: Campaign, pictures: [string, Blob][]): Promise<Session> => {
    const id = newId(campaign.state.name);
    // Pictures go first, so that a campaign is never listed without them.
    for (const [pictureId, picture] of pictures) await backend.addPicture(id, pictureId, picture);
    await backend.create(id, writeSave(campaign));
    return open(id);
  };
  /** A picture's id comes from its content, so one that a file lacks can be had from any campaign that has it. */
  const borrow = async (wanted: Set<string>): Promise<[string, Blob][]> => {
    const found: [string, Blob][] = [];
    for (const { id } of wanted.size > 0 ? await backend.list() : []) {
      for (const pictureId of await backend.pictureIds(id))
        if (wanted.delete(pictureId)) found.push([pictureId, await backend.picture(id, pictureId)]);
    }
    return found;
  };
  return {
    kind: backend.kind,
    where: backend.where,
    open,
    list: () => backend.list(),
    create: async (state) =>
      add(newCampaign({ ...state, name: freshName(state.name, await backend.list()) }), []),
    async importFile(file) {
      refuseOversized(file.size, await bytesOf(file.slice(0, 256)));
      const bytes = await bytesOf(file);
      const { readCampaign } = await import('../../formats/campaign-file.ts');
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
      return add(campaign, [...own, ...(await borrow(lacking))]);
    },
    async recover(id, backup) {
      const { campaign } = await backend.readBackup(id, backup);
      const name = campaign.state.name.slice(0, LIMITS.nameLength - RECOVERED.length) + RECOVERED;
      const pictures = (await backend.pictureIds(id)).map(
        async (pictureId): Promise<[string, Blob]> => [pictureId, await backend.picture(id, pictureId)],
      );
      const session = await add(
        { ...campaign, state: { ...campaign.state, name } },
        await Promise.all(pictures),
      );
      if (backup) await backend.dismissBackup(id, backup);
      return session;
    },
    backupAhead: (id) => backend.backupAhead(id),
    dismissBackup: (id, backup) => backend.dismissBackup(id, backup),
    async remove(id) {
      await backend.remove(id);
      const outbox = new Outbox(id);
      for (const unsaved of outbox.all()) outbox.remove(unsaved.id);
    },
  };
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
