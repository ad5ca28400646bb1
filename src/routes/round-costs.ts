import { type Level, levelsUpTo } from '../base/level.ts';
import { givenPace } from '../campaign/exposure.ts';
import type { Creature, State } from '../campaign/state.ts';
import { type Effort, effortForEach } from '../odds/effort.ts';
import { damagesForSearch, wearing } from '../odds/round-damage.ts';
import { countedLevel, worseFor } from '../rules/gear.ts';
import { topLevel } from '../rules/levels.ts';
import type { Buildup, RoundDamage } from '../rules/odds-hooks.ts';
import { paceOf } from '../rules/pace.ts';
import type { Ground } from '../rules/types.ts';
import { type Danger, dangersFor } from './dangers.ts';
import { Outfits } from './outfits.ts';

/** The longest stay by which two buildups are told apart. */
const MOST_ROUNDS = 100;

/**
 * A cost for each round that can simply be added up, in whole millionths of a hit point so that equal sums are equal.
 * It is the round's expected damage, and the walker's HP times the danger of its level.
 */
export class RoundCosts {
  readonly start: Buildup;
  /** Every true level. */
  readonly levels: readonly Level[];
  /** From this round on, counting from 0, the walker's gear stays as it is. */
  readonly lastChange: number;
  private readonly outfits: Outfits;
  private readonly byOutfit: CostsInGear[];

  /** `rounds` is about the longest that a way worth finding may take. */
  constructor(state: State, creature: Creature, rounds: number, effort: Effort) {
    this.levels = levelsUpTo(topLevel(state.rules));
    this.outfits = new Outfits(state, creature, rounds);
    this.lastChange = this.outfits.lastChange;
    const { all } = this.outfits;
    const merged = damagesForSearch(state, creature, all, Math.min(MOST_ROUNDS, rounds), effort.exact);
    const share = effortForEach(all.length, effort);
    this.start = merged[0]!.start;
    this.byOutfit = all.map(
      (outfit, place) => new CostsInGear(state, wearing(creature, outfit), merged[place]!, share),
    );
  }

  inRound(round: number): CostsInGear {
    return this.byOutfit[this.outfits.placeIn(round)]!;
  }

  /** The cost of a way's rounds, one after another. */
  total(rounds: readonly { ground: Ground }[]): number {
    let total = 0;
    let buildup = this.start;
    rounds.forEach(({ ground }, round) => {
      const costs = this.inRound(round);
      const level = worseFor(this.outfits.wornIn(round), ground.here, ground.crossed);
      total += costs.of(level, buildup);
      buildup = costs.after(level, buildup);
    });
    return total;
  }
}

/** The costs of true levels while the walker's gear stays as it is. */
class CostsInGear {
  private readonly state: State;
  private readonly creature: Creature;
  private readonly damages: RoundDamage;
  private readonly dangers: Danger[];
  private readonly riskCosts: number[] = [];
  private readonly actsInAMove: number[] = [];

  constructor(state: State, creature: Creature, merged: RoundDamage, effort: Effort) {
    this.state = state;
    this.creature = creature;
    this.damages = merged;
    this.dangers = dangersFor(state, creature, effort);
  }

  of(level: Level, buildup: Buildup): number {
    const counted = countedLevel(this.creature, level);
    this.riskCosts[level] ??= Math.round(this.dangers[level]!.rate * Math.max(1, this.creature.maxHp) * 1e6);
    this.actsInAMove[counted] ??= this.shareOfAnAct(counted);
    const damage = this.damages.damage(counted, buildup) * this.actsInAMove[counted];
    return Math.round(damage * 1e6) + this.riskCosts[level];
  }

  after(level: Level, buildup: Buildup): Buildup {
    return this.damages.after(countedLevel(this.creature, level), buildup);
  }

  /** The harm of a round that a forecast cannot show before it fells the walker. */
  wear(level: Level): number {
    const { rate, isUnseen } = this.dangers[level]!;
    return isUnseen ? rate : 0;
  }

  /** 1, or less for a level whose own pace is slower than a move. */
  private shareOfAnAct(level: Level): number {
    const { state, creature } = this;
    const pace = givenPace(state, creature);
    return paceOf(state.rules, 0, pace) / paceOf(state.rules, level, pace);
  }
}
