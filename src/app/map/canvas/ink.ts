import type { Segment } from '../../../map/game-map.ts';
import { CHALK, font, SOOT } from './palette.ts';
import { type Pen, toScreen, type Viewport } from './viewport.ts';

export interface LineStyle {
  width: number;
  colour?: string;
  /** The colour on both sides of it. */
  rim?: string;
  dashes?: number[];
  cap?: CanvasLineCap;
}

/** Strokes the current path with a rim, so that it shows on any ground. */
export function rimmed(
  pen: Pen,
  { width, colour = CHALK, rim = SOOT, dashes = [], cap = 'round' }: LineStyle,
): void {
  pen.setLineDash(dashes);
  Object.assign(pen, { lineCap: cap, lineJoin: 'round', strokeStyle: rim, lineWidth: width + 2.5 });
  pen.stroke();
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.stroke();
  pen.setLineDash([]);
}

/** Starts a path along `lines`, which are in squares. */
export function trace(pen: Pen, view: Viewport, lines: readonly Segment[]): void {
  pen.beginPath();
  for (const [x1, y1, x2, y2] of lines) {
    pen.moveTo(...toScreen(view, x1, y1));
    pen.lineTo(...toScreen(view, x2, y2));
  }
}

export function circle(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function disc(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  circle(pen, x, y, radius);
  pen.fillStyle = colour;
  pen.fill();
}

export function letters(pen: Pen, text: string, x: number, y: number, size: number, colour: string): void {
  Object.assign(pen, {
    font: font(size),
    fillStyle: colour,
    textAlign: 'center',
    textBaseline: 'alphabetic',
  });
  pen.fillText(text, x, y + size * 0.36);
}

export const TAG_HEIGHT = 17;

export function tagWidth(pen: Pen, text: string): number {
  pen.font = font(11);
  return pen.measureText(text).width + 10;
}

/** Words on a plate, centred on `x`, `y`. */
export function tag(pen: Pen, text: string, x: number, y: number): void {
  const width = tagWidth(pen, text);
  pen.beginPath();
  roundedRect(pen, x - width / 2, y - TAG_HEIGHT / 2, width, TAG_HEIGHT, 5);
  pen.fillStyle = `${SOOT}e0`;
  pen.fill();
  letters(pen, text, x, y, 11, CHALK);
}

export function isInView(view: Viewport, x: number, y: number, margin: number): boolean {
  return x > -margin && y > -margin && x < view.width + margin && y < view.height + margin;
}

/** Adds to the path. The players' oldest browsers have no `roundRect`. */
export function roundedRect(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): void {
  const [right, bottom] = [x + width, y + height];
  const bend = Math.max(0, Math.min(radius, width / 2, height / 2));
  pen.moveTo(x + bend, y);
  pen.arcTo(right, y, right, bottom, bend);
  pen.arcTo(right, bottom, x, bottom, bend);
  pen.arcTo(x, bottom, x, y, bend);
  pen.arcTo(x, y, right, y, bend);
  pen.closePath();
}
