import type { Scale } from '../base/scale.ts';
import type { DIAGONAL_RULES } from '../base/squares.ts';

/**
 * A map as plain JSON. Lengths are in squares, x runs right and y down, and square (i, j) covers
 * i..i+1, j..j+1. A map is never changed in place once it has been used, so work on it can be cached by identity.
 */
export interface GameMap {
  width: number;
  height: number;
  /** 1 where a square is solid. */
  rock: Layer;
  walls: Wall[];
  doors: Door[];
  /** The side of a square, when that is not 5 feet. */
  scale?: Scale;
  picture?: PicturePlacement;
  /** Where a picture belongs, when the map's file said so but did not hold one. */
  pictureArea?: Rect;
  /** Present when the map came from a Foundry scene, so that exports line up with it. */
  canvas?: FoundryCanvas;
}

/** A base-36 digit per square and a string per row. Trailing zeros and trailing empty rows are left out. */
export type Layer = string[];

export interface Square {
  x: number;
  y: number;
}

export interface Rect extends Square {
  width: number;
  height: number;
}

/** A creature's squares: `size` on a side, from its top left. */
export interface Footprint extends Square {
  size: number;
}

export type Segment = [x1: number, y1: number, x2: number, y2: number];

export const WALL_KINDS = ['wall', 'object', 'window', 'fence', 'curtain'] as const;
export type WallKind = (typeof WALL_KINDS)[number];

export interface Wall {
  /** Given when it comes into a campaign, and never changed. */
  id?: string | undefined;
  line: Segment;
  kind: WallKind;
  /** Whether it stops movement and, unless it is a fence, radiation. The GM can switch this whatever the kind. */
  blocks: boolean;
}

export function stopsRadiation({ kind, blocks }: Wall): boolean {
  return blocks && kind !== 'fence';
}

export function stopsSight({ kind }: Wall): boolean {
  return kind !== 'window' && kind !== 'fence';
}

/** A door lies along a line or, on a plain-text map, fills a square. */
export type Door = ({ line: Segment } | { square: Square }) & {
  /** Given when it comes into a campaign, and never changed. */
  id?: string | undefined;
  open: boolean;
  secret: boolean;
  /** Set on bars or glass, which do not stop sight even when shut. */
  seeThrough?: boolean | undefined;
};

/** A secret door passes for wall, whatever it is made of. */
export function doorStopsSight({ open, secret, seeThrough }: Door): boolean {
  return !open && (secret || !seeThrough);
}

/** Where the picture lies, in squares. Its bytes are stored once, apart from the map, under `id`. */
export interface PicturePlacement extends Rect {
  id: string;
  pixelWidth: number;
  pixelHeight: number;
}

/** Square 0,0 and the side of one of our squares, in a Foundry scene's canvas pixels. */
export interface FoundryCanvas {
  left: number;
  top: number;
  pixelsPerSquare: number;
  /** Set when the scene has several floors. */
  floor?: FoundryFloor | undefined;
}

/** One of Foundry's own floors, by its id, or one of the Levels module's, by its heights. An open end is left out. */
export interface FoundryFloor {
  id?: string | undefined;
  bottom?: number | undefined;
  top?: number | undefined;
}

export type Diagonals = (typeof DIAGONAL_RULES)[number];

export function blankMap(width: number, height: number): GameMap {
  return { width, height, rock: [], walls: [], doors: [] };
}

/** The squares that a map's picture covers, or would cover. */
export function pictureAreaOf(map: GameMap): Rect {
  const { x, y, width, height } = map.picture ?? map.pictureArea ?? { ...map, x: 0, y: 0 };
  return { x, y, width, height };
}

export function isOnMap(map: Pick<GameMap, 'width' | 'height'>, square: Square, size: number = 1): boolean {
  return square.x >= 0 && square.y >= 0 && square.x + size <= map.width && square.y + size <= map.height;
}
