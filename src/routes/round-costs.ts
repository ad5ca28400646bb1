import { type Level, levelsUpTo } from '../base/level.ts';
import type { Creature, State } from '../campaign/state.ts';
import { standingIn, withCourses } from '../odds/course.ts';
import { mergedDamage, roundDamageOf } from '../odds/round-damage.ts';
import { topLevel } from '../rules/levels.ts';
import type { Buildup, RoundDamage } from '../rules/odds-hooks.ts';

/** The longest stay by which a level is judged. */
const MOST_ROUNDS = 100;

/**
 * What a safest way keeps least: the expected damage of its rounds, in whole millionths of a hit point so that equal
 * sums are equal. A level that takes no HP can still fell a walker, and then costs their HP times its chance to.
 */
export class RoundCosts {
  readonly start: Buildup;
  readonly levels: readonly Level[];
  private readonly state: State;
  private readonly creature: Creature;
  private readonly exact: RoundDamage;
  private readonly damages: RoundDamage;
  private readonly riskCosts: number[] = [0];

  /** `rounds` is about the longest that a way worth finding may take. */
  constructor(state: State, creature: Creature, rounds: number) {
    this.state = state;
    this.creature = creature;
    this.levels = levelsUpTo(topLevel(state.rules));
    this.exact = roundDamageOf(state, creature);
    this.damages = mergedDamage(this.exact, state, Math.min(MOST_ROUNDS, rounds));
    this.start = this.damages.start;
  }

  of(level: Level, buildup: Buildup): number {
    this.riskCosts[level] ??= this.takesHp(level) ? 0 : this.riskCost(level);
    return Math.round(this.damages.damage(level, buildup) * 1e6) + this.riskCosts[level];
  }

  after(level: Level, buildup: Buildup): Buildup {
    return this.damages.after(level, buildup);
  }

  /** No round in `level` costs less than this. */
  least(level: Level): number {
    return this.after(0, this.start) === null ? this.of(level, null) : 0;
  }

  /** The cost of some rounds, one after another. */
  total(rounds: readonly { level: Level }[]): number {
    let total = 0;
    let buildup = this.start;
    for (const { level } of rounds) {
      total += this.of(level, buildup);
      buildup = this.after(level, buildup);
    }
    return total;
  }

  private takesHp(level: Level): boolean {
    const { exact } = this;
    for (let round = 0, at = exact.start; round < MOST_ROUNDS; round++, at = exact.after(level, at))
      if (exact.damage(level, at) > 1e-9) return true;
    return false;
  }

  private riskCost(level: Level): number {
    const rate = Math.max(0, this.collapseRate(level) - this.collapseRate(0));
    return Math.round(rate * this.creature.maxHp * 1e6);
  }

  /** The chance of collapse in an average round of a stay, for someone who has not collapsed yet. */
  private collapseRate(level: Level): number {
    return withCourses(this.state, this.creature, MOST_ROUNDS, (courses) => {
      const forecast = courses.start();
      let collapsed = 0;
      let roundsEndured = 0;
      for (let round = 0; round < MOST_ROUNDS && collapsed < 0.99; round++) {
        roundsEndured += 1 - collapsed;
        forecast.passPace(courses.stay(standingIn(level)));
        forecast.leaveTheFallen();
        ({ collapsed } = forecast.fate());
      }
      return collapsed / roundsEndured;
    });
  }
}
