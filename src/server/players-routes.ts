import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { upgradeWebSocket } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import type { WebSocket } from 'ws';
import * as z from 'zod';
import { validate } from '../base/validate.ts';
import type { Audience } from './audience.ts';
import { keyOf } from './gm-access.ts';
import { inertBytes } from './gm-routes.ts';
import { type Env, type Rate, rateLimit, refused, sizeLimit } from './guards.ts';
import { isSameKey } from './keys.ts';

export const MOST_PLAYER_BYTES = 4096;
/** A player's request may end in a write to the disk, so these are held far tighter than pages. */
export const PLAYER_RATE: Rate = { burst: 150, perSecond: 10 };

const answerSchema = z.strictObject({ ticket: z.string(), typed: z.string().nullable() });
const showSchema = z.strictObject({ campaign: z.string(), isFirm: z.boolean() });

async function bodyOf<Schema extends z.ZodType>({ req }: Context, schema: Schema): Promise<z.output<Schema>> {
  return validate(schema, await req.json().catch(() => undefined), ['request']);
}

/** A phone sends the link's key, a dot, and a secret name that it has made up for itself. */
function passOf(context: Context): { key: string; phone: string } {
  const [, key = '', phone = ''] = /^([\w-]+)\.([\w-]{16,64})$/.exec(keyOf(context)) ?? [];
  return { key, phone };
}

/** Everything under /players: all that the players' link permits. */
export function playersRoutes(audience: Audience): Hono<Env> {
  const routes = new Hono<Env>();
  const isAllowed = (context: Context): boolean => isSameKey(passOf(context).key, audience.key);
  const addressOf = ({ env }: Context<Env>): string | undefined => env.incoming.socket.remoteAddress;
  routes.use(async (context, next) =>
    isAllowed(context)
      ? next()
      : refused(context, 401, 'This link no longer works. Ask your GM for the new one.'),
  );
  routes.use(rateLimit(PLAYER_RATE), sizeLimit(MOST_PLAYER_BYTES));

  routes.get('/link', (context) => context.body(null, 204));
  routes.get(
    '/view',
    async (context, next) =>
      audience.hasRoomFor(addressOf(context)) ? next() : refused(context, 429, 'Too many are watching.'),
    upgradeWebSocket((context) => ({
      onOpen: (_, { raw }) => audience.join(raw as WebSocket, passOf(context).phone, addressOf(context)),
    })),
  );
  routes.get('/pictures/:id', (context) => {
    const file = createReadStream(audience.picturePath(context.req.param('id')));
    return inertBytes(context, Readable.toWeb(file) as ReadableStream);
  });
  routes.put('/seats/:who', async (context) => {
    await audience.seat(context.req.param('who'), passOf(context).phone);
    return context.body(null, 204);
  });
  routes.delete('/seats/:who', async (context) => {
    await audience.free(context.req.param('who'), passOf(context).phone);
    return context.body(null, 204);
  });
  routes.post('/seats/:who/answer', async (context) => {
    const { ticket, typed } = await bodyOf(context, answerSchema);
    return context.json(audience.answer(context.req.param('who'), passOf(context).phone, ticket, typed));
  });
  return routes;
}

/** The GM's controls for the link. Each gives how it now stands, which is null while Hotzone is not shared. */
export function sharingRoutes(audience: Audience | undefined): Hono<Env> {
  const routes = new Hono<Env>();
  const control =
    (work: (shared: Audience, context: Context) => Promise<void> | void) =>
    async (context: Context): Promise<Response> => {
      if (audience) await work(audience, context);
      return context.json(audience?.status() ?? null);
    };
  routes.get(
    '/',
    control(() => {}),
  );
  routes.post(
    '/show',
    control(async (shared, context) => {
      const { campaign, isFirm } = await bodyOf(context, showSchema);
      await shared.show(campaign, isFirm);
    }),
  );
  routes.post(
    '/revoke',
    control((shared) => shared.revoke()),
  );
  routes.delete(
    '/seats/:who',
    control((shared, { req }) => shared.free(req.param('who')!)),
  );
  return routes;
}
