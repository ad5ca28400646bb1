import { DAY } from '../base/time.ts';
import { parseDuration } from '../dice/duration.ts';
import { hastened } from '../rules/labyrinth-lord/body.ts';
import type { Rules } from '../rules/rules.ts';

/** From one moment to another, both included. */
export type Stretch = readonly [from: number, to: number];

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/**
 * The moments at which it matters how far a character has recovered. A recovery can be put off until the next of
 * them with no change to the answer, which makes one state of all those that differ only in when it began.
 */
export class Checkpoints {
  private readonly stretches: readonly Stretch[];
  /** Every later recovery follows at a multiple of this. */
  private readonly period: number;
  private readonly known = new Map<number, number>();

  /** Under Labyrinth Lord every dawn counts too, with the `bleeding` rounds that may follow it or `now`. */
  constructor(rules: Rules, stretches: readonly Stretch[], now: number, bleeding: number) {
    const { recovery, roundSeconds } = rules.numbers;
    const interval = parseDuration(recovery, roundSeconds);
    this.stretches = stretches;
    this.period = interval;
    if (rules.system === 'under') return;
    this.period = [hastened(interval, rules), DAY].reduce(commonDivisor, interval);
    const bleeds = (bleeding + 1) * roundSeconds;
    // The period divides a day, so one dawn beyond every timer stands for them all.
    const dawn = DAY * 2 ** 24;
    this.stretches = [...stretches, [now, now + bleeds], [dawn, dawn + bleeds]];
  }

  /** The latest moment at which a recovery due at `moment` does the same. */
  latest(moment: number): number {
    let latest = this.known.get(moment);
    if (latest !== undefined) return latest;
    let slack = Infinity;
    for (const [from, to] of this.stretches) {
      if (to < moment) continue;
      const gap = Math.max(0, from - moment) % this.period;
      const lands = gap === 0 || from + this.period - gap <= to;
      slack = Math.min(slack, lands ? 0 : gap);
    }
    latest = moment + slack;
    this.known.set(moment, latest);
    return latest;
  }
}
