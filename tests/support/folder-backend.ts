import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { backupAhead, readBackup } from '../../src/server/backups.ts';
import { DataFolder } from '../../src/server/data-folder.ts';

export function temporaryFolder() {
  const path = mkdtempSync(join(tmpdir(), 'hotzone-'));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

/** Gives a session the little that it needs of a browser. */
export function stubBrowser() {
  const items = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
    key: (index) => [...items.keys()][index],
    get length() {
      return items.size;
    },
  });
  const window = new EventTarget();
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('removeEventListener', window.removeEventListener.bind(window));
  return { items, window };
}

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

/** A backend straight on a real data folder, with no network between. */
export function folderBackend(data = new DataFolder(temporaryFolder())) {
  return {
    data,
    kind: 'server',
    where: data.path,
    list: async () => data.list(),
    create: async (id, save) => data.create(id, save),
    read: async (id) => data.folderOf(id).read(),
    readBackup: async (id, name) =>
      name ? readBackup(data.folderOf(id).backups, name) : data.folderOf(id).latestGood(),
    backupAhead: async (id) => backupAhead(data.folderOf(id).backups, data.open(id).changes),
    dismissBackup: async (id, name) => data.dismissBackup(id, name),
    remove: async (id) => data.remove(id),
    async exchange(id, offer) {
      await null;
      return overTheWire(data.open(id).exchange(overTheWire(offer)));
    },
    watch(id, listener) {
      const open = data.open(id);
      return open.subscribe(() => setImmediate(listener, open.revision));
    },
    pictureIds: async (id) => data.folderOf(id).pictureIds(),
    picture: async (id, picture) => new Blob([readFileSync(data.folderOf(id).picturePath(picture))]),
    addPicture: async (id, picture, blob) =>
      data.folderOf(id).addPicture(picture, Buffer.from(await blob.arrayBuffer())),
  };
}

/** Waits until nothing is left to save or to hear of. */
export async function settled(...sessions) {
  do {
    for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
  } while (sessions.some((session) => session.snapshot().saving.status === 'saving'));
}
