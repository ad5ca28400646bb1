import type { Segment, Wall } from '../../map/game-map.ts';

/** Lengths are rounded to this many parts of a square, and ends that near count as touching. */
const PARTS = 1000;
/** Pieces whose slope and place agree to one part in this many are on one line. */
const SLACK = 100;

interface Piece extends Wall {
  /** Names the endless line that it lies on, and its kind. */
  course: string;
  from: number;
  to: number;
}

function pieceOf({ line, kind, blocks }: Wall): Piece {
  const [x1, y1, x2, y2] = line.map((length) => Math.round(length * PARTS) / PARTS) as Segment;
  const isSteep = Math.round((Math.abs(y2 - y1) - Math.abs(x2 - x1)) * SLACK) > 0;
  const [along1, across1, along2, across2] = isSteep ? [y1, x1, y2, x2] : [x1, y1, x2, y2];
  const slope = (across2 - across1) / (along2 - along1) || 0;
  const [tilt, offset] = [slope, across1 - slope * along1].map((value) => Math.round(value * SLACK));
  return {
    line: along1 <= along2 ? [x1, y1, x2, y2] : [x2, y2, x1, y1],
    kind,
    blocks,
    course: `${kind} ${blocks} ${isSteep} ${tilt} ${offset}`,
    from: Math.min(along1, along2),
    to: Math.max(along1, along2),
  };
}

/**
 * Walls joined wherever they run on in one line, in an order that depends only on where they lie. A secret door that
 * has been made a wall then shows neither as a seam nor by its place in the list.
 */
export function seamlessWalls(walls: readonly Wall[]): Wall[] {
  const pieces = walls.map(pieceOf);
  pieces.sort((a, b) => (a.course === b.course ? a.from - b.from : a.course < b.course ? -1 : 1));
  const runs: Piece[] = [];
  for (const piece of pieces) {
    const run = runs.at(-1);
    if (run?.course !== piece.course || piece.from > run.to + 1 / PARTS) runs.push(piece);
    else if (piece.to > run.to) {
      run.line = [run.line[0], run.line[1], piece.line[2], piece.line[3]];
      run.to = piece.to;
    }
  }
  return runs.map(({ line, kind, blocks }) => ({ line, kind, blocks }));
}
