import {
  type Area,
  areaOfRects,
  CELLS,
  common,
  NO_RUNS,
  type PackedArea,
  squaresTouched,
  stripsOf,
  unionOf,
  unpackArea,
} from '../../map/area.ts';
import type { Door, Layer } from '../../map/game-map.ts';
import { cellsOf, rectsOf } from '../../map/layer.ts';
import { rememberRecent } from '../../map/recent.ts';
import type { SeenBoard } from './board.ts';

/** A players' board in the form that is drawn, on their screens and in their copies of exports. */
export interface ShownBoard {
  /** A level per square, row by row. */
  levels: Uint8Array;
  /** 1 where the level is not known. There is none if they know all of the field, or are shown none of it. */
  unknown: Uint8Array | undefined;
  fog: { known: Area; inSight: Area } | undefined;
}

/** Each part keeps its identity for as long as the board's own does. */
export function shownBoardOf({
  map: { width, height, rock, doors },
  levels,
  fog,
}: Pick<SeenBoard, 'map' | 'levels' | 'fog'>): ShownBoard {
  return {
    ...recentLevels(levels, rock, width, height),
    fog: fog ? recentFog(fog.known, fog.inSight, recentSolids(rock, doors, width, height)) : undefined,
  };
}

const recentLevels = rememberRecent(1, (layer: Layer | null, rock: Layer, width: number, height: number) => {
  const [readings, solid] = [cellsOf(layer ?? [], width, height), cellsOf(rock, width, height)];
  const unknown = layer && readings.map((reading, square) => (reading === 0 && !solid[square] ? 1 : 0));
  return {
    levels: readings.map((reading) => Math.max(0, reading - 1)),
    unknown: unknown?.includes(1) ? unknown : undefined,
  };
});

const recentSolids = rememberRecent(1, (rock: Layer, doors: Door[], width: number, height: number) =>
  areaOfRects([
    ...rectsOf(cellsOf(rock, width, height), width, height, 1),
    ...doors.flatMap((door) =>
      'square' in door && !door.open ? { ...door.square, width: 1, height: 1 } : [],
    ),
  ]),
);

/** The squares that are within some cells of an area, in cells. */
function squaresNear(area: Area, margin: number): Area {
  return areaOfRects(stripsOf(squaresTouched(area, margin)));
}

/** An area without its outermost cells, and so without its slivers. */
function coreOf(area: Area): Area {
  const narrowed = area.map((runs) =>
    runs.flatMap((from, at) =>
      at % 2 === 0 && runs[at + 1]! - from > 2 ? [from + 1, runs[at + 1]! - 1] : [],
    ),
  );
  return common(narrowed, common(narrowed.slice(1), [NO_RUNS, ...narrowed]));
}

/**
 * Sight stops at the face of a rock or of a door that fills a square, but the whole square is drawn. One at the end of a
 * sliver too thin to draw would float in the fog, so it is left under it.
 */
const recentFog = rememberRecent(1, (known: PackedArea, inSight: PackedArea, solids: Area) => {
  const [ground, lit] = [unpackArea(known), unpackArea(inSight)];
  const drawn = common(solids, squaresNear(coreOf(ground), CELLS));
  return { known: unionOf(ground, drawn), inSight: unionOf(lit, common(drawn, squaresNear(lit, 1))) };
});
