import { hashText } from '../base/hash.ts';
import { Refusal } from '../base/refusal.ts';
import { quote, suggest } from '../base/words.ts';
import type { Creature, Scene, State } from './state.ts';

interface Named {
  id: string;
  name: string;
}

export function isSameName(a: string, b: string): boolean {
  return a.length === b.length && a.toLowerCase() === b.toLowerCase();
}

/** Finds a thing by its id or, in any letter case, its name. */
export function named<T extends Named>(things: readonly T[], reference: string, kind: string): T {
  const found =
    things.find(({ id, name }) => id === reference || name === reference) ??
    things.find(({ name }) => isSameName(name, reference.trim()));
  if (found) return found;
  const names = things.map(({ name }) => name);
  throw new Refusal(
    'unknown-name',
    `there is no ${kind} called ${quote(reference)}. ${suggest(reference, names)}`,
  );
}

export function creatureNamed(state: State, reference: string): Creature {
  return named(state.creatures, reference, 'character');
}

export function creaturesNamed(state: State, who: string | readonly string[]): Creature[] {
  return [...new Set([who].flat().map((reference) => creatureNamed(state, reference)))];
}

export function shownScene(state: State): Scene | undefined {
  return state.scenes.find(({ id }) => id === state.shown);
}

export function requireScene(state: State): Scene {
  const scene = shownScene(state);
  if (!scene) throw new Refusal('not-allowed', 'this needs a map, and none is on the table');
  return scene;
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
export function freshName(name: string, things: readonly Named[]): string {
  const taken = new Set(things.map((thing) => thing.name.toLowerCase()));
  const stem = name.replace(/ \d+$/, '').slice(0, 190);
  let candidate = name;
  for (let number = 2; taken.has(candidate.toLowerCase()); number++) candidate = `${stem} ${number}`;
  return candidate;
}
