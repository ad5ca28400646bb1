import type { Level } from '../base/level.ts';
import type { Creature, State } from '../campaign/state.ts';
import type { Square } from '../map/game-map.ts';
import type { Doors } from './doors.ts';

/** One square, or anywhere at `level` or less. */
export type Goal = Square | { level: Level };

/** A creature on its way somewhere. */
export interface Journey {
  state: State;
  creature: Creature;
  doors: Doors;
  /** Squares in a move, and those that are left of the present one. */
  speed: number;
  firstMove: number;
  goal: Goal;
}

/** What is left of this round's move for some who go together at `speed`. */
export function moveLeft(company: readonly Creature[], speed: number): number {
  return Math.max(0, speed - Math.max(...company.map(({ moved = 0 }) => moved)));
}
