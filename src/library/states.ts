import * as z from 'zod';
import { within } from '../base/refusal.ts';
import { InvalidValue } from '../base/validate.ts';
import { quote } from '../base/words.ts';
import { applyDelta, deltaOf } from '../campaign/delta.ts';
import { upgradedState } from '../campaign/save/migrations/version-1-state.ts';
import { checkedState, type State } from '../campaign/state.ts';
import { isOnMap } from '../map/game-map.ts';
import { squareSchema } from '../map/schema.ts';
import { checked } from './arguments.ts';

/** States that the library has made or checked. A state is never changed in place, so once is enough. */
const sound = new WeakSet<State>();

/** As much as must hold before a state of an earlier version can be upgraded. */
const barriers = z.array(
  z.union([
    z.object({ line: z.array(z.number()) }),
    z.object({ line: z.never().optional(), square: squareSchema }),
  ]),
);
const outlineSchema = z.object({
  creatures: z.array(z.object({})),
  scenes: z.array(
    z.object({ map: z.object({ rock: z.array(z.string()), walls: barriers, doors: barriers }) }),
  ),
});

/** Notes that the engine made this state from a sound one. */
export function trusted(state: State): State {
  sound.add(state);
  return state;
}

/** A state from a host program, which may have been stored by an earlier version, in the present shape. */
export function stateIn(given: State): State {
  if (sound.has(given)) return given;
  const written = upgradedState(checked('state', outlineSchema, given));
  // The check accepts other spellings, such as 0 for dice, so its reading is used. Equal parts keep their identity.
  const respelt = deltaOf(
    written,
    within('state', () => checkedState(written)),
  );
  const state = respelt ? applyDelta(written, respelt, 'forward') : written;
  refuseLooseEnds(state);
  return trusted(state);
}

/** Refuses a state whose parts are each in order, but do not fit one another. */
function refuseLooseEnds({ creatures, sources, scenes, shown }: State): void {
  const refuse = (at: PropertyKey[], cause: string): never => {
    throw new InvalidValue(['state', ...at], cause);
  };
  const byId = <Thing extends { id: string }>(key: string, things: Thing[]): Map<string, Thing> => {
    const found = new Map(things.map((thing) => [thing.id, thing]));
    return found.size === things.length ? found : refuse([key], 'two of these have one id');
  };
  const [creatureOf, sceneOf] = [byId('creatures', creatures), byId('scenes', scenes)];
  byId('sources', sources);
  const checkPlace = (
    at: PropertyKey[],
    spot: State['sources'][number]['spot'],
    carrier: string | null,
  ): void => {
    if (carrier !== null && !creatureOf.has(carrier)) refuse(at, `no character has the id ${quote(carrier)}`);
    const map = spot && sceneOf.get(spot.scene)?.map;
    if (spot && !(map && isOnMap(map, spot))) refuse(at, 'it is at a square that no map has');
  };
  if (shown !== null && !sceneOf.has(shown)) refuse(['shown'], `no map has the id ${quote(shown)}`);
  creatures.forEach(({ token, carriedBy }, index) => {
    checkPlace(['creatures', index], token, carriedBy);
  });
  for (const [index, { spot, carrier }] of sources.entries()) checkPlace(['sources', index], spot, carrier);
}
