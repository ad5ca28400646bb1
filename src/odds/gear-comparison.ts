import type { Level } from '../base/level.ts';
import { itemIn } from '../campaign/commands/gear.ts';
import { paceOfStay } from '../campaign/exposure.ts';
import { creatureNamed } from '../campaign/lookup.ts';
import { openPlan, type Plan } from '../campaign/plan.ts';
import type { State } from '../campaign/state.ts';
import { type GearItem, type Worn, wornBy } from '../rules/gear.ts';
import { itemNames, withItemOn } from '../rules/gear-items.ts';
import { effortForEach } from './effort.ts';
import type { Fate } from './forecast.ts';
import { type CharacterOdds, oddsAfter } from './plan-odds.ts';
import { oddsOfStayingAt } from './questions.ts';
import { wearing } from './round-damage.ts';

/** How a stay ends in one set of gear. */
export interface OutfitOdds extends Fate {
  /** The names of all that is worn. */
  gear: string[];
  /** The chance of being alive at the end with each number of HP. */
  hp: Record<number, number>;
}

export interface GearComparison {
  without: OutfitOdds;
  asWorn: OutfitOdds;
  /** With each item put on now, over what is worn. It is the last of that entry's `gear`. */
  withEach: OutfitOdds[];
}

export interface GearQuestion {
  rounds: number;
  /** The true level to stand in, if not where the creature is. */
  level?: Level | undefined;
  /** What to try: the game's ready-made items and the GM's own, unless given. */
  items?: readonly (string | GearItem)[] | undefined;
}

/** How a creature fares in a stay with no gear, as it is, and with each of some items. */
export function compareGear(
  state: State,
  who: string,
  { rounds, level, items }: GearQuestion,
): GearComparison {
  const creature = creatureNamed(state, who);
  const worn = wornBy(creature);
  // Gear may change a level's pace, and every stay must be as long as the others.
  const pace = paceOfStay(state, creature, level);
  const tried = items ?? itemNames(state.rules, state.gear);
  const effort = effortForEach(tried.length + 2);
  const oddsIn = (gear: readonly Worn[]): OutfitOdds => {
    const { byRound, hp } = oddsOfStayingAt(pace, state, wearing(creature, { gear }), rounds, level, effort);
    return { gear: gear.map(({ name }) => name), ...byRound.at(-1)!, hp };
  };
  const known = tried.map((item, index) => itemIn(state, item, ['items', index]));
  return {
    without: oddsIn([]),
    asWorn: oddsIn(worn),
    withEach: known.map((item) => oddsIn(withItemOn(state.rules, worn, item, state.clock))),
  };
}

/** A plan's odds as it stands, and as they would be if nobody wore anything. */
export function compareGearInPlan(plan: Plan): { characters: CharacterOdds[]; withoutGear: CharacterOdds[] } {
  const oddsOf = (each: Plan): CharacterOdds[] => {
    const { state, steps } = openPlan(each, 0);
    return oddsAfter(state, steps, undefined, effortForEach(2));
  };
  const characters = oddsOf(plan);
  const bare: Plan = {
    ...plan,
    characters: plan.characters.map(({ gear, ...sheet }) => sheet),
    // A step that does nothing keeps the others' numbers as they are, for any refusal.
    steps: plan.steps.map((step) =>
      step.do === 'wear' ? { ...step, do: 'take-off', item: 'nothing' } : step,
    ),
  };
  return { characters, withoutGear: oddsOf(bare) };
}
