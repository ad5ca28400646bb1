import type { Visibility } from '../../rules/rule-set.ts';
import type { GameEvent } from '../event.ts';
import type { Creature, State } from '../state.ts';
import { visibilityOf } from '../wording/events.ts';

/** How much can be known of a creature: that it falls, what befalls it from outside, or its sickness too. */
export const [SEEN, OUTWARD, INWARD] = [1, 2, 3];

const NEEDED: Record<Visibility, number> = { public: SEEN, outward: OUTWARD, inward: INWARD, gm: Infinity };

export function insightNeeded(event: GameEvent): number {
  return NEEDED[visibilityOf(event)];
}

export function insightInto({ hidden, npc, sicknessHidden }: Creature): number {
  return hidden ? 0 : npc ? SEEN : sicknessHidden ? OUTWARD : INWARD;
}

export function isInParty({ hidden, npc }: Creature): boolean {
  return !hidden && !npc;
}

/** Notes on an event who can know of it as things now stand. `creature` is the one that it happens to. */
export function noteWitnesses(event: GameEvent, state: State, creature: Creature | undefined): void {
  if (creature) {
    const insight = insightInto(creature);
    if (insight < insightNeeded(event)) return;
    if (creature.npc) noteThoseOnTheMap(event, state);
    else event.knownTo = 'party';
    if (event.knownTo && insight < INWARD) event.outwardly = true;
  } else if (insightNeeded(event) === SEEN) {
    if (event.scene) noteThoseOnTheMap(event, state);
    else event.knownTo = 'party';
  }
}

function noteThoseOnTheMap(event: GameEvent, { creatures }: State): void {
  const present = creatures.filter(
    (each) => isInParty(each) && each.token && each.token.scene === event.scene,
  );
  if (present.length > 0) event.knownTo = present.map(({ id }) => id);
}
