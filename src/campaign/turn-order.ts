import { MINUTE } from '../base/time.ts';
import { isDown } from '../rules/character.ts';
import { ruleSetOf } from '../rules/registry.ts';
import type { Rules } from '../rules/types.ts';
import { standsStill, thosePresent } from './absence.ts';
import { seesCreature } from './players/party-sight.ts';
import type { Creature, State } from './state.ts';

/** Who acts when. The order is never stored: it follows from each creature's `turnSlot`, so none can fall out of step. */

/** Whether a wait of so many seconds ends a fight: one of ten minutes or more does, unless that is a single round. */
export function isBreak(seconds: number, { numbers }: Rules): boolean {
  return seconds >= 10 * MINUTE && seconds > numbers.roundSeconds;
}

export function hasTurnOrder({ creatures }: State): boolean {
  return creatures.some(({ turnSlot }) => turnSlot);
}

/** Who is taken to be in a fight that starts now: the party, and the others that it can see. */
export function likelyFighters(state: State): Creature[] {
  const sights = new Map(state.scenes.map((scene) => [scene.id, seesCreature(state, scene)]));
  return thosePresent(state).filter(
    (each) => !each.npc || (each.token ? sights.get(each.token.scene)!(each) : !each.hidden),
  );
}

export function initiativeDice(rules: Rules): string {
  return ruleSetOf(rules).initiative?.dice ?? '1d20';
}

/** What makes a creature act after all the others, if anything does. */
export function whyLast(creature: Creature, rules: Rules): string | undefined {
  return ruleSetOf(rules).initiative?.whyLast?.(creature, rules);
}

/** All who have a place, highest score first. Ties keep the order of the list, and one with no score follows them. */
export function everyoneInOrder({ creatures, rules }: State): Creature[] {
  const isLast = (creature: Creature): number => Number(whyLast(creature, rules) !== undefined);
  const score = ({ turnSlot }: Creature): number => turnSlot!.score ?? Number.MIN_SAFE_INTEGER;
  return creatures
    .filter(({ turnSlot }) => turnSlot)
    .sort((a, b) => isLast(a) - isLast(b) || score(b) - score(a));
}

/** The order as it is shown: without the dead, and those for whom time stands still. */
export function turnOrder(state: State): Creature[] {
  return everyoneInOrder(state).filter((creature) => !creature.dead && !standsStill(state, creature));
}

/** Those who have still to act in this round. It is the turn of the first. */
export function stillToAct(state: State): Creature[] {
  return turnOrder(state).filter((creature) => !creature.turnSlot!.isOver && !isDown(creature, state.rules));
}
