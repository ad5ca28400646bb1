import { postpone } from '../rules/character.ts';
import { postponeNotes } from './notes.ts';
import type { Creature, Scene, State } from './state.ts';

/** Whether a map has been left by the party. In a campaign with no party, none has. */
export function isDeserted({ creatures }: State, sceneId: Scene['id']): boolean {
  return (
    creatures.some(({ npc }) => !npc) &&
    !creatures.some(({ npc, away, token }) => !npc && !away && token?.scene === sceneId)
  );
}

/** Whether time stands still for a living creature: it is away, or on a deserted map that is not set running. */
export function standsStill(state: State, { away, npc, token }: Creature): boolean {
  if (away) return true;
  if (!npc || !token) return false;
  return !state.scenes.find(({ id }) => id === token.scene)?.running && isDeserted(state, token.scene);
}

/** The living for whom time passes. */
export function thosePresent(state: State): Creature[] {
  return state.creatures.filter((creature) => !creature.dead && !standsStill(state, creature));
}

/** Lets the clock go on without a creature, so that all that it was waiting for is as far off as it was. */
export function standStill(creature: Creature, seconds: number): void {
  postpone(creature, seconds);
  postponeNotes(creature, seconds);
}
