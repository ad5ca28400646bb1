import { LIMITS, refuseAbove } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { InvalidValue } from '../../base/validate.ts';
import { quote } from '../../base/words.ts';
import { setGear, type Worn, wornBy } from '../../rules/gear.ts';
import { isItemCalled, type KnownItem, readItem, replaces, wornFrom } from '../../rules/gear-items.ts';
import type { CommandContext } from '../context.ts';
import type { Creature, State } from '../state.ts';
import type { CommandOf } from './schema.ts';

/** The item that a command gives. `at` is its place in the command. */
export function itemIn({ rules, gear }: State, given: unknown, at: PropertyKey[] = ['item']): KnownItem {
  try {
    return readItem(rules, given, gear);
  } catch (error) {
    if (error instanceof InvalidValue) throw error.inside(at);
    throw error instanceof Refusal ? new InvalidValue(at, error.message, error.code) : error;
  }
}

/** The campaign remembers each of the GM's own items as it was last worn. */
export function remember(state: State, item: KnownItem): void {
  if (item.id !== undefined) return;
  const own = state.gear ?? [];
  const place = own.findIndex((other) => isItemCalled(other, item.name));
  if (place < 0) refuseAbove(LIMITS.ownItems, own.length + 1, 'items of your own');
  state.gear = place < 0 ? [...own, item] : own.with(place, item);
}

function takeOffWhere(creature: Creature, isTaken: (worn: Worn) => boolean): Worn[] {
  const worn = wornBy(creature);
  setGear(
    creature,
    worn.filter((item) => !isTaken(item)),
  );
  return worn.filter(isTaken);
}

export function putOn(context: CommandContext, creature: Creature, item: KnownItem): void {
  const { rules, clock } = context.state;
  for (const { name } of takeOffWhere(creature, (worn) => replaces(rules, item, worn)))
    if (!isItemCalled(item, name)) context.tell({ type: 'gear-off', item: name }, creature);
  // The timers of the dead run from their death.
  const now = creature.diedAt ?? clock;
  const worn = wornFrom(rules, item, now);
  refuseAbove(LIMITS.wornItems, wornBy(creature).length + 1, 'items on one creature');
  setGear(creature, [...wornBy(creature), worn]);
  const { id, until, ...effects } = worn;
  context.tell(
    { type: 'gear-on', item: effects, ...(until !== undefined && { lasts: until - now }) },
    creature,
  );
}

export function wear(context: CommandContext, command: CommandOf<'wear'>): void {
  const item = itemIn(context.state, command.item);
  remember(context.state, item);
  context.toLiving(command.who, (creature) => putOn(context, creature, item));
}

export function takeOff(context: CommandContext, { who, item }: CommandOf<'take-off'>): void {
  context.toLiving(who, (creature) => {
    const [taken] = takeOffWhere(creature, (worn) => isItemCalled(worn, item));
    context.tell(taken ? { type: 'gear-off', item: taken.name } : { type: 'gear-not-worn', item }, creature);
  });
}

/** Those who wear the item keep it on. */
export function forgetItem({ state }: CommandContext, { item }: CommandOf<'forget-item'>): void {
  const kept = (state.gear ?? []).filter((own) => !isItemCalled(own, item));
  if (kept.length === (state.gear ?? []).length)
    throw new Refusal('unknown-name', `you have no item of your own called ${quote(item)}`);
  if (kept.length > 0) state.gear = kept;
  else delete state.gear;
}
