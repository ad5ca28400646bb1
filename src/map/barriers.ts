import { LIMITS, refuseAbove } from '../base/limits.ts';
import { cutTile, FALLING_CUT, RISING_CUT, type Slit } from './faces.ts';
import type { Segment } from './game-map.ts';
import { sealsFor } from './seals.ts';
import { sidesOf } from './segment.ts';
import { segmentsIn, TileIndex, toTileSpace } from './tiles.ts';

/** What line walls do to a map's tiles. Built in layers, so that a door's change reuses the work on the walls. */
export interface Barriers {
  width: number;
  height: number;
  /** Per layer: the segments as drawn, and those that seal the small gaps between them. */
  drawn: readonly TileIndex[];
  seals: readonly TileIndex[];
  /** Per tile, the steps that are shut. */
  cuts: Uint8Array;
  slits: ReadonlyMap<number, Slit[]>;
}

export function noBarriers(width: number, height: number): Barriers {
  return {
    width,
    height,
    drawn: [],
    seals: [],
    cuts: new Uint8Array((width + 1) * (height + 1)),
    slits: new Map(),
  };
}

export function withLines(base: Barriers, lines: readonly Segment[]): Barriers {
  if (lines.length === 0) return base;
  const { width, height } = base;
  const indexOf = (segments: readonly Segment[]): TileIndex => {
    const index = new TileIndex(width + 1, height + 1);
    for (const segment of segments) index.add(segment);
    return index;
  };
  // The edge of the map is a wall, so that nothing goes round the outside.
  const edge = base.drawn.length === 0 ? sidesOf(0, 0, width, height) : [];
  const drawn = [...base.drawn, indexOf(toTileSpace([...lines, ...edge], width, height))];
  const seals = [...base.seals, indexOf(sealsFor(drawn, height + 1))];

  const indexes = [...drawn, ...seals];
  const cuts = base.cuts.slice();
  const slits = new Map(base.slits);
  const added = drawn.at(-1)!;
  let slitCount = 0;
  for (const tile of added.tiles.concat(seals.at(-1)!.tiles.filter((sealed) => !added.has(sealed)))) {
    const cut = cutTile(segmentsIn(indexes, tile), tile % (width + 1), Math.floor(tile / (width + 1)));
    cuts[tile] = cut.cuts;
    slitCount += cut.slits?.length ?? 0;
    refuseAbove(LIMITS.slits, slitCount, 'slivers of space between crowded walls');
    if (cut.slits) slits.set(tile, cut.slits);
    else slits.delete(tile);
  }
  return { width, height, drawn, seals, cuts, slits };
}

/** The squares at the corners of some tiles; with `solid`, only those that are. */
export function cornersOf(base: Barriers, tiles: Iterable<number>, solid?: Uint8Array): Set<number> {
  const found = new Set<number>();
  for (const tile of tiles) {
    for (let corner = 0; corner < 4; corner++) {
      const square = squareAtCorner(base, tile, corner);
      if (square >= 0 && (!solid || solid[square])) found.add(square);
    }
  }
  return found;
}

/** The tiles that hold any of the layers which were laid over `base`. */
export function tilesAdded(base: Barriers, { drawn, seals }: Barriers): number[] {
  return [drawn, seals].flatMap((layers) => layers.slice(base.drawn.length).flatMap(({ tiles }) => tiles));
}

/** Adds the outline of solid squares, by default each that is beside a wall, so that nothing rounds a wall's end through rock. */
export function withSolids(
  base: Barriers,
  solid: Uint8Array,
  outlined: Iterable<number> = cornersOf(
    base,
    base.drawn.flatMap(({ tiles }) => tiles),
    solid,
  ),
): Barriers {
  const { width, height } = base;
  const lines = [...outlined].flatMap((square) => {
    const x = square % width;
    const y = Math.floor(square / width);
    const facesFloor = [
      y > 0 && !solid[square - width],
      x < width - 1 && !solid[square + 1],
      y < height - 1 && !solid[square + width],
      x > 0 && !solid[square - 1],
    ];
    return sidesOf(x, y, x + 1, y + 1).filter((_, side) => facesFloor[side]);
  });
  return withLines(base, lines);
}

/** The square whose centre is a tile's corner, or -1 off the map. */
export function squareAtCorner({ width, height }: Barriers, tile: number, corner: number): number {
  const x = (tile % (width + 1)) - (corner === 0 || corner === 3 ? 1 : 0);
  const y = Math.floor(tile / (width + 1)) - (corner < 2 ? 1 : 0);
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
}

/** Takes from `steps` all that walls shut. Most squares touch no wall, and are skipped. */
export function shutSteps(steps: Uint8Array, barriers: Barriers): void {
  const { width, height, cuts } = barriers;
  for (let y = 0; y < height; y++) {
    const [above, below] = [y * (width + 1), (y + 1) * (width + 1)];
    let west = cuts[above]! | cuts[below]!;
    for (let x = 0; x < width; x++) {
      const east = cuts[above + x + 1]! | cuts[below + x + 1]!;
      if (west | east) steps[y * width + x]! &= stepsPast(barriers, x, y);
      west = east;
    }
  }
}

/** The steps from a square that no wall shuts, from the four tiles that meet at its centre. */
export function stepsPast({ width, cuts }: Barriers, x: number, y: number): number {
  const tile = y * (width + 1) + x;
  const northWest = cuts[tile]!;
  const northEast = cuts[tile + 1]!;
  const southWest = cuts[tile + width + 1]!;
  const southEast = cuts[tile + width + 2]!;
  return (
    (northEast & 4 && southEast & 1 ? 0 : 1) |
    (southEast & 8 && southWest & 2 ? 0 : 2) |
    (northWest & 4 && southWest & 1 ? 0 : 4) |
    (northEast & 8 && northWest & 2 ? 0 : 8) |
    (southEast & FALLING_CUT ? 0 : 16) |
    (southWest & RISING_CUT ? 0 : 32) |
    (northWest & FALLING_CUT ? 0 : 64) |
    (northEast & RISING_CUT ? 0 : 128)
  );
}
