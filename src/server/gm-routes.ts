import { readFile } from 'node:fs/promises';
import { upgradeWebSocket } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { stream } from 'hono/streaming';
import { Refusal } from '../base/refusal.ts';
import { validate } from '../base/validate.ts';
import { MOST_SAVE_BYTES, VERSION } from '../campaign/save/header.ts';
import type { Offer } from '../campaign/save/saved-change.ts';
import { offerSchema } from '../campaign/save/schema.ts';
import { writeSave } from '../campaign/save/write-save.ts';
import { backupAhead, readBackup } from './backups.ts';
import type { DataFolder } from './data-folder.ts';
import type { GmAccess } from './gm-access.ts';
import { type Env, refused, sizeLimit } from './guards.ts';

const NO_KEY =
  'This page needs its key. Open the whole address that Hotzone printed when it started, with the part after "?key=".';
const OTHER_VERSION =
  'This page is from another version of Hotzone. Reload it, and what you have done here will be saved.';

/** Sends stored bytes in a way that no browser will show as a page or run as a script. */
function inertBytes(context: Context, bytes: Uint8Array | ReadableStream): Response {
  const headers = { 'Content-Type': 'application/octet-stream', 'Content-Disposition': 'attachment' };
  return context.body(bytes as Uint8Array<ArrayBuffer>, 200, headers);
}

/** Sends a list an item at a time. A tab that has slept through many long waits has missed more than memory holds. */
function jsonList(context: Context, items: readonly unknown[]): Response {
  if (items.length <= 1) return context.json(items);
  context.header('Content-Type', 'application/json');
  return stream(context, async (body) => {
    for (const [index, item] of items.entries()) await body.write((index ? ',' : '[') + JSON.stringify(item));
    await body.write(']');
  });
}

async function offerIn({ req }: Context): Promise<Offer> {
  // A page that was open through an update would write changes, and be sent them, in another format.
  if (req.query('format') !== String(VERSION)) throw new Refusal('not-allowed', OTHER_VERSION);
  const offer = await req.json<Offer>().catch(() => undefined);
  validate(offerSchema, offer, ['request']);
  return offer!;
}

/** Everything under /api, all of which needs the GM's key. */
export function gmRoutes(data: DataFolder, access: GmAccess): Hono<Env> {
  const routes = new Hono<Env>();
  routes.post('/sign-in', (context, next) =>
    access.allows(context) || access.redeems(context)
      ? context.json({ key: access.key, where: data.path })
      : next(),
  );
  routes.use(async (context, next) => (access.allows(context) ? next() : refused(context, 401, NO_KEY)));
  routes.use(sizeLimit(MOST_SAVE_BYTES));

  routes.get('/campaigns', (context) => context.json(data.list()));
  // The app checks a save as it opens it. Doing so here first would only keep the GM waiting.
  routes.get('/campaigns/:id', (context) => inertBytes(context, data.stream(context.req.param('id'))));
  routes.post('/campaigns/:id/check', (context) => {
    data.check(context.req.param('id'));
    return context.body(null, 204);
  });
  routes.put('/campaigns/:id', async (context) => {
    data.create(context.req.param('id'), Buffer.from(await context.req.arrayBuffer()));
    return context.body(null, 204);
  });
  routes.delete('/campaigns/:id', (context) => {
    data.remove(context.req.param('id'));
    return context.body(null, 204);
  });
  routes.get('/campaigns/:id/backup', (context) => {
    const save = data.folderOf(context.req.param('id')).latestGood();
    if (!save) throw new Refusal('damaged-save', 'This campaign has no backup that opens.');
    return inertBytes(context, writeSave(save.campaign));
  });
  routes.get('/campaigns/:id/backup-ahead', (context) => {
    const { folder, changes } = data.open(context.req.param('id'));
    return context.json(backupAhead(folder.backups, changes) ?? null);
  });
  routes.get('/campaigns/:id/backups/:name', (context) => {
    const { id, name } = context.req.param();
    return inertBytes(context, writeSave(readBackup(data.folderOf(id).backups, name).campaign));
  });
  routes.post('/campaigns/:id/backups/:name/dismiss', (context) => {
    data.dismissBackup(context.req.param('id'), context.req.param('name'));
    return context.body(null, 204);
  });

  routes.post('/campaigns/:id/steps', async (context) => {
    const offer = await offerIn(context);
    return jsonList(context, data.open(context.req.param('id')).exchange(offer));
  });
  // A browser allows six event streams to one server across all its tabs, but any number of sockets.
  routes.get(
    '/campaigns/:id/revisions',
    upgradeWebSocket((context) => {
      const open = data.open(context.req.param('id')!);
      let unsubscribe: (() => void) | undefined;
      return {
        onOpen(_, socket) {
          const tell = (): void => socket.send(String(open.revision));
          unsubscribe = open.subscribe(tell);
          tell();
        },
        onClose: () => unsubscribe?.(),
      };
    }),
  );

  routes.get('/campaigns/:id/pictures', (context) =>
    context.json(data.folderOf(context.req.param('id')).pictureIds()),
  );
  routes.get('/campaigns/:id/pictures/:picture', async (context) => {
    const { id, picture } = context.req.param();
    return inertBytes(context, await readFile(data.folderOf(id).picturePath(picture)));
  });
  routes.put('/campaigns/:id/pictures/:picture', async (context) => {
    const { id, picture } = context.req.param();
    data.folderOf(id).addPicture(picture, Buffer.from(await context.req.arrayBuffer()));
    return context.body(null, 204);
  });
  return routes;
}
