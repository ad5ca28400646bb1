import {
  type Area,
  areaOfRects,
  common,
  type PackedArea,
  squaresTouched,
  stripsOf,
  unionOf,
  unpackArea,
} from '../../map/area.ts';
import type { Layer } from '../../map/game-map.ts';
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
  map: { width, height, rock },
  levels,
  fog,
}: Pick<SeenBoard, 'map' | 'levels' | 'fog'>): ShownBoard {
  return {
    ...recentLevels(levels, rock, width, height),
    fog: fog ? recentFog(fog.known, fog.inSight, recentRock(rock, width, height)) : undefined,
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

const recentRock = rememberRecent(1, (rock: Layer, width: number, height: number) =>
  areaOfRects(rectsOf(cellsOf(rock, width, height), width, height, 1)),
);

/** Sight stops at the face of a rock, but its whole square is drawn. */
const recentFog = rememberRecent(1, (known: PackedArea, inSight: PackedArea, rock: Area) => {
  const lit = unpackArea(inSight);
  const litRock = common(rock, areaOfRects(stripsOf(squaresTouched(lit, 1))));
  return { known: unionOf(unpackArea(known), rock), inSight: unionOf(lit, litRock) };
});
