import { named } from '../../base/named.ts';
import type { GearItem } from '../../rules/gear.ts';
import { writtenItem } from '../../rules/gear-items.ts';
import { barrierPlaces, creatureNamed, type Reference, requireScene } from '../lookup.ts';
import type { State } from '../state.ts';
import { itemIn } from './gear.ts';
import type { PartyOrders } from './party-orders.ts';
import type { SingleCommand } from './schema.ts';

/** The keys with which commands point at things. */
interface References extends PartyOrders {
  do: string;
  who?: string | string[];
  by?: string | null;
  carrier?: string;
  distances?: Record<string, number>;
  source?: string;
  item?: string | GearItem;
  at?: unknown;
  map?: string | null;
  door?: Reference;
  walls?: Reference[];
}

const MAP_COMMANDS: readonly string[] = [
  ...['edit-map', 'rock', 'paint', 'add-walls', 'set-walls', 'remove-walls'],
  ...['add-door', 'set-door', 'remove-door', 'march', 'reveal', 'hide'],
];

/**
 * A command with every name and number in it turned into a lasting id, and with the map that it acts on. That is
 * how the log keeps it, so that it means the same after a correction, or after another tab has got in first.
 */
export function withIdsResolved(state: State, command: SingleCommand): SingleCommand {
  if (command.do === 'add-map') return command;
  const resolved = { ...command } as References;
  const idOf = (reference: string): string => creatureNamed(state, reference).id;
  const { who, by, carrier, distances, source } = resolved;
  if (who !== undefined) resolved.who = Array.isArray(who) ? who.map(idOf) : idOf(who);
  if (typeof by === 'string') resolved.by = idOf(by);
  if (carrier !== undefined) resolved.carrier = idOf(carrier);
  if (distances)
    resolved.distances = Object.fromEntries(Object.entries(distances).map(([one, far]) => [idOf(one), far]));
  if (source !== undefined) resolved.source = named(state.sources, source, 'source').id;
  // A wait must go on when a correction has taken out someone whom its orders name.
  const lastingId = (reference: string): string => (reference.startsWith('@') ? reference : idOf(reference));
  const { notResting, dailyCare } =
    command.do === 'wait' || command.do === 'march' ? resolved : ({} as PartyOrders);
  if (notResting) resolved.notResting = notResting.map(lastingId);
  if (dailyCare?.by !== undefined) resolved.dailyCare = { ...dailyCare, by: lastingId(dailyCare.by) };
  if (command.do === 'wear') resolved.item = lastingItem(state, command.item);
  const map = mapOf(state, resolved);
  if (map !== undefined) resolved.map = map;
  if (command.do === 'set-door' || command.do === 'remove-door') {
    const { doors } = requireScene(state, map).map;
    resolved.door = doors[barrierPlaces(doors, [command.door], 'door')[0]!]!.id ?? command.door;
  } else if (command.do === 'set-walls' || command.do === 'remove-walls') {
    const { walls } = requireScene(state, map).map;
    resolved.walls = barrierPlaces(walls, command.walls, 'wall').map((place) => walls[place]!.id ?? place);
  }
  return resolved as SingleCommand;
}

/** One of the GM's own items is kept in full, as the entry that first described it may be taken out. */
function lastingItem(state: State, given: string | GearItem): string | GearItem {
  const item = itemIn(state, given);
  return typeof given === 'string' && item.id === undefined ? writtenItem(state.rules, item) : given;
}

function mapOf(state: State, { do: action, map, at, who, source }: References): string | undefined {
  if (map === null) return undefined;
  if (source !== undefined && !at) return named(state.sources, source, 'source').spot?.scene;
  if (map !== undefined || at || MAP_COMMANDS.includes(action)) return requireScene(state, map).id;
  return action === 'move' ? creatureNamed(state, who as string).token?.scene : undefined;
}
