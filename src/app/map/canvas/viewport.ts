import type { Square } from '../../../map/game-map.ts';

/** What a board has in view. Lengths are in CSS pixels. */
export interface Viewport {
  /** Where the map's top left corner is. */
  left: number;
  top: number;
  /** The side of a square. */
  scale: number;
  width: number;
  height: number;
  /** Device pixels to a CSS pixel. */
  density: number;
}

export type Pen = CanvasRenderingContext2D;

export function toScreen({ left, top, scale }: Viewport, x: number, y: number): [x: number, y: number] {
  return [left + x * scale, top + y * scale];
}

export function toMap({ left, top, scale }: Viewport, x: number, y: number): Square {
  return { x: (x - left) / scale, y: (y - top) / scale };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
