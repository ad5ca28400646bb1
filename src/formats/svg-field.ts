import { HOT_LEVELS, type HotLevel, LEVEL_COLOURS, LEVEL_LABELS, LEVEL_NAMES } from '../base/level.ts';
import type { Rect } from '../map/game-map.ts';
import { rectsOf } from '../map/layer.ts';
import type { Drawing } from './drawing.ts';
import { PATTERN_SIDE, PATTERNS } from './level-patterns.ts';
import { label, path, rectsOutline, tag } from './svg-markup.ts';

const MOST_LABELS = 12;

/** `tile` is a whole number of pixels, so that tiles meet without seams. */
export function patternDefinitions(tile: number): string {
  const viewBox = `0 0 ${PATTERN_SIDE} ${PATTERN_SIDE}`;
  const size = { width: tile, height: tile, viewBox, patternUnits: 'userSpaceOnUse' };
  return HOT_LEVELS.map((level) => {
    const { outline, stroke, opacity } = PATTERNS[level];
    const ink = path(outline, { stroke: '#000', 'stroke-width': stroke, opacity });
    return tag('pattern', { id: LEVEL_NAMES[level], ...size }, ink);
  }).join('');
}

/** Rectangles in pixels, filled as a level is. `cover` is how much of the ground the colour hides. */
export function levelShape(level: HotLevel, rects: readonly Rect[], isPrint: boolean, cover: number): string {
  const outline = rectsOutline(rects);
  const colour = isPrint ? '' : path(outline, { fill: LEVEL_COLOURS[level], 'fill-opacity': cover });
  return colour + path(outline, { fill: `url(#${LEVEL_NAMES[level]})`, 'fill-opacity': isPrint ? 1 : 0.3 });
}

/** `toPixels` places a rectangle of squares, and `textSize` is in pixels. */
export function fieldMarkup(
  drawing: Drawing,
  toPixels: (rect: Rect) => Rect,
  cover: number,
  textSize: number,
): string {
  const isPrint = drawing.style === 'print';
  const areas = HOT_LEVELS.map((level) => ({
    level,
    rects: rectsOf(drawing.levels, drawing.map.width, drawing.map.height, level).map(toPixels),
  }));
  const shapes = areas.map(({ level, rects }) => levelShape(level, rects, isPrint, cover));
  const labels = isPrint ? areas.map(({ level, rects }) => levelLabels(level, rects, textSize)) : [];
  return [...shapes, ...labels].join('');
}

/** A level's initial on its broadest parts, well apart. */
function levelLabels(level: HotLevel, rects: Rect[], size: number): string {
  const breadth = ({ width, height }: Rect): number => Math.min(width, height);
  const places: [x: number, y: number][] = [];
  for (const rect of rects.toSorted((a, b) => breadth(b) - breadth(a))) {
    if (places.length === MOST_LABELS) break;
    // Towards a corner, since a source is often in the middle.
    const inset = Math.min(breadth(rect) / 2, size);
    const [x, y] = [rect.x + inset, rect.y + inset];
    if (places.every((other) => Math.hypot(other[0] - x, other[1] - y) > size * 8)) places.push([x, y]);
  }
  return places
    .map(
      ([x, y]) =>
        tag('circle', { cx: x, cy: y, r: size * 0.7, fill: '#fff' }) +
        label(LEVEL_LABELS[level].charAt(0), x, y, size),
    )
    .join('');
}
