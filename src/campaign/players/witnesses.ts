import type { Visibility } from '../../rules/rule-set.ts';
import type { GameEvent } from '../event.ts';
import type { Creature, State } from '../state.ts';
import { visibilityOf } from '../wording/events.ts';
import { isActive, partyOn, seesCreature } from './party-sight.ts';

/** How much can be known of a creature: that it falls, what befalls it from outside, or its sickness too. */
const [SEEN, OUTWARD, INWARD] = [1, 2, 3];

const NEEDED: Record<Visibility, number> = { public: SEEN, outward: OUTWARD, inward: INWARD, gm: Infinity };

function insightNeeded(event: GameEvent): number {
  return NEEDED[visibilityOf(event)];
}

export function insightInto({ hidden, npc, sicknessHidden }: Creature): number {
  return hidden ? 0 : npc ? SEEN : sicknessHidden ? OUTWARD : INWARD;
}

/**
 * Notes on an event who can know of it as things now stand. `creature` is the one that it happens to. While the
 * screens are blank, nothing on a map is seen.
 */
export function noteWitnesses(
  event: GameEvent,
  state: State,
  creature: Creature | undefined,
  isBlank: boolean = false,
): void {
  const insight = creature ? insightInto(creature) : SEEN;
  if (insight < insightNeeded(event)) return;
  if (creature ? !creature.npc : !event.scene) event.knownTo = 'party';
  else if (!isBlank) noteThoseOnTheMap(event, state, creature);
  if (creature && event.knownTo && insight < INWARD) event.outwardly = true;
}

/** What befalls an outsider must be in sight. What befalls the map, such as a blast, is felt all over it. */
function noteThoseOnTheMap(event: GameEvent, state: State, outsider: Creature | undefined): void {
  const scene = state.scenes.find(({ id }) => id === event.scene);
  const present = scene ? partyOn(state, scene) : [];
  if (present.some(isActive) && (!outsider || seesCreature(state, scene!)(outsider)))
    event.knownTo = present.map(({ id }) => id);
}
