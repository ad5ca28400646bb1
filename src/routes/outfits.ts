import { type Level, levelsUpTo } from '../base/level.ts';
import { givenPace } from '../campaign/exposure.ts';
import type { Creature, State } from '../campaign/state.ts';
import { parseDuration } from '../dice/duration.ts';
import { countedLevel, gearBonus, outfitsOf, type Wearer } from '../rules/gear.ts';
import { topLevel } from '../rules/levels.ts';

function isBetterInAnyWay(one: Wearer, other: Wearer, levels: readonly Level[]): boolean {
  return (
    gearBonus(one) > gearBonus(other) ||
    levels.some((level) => countedLevel(one, level) < countedLevel(other, level))
  );
}

/** What a walker wears in each round of a way, as its gear runs out. Rounds count from 0. */
export class Outfits {
  /** In the order that they are worn. Their items have no end, so that each can be studied by itself. */
  readonly all: readonly Wearer[];
  /** The first round in the last of them. */
  readonly lastChange: number;
  /** Whether an item that does harm runs out, so that a later start may be the safer. */
  readonly improves: boolean;
  private readonly firstRounds: readonly number[];

  /** What lasts for so many `rounds` is taken to last for ever. */
  constructor(state: State, creature: Creature, rounds: number) {
    const { roundSeconds } = state.rules.numbers;
    const pace = parseDuration(givenPace(state, creature) ?? '1 round', roundSeconds);
    const outfits = outfitsOf(creature);
    // A level acts at the end of a pace, so that is what gear must cover.
    const ends = outfits.map(({ until }) => Math.ceil((until + roundSeconds - state.clock) / pace) - 1);
    this.firstRounds = [0, ...ends.filter((round) => round < rounds)];
    this.lastChange = this.firstRounds.at(-1)!;
    this.all = this.firstRounds.map((_, place) => ({
      gear: outfits[place]!.gear?.map(({ until, ...item }) => item),
    }));
    const levels = levelsUpTo(topLevel(state.rules));
    this.improves = this.all.slice(1).some((next, place) => isBetterInAnyWay(next, this.all[place]!, levels));
  }

  /** Which of `all` is worn in a round. */
  placeIn(round: number): number {
    return this.firstRounds.findLastIndex((first) => first <= round);
  }

  wornIn(round: number): Wearer {
    return this.all[this.placeIn(round)]!;
  }
}
