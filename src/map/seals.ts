import type { Segment } from './game-map.ts';
import { nearestAlong, TOUCHING } from './segment.ts';
import { CROWDED, segmentsIn, type TileIndex } from './tiles.ts';

/** A gap under an eighth of a square is taken for a drawing mistake, and is sealed. */
export const SEALED_GAP = 1 / 8 - TOUCHING;

/**
 * Short segments that close each such gap between the newest index's segments and any others. Two segments are
 * nearest at an end of one of them, so only ends are tried.
 */
export function sealsFor(indexes: readonly TileIndex[], rows: number): Segment[] {
  const newest = indexes.at(-1)!;
  const { columns } = newest;
  const thinned = new Map<number, Segment[]>();
  const linesOf = (tile: number): Segment[] => {
    const lines = thinned.get(tile) ?? segmentsIn(indexes, tile);
    if (lines.length <= CROWDED || thinned.has(tile)) return lines;
    thinned.set(tile, thin(lines, tile % columns, Math.floor(tile / columns)));
    return thinned.get(tile)!;
  };

  const seals: Segment[] = [];
  for (const tile of indexes.length > 1 ? withNeighbours(newest, rows) : newest.tiles) {
    const column = tile % columns;
    const row = (tile - column) / columns;
    const lines = linesOf(tile);
    for (const line of lines) {
      for (let end = 0; end < 4; end += 2) {
        const x = line[end]!;
        const y = line[end + 1]!;
        if (Math.floor(x) !== column || Math.floor(y) !== row) continue;
        const near: Segment[] = [];
        for (let j = Math.floor(y - SEALED_GAP); j <= y + SEALED_GAP; j++) {
          for (let i = Math.floor(x - SEALED_GAP); i <= x + SEALED_GAP; i++) {
            for (const other of i === column && j === row ? lines : linesOf(j * columns + i)) {
              if (other !== line && mayBeNear(other, x, y)) near.push(other);
            }
          }
        }
        if (near.length > 0) sealEnd(x, y, isByCentre(x, y) ? apartFrom(line, near, x, y) : near, seals);
      }
    }
  }
  return seals;
}

/** The indexed tiles and those around them, since a gap to an older wall's end may reach into the next tile. */
function withNeighbours({ tiles, columns }: TileIndex, rows: number): Set<number> {
  const found = new Set<number>();
  for (const tile of tiles) {
    for (let above = tile - columns; above <= tile + columns; above += columns) {
      for (let other = Math.max(0, above - 1); other <= above + 1 && other < columns * rows; other++) {
        found.add(other);
      }
    }
  }
  return found;
}

/** Cuts a crowded tile into 16 by 16 cells, and keeps only the segments that are the first to end in one of them. */
function thin(lines: readonly Segment[], column: number, row: number): Segment[] {
  const taken = new Set<number>();
  const sixteenth = (offset: number): number => Math.max(0, Math.min(15, Math.floor(offset * 16)));
  return lines.filter((line) => {
    const before = taken.size;
    taken.add(sixteenth(line[0] - column) * 16 + sixteenth(line[1] - row));
    taken.add(sixteenth(line[2] - column) * 16 + sixteenth(line[3] - row));
    return taken.size > before;
  });
}

function mayBeNear(line: Segment, x: number, y: number): boolean {
  return (
    Math.min(line[0], line[2]) < x + SEALED_GAP &&
    Math.max(line[0], line[2]) > x - SEALED_GAP &&
    Math.min(line[1], line[3]) < y + SEALED_GAP &&
    Math.max(line[1], line[3]) > y - SEALED_GAP
  );
}

function isByCentre(x: number, y: number): boolean {
  return Math.abs(x - Math.round(x)) < 2 * SEALED_GAP && Math.abs(y - Math.round(y)) < 2 * SEALED_GAP;
}

/**
 * Leaves out the segments that already join `line` close to its end at x, y. Sealing across the bend of a
 * finely drawn wall closes nothing, and could shut a centre into the bend.
 */
function apartFrom(line: Segment, near: Segment[], x: number, y: number): Segment[] {
  const joined = [line];
  let apart = near;
  for (const piece of joined) {
    for (let end = 0; end < 4; end += 2) {
      const jointX = piece[end]!;
      const jointY = piece[end + 1]!;
      if ((jointX - x) ** 2 + (jointY - y) ** 2 > SEALED_GAP ** 2) continue;
      apart = apart.filter((other) => {
        const joins =
          (other[0] === jointX && other[1] === jointY) || (other[2] === jointX && other[3] === jointY);
        if (joins) joined.push(other);
        return !joins;
      });
    }
  }
  return apart;
}

const shortest = new Float64Array(8);
const targets = new Float64Array(16);

/** Seals to the nearest segment in each eighth of the compass. Any further one is near enough to that one to be sealed to it. */
function sealEnd(x: number, y: number, near: readonly Segment[], seals: Segment[]): void {
  let octants = 0;
  for (const other of near) {
    const along = nearestAlong(other, x, y);
    const dx = other[0] + along * (other[2] - other[0]) - x;
    const dy = other[1] + along * (other[3] - other[1]) - y;
    const gap = Math.sqrt(dx * dx + dy * dy);
    if (gap >= SEALED_GAP || gap < TOUCHING / 2) continue;
    const octant = (dx < 0 ? 4 : 0) + (dy < 0 ? 2 : 0) + (Math.abs(dx) < Math.abs(dy) ? 1 : 0);
    if ((octants >> octant) & 1 && gap >= shortest[octant]!) continue;
    octants |= 1 << octant;
    shortest[octant] = gap;
    targets[octant * 2] = x + dx;
    targets[octant * 2 + 1] = y + dy;
  }
  for (let octant = 0; octants >> octant > 0; octant++) {
    if ((octants >> octant) & 1) seals.push([x, y, targets[octant * 2]!, targets[octant * 2 + 1]!]);
  }
}
