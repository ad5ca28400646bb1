import { CELLS } from '../../map/area.ts';
import type { Segment, Wall } from '../../map/game-map.ts';
import { crossingAt, mainAxisOf } from '../../map/segment.ts';

/** Lengths are rounded to this many parts of a square, and ends that near count as touching. */
const PARTS = 1000;
/** Pieces whose slope and place agree to one part in this many are on one line. */
const SLACK = 100;

/** A wall, or only some stretches of it, in cells along its main axis. */
type PartWall = Wall & { parts?: readonly number[] };

interface Piece extends Wall {
  /** Names the endless line that it lies on, and its kind. */
  course: string;
  from: number;
  to: number;
}

const rounded = (length: number): number => Math.round(length * PARTS) / PARTS + 0;

const cut = new WeakMap<PartWall, Piece[]>();

function piecesOf(wall: PartWall): Piece[] {
  const known = cut.get(wall);
  if (known) return known;
  const { line, kind, blocks, parts = [-Infinity, Infinity] } = wall;
  const axis = mainAxisOf(line);
  const [least, most] = [Math.min(line[axis], line[axis + 2]!), Math.max(line[axis], line[axis + 2]!)];
  const acrossAt = (along: number): number =>
    least < most ? crossingAt(line, axis, along) : line[1 - axis]!;
  const [tilt, offset] = [acrossAt(1) - acrossAt(0), acrossAt(0)].map((value) => Math.round(value * SLACK));
  const course = `${kind} ${blocks} ${axis} ${tilt} ${offset}`;
  const pieces: Piece[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    const ends = [Math.max(least, parts[index]! / CELLS), Math.min(most, parts[index + 1]! / CELLS)];
    const points = ends.flatMap((along) =>
      axis === 0 ? [along, acrossAt(along)] : [acrossAt(along), along],
    );
    const part = points.map(rounded) as Segment;
    pieces.push({ line: part, kind, blocks, course, from: part[axis], to: part[axis + 2]! });
  }
  cut.set(wall, pieces);
  return pieces;
}

/**
 * Walls joined wherever they run on in one line, in an order that depends only on where they lie. A secret door that
 * has been made a wall then shows neither as a seam nor by its place in the list. Each has its line as its id, so
 * that an update holds only the ones that changed.
 */
export function seamlessWalls(walls: readonly PartWall[]): Wall[] {
  const pieces = walls.flatMap(piecesOf);
  pieces.sort((a, b) => (a.course === b.course ? a.from - b.from : a.course < b.course ? -1 : 1));
  const runs: Piece[] = [];
  for (const piece of pieces) {
    const run = runs.at(-1);
    if (run?.course !== piece.course || piece.from > run.to + 1 / PARTS) runs.push({ ...piece });
    else if (piece.to > run.to) {
      run.line = [run.line[0], run.line[1], piece.line[2], piece.line[3]];
      run.to = piece.to;
    }
  }
  return runs.map(({ line, kind, blocks }) => ({ id: line.join(), line, kind, blocks }));
}
