import type { Command, SingleCommand } from '../../../campaign/commands/schema.ts';
import type { Creature, Scene, State } from '../../../campaign/state.ts';
import type { Rect, Segment, Square } from '../../../map/game-map.ts';
import type { MapPoint } from '../canvas/pointer.ts';
import type { Selection } from '../selection.ts';

export interface SceneContext {
  state: State;
  scene: Scene;
  levels: Uint8Array;
}

export interface Walker {
  creature: Creature;
  /** From where it stands, both ends included. */
  path: Square[];
}

/** A token's move, as far as it has been dragged. */
export interface TokenMove extends Walker {
  /** The squares that the slowest of them may go in one move. */
  speed: number;
  /** Those who go with it, and those who were meant to but cannot. */
  companions: Walker[];
  staying: Creature[];
  /** The fallen that it takes up on the way. */
  pickedUp: Creature[];
  /** Where the pointer is, when the token could not follow it there. */
  outOfReach?: Square | undefined;
}

/** What letting go now would do. The map shows it as if it had been done. */
export interface Draft {
  command?: Command | undefined;
  /** What is selected afterwards. */
  selection?: Selection | undefined;
  move?: TokenMove;
  /** The rectangle or the line that is being drawn. */
  frame?: Rect;
  line?: Segment;
}

/** One drag. It is told each point that the pointer reaches. */
export type Gesture = (to: MapPoint) => Draft;

/** Any number of steps as one action, for one undo. */
export function asOne(title: string, steps: SingleCommand[]): Command | undefined {
  return steps.length > 1 ? { do: 'sequence', title, steps } : steps[0];
}

/** The block of squares that has two squares as opposite corners. */
export function rectBetween(start: Square, end: Square): Rect {
  const [x, y] = [Math.min(start.x, end.x), Math.min(start.y, end.y)];
  return { x, y, width: Math.abs(end.x - start.x) + 1, height: Math.abs(end.y - start.y) + 1 };
}

/** The squares along a straight line, after `from`, each sharing a side with the last so that nothing leaks through. */
export function squaresBetween(from: Square, to: Square): Square[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const squares: Square[] = [];
  for (let x = 0, y = 0; x < across || y < down; ) {
    if ((x + 0.5) * down < (y + 0.5) * across) x++;
    else y++;
    squares.push({ x: from.x + x * Math.sign(to.x - from.x), y: from.y + y * Math.sign(to.y - from.y) });
  }
  return squares;
}
