import { LIMITS, refuseAbove } from '../base/limits.ts';
import type { Segment } from './game-map.ts';
import { clipSegment, crossingAt } from './segment.ts';

/*
 * Line walls are judged tile by tile. A tile is the unit square between the centres of four squares, so the
 * straight steps are its sides and the diagonal steps cross it. In tile space, the centre of square x, y is
 * the point x + 1, y + 1, and a map has a tile more than it has squares each way.
 *
 * The shift is a hair over a half, by amounts in no simple ratio. A wall drawn through a centre then misses
 * it, always on the same side, and no later step has a tie to break.
 */
const SHIFT_X = 0.5 + Math.SQRT2 * 1e-6;
const SHIFT_Y = 0.5 + Math.PI * 1e-7;

/** Walls just off the map are kept, as they may close a gap at its edge. */
const MARGIN = 0.25;

export function toTileSpace(lines: readonly Segment[], width: number, height: number): Segment[] {
  const moved: Segment[] = [];
  for (const line of lines) {
    const part = clipSegment(line, -MARGIN, -MARGIN, width + MARGIN, height + MARGIN);
    if (!part || Number.isNaN(part[0] + part[1] + part[2] + part[3])) continue;
    moved.push([part[0] + SHIFT_X, part[1] + SHIFT_Y, part[2] + SHIFT_X, part[3] + SHIFT_Y]);
  }
  return moved;
}

const PAGE_BITS = 12;
const PAGE = 1 << PAGE_BITS;

/** The segments that pass through each tile, as linked lists in typed arrays. */
export class TileIndex {
  /** The tiles that hold anything. */
  readonly tiles: number[] = [];
  readonly columns: number;
  private readonly lines: Segment[] = [];
  /** Each tile's last entry, in pages that are made when first used, so that a few doors cost little on any map. */
  private readonly latest: (Int32Array | undefined)[];
  /** Pairs of a place in `lines` and the tile's previous entry. Entry 0 ends a list. */
  private entries = new Int32Array(1024);
  private used = 2;

  constructor(columns: number, rows: number) {
    this.columns = columns;
    this.latest = Array(Math.ceil((columns * rows) / PAGE)).fill(undefined);
  }

  add(line: Segment): void {
    const id = this.lines.push(line) - 1;
    const leftEnd = line[0] <= line[2] ? 0 : 2;
    const last = Math.floor(line[2 - leftEnd]!);
    let entered = Math.floor(line[leftEnd + 1]!);
    for (let column = Math.floor(line[leftEnd]); column <= last; column++) {
      const left = Math.floor(column === last ? line[3 - leftEnd]! : crossingAt(line, 0, column + 1));
      for (let row = Math.min(entered, left); row <= Math.max(entered, left); row++) {
        this.addEntry(row * this.columns + column, id);
      }
      entered = left;
    }
  }

  /** Appends a tile's segments to `found`. */
  collect(tile: number, found: Segment[]): void {
    for (let entry = this.latestIn(tile); entry > 0; entry = this.entries[entry + 1]!) {
      found.push(this.lines[this.entries[entry]!]!);
    }
  }

  has(tile: number): boolean {
    return this.latestIn(tile) > 0;
  }

  private latestIn(tile: number): number {
    return this.latest[tile >> PAGE_BITS]?.[tile & (PAGE - 1)] ?? 0;
  }

  private addEntry(tile: number, id: number): void {
    if (this.used === this.entries.length) {
      refuseAbove(LIMITS.wallSquares, this.used / 2, 'squares of wall');
      const larger = new Int32Array(this.used * 2);
      larger.set(this.entries);
      this.entries = larger;
    }
    if (this.latestIn(tile) === 0) this.tiles.push(tile);
    this.entries[this.used] = id;
    this.entries[this.used + 1] = this.latestIn(tile);
    this.latest[tile >> PAGE_BITS] ??= new Int32Array(PAGE);
    this.latest[tile >> PAGE_BITS]![tile & (PAGE - 1)] = this.used;
    this.used += 2;
  }
}

export function segmentsIn(indexes: readonly TileIndex[], tile: number): Segment[] {
  const found: Segment[] = [];
  for (const index of indexes) index.collect(tile, found);
  return found;
}

/** Past this many segments in one tile, comparing every pair is too slow and they count as one cluster. */
export const CROWDED = 200;
