import { upgradeWebSocket } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import type { WebSocket } from 'ws';
import * as z from 'zod';
import { Refusal } from '../base/refusal.ts';
import { validate } from '../base/validate.ts';
import type { Audience } from './audience.ts';
import { keyOf } from './gm-access.ts';
import { type Env, type Rate, rateLimit, refused, sizeLimit } from './guards.ts';
import { isSameKey } from './keys.ts';
import { isFromThisMachine } from './listener.ts';
import type { SharingSwitch } from './sharing-switch.ts';

export const MOST_PLAYER_BYTES = 4096;
/** A player's request may end in a write to the disk, so these are held far tighter than pages. */
export const PLAYER_RATE: Rate = { burst: 150, perSecond: 10 };

type PlayersEnv = Env & { Variables: { audience: Audience } };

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
export function playersRoutes(sharing: SharingSwitch): Hono<PlayersEnv> {
  const routes = new Hono<PlayersEnv>();
  const addressOf = ({ env }: Context<PlayersEnv>): string | undefined => env.incoming.socket.remoteAddress;
  routes.use(async (context, next) => {
    const { audience } = sharing;
    if (!audience) throw new Refusal('unknown-name', 'The GM is not sharing with phones just now.');
    if (!isSameKey(passOf(context).key, audience.key))
      return refused(context, 401, 'This link no longer works. Ask your GM for the new one.');
    context.set('audience', audience);
    return next();
  });
  routes.use(rateLimit(PLAYER_RATE), sizeLimit(MOST_PLAYER_BYTES));

  routes.get('/link', (context) => context.body(null, 204));
  for (const [kind, join] of [
    ['view', 'join'],
    ['picture', 'joinPicture'],
  ] as const) {
    routes.get(
      `/${kind}`,
      async (context, next) =>
        context.var.audience.hasRoomFor(kind, addressOf(context))
          ? next()
          : refused(context, 429, 'Too many are watching.'),
      upgradeWebSocket((context: Context<PlayersEnv>) => ({
        onOpen: (_, { raw }) =>
          context.var.audience[join](raw as WebSocket, passOf(context).phone, addressOf(context)),
      })),
    );
  }
  routes.get('/portraits/:id', async (context) => {
    const portrait = await context.var.audience.portrait(context.req.param('id'), passOf(context).phone);
    return context.body(portrait, 200, { 'Content-Type': 'image/webp' });
  });
  routes.put('/seats/:who', async (context) => {
    await context.var.audience.seat(context.req.param('who'), passOf(context).phone);
    return context.body(null, 204);
  });
  routes.delete('/seats/:who', async (context) => {
    await context.var.audience.free(context.req.param('who'), passOf(context).phone);
    return context.body(null, 204);
  });
  routes.post('/seats/:who/answer', async (context) => {
    const { ticket, typed } = await bodyOf(context, answerSchema);
    return context.json(
      context.var.audience.answer(context.req.param('who'), passOf(context).phone, ticket, typed),
    );
  });
  return routes;
}

const WOULD_CUT_OFF =
  'That would cut this device off too. Stop sharing on the computer that runs Hotzone, at its 127.0.0.1 address.';

/** The GM's controls for the link. Each gives how it now stands, which is null while Hotzone is not shared. */
export function sharingRoutes(sharing: SharingSwitch): Hono<Env> {
  const routes = new Hono<Env>();
  const status = (context: Context): Response => context.json(sharing.audience?.status() ?? null);
  const control =
    (work: (shared: Audience, context: Context) => Promise<void> | void) =>
    async (context: Context): Promise<Response> => {
      if (sharing.audience) await work(sharing.audience, context);
      return status(context);
    };
  routes.get('/', status);
  routes.put('/', async (context) => {
    await sharing.turn(true);
    return status(context);
  });
  routes.delete('/', async (context) => {
    if (!isFromThisMachine(context.env.incoming.socket)) throw new Refusal('not-allowed', WOULD_CUT_OFF);
    await sharing.turn(false);
    return status(context);
  });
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
