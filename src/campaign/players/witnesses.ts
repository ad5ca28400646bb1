import type { HarmCause } from '../../rules/happening.ts';
import type { GameEvent } from '../event.ts';
import type { Creature, State } from '../state.ts';

/** How much can be known of a creature: that it falls, what befalls it from outside, or its sickness too. */
export const [SEEN, OUTWARD, INWARD] = [1, 2, 3];

/** What it takes to know of each kind of event. Any other kind is for the GM alone: most of them name a level. */
const NEEDED: Partial<Record<GameEvent['type'], number>> = {
  ...{ death: SEEN, collapse: SEEN, wake: SEEN },
  ...{ harm: OUTWARD, healing: OUTWARD, revived: OUTWARD, spell: OUTWARD },
  ...{ penalty: INWARD, 'penalty-ends': INWARD, conditions: INWARD, 'conditions-end': INWARD },
  ...{ loss: INWARD, 'drain-starts': INWARD, 'drain-stops': INWARD },
  ...{ sickness: INWARD, 'death-save': INWARD, delayed: INWARD, symptom: INWARD, 'symptoms-end': INWARD },
  ...{ 'slot-lost': INWARD, lifespan: INWARD, fatigue: INWARD, 'bleed-check': INWARD },
  ...{ mended: INWARD, teeth: INWARD },
};

const OUTWARD_HARM: readonly HarmCause[] = ['radiation', 'bludgeoning', 'fire', 'ordinary'];

export function insightNeeded(event: GameEvent): number {
  if (event.type === 'harm' && !OUTWARD_HARM.includes(event.cause)) return INWARD;
  return NEEDED[event.type] ?? Infinity;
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
  } else if (event.type === 'blast') {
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
