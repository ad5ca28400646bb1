import { type Level, worse } from '../base/level.ts';
import { LIMITS } from '../base/limits.ts';
import { givenPace } from '../campaign/exposure.ts';
import type { Creature, State } from '../campaign/state.ts';
import { applyRule, exposureOn, isDown, radiationFelt } from '../rules/character.ts';
import { withDefaults } from '../rules/fields.ts';
import { actionNamed } from '../rules/game.ts';
import type { Wearer } from '../rules/gear.ts';
import { topLevel } from '../rules/levels.ts';
import type { Outlook, Period } from '../rules/odds-hooks.ts';
import { paced, paceOf } from '../rules/pace.ts';
import type { CreatureAction } from '../rules/rule-set.ts';
import type { Exposure, Ground } from '../rules/types.ts';
import type { Aftermath } from './aftermath.ts';
import { Budget } from './budget.ts';
import { Chain } from './chain.ts';
import { answer, type Effort, FULL_EFFORT, startForecast, type Task } from './effort.ts';
import type { Fate, Forecast } from './forecast.ts';
import type { Rule } from './forked-turn.ts';
import { Stay } from './stay.ts';
import { reachOf } from './steps.ts';
import { type Subject, study } from './subject.ts';

export const CLEAR: Exposure = { level: 0, endsClear: true };

function ruleOf(treatment: NonNullable<Aftermath['treatment']>, { game }: Subject): Rule {
  const action = actionNamed(game, treatment.do) as CreatureAction;
  const args = withDefaults(action.fields ?? {}, treatment);
  return (body, turn) => applyRule(body, turn, () => action.apply(body, args, turn));
}

export type Asked = 'fate' | 'fate and HP';

/** What all the courses of one question keep within. */
export interface Bounds {
  rounds: number;
  /** The seconds that each of those takes, if not the creature's own pace. */
  step?: number | undefined;
  /** No true level is worse than this. It is the game's worst unless given. */
  worstLevel?: Level | undefined;
  aftermath?: Aftermath | undefined;
}

/** Follows one creature through runs of rounds in given levels. What it learns on one course speeds up the next. */
export class Courses {
  readonly subject: Subject;
  readonly outlook: Outlook;
  private ownChain: Chain | undefined;
  /** The seconds that each step of a course takes: a round, or a slower pace. */
  readonly step: number;
  private readonly now: number;
  /** The pace of the creature's map or `expose`. */
  private readonly pace: string | undefined;
  private readonly stays = new Map<number, Stay>();
  private readonly treatment: [Chain, Rule] | undefined;
  private readonly recovery: [Chain, Stay] | undefined;

  constructor(subject: Subject, state: State, { rounds, step, aftermath, worstLevel: trueLevel }: Bounds) {
    const { rules } = subject;
    const now = state.clock;
    this.pace = givenPace(state, subject.creature);
    this.step = step ?? paceOf(rules, 0, this.pace);
    const seconds = rounds * this.step;
    const { worstLevel, gearBonuses } = reachOf(subject.creature, trueLevel ?? topLevel(rules));
    const periods: Period[] = [
      { start: now, seconds, worstLevel, gearBonuses, step: undefined, givenRolls: [] },
    ];
    if (aftermath) {
      const clear = { start: now + seconds, ...reachOf(subject.creature, 0), givenRolls: [] };
      if (aftermath.treatment) periods.push({ ...clear, seconds: 0, step: aftermath.treatment });
      periods.push({ ...clear, seconds: aftermath.seconds, step: { do: 'wait', ...aftermath.orders } });
    }
    const outlooks = subject.outlooks(periods);
    this.now = now;
    this.subject = subject;
    this.outlook = outlooks[0]!;
    this.treatment = aftermath?.treatment && [
      new Chain(subject, outlooks[1]!),
      ruleOf(aftermath.treatment, subject),
    ];
    this.recovery = aftermath && [
      new Chain(subject, outlooks.at(-1)!),
      new Stay(subject.game, () => CLEAR, { orders: aftermath.orders }),
    ];
  }

  get chain(): Chain {
    this.ownChain ??= new Chain(this.subject, this.outlook);
    return this.ownChain;
  }

  start(): Forecast {
    return startForecast(this.chain, this.now);
  }

  /** For a question that asks for no track, and for HP only if it says so, which lets a game follow fewer states. */
  outlookFor(asked: Asked): Outlook {
    return { omitsTracks: true, omitsHp: asked === 'fate', ...this.outlook };
  }

  startAskedFor(asked: Asked): Forecast {
    return startForecast(new Chain(this.subject, this.outlookFor(asked)), this.now);
  }

  /** Rounds on some ground, as it counts with whatever gear and immunity the creature has by then. */
  stay({ here, crossed }: Ground): Stay {
    const { subject } = this;
    // Rounds that are alike share one stay, and so all that is known about it.
    const ground = subject.hasGear
      ? { here, crossed }
      : { here: here && worse(here, crossed), crossed: here ? 0 : crossed };
    const place = ground.here * (LIMITS.levels + 1) + ground.crossed;
    let stay = this.stays.get(place);
    if (!stay) {
      const bare = this.exposureOf({}, ground);
      stay = new Stay(
        subject.game,
        (body) => unlessImmune(body, subject, body.gear ? this.exposureOf(body, ground) : bare),
        { actsEachRound: this.pace === undefined && !subject.game.levelPace },
      );
      this.stays.set(place, stay);
    }
    return stay;
  }

  private exposureOf(wearer: Wearer, ground: Ground): Exposure {
    const { rules } = this.subject;
    const exposure = exposureOn(wearer, ground);
    // A move that takes a pace is spent in the level that it counts as, wherever it ends.
    if (this.step > rules.numbers.roundSeconds) exposure.endsClear = exposure.level === 0;
    return paced(exposure, rules, this.pace);
  }

  /** One step on some ground. */
  pass(forecast: Forecast, ground: Ground): void {
    forecast.passPace(this.stay(ground), this.step);
  }

  /** Takes a forecast out of radiation, and on to the end of the aftermath that the courses were given. */
  recover(forecast: Forecast): void {
    this.leave(forecast);
    this.rest(forecast, this.recovery![0].outlook.end - forecast.now);
  }

  /** The start of that, with any cure. */
  leave(forecast: Forecast): void {
    if (this.treatment) {
      forecast.moveTo(this.treatment[0]);
      forecast.apply(this.treatment[1]);
    }
    forecast.moveTo(this.recovery![0]);
  }

  /** Part of the rest of it. */
  rest(forecast: Forecast, seconds: number): void {
    forecast.wait(seconds, this.recovery![1]);
  }

  /** How a walk stands after each of its rounds. It stops where the walker falls, as it does in play. */
  walk(grounds: readonly Ground[]): Fate[] {
    const { creature, rules } = this.subject;
    const forecast = this.startAskedFor('fate');
    const walks = !isDown(creature, rules);
    return grounds.map((ground) => {
      this.pass(forecast, ground);
      if (walks) forecast.leaveTheFallen();
      return forecast.fate();
    });
  }
}

/**
 * Answers a question about courses within some bounds. Given an effort, it estimates what is too large to be exact.
 * Given a budget, as for a search, it is exact or refuses. `work` may be run several times, so it must change nothing.
 */
export function withCourses<T>(
  state: State,
  creature: Creature,
  bounds: Bounds,
  work: (courses: Courses) => T,
  limit: Effort | Budget = FULL_EFFORT,
): T {
  const task: Task<T> = {
    rules: state.rules,
    creature,
    hasPlace: false,
    getsGear: false,
    work(subject) {
      return work(new Courses(subject, state, bounds));
    },
  };
  return limit instanceof Budget ? study(task, limit, task.work) : answer(task, limit);
}

export function unlessImmune(body: Creature, { rules, game }: Subject, exposure: Exposure): Exposure {
  return radiationFelt(body, rules, game) === 'none' ? CLEAR : exposure;
}

export function standingIn(level: Level): Ground {
  return { here: level, crossed: 0 };
}
