import { rememberRecent } from '../map/recent.ts';
import { isDown } from '../rules/character.ts';
import { healthOf } from './health.ts';
import { initialsOf } from './initials.ts';
import { isInParty } from './players/party-sight.ts';
import type { Creature, State } from './state.ts';
import { COLOUR_NAMES, type TokenColour } from './token-colours.ts';

/** How a creature is told from the others: on the map, on its card and in exports. */
export interface TokenLook {
  colour: TokenColour;
  initials: string;
  /** It is outside the party. */
  isMonster: boolean;
  /** The id of a stored picture. */
  portrait?: string;
}

interface GmToken extends Pick<Creature, 'name' | 'hidden'> {
  look: TokenLook;
  health: number;
  condition: 'unconscious' | 'dead' | undefined;
}

/** The side of a portrait, in pixels. */
export const PORTRAIT_SIDE = 256;

/** A party uses up each of these before it takes from the next. */
const COLOUR_SETS = [COLOUR_NAMES.slice(0, 5), COLOUR_NAMES.slice(5)];

function numberFrom(text: string): number {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (sum * 31 + text.charCodeAt(at)) % 65_521;
  return sum;
}

/** The search starts from the creature's own id, so that few colours change when somebody leaves. */
function freeColour({ id }: Creature, taken: ReadonlySet<TokenColour>): TokenColour {
  const start = numberFrom(id);
  const inOrder = COLOUR_SETS.flatMap((set) => set.map((_, step) => set[(start + step) % set.length]!));
  return inOrder.find((colour) => !taken.has(colour)) ?? COLOUR_NAMES[start % COLOUR_NAMES.length]!;
}

/** Monsters of one kind, such as Goblin and Goblin 2, share a colour. */
function colourOfKind({ name }: Creature): TokenColour {
  return COLOUR_NAMES[numberFrom(name.replace(/ \d+$/, '')) % COLOUR_NAMES.length]!;
}

/**
 * The looks of `known`, by id. Nothing else has a say in them, so for players pass only the party and those in
 * sight. The party chooses first, and so looks the same to everyone.
 */
export function tokenLooks(known: readonly Creature[]): Map<string, TokenLook> {
  const party = known.filter(isInParty);
  const others = known.filter((creature) => !isInParty(creature));
  const taken = new Set(party.flatMap(({ colour }) => colour ?? []));
  const groups = [party, others.filter(({ hidden }) => !hidden), others.filter(({ hidden }) => hidden)];
  const initials = initialsOf(groups.map((group) => group.map(({ name }) => name)));
  return new Map(
    groups.flat().map((creature, place) => {
      const { id, npc, portrait } = creature;
      const colour = creature.colour ?? (npc ? colourOfKind(creature) : freeColour(creature, taken));
      if (!npc) taken.add(colour);
      return [id, { colour, initials: initials[place]!, isMonster: npc, ...(portrait && { portrait }) }];
    }),
  );
}

/** The looks that the GM sees, worked out once for all the cards and the map. */
export const allLooks: typeof tokenLooks = rememberRecent(2, tokenLooks);

/** What a creature's token shows the GM. */
export function gmTokenOf(creature: Creature, { creatures, rules }: State): GmToken {
  return {
    name: creature.name,
    hidden: creature.hidden,
    look: allLooks(creatures).get(creature.id)!,
    health: healthOf(creature),
    condition: creature.dead ? 'dead' : isDown(creature, rules) ? 'unconscious' : undefined,
  };
}
