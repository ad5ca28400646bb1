import type { Level } from '../base/level.ts';
import type { Creature, State } from '../campaign/state.ts';
import { isDown, radiationFelt } from '../rules/character.ts';
import { topLevel } from '../rules/levels.ts';
import type { Exposure } from '../rules/types.ts';
import { Budget } from './budget.ts';
import { Chain } from './chain.ts';
import { type Fate, Forecast } from './forecast.ts';
import { Stay } from './stay.ts';
import { type Subject, study } from './subject.ts';

/** Follows one creature through runs of rounds in given levels. What it learns on one course speeds up the next. */
export class Courses {
  readonly chain: Chain;
  private readonly now: number;
  private readonly stays: Stay[] = [];

  constructor(subject: Subject, now: number, rounds: number) {
    const { rules } = subject;
    const seconds = rounds * rules.numbers.roundSeconds;
    const period = { start: now, seconds, worstLevel: topLevel(rules), step: undefined, givenRolls: [] };
    this.now = now;
    this.chain = new Chain(subject, subject.outlooks([period])[0]!);
  }

  start(): Forecast {
    return new Forecast(this.chain, this.now);
  }

  /** Rounds at a level, for as long as the creature is not immune to it. */
  stay({ level, endsClear }: Exposure): Stay {
    const { rules } = this.chain.subject;
    const place = level * 2 + Number(endsClear);
    const exposure = { level, endsClear };
    this.stays[place] ??= new Stay((body) =>
      radiationFelt(body, rules) === 'none' ? standingIn(0) : exposure,
    );
    return this.stays[place];
  }

  /** How a walk stands after each of its rounds. It stops where the walker falls, as it does in play. */
  walk(exposures: readonly Exposure[]): Fate[] {
    const { creature, rules } = this.chain.subject;
    const forecast = this.start();
    const walks = !isDown(creature, rules);
    return exposures.map((exposure) => {
      forecast.passPace(this.stay(exposure));
      if (walks) forecast.leaveTheFallen();
      return forecast.fate();
    });
  }
}

/** Answers a question about courses of at most `rounds`. `work` may be run twice, so it must change nothing. */
export function withCourses<T>(
  { rules, clock }: State,
  creature: Creature,
  rounds: number,
  work: (courses: Courses) => T,
  budget: Budget = new Budget(),
): T {
  return study({ rules, creature, budget, hasPlace: false }, (subject) =>
    work(new Courses(subject, clock, rounds)),
  );
}

export function standingIn(level: Level): Exposure {
  return { level, endsClear: level === 0 };
}
