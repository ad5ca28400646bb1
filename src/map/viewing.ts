import { type Area, CELLS, hasCell, NO_RUNS, type Runs, runsMeet, squaresTouched } from './area.ts';
import type { Blockers } from './blockers.ts';
import type { Door, Segment, Square } from './game-map.ts';
import { valueAt } from './layer.ts';
import { crossingAt, mainAxisOf } from './segment.ts';

/** A wall may cut a cell at any angle, so the nearest whole cell is up to this many cells in front of it. */
const STEPS_BACK = [0.5, 1, 1.5];
/** Lines this close together, in squares, are one surface. */
const SAME_SURFACE = 1 / 256;

/** Which walls, doors and rock an area of ground shows: those that face it, with nothing between. */
export class Viewing {
  /** The squares that could hold any of them. */
  readonly near: Area;
  private readonly cells: Area;
  private readonly blockers: Blockers;

  constructor(cells: Area, blockers: Blockers) {
    [this.cells, this.blockers] = [cells, blockers];
    this.near = squaresTouched(cells, 2);
  }

  /** Quickly rules out most lines that do not show. */
  isNear([x1, y1, x2, y2]: Segment): boolean {
    const [left, right] = [Math.floor(Math.min(x1, x2)), Math.floor(Math.max(x1, x2)) + 1];
    const bottom = Math.min(this.near.length - 1, Math.max(y1, y2));
    // The map's own sides are seen from the square just inside them.
    for (let y = Math.max(0, Math.floor(Math.min(y1, y2, bottom + 1)) - 1); y <= bottom; y++)
      if (runsMeet(this.near[y], left, right)) return true;
    return false;
  }

  /** Of some stretches of a line, the ones that show. They count in cells along its main axis. */
  partsOf(line: Segment, among: Runs): Runs {
    const axis = mainAxisOf(line);
    const [least, most] = [Math.min(line[axis], line[axis + 2]!), Math.max(line[axis], line[axis + 2]!)];
    const length = Math.hypot(line[2] - line[0], line[3] - line[1]);
    if (length === 0) return NO_RUNS;
    const [outX, outY] = [(line[1] - line[3]) / length, (line[2] - line[0]) / length];
    const end = (axis === 0 ? this.blockers.width : this.blockers.height) * CELLS;
    const parts: number[] = [];
    for (let index = 0; index < among.length; index += 2) {
      for (let cell = Math.max(0, among[index]!); cell < Math.min(end, among[index + 1]!); cell++) {
        const along = (Math.max(least, cell / CELLS) + Math.min(most, (cell + 1) / CELLS)) / 2;
        const across = crossingAt(line, axis, along);
        const [x, y] = axis === 0 ? [along, across] : [across, along];
        if (!this.faces(x, y, outX, outY) && !this.faces(x, y, -outX, -outY)) continue;
        if (parts.at(-1) === cell) parts[parts.length - 1] = cell + 1;
        else parts.push(cell, cell + 1);
      }
    }
    return parts;
  }

  showsDoor(door: Door): boolean {
    if ('square' in door) return this.showsSolid(door.square);
    return this.isNear(door.line) && this.partsOf(door.line, wholeOf(door.line)).length > 0;
  }

  showsFloor({ x, y }: Square): boolean {
    for (let row = y * CELLS; row < (y + 1) * CELLS; row++)
      if (runsMeet(this.cells[row], x * CELLS, (x + 1) * CELLS)) return true;
    return false;
  }

  /** A solid square shows by any of its sides. */
  showsSolid(square: Square): boolean {
    if (!hasCell(this.near, square.x, square.y)) return false;
    if (this.showsFloor(square)) return true;
    for (const [outX, outY] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ] as const) {
      for (let cell = 0.5; cell < CELLS; cell++) {
        const x = square.x + (outX === 0 ? cell / CELLS : (1 + outX) / 2);
        const y = square.y + (outY === 0 ? cell / CELLS : (1 + outY) / 2);
        const [fromX, fromY] = [x + outX / CELLS / 2, y + outY / CELLS / 2];
        if (!this.has(fromX, fromY)) continue;
        // A wall or a door along its side hides it.
        if (!this.blockers.crosses([fromX, fromY, x - outX * SAME_SURFACE, y - outY * SAME_SURFACE]))
          return true;
      }
    }
    return false;
  }

  private has(x: number, y: number): boolean {
    return hasCell(this.cells, Math.floor(x * CELLS), Math.floor(y * CELLS));
  }

  /** Whether a point has some of the area straight in front of it, on the side that `outX, outY` points to. */
  private faces(x: number, y: number, outX: number, outY: number): boolean {
    for (const back of STEPS_BACK) {
      const [fromX, fromY] = [x + (outX * back) / CELLS, y + (outY * back) / CELLS];
      if (!this.has(fromX, fromY)) continue;
      const [toX, toY] = [x + outX * SAME_SURFACE, y + outY * SAME_SURFACE];
      const isBuried =
        valueAt(this.blockers.solid, Math.floor(toX), Math.floor(toY)) === 1 && !this.has(toX, toY);
      return !isBuried && !this.blockers.crosses([fromX, fromY, toX, toY]);
    }
    return false;
  }
}

/** All of a line, in cells along its main axis. */
export function wholeOf(line: Segment): Runs {
  const axis = mainAxisOf(line);
  const ends = [line[axis] * CELLS, line[axis + 2]! * CELLS];
  const [from, to] = [Math.max(0, Math.floor(Math.min(...ends))), Math.ceil(Math.max(...ends))];
  return from < to ? [from, to] : NO_RUNS;
}
