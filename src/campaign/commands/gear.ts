import { LIMITS, refuseAbove } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { spanText } from '../../base/time.ts';
import { atPath } from '../../base/validate.ts';
import { quote } from '../../base/words.ts';
import { type StoredItem, setGear, wornBy } from '../../rules/gear.ts';
import {
  isItemCalled,
  type KnownItem,
  knownReadyMade,
  readItem,
  readyMadeCalled,
  withItemOn,
  writtenItem,
} from '../../rules/gear-items.ts';
import type { Sheet } from '../../rules/types.ts';
import type { CommandContext } from '../context.ts';
import type { Creature, State } from '../state.ts';
import type { CommandOf } from './schema.ts';

/** The item that a command gives. `at` is its place in the command. */
export function itemIn({ rules, gear }: State, given: unknown, at: PropertyKey[] = ['item']): KnownItem {
  return atPath(at, () => readItem(rules, given, gear));
}

/** The campaign remembers each of the GM's own items as it was last worn. */
function remember(state: State, item: KnownItem): void {
  if (item.id !== undefined) return;
  const own = state.gear ?? [];
  const place = own.findIndex((other) => isItemCalled(other, item.name));
  if (place < 0) refuseAbove(LIMITS.ownItems, own.length + 1, 'items of your own');
  state.gear = place < 0 ? [...own, item] : own.with(place, item);
}

function putOn(context: CommandContext, creature: Creature, item: KnownItem): void {
  const { rules, clock } = context.state;
  const before = wornBy(creature);
  const worn = withItemOn(rules, before, item, clock);
  setGear(creature, worn);
  for (const { name } of before.filter((old) => !worn.includes(old) && !isItemCalled(old, item.name)))
    context.tell({ type: 'gear-off', item: name }, creature);
  const { id, until, ...effects } = worn.at(-1)!;
  context.tell(
    { type: 'gear-on', item: effects, ...(until !== undefined && { lasts: until - clock }) },
    creature,
  );
}

export function wear(context: CommandContext, command: CommandOf<'wear'>): void {
  const item = itemIn(context.state, command.item);
  remember(context.state, item);
  context.toLiving(command.who, (creature) => putOn(context, creature, item));
}

/** Puts on the items that a new creature's sheet lists. `at` is the sheet's place in the command. */
export function dress(
  context: CommandContext,
  creature: Creature,
  { gear = [] }: Pick<Sheet, 'gear'>,
  at: PropertyKey[],
): void {
  gear.forEach((given, index) => {
    const item = itemIn(context.state, given, [...at, 'gear', index]);
    // A sheet gives the time that is left, which says nothing of how long a fresh one lasts.
    if (!context.state.gear?.some((own) => isItemCalled(own, item.name))) remember(context.state, item);
    putOn(context, creature, item);
  });
}

/** What a creature wears, as a sheet lists it. The timers of the dead stand still. */
export function gearOnSheet(creature: Creature, { rules, clock }: State): NonNullable<Sheet['gear']> {
  return wornBy(creature).map(({ id, until, ...item }) => {
    const lasts = until === undefined ? undefined : spanText(until - (creature.diedAt ?? clock));
    const readyMade = id === undefined ? undefined : readyMadeCalled(rules, id);
    const written = writtenItem(rules, { ...item, name: id ?? item.name, lasts });
    const usual = readyMade && knownReadyMade(rules, readyMade);
    const effectsOf = ({ counts, bonus, resist }: StoredItem): string =>
      JSON.stringify([counts, bonus, resist]);
    if (!usual || effectsOf(usual) !== effectsOf(item) || (usual.lasts && !lasts)) return written;
    return lasts === undefined || lasts === usual.lasts ? written.name : { name: written.name, lasts };
  });
}

export function takeOff(context: CommandContext, { who, item }: CommandOf<'take-off'>): void {
  context.toLiving(who, (creature) => {
    const worn = wornBy(creature);
    const taken = worn.find((each) => isItemCalled(each, item));
    setGear(
      creature,
      worn.filter((each) => each !== taken),
    );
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
