import { Refusal } from '../../base/refusal.ts';
import { VERSION } from '../../campaign/save/header.ts';
import type { Save } from '../../campaign/save/read-save.ts';
import { afterPaint } from '../ui/after-paint.ts';
import { type Backend, saveReader } from './backend.ts';
import { liveSocket } from './live-socket.ts';

const KEY_ITEM = 'hotzone-key';
/** A server that has gone silent counts as gone. The time allowed grows by a second for each megabyte sent. */
const PATIENCE_MS = 5000;

/** Asks the server for something under /api, as the GM. Any failure is a `Refusal`. */
async function ask(key: string, path: string, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(`api/${path}`, { ...init, headers: { Authorization: `Bearer ${key}` } }).catch(
    () => {
      throw new Refusal(
        'blocked',
        'Hotzone is not answering. Check that it is still running, or start it again.',
      );
    },
  );
  if (response.ok) return response;
  const { code, message } = await response.json().catch(() => ({}));
  throw new Refusal(
    code ?? 'blocked',
    message ?? 'Something other than Hotzone is answering at this address.',
  );
}

export function gmKey(): string {
  return localStorage.getItem(KEY_ITEM) ?? '';
}

/** For a page that has signed in. */
export function askAsGm(path: string, init: RequestInit): Promise<Response> {
  return ask(gmKey(), path, init);
}

/** Trades the key in the address, or else the one kept from last time, for access. */
async function signIn(): Promise<{ key: string; where: string }> {
  const address = new URL(location.href);
  const given = address.searchParams.get('key')?.replace(/[^\w-]/g, '');
  const signInWith = (key: string | null | undefined): Promise<Response> =>
    ask(key ?? '', 'sign-in', { method: 'POST' });
  const kept = (): Promise<Response> => signInWith(localStorage.getItem(KEY_ITEM));
  const access = await (await (given ? signInWith(given).catch(kept) : kept())).json();
  // Unlike a cookie, this is kept apart for each port.
  localStorage.setItem(KEY_ITEM, access.key);
  address.searchParams.delete('key');
  address.hash = location.hash;
  history.replaceState(history.state, '', address);
  return access;
}

export async function serverBackend(): Promise<Backend> {
  const { key, where } = await signIn();
  const campaigns = (path: string, init?: RequestInit): Promise<Response> =>
    ask(key, `campaigns${path}`, init);
  const at = (id: string): string => `/${encodeURIComponent(id)}`;
  const saveAt = async (path: string): Promise<Save> => {
    const [{ readSave }, response] = await Promise.all([saveReader(), campaigns(path)]);
    return readSave(new Uint8Array(await response.arrayBuffer()));
  };
  return {
    kind: 'server',
    where,
    list: async () => (await campaigns('')).json(),
    // A Blob goes out many times faster than the same bytes do.
    create: async (id, save) => void (await campaigns(at(id), { method: 'PUT', body: new Blob([save]) })),
    read: (id) =>
      saveAt(at(id)).catch(async (error) => {
        // The server's own refusal also says where the save and its backups are.
        await campaigns(`${at(id)}/check`, { method: 'POST' });
        throw error;
      }),
    readBackup: (id, backup) => saveAt(backup ? `${at(id)}/backups${at(backup)}` : `${at(id)}/backup`),
    backupAhead: async (id) => (await (await campaigns(`${at(id)}/backup-ahead`)).json()) ?? undefined,
    dismissBackup: async (id, backup) =>
      void (await campaigns(`${at(id)}/backups${at(backup)}/dismiss`, { method: 'POST' })),
    remove: async (id) => void (await campaigns(at(id), { method: 'DELETE' })),
    async exchange(id, offer) {
      // The action is already safe in the outbox.
      await afterPaint();
      const body = JSON.stringify(offer);
      const patience = new AbortController();
      const timer = setTimeout(() => patience.abort(), PATIENCE_MS + body.length / 1000);
      const sent = campaigns(`${at(id)}/steps?format=${VERSION}`, {
        method: 'POST',
        body,
        signal: patience.signal,
      });
      return (await sent.finally(() => clearTimeout(timer))).json();
    },
    watch: (id, listener) => watchRevisions(`api/campaigns${at(id)}/revisions`, key, listener),
    pictureIds: async (id) =>
      (await campaigns(`${at(id)}/pictures`, { signal: AbortSignal.timeout(PATIENCE_MS) })).json(),
    picture: async (id, pictureId) => (await campaigns(`${at(id)}/pictures${at(pictureId)}`)).blob(),
    async addPicture(id, pictureId, body) {
      // Ten seconds a megabyte lets a big one through on poor Wi-Fi.
      const signal = AbortSignal.timeout(PATIENCE_MS + Math.ceil(body.size / 100));
      await campaigns(`${at(id)}/pictures${at(pictureId)}`, { method: 'PUT', body, signal });
    },
  };
}

function watchRevisions(path: string, key: string, listener: (revision: number) => void): () => void {
  const watching = new AbortController();
  liveSocket(path, key, watching.signal).onmessage = ({ data }) => listener(Number(data));
  return () => watching.abort();
}
