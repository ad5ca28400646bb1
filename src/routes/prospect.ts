import type { Level } from '../base/level.ts';
import type { Creature } from '../campaign/state.ts';
import { Chain } from '../odds/chain.ts';
import type { Courses } from '../odds/course.ts';
import type { Forecast } from '../odds/forecast.ts';
import type { Stay } from '../odds/stay.ts';
import type { Ground } from '../rules/types.ts';

/** What a fall and a death count for, where losing all HP or filling a track counts for 1. */
const FALL = 4;
const DEATH = 5;
/** Weighing one state, in the budget's multiplications. */
const WEIGHING_WORK = 1000;

/** Harm that no value of the body shows, for a round in a true level. */
export type Wear = (level: Level, round: number) => number;

/** How a walker stands after some rounds. Ways that begin alike share their prospects, so each is worked out once. */
export class Prospect {
  readonly rounds: number;
  /** The chance of being on their feet. */
  readonly standing: number;
  /** The average share of their HP that those on their feet have lost, and of all else that they can bear. */
  readonly hpLost: number;
  readonly otherLoss: number;
  /** All the harm done so far, falls included. What a rest mends is not taken off, or ways would dawdle. */
  readonly harm: number;
  private readonly present: number;
  private readonly courses: Courses;
  private readonly forecast: Forecast;
  private readonly wear: Wear | undefined;
  private readonly next = new Map<Stay, Prospect>();

  static start(courses: Courses, wear?: Wear): Prospect {
    const { subject, outlook } = courses;
    const forecast = courses.start();
    forecast.moveTo(new Chain(subject, { ...outlook, weighsHarm: true }));
    return new Prospect(courses, forecast, wear);
  }

  private constructor(
    courses: Courses,
    forecast: Forecast,
    wear?: Wear,
    before?: Prospect,
    worn: number = 0,
  ) {
    this.courses = courses;
    this.forecast = forecast;
    this.wear = wear;
    this.rounds = before ? before.rounds + 1 : 0;
    const { creature, game, rules, budget } = courses.subject;
    const { tracks = {}, harmOf } = game.forecasts ?? {};
    const measures = Object.values(tracks);
    const lossOf = (body: Creature): number =>
      measures.reduce(
        (sum, { stepOf, lastStep }) => sum + stepOf(body) / Math.max(1, lastStep(creature, rules)),
        harmOf?.(body, rules) ?? 0,
      );
    const { standing, unconscious, dead } = forecast.fate();
    this.standing = standing;
    // A chance too faint to divide by has no average HP.
    this.hpLost =
      forecast.weigh((_, hp) => {
        budget.spend(WEIGHING_WORK);
        return creature.hp - hp || 0;
      }) / Math.max(1, creature.maxHp);
    this.otherLoss = harmOf || measures.length > 0 ? forecast.weigh(lossOf) : 0;
    this.present = this.hpLost + this.otherLoss + FALL * unconscious + DEATH * dead;
    this.harm = before ? before.harm + Math.max(0, this.present - before.present) + worn * standing : 0;
  }

  after(ground: Ground): Prospect {
    if (this.forecast.isOver) return this;
    const { courses, wear } = this;
    const stay = courses.stay(ground);
    let next = this.next.get(stay);
    if (!next) {
      const forecast = this.forecast.fork();
      courses.pass(forecast, ground);
      forecast.leaveTheFallen();
      const worn = wear ? Math.max(wear(ground.here, this.rounds), wear(ground.crossed, this.rounds)) : 0;
      next = new Prospect(courses, forecast, wear, this, worn);
      this.next.set(stay, next);
    }
    return next;
  }

  along(rounds: readonly { ground: Ground }[]): Prospect {
    return rounds.reduce<Prospect>((prospect, { ground }) => prospect.after(ground), this);
  }
}
