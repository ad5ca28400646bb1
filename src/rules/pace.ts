import type { Level } from '../base/level.ts';
import { roundedUp } from '../base/time.ts';
import { parseDuration } from '../dice/duration.ts';
import { ruleSetOf } from './registry.ts';
import type { Exposure, Rules } from './types.ts';

/** Radiation that acts less often than every round. A creature's `count` is the seconds that it has spent in it. */

/** A round in slow radiation in which the level does not act. It is not clear either. */
export function betweenActs({ endsClear, pace }: Exposure): Exposure {
  return { level: 0, endsClear, pace: pace! };
}

/** The seconds from one act of a level to the next. `given` is the pace of a map or an `expose`, which comes first. */
export function paceOf(rules: Rules, level: Level, given?: string): number {
  const { roundSeconds } = rules.numbers;
  const pace = given ?? (level > 0 ? ruleSetOf(rules).levelPace?.(level, rules) : undefined);
  return pace === undefined ? roundSeconds : Math.max(roundSeconds, parseDuration(pace, roundSeconds));
}

/** An exposure with its pace, if that is slow. Slow radiation counts only in a round that ends in it. */
export function paced(exposure: Exposure, rules: Rules, given?: string): Exposure {
  if (exposure.level === 0) return exposure;
  const pace = paceOf(rules, exposure.level, given);
  if (pace === rules.numbers.roundSeconds) return exposure;
  // Spreading the exposure would be several times slower, and an estimate comes here millions of times.
  return exposure.endsClear
    ? { level: 0, endsClear: true }
    : { level: exposure.level, endsClear: false, pace };
}

/** The seconds until the level next acts, for a creature that stays in it. */
export function timeToAct({ level, pace = 0 }: Exposure, count: number, roundSeconds: number): number {
  return level === 0 ? Infinity : Math.max(roundSeconds, roundedUp(pace - count, roundSeconds));
}
