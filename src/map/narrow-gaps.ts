import { type Barriers, squareAtCorner } from './barriers.ts';

/**
 * A way between two squares that is too narrow to hold a centre, such as a slim door in a thick wall.
 * Radiation takes it and creatures do not.
 */
export interface NarrowGap {
  to: number;
  /** In squares, at the least. */
  length: number;
}

interface Face {
  /** The squares that the face holds or, failing that, that are nearest to it. */
  squares: number[];
  depth: number;
  neighbours: Face[];
}

/** By the square that they start from. */
export function narrowGapsOf(barriers: Barriers, solid: Uint8Array): Map<number, NarrowGap[]> {
  const reached = facesOf(barriers, solid).filter((face) => face.squares.length > 0);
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
        for (const to of next.squares) found.push({ to, length: face.depth + next.depth + 2 });
        narrowGaps.set(from, found);
      }
    }
  }
  return narrowGaps;
}

/** The faces that have slits, joined through them. */
function facesOf(barriers: Barriers, solid: Uint8Array): Face[] {
  const faces: Face[] = [];
  const unpaired = new Map<number, Face>();
  for (const [tile, slits] of barriers.slits) {
    const inTile: Face[] = [];
    for (const slit of slits) {
      let face = inTile[slit.face];
      if (!face) {
        const corners = slit.corners.map((corner) => squareAtCorner(barriers, tile, corner));
        face = {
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
