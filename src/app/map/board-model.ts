import type { HotLevel } from '../../base/level.ts';
import type { TokenLook } from '../../campaign/token-looks.ts';
import type { LevelLook } from '../../formats/level-looks.ts';
import type { Area } from '../../map/area.ts';
import type { Footprint, GameMap, Rect, Segment, Square } from '../../map/game-map.ts';

export interface BoardToken extends Footprint {
  name: string;
  look: TokenLook;
  /** The share of its HP that it has left, for those who may know. */
  health?: number | undefined;
  condition?: 'unconscious' | 'dead' | undefined;
  hidden?: boolean;
  /** Drawn small, on its carrier's shoulder. */
  carried?: boolean;
  /** Present when it stands for several creatures. */
  count?: number;
  /** It is this one's turn. */
  isActing?: boolean;
  selected?: boolean;
}

export interface BoardSource extends Square {
  level: HotLevel;
  name?: string;
  off?: boolean;
  hidden?: boolean;
  /** Drawn as a badge on a carrier, who is `size` squares on a side. */
  carried?: boolean;
  size?: number | undefined;
  selected?: boolean;
}

export interface BoardPath {
  squares: readonly Square[];
  /** Of the creature that takes it. */
  size?: number;
  look?: 'solid' | 'dashed' | 'dotted';
  /** Each is pinned to `squares[at]`. */
  labels?: readonly { at: number; text: string }[];
}

/** A second way to colour the squares. It takes the place of the field's fill and legend; the bands keep their outlines. */
export interface Shading {
  title: string;
  /** Per square, 0 for no shade, or else one more than its place in `shades`. */
  cells: Uint8Array;
  /** Any CSS colour, which should let the map show through. */
  shades: readonly { colour: string; label: string }[];
}

/** The map's picture or a piece of it, and the squares that it lies over. */
export interface PicturePart extends Rect {
  bitmap: ImageBitmap;
}

export interface BoardFog {
  known: Area;
  inSight: Area;
  /** For the GM, who sees through it. */
  isSheer?: boolean;
}

/** All that a board draws. A part is drawn again when its identity changes, so nothing may be changed in place. */
export interface BoardModel {
  map: GameMap;
  picture?: readonly PicturePart[] | undefined;
  /** The level of square x, y is at `y * width + x`. */
  levels: Uint8Array;
  /** One for each level, from 1 up. */
  looks: readonly LevelLook[];
  /** It decides the sign on the sources: radiation, unless given. */
  hazard?: string | undefined;
  sources: readonly BoardSource[];
  tokens: readonly BoardToken[];
  /** By id. A token whose portrait is not here shows its initials. */
  portraits?: ReadonlyMap<string, HTMLImageElement> | undefined;
  paths?: readonly BoardPath[] | undefined;
  shading?: Shading | undefined;
  /** 1 where the level is not known. Those squares are veiled. */
  unknown?: Uint8Array | undefined;
  fog?: BoardFog | undefined;
  /** An outlined square, or block of squares. */
  selected?: Rect | undefined;
  /** Walls or doors to pick out. */
  highlights?: readonly Segment[] | undefined;
  /** Where the keyboard is: a square, or its top left corner. */
  cursor?: (Square & { onCorner: boolean }) | undefined;
  /** A closed outline through these points, such as the edge of a blast. */
  radius?: readonly Square[] | undefined;
}
