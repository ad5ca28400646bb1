import type { Area } from '../map/area.ts';
import type { Rect } from '../map/game-map.ts';
import { outlineOf } from '../map/outline.ts';
import type { Drawing } from './drawing.ts';
import { drawnRects } from './drawn-rects.ts';
import { PATTERN_SIDE, UNKNOWN_PATTERN } from './level-looks.ts';
import { path, rectsOutline, tag } from './svg-markup.ts';

/** What the players do not know, in their copy of a map. */

export function fogColourOf({ style }: Drawing): string {
  // Walls and rock are dark, and must show against it. A page of dark fog would also drain a printer.
  return style === 'print' ? '#c8c8c8' : '#767d8a';
}

/** `tile` is a whole number of pixels. The stripes are pale with a dark edge, to show on paper and on any picture. */
export function unknownPattern({ unknown }: Drawing, tile: number): string {
  if (!unknown) return '';
  const { outline, stroke } = UNKNOWN_PATTERN;
  const viewBox = `0 0 ${PATTERN_SIDE} ${PATTERN_SIDE}`;
  const lines =
    path(outline, { stroke: '#000', 'stroke-width': stroke * 1.7, opacity: 0.32 }) +
    path(outline, { stroke: '#fff', 'stroke-width': stroke, opacity: 0.45 });
  return tag(
    'pattern',
    { id: 'unknown', width: tile, height: tile, viewBox, patternUnits: 'userSpaceOnUse' },
    lines,
  );
}

/** Rectangles in pixels, hatched as ground whose level is not known. */
export function unknownShape(rects: readonly Rect[]): string {
  return path(rectsOutline(rects), { fill: 'url(#unknown)' });
}

export function unknownMarkup({ unknown, map }: Drawing, toPixels: (rect: Rect) => Rect): string {
  return unknown ? unknownShape(drawnRects(unknown, map)[0]!.map(toPixels)) : '';
}

/** Covers all but the known ground, and dims what is out of sight. `square` is a square's side in pixels. */
export function fogMarkup(drawing: Drawing, square: number): string {
  const { fog, map, style } = drawing;
  if (!fog) return '';
  // The frame is off the page, so that its stroke does not show.
  const frame = rectsOutline([{ x: -1, y: -1, width: map.width + 2, height: map.height + 2 }]);
  const outside = (area: Area): string =>
    frame +
    outlineOf(area)
      .map((loop) => `M${loop.join(' ')}z`)
      .join('');
  const colour = fogColourOf(drawing);
  const layers = [
    style === 'print' ? '' : path(outside(fog.inSight), { 'fill-opacity': 0.2 }),
    path(outside(fog.known), { stroke: colour, 'stroke-width': 0.14, 'stroke-linejoin': 'round' }),
  ];
  return tag('g', { transform: `scale(${square})`, fill: colour, 'fill-rule': 'evenodd' }, layers.join(''));
}
