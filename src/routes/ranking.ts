import { pathLength } from '../map/distance.ts';
import type { Diagonals } from '../map/game-map.ts';
import type { Leg, Move } from './legs.ts';
import type { Prospect } from './prospect.ts';

/** Sums that differ by less than this differ only by rounding. */
const ROUNDING = 1e-9;

function difference(a: number, b: number): number {
  return Math.abs(a - b) > ROUNDING ? a - b : 0;
}

/** Below 0 if `a` is the safer: by the chance of being on their feet, then by harm, then by rounds. */
export function compareProspects(a: Prospect, b: Prospect): number {
  return difference(b.standing, a.standing) || difference(a.harm, b.harm) || a.rounds - b.rounds;
}

export function squaresOf(moves: readonly Move[], diagonals: Diagonals): number {
  return moves.reduce((sum, { path }) => sum + pathLength(path, diagonals), 0);
}

export function doorCount(moves: readonly Move[]): number {
  return moves.reduce((sum, { opens = [] }) => sum + opens.length, 0);
}

/** The safest of the ways that it has been offered. Of equal ones it keeps the first, unless that opens more doors. */
export class Choice {
  best: { legs: Leg[]; prospect: Prospect } | undefined;
  private readonly costOf: (legs: Leg[]) => number;

  /** `costOf` tells apart the ways that nobody could get through. */
  constructor(costOf: (legs: Leg[]) => number) {
    this.costOf = costOf;
  }

  offer(legs: Leg[], prospect: Prospect): void {
    const { best, costOf } = this;
    const isHopeless = best && Math.max(prospect.standing, best.prospect.standing) < ROUNDING;
    const order =
      best &&
      (isHopeless
        ? costOf(legs) - costOf(best.legs)
        : compareProspects(prospect, best.prospect) || doorCount(legs) - doorCount(best.legs));
    if (order === undefined || order < 0) this.best = { legs, prospect };
  }
}
