import type { Level } from '../base/level.ts';
import { nextDawn } from '../base/time.ts';
import type { Creature, State } from '../campaign/state.ts';
import { isDown } from '../rules/body.ts';
import type { Exposure } from '../rules/turn.ts';
import { Budget } from './budget.ts';
import { Chain } from './chain.ts';
import { type Fate, Forecast } from './forecast.ts';
import { Stay } from './stay.ts';

/** Follows one creature through rounds of radiation. What it learns on one course speeds up the next. */
export class Courses {
  private readonly creature: Creature;
  private readonly now: number;
  private readonly chain: Chain;
  private readonly stays: Stay[] = [];

  /** No course may be longer than `rounds`. */
  constructor({ rules, clock }: State, creature: Creature, rounds: number, budget: Budget = new Budget()) {
    const end = clock + rounds * rules.numbers.roundSeconds;
    this.creature = creature;
    this.now = clock;
    this.chain = new Chain(rules, { end, radiation: true, dawn: nextDawn(clock) <= end }, budget);
  }

  start(): Forecast {
    return new Forecast(this.creature, this.now, this.chain);
  }

  stay(exposure: Exposure): Stay {
    const place = exposure.level * 2 + Number(exposure.endsClear);
    this.stays[place] ??= new Stay(() => exposure);
    return this.stays[place];
  }

  /** How a walk stands after each of its rounds. It stops where the walker falls, as it does in play. */
  walk(exposures: readonly Exposure[]): Fate[] {
    const forecast = this.start();
    const walks = !isDown(this.creature);
    return exposures.map((exposure) => {
      forecast.passRound(this.stay(exposure));
      if (walks) forecast.leaveTheFallen();
      return forecast.fate();
    });
  }
}

export function standingIn(level: Level): Exposure {
  return { level, endsClear: level === 0 };
}
