import * as z from 'zod';
import { named } from '../base/named.ts';
import { Refusal } from '../base/refusal.ts';
import { validate } from '../base/validate.ts';
import { ordersOf } from '../campaign/commands/check-command.ts';
import { shownSchema } from '../campaign/commands/schema.ts';
import { applyDelta, areEqual } from '../campaign/delta.ts';
import type { Campaign, Change } from '../campaign/journal/campaign.ts';
import * as journal from '../campaign/journal/campaign.ts';
import * as intents from '../campaign/journal/intent.ts';
import * as timelines from '../campaign/journal/timeline.ts';
import { isInParty } from '../campaign/players/party-sight.ts';
import * as views from '../campaign/players/view.ts';
import { lightChange } from '../campaign/save/saved-change.ts';
import { changeSchema, entrySchema, openWorkSchema } from '../campaign/save/schema.ts';
import type { State } from '../campaign/state.ts';
import * as files from '../formats/campaign-file.ts';
import { isValues } from '../rules/fields.ts';
import { ruleSetOf } from '../rules/registry.ts';
import {
  bytesSchema,
  checked,
  checkedElsewhere,
  notAsGiven,
  plainDataSchema,
  relyingOn,
  textSchema,
} from './arguments.ts';
import { stateIn, trusted } from './states.ts';

/** Campaigns that the library has made from sound parts, each with the changes that it has decided for them. */
const own = new WeakMap<Campaign, WeakSet<Change>>();

const count = z.int().min(0);
const countSchema = z.union([count, z.literal(Infinity)], 'expected a whole number, 0 or more');
const campaignSchema = openWorkSchema.extend({ salt: count });
const wholeEntrySchema = plainDataSchema.pipe(entrySchema as z.ZodType);
const wholeChangeSchema = plainDataSchema.pipe(changeSchema as z.ZodType);
const reachableSchema = z.object({ salt: count, change: wholeChangeSchema });
const picturesSchema = z.map(textSchema, bytesSchema);

const intentSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('command'), command: checkedElsewhere, preview: z.boolean().optional() }),
  z.strictObject({ type: z.literal('carry-on'), orders: checkedElsewhere }),
  z.looseObject({ type: z.literal('correct') }),
  z.object({
    type: z.literal('answer'),
    who: textSchema,
    purpose: textSchema,
    index: count,
    answers: z.array(shownSchema),
    keys: z.array(textSchema).optional(),
  }),
  z.strictObject({ type: z.literal('prefer'), preferences: z.looseObject({}) }),
  z.strictObject({
    type: z.literal(['end-wait', 'roll-rest', 'give-orders', 'apply', 'cancel', 'undo', 'redo']),
  }),
]);

/** Each link of a stack from the top down, refusing any that is not one. */
function* linksOf<Item>(
  name: string,
  stack: timelines.Stack<Item>,
): Generator<NonNullable<timelines.Stack<Item>>> {
  for (let link = stack; link !== null; link = link.rest) {
    if (!isValues(link?.top) || link.size !== timelines.sizeOf(link.rest) + 1) throw notAsGiven(name);
    yield link;
  }
}

/** Stacks share their tails, so each link is checked once however many campaigns hold it. */
const soundLinks = new WeakSet<object>();

function checkStack<Item>(name: string, stack: timelines.Stack<Item>, check: (item: Item) => void): void {
  const fresh: object[] = [];
  for (const link of linksOf(name, stack)) {
    if (soundLinks.has(link)) break;
    check(link.top);
    fresh.push(link);
  }
  for (const link of fresh) soundLinks.add(link);
}

function checkTimeline(timeline: timelines.Timeline): void {
  checkStack('timeline', timeline, (entry) => checked('timeline', wholeEntrySchema, entry));
}

/** Runs `work` on a campaign, which is checked unless it is just as the library gave it. */
function withCampaign<T>(given: Campaign, work: (campaign: Campaign) => T): T {
  if (own.has(given)) return work(given);
  return relyingOn('campaign', () => {
    checked('campaign', campaignSchema, given);
    checked('pending', plainDataSchema, given.pending);
    checkTimeline(given.timeline);
    for (const name of ['undo', 'redo'] as const)
      checkStack(name, given[name], (step) => checkTimeline(checked(name, reachableSchema, step).timeline));
    return work({ ...given, state: stateIn(given.state) });
  });
}

function owned(campaign: Campaign): Campaign {
  trusted(campaign.state);
  own.set(campaign, new WeakSet());
  return campaign;
}

/** A campaign that begins at `state`, with nothing to undo. */
export function newCampaign(state: State): Campaign {
  return owned(journal.newCampaign(stateIn(state)));
}

/** Works out what an intent does, for `applyChange` to carry out. */
export function decide(campaign: Campaign, intent: intents.Intent): Change {
  checked('intent', intentSchema, intent);
  const change = withCampaign(campaign, (sound) => {
    checkOrders(sound.state, intent);
    return intents.decide(sound, intent);
  });
  own.get(campaign)?.add(change);
  return change;
}

/** The engine keeps any preference, and would let an order stand in for another part of the wait. */
function checkOrders({ rules }: State, intent: intents.Intent): void {
  if (intent.type !== 'prefer' && intent.type !== 'carry-on') return;
  const orders = z.strictObject(ordersOf(ruleSetOf(rules)));
  if (intent.type === 'carry-on') validate(orders.optional(), intent.orders, ['orders']);
  else {
    const given = Object.entries(intent.preferences).filter(
      ([key, value]) => value !== null || !Object.hasOwn(orders.shape, key),
    );
    validate(
      orders.extend({ preview: z.boolean().optional(), blank: z.boolean().optional() }),
      Object.fromEntries(given),
      ['preferences'],
    );
  }
}

/** The campaign after a change that `decide` gave, for it or for a copy of it. No rule runs. */
export function applyChange(campaign: Campaign, change: Change): Campaign {
  if (own.get(campaign)?.has(change)) return owned(journal.applyChange(campaign, change));
  return withCampaign(campaign, (before) =>
    relyingOn('change', () => {
      const after = journal.applyChange(before, lightChange(checked('change', wholeChangeSchema, change)));
      if (!fits(before.state, change))
        throw new Refusal(
          'not-allowed',
          'that change was decided for another campaign, or for an earlier moment of this one',
        );
      stateIn(after.state);
      return after;
    }),
  );
}

/** Whether a change could start from this state: at its moment, and so that taking it back leaves no trace. */
function fits(state: State, change: Change): boolean {
  if (change.type !== 'record' && change.type !== 'rewrite') return true;
  if (change.type === 'record' && change.entry.from !== state.clock) return false;
  const delta = journal.deltaIn(change);
  return areEqual(state, applyDelta(applyDelta(state, delta, 'forward'), delta, 'back'));
}

/** The top `count` items of a campaign's `timeline`, oldest first. */
export function latest<Item>(stack: timelines.Stack<Item>, count: number = Infinity): Item[] {
  let left = checked('count', countSchema, count);
  for (const _ of linksOf('timeline', stack)) if (--left <= 0) break;
  return timelines.latest(stack, count);
}

/** All that the players may know. It is plain JSON, and is safe to send to them. */
export function viewOf(campaign: Campaign): views.PlayersView {
  return withCampaign(campaign, views.viewOf);
}

/** The same for one of the party, by its name or id: the map that it is on, and the log as it knows it. */
export function characterViewOf(campaign: Campaign, who: string): views.PlayersView {
  checked('who', textSchema, who);
  return withCampaign(campaign, (sound) => {
    const { id } = named(sound.state.creatures.filter(isInParty), who, 'member of the party');
    return views.viewOf(sound, id);
  });
}

/** Reads an export, a save or a backup, of this version or an earlier one. */
export function readCampaign(bytes: Uint8Array): files.CampaignFile {
  const file = files.readCampaign(checked('bytes', bytesSchema, bytes));
  owned(file.campaign);
  return file;
}

/** One file with the state, all that undo and redo can reach, any open rolls, and the pictures. */
export function writeCampaign(
  campaign: Campaign,
  pictures: files.CampaignFile['pictures'] = new Map(),
): Uint8Array<ArrayBuffer> {
  checked('pictures', picturesSchema, pictures);
  return withCampaign(campaign, (sound) => files.writeCampaign(sound, pictures));
}
