import { hashText } from '../base/hash.ts';
import { isSameName, likeness, type Named, named } from '../base/named.ts';
import { Refusal } from '../base/refusal.ts';
import type { Creature, Scene, State } from './state.ts';

export function creatureNamed(state: State, reference: string): Creature {
  return named(state.creatures, reference, 'character');
}

export function creaturesNamed(state: State, who: string | readonly string[]): Creature[] {
  return [...new Set([who].flat().map((reference) => creatureNamed(state, reference)))];
}

export function shownScene(state: State): Scene | undefined {
  return state.scenes.find(({ id }) => id === state.shown);
}

/** The map that is named, or else the one on the table. */
export function requireScene(state: State, map?: string): Scene {
  const scene = map === undefined ? shownScene(state) : named(state.scenes, map, 'map');
  if (!scene) throw new Refusal('not-allowed', 'this needs a map, and none is on the table');
  return scene;
}

/** A wall's or door's id, or its number in the map's list as that now stands. */
export type Reference = string | number;

/** Where each of some walls or doors is in its list. */
export function barrierPlaces(
  barriers: readonly { id?: string | undefined }[],
  references: readonly Reference[],
  kind: 'wall' | 'door',
): number[] {
  const wanted = new Set<Reference | undefined>(references);
  const places: number[] = [];
  barriers.forEach(({ id }, place) => {
    const isById = wanted.delete(id);
    if (wanted.delete(place) || isById) places.push(place);
  });
  const [missing] = wanted;
  if (missing === undefined) return places;
  const cause =
    typeof missing === 'number'
      ? `the map has no ${kind} number ${missing}`
      : `that ${kind} is not on the map`;
  throw new Refusal('unknown-name', cause);
}

/**
 * An id made from the thing itself and not from a count. Correcting the past then renumbers nothing, and an id
 * tells players nothing about hidden things.
 */
export function freshId(description: string, things: readonly Named[]): string {
  for (let salt = 0; ; salt++) {
    const id = `@${hashText(`${description}/${salt}`).toString(36)}`;
    if (!things.some((thing) => thing.id === id)) return id;
  }
}

/** `name` if it is free, or else the next number after it: Goblin, Goblin 2, Goblin 3. */
export function freshName(name: string, things: readonly Pick<Named, 'name'>[]): string {
  if (!things.some((thing) => isSameName(thing.name, name))) return name;
  return nameNotIn(new Set(things.map((thing) => likeness(thing.name))), name);
}

/** The same, among names as `likeness` gives them. */
export function nameNotIn(taken: ReadonlySet<string>, name: string): string {
  const stem = name.replace(/ \d+$/, '').slice(0, 190);
  let candidate = name;
  for (let number = 2; taken.has(likeness(candidate)); number++) candidate = `${stem} ${number}`;
  return candidate;
}

/** The map that a creature is on, if any. */
export function sceneOf({ scenes }: State, { token }: Pick<Creature, 'token'>): Scene | undefined {
  return token ? scenes.find(({ id }) => id === token.scene) : undefined;
}
