import { type Barriers, cornersOf, squareAtCorner } from './barriers.ts';

/**
 * A way between two squares that is too narrow to hold a centre, such as a slim door in a thick wall.
 * Radiation takes it and creatures do not.
 */
export interface NarrowGap {
  to: number;
  /** In squares, at the least. */
  length: number;
  /** A tile that it runs through. */
  tile: number;
}

interface Face {
  tile: number;
  /** The squares that the face holds or, failing that, that are nearest to it. */
  squares: number[];
  depth: number;
  neighbours: Face[];
}

/** By the square that they start from. */
export function narrowGapsOf(
  barriers: Barriers,
  solid: Uint8Array,
  tiles: Iterable<number> = barriers.slits.keys(),
): Map<number, NarrowGap[]> {
  const reached = facesOf(barriers, solid, tiles).filter((face) => face.squares.length > 0);
  for (const face of reached) {
    for (const next of face.neighbours) {
      if (next.squares.length > 0) continue;
      next.squares = face.squares;
      next.depth = face.depth + 1;
      reached.push(next);
    }
  }

  const narrowGaps = new Map<number, NarrowGap[]>();
  for (const face of reached) {
    for (const next of face.neighbours) {
      if (next.squares === face.squares) continue;
      for (const from of face.squares) {
        const found = narrowGaps.get(from) ?? [];
        for (const to of next.squares)
          found.push({ to, length: face.depth + next.depth + 2, tile: face.tile });
        narrowGaps.set(from, found);
      }
    }
  }
  return narrowGaps;
}

/** The gaps once some tiles have changed. Only those that can run through one of them are found again. */
export function narrowGapsAfter(
  before: { barriers: Barriers; narrowGaps: ReadonlyMap<number, readonly NarrowGap[]> },
  barriers: Barriers,
  solid: Uint8Array,
  changed: Iterable<number>,
): ReadonlyMap<number, readonly NarrowGap[]> {
  const columns = barriers.width + 1;
  const tiles = new Set(changed);
  for (const tile of tiles) {
    for (const next of [tile - columns, tile - 1, tile + 1, tile + columns])
      if (barriers.slits.has(next) || before.barriers.slits.has(next)) tiles.add(next);
  }
  const found = narrowGapsOf(barriers, solid, tiles);
  const narrowGaps = new Map(before.narrowGaps);
  for (const square of cornersOf(barriers, tiles)) {
    const kept = narrowGaps.get(square)?.filter(({ tile }) => !tiles.has(tile)) ?? [];
    const gaps = kept.concat(found.get(square) ?? []);
    if (gaps.length > 0) narrowGaps.set(square, gaps);
    else narrowGaps.delete(square);
  }
  return narrowGaps;
}

/** The faces that have slits, joined through them. */
function facesOf(barriers: Barriers, solid: Uint8Array, tiles: Iterable<number>): Face[] {
  const faces: Face[] = [];
  const unpaired = new Map<number, Face>();
  for (const tile of tiles) {
    const inTile: Face[] = [];
    for (const slit of barriers.slits.get(tile) ?? []) {
      let face = inTile[slit.face];
      if (!face) {
        const corners = slit.corners.map((corner) => squareAtCorner(barriers, tile, corner));
        face = {
          tile,
          squares: corners.filter((square) => square >= 0 && !solid[square]),
          depth: 0,
          neighbours: [],
        };
        inTile[slit.face] = face;
        faces.push(face);
      }
      const other = unpaired.get(slit.id);
      if (other) {
        unpaired.delete(slit.id);
        other.neighbours.push(face);
        face.neighbours.push(other);
      } else {
        unpaired.set(slit.id, face);
      }
    }
  }
  return faces;
}
