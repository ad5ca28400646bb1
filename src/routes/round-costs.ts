import { type Level, levelsUpTo } from '../base/level.ts';
import { givenPace } from '../campaign/exposure.ts';
import type { Creature, State } from '../campaign/state.ts';
import { standingIn, withCourses } from '../odds/course.ts';
import { mergedDamages, roundDamagesOf, wearing } from '../odds/round-damage.ts';
import { countedLevel, worseFor } from '../rules/gear.ts';
import { topLevel } from '../rules/levels.ts';
import type { Buildup, RoundDamage } from '../rules/odds-hooks.ts';
import { paceOf } from '../rules/pace.ts';
import { ruleSetOf } from '../rules/registry.ts';
import type { Ground } from '../rules/types.ts';
import { Outfits } from './outfits.ts';

/** The longest stay by which a level is judged. */
const MOST_ROUNDS = 100;

/**
 * What a safest way keeps least: the expected damage of its rounds, in whole millionths of a hit point so that equal
 * sums are equal. A level that takes no HP can still fell a walker, and then costs their HP times its chance to.
 * So does every level, on top of its damage, in a game that harms beyond HP.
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
  constructor(state: State, creature: Creature, rounds: number) {
    this.levels = levelsUpTo(topLevel(state.rules));
    this.outfits = new Outfits(state, creature, rounds);
    this.lastChange = this.outfits.lastChange;
    const exact = roundDamagesOf(state, creature, this.outfits.all);
    const merged = mergedDamages(exact, state, Math.min(MOST_ROUNDS, rounds));
    this.start = merged[0]!.start;
    this.byOutfit = this.outfits.all.map(
      (outfit, place) => new CostsInGear(state, wearing(creature, outfit), exact[place]!, merged[place]!),
    );
  }

  inRound(round: number): CostsInGear {
    return this.byOutfit[this.outfits.placeIn(round)]!;
  }

  /** No round in `level` costs less than this. */
  least(level: Level): number {
    const isFresh = this.inRound(0).after(0, this.start) === null;
    return isFresh ? Math.min(...this.byOutfit.map((costs) => costs.of(level, null))) : 0;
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
  private readonly exact: RoundDamage;
  private readonly damages: RoundDamage;
  private readonly riskCosts: number[] = [];
  private readonly actsInAMove: number[] = [];

  constructor(state: State, creature: Creature, exact: RoundDamage, merged: RoundDamage) {
    this.state = state;
    this.creature = creature;
    this.exact = exact;
    this.damages = merged;
  }

  of(level: Level, buildup: Buildup): number {
    const counted = countedLevel(this.creature, level);
    this.riskCosts[level] ??= counted === 0 || this.isMeasuredByHp(counted) ? 0 : this.riskCost(level);
    this.actsInAMove[counted] ??= this.shareOfAnAct(counted);
    const damage = this.damages.damage(counted, buildup) * this.actsInAMove[counted];
    return Math.round(damage * 1e6) + this.riskCosts[level];
  }

  after(level: Level, buildup: Buildup): Buildup {
    return this.damages.after(countedLevel(this.creature, level), buildup);
  }

  /** 1, or less for a level whose own pace is slower than a move. */
  private shareOfAnAct(level: Level): number {
    const { state, creature } = this;
    const pace = givenPace(state, creature);
    return paceOf(state.rules, 0, pace) / paceOf(state.rules, level, pace);
  }

  private isMeasuredByHp(level: Level): boolean {
    if (ruleSetOf(this.state.rules).forecasts?.harmsBeyondHp) return false;
    const { exact } = this;
    for (let round = 0, at = exact.start; round < MOST_ROUNDS; round++, at = exact.after(level, at))
      if (exact.damage(level, at) > 1e-9) return true;
    return false;
  }

  private riskCost(level: Level): number {
    const rate = Math.max(0, this.collapseRate(level) - this.collapseRate(0));
    return Math.round(rate * Math.max(1, this.creature.maxHp) * 1e6);
  }

  /** The chance of collapse in an average round of a stay, for someone who has not collapsed yet. */
  private collapseRate(level: Level): number {
    return withCourses(this.state, this.creature, MOST_ROUNDS, (courses) => {
      const forecast = courses.start();
      let collapsed = 0;
      let roundsEndured = 0;
      for (let round = 0; round < MOST_ROUNDS && collapsed < 0.99; round++) {
        roundsEndured += 1 - collapsed;
        courses.pass(forecast, standingIn(level));
        forecast.leaveTheFallen();
        ({ collapsed } = forecast.fate());
      }
      return collapsed / roundsEndured;
    });
  }
}
