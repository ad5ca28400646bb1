import type { Period } from './odds-hooks.ts';

/** From one moment to another, both included. */
export type Stretch = readonly [from: number, to: number];

export function endOf(periods: readonly Period[]): number {
  const { start, seconds } = periods.at(-1)!;
  return start + seconds;
}

export function isInRadiation({ worstLevel, seconds }: Period): boolean {
  return worstLevel > 0 && seconds > 0;
}

/** The moments at which rules run in a period: the ends of a wait's rounds, or the one moment of an action. */
export function stretchOf({ start, seconds }: Period, roundSeconds: number): Stretch {
  return [start + Math.min(seconds, roundSeconds), start + seconds];
}

/**
 * For the odds hooks of a game in which characters recover step by step. How far one has recovered matters only at
 * some moments: in radiation, say, and at the end. Putting a step off until the next such moment changes no answer,
 * and makes one state of all those that differ only in when the recovery began.
 */
export class Checkpoints {
  private readonly end: number;
  private readonly stretches: readonly Stretch[];
  private readonly interval: number;
  private known: Map<number, number> | undefined;

  /** `stretches` hold the moments that matter. Each later step of a recovery follows at a multiple of `interval`. */
  constructor(end: number, stretches: readonly Stretch[], interval: number) {
    this.end = end;
    this.stretches = [...stretches, [end, end]];
    this.interval = interval;
  }

  /** The latest moment at which a step that is due at `moment` has the same effect. */
  latest(moment: number): number {
    if (moment > this.end) return Infinity;
    this.known ??= new Map();
    let latest = this.known.get(moment);
    if (latest !== undefined) return latest;
    let slack = Infinity;
    for (const [from, to] of this.stretches) {
      if (to < moment) continue;
      const gap = Math.max(0, from - moment) % this.interval;
      const fallsInside = gap === 0 || from + this.interval - gap <= to;
      slack = Math.min(slack, fallsInside ? 0 : gap);
    }
    latest = moment + slack;
    this.known.set(moment, latest);
    return latest;
  }
}
