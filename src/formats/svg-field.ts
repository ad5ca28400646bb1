import type { Rect } from '../map/game-map.ts';
import { type Drawing, levelLabelsOf } from './drawing.ts';
import { drawnRects } from './drawn-rects.ts';
import type { LabelPlacer, Point } from './label-places.ts';
import { levelLooks, levelMarks, PATTERN_SIDE } from './level-looks.ts';
import { label, path, rectsOutline, tag } from './svg-markup.ts';

const MOST_LABELS = 12;

/** `tile` is a whole number of pixels, so that tiles meet without seams. */
export function patternDefinitions(drawing: Drawing, tile: number): string {
  const viewBox = `0 0 ${PATTERN_SIDE} ${PATTERN_SIDE}`;
  const size = { width: tile, height: tile, viewBox, patternUnits: 'userSpaceOnUse' };
  const patterns = levelLooks(levelLabelsOf(drawing).length).map(({ pattern }, place) => {
    const { outline, stroke, opacity } = pattern;
    const shape = path(outline, { stroke: '#000', 'stroke-width': stroke, opacity });
    return tag('pattern', { id: `level-${place + 1}`, ...size }, shape);
  });
  return patterns.join('');
}

/** Rectangles in pixels, filled as a level is. `cover` is how much of the ground the colour hides. */
export function levelShape(drawing: Drawing, level: number, rects: readonly Rect[], cover: number): string {
  const isPrint = drawing.style === 'print';
  const { colour } = levelLooks(levelLabelsOf(drawing).length)[level - 1]!;
  const outline = rectsOutline(rects);
  const wash = isPrint ? '' : path(outline, { fill: colour, 'fill-opacity': cover });
  return wash + path(outline, { fill: `url(#level-${level})`, 'fill-opacity': isPrint ? 1 : 0.3 });
}

/** `toPixels` places a rectangle of squares, and `textSize` is in pixels. Marks go where `placer` has room. */
export function fieldMarkup(
  drawing: Drawing,
  toPixels: (rect: Rect) => Rect,
  cover: number,
  textSize: number,
  placer?: LabelPlacer,
): string {
  const labels = levelLabelsOf(drawing);
  const byLevel = drawnRects(drawing.levels, drawing.map, labels.length);
  const areas = levelMarks(labels).map((mark, place) => ({
    mark,
    rects: byLevel[place]!.map(toPixels),
  }));
  const shapes = areas.map(({ rects }, place) => levelShape(drawing, place + 1, rects, cover));
  const marks =
    drawing.style === 'print' && placer
      ? areas.map(({ mark, rects }) => markMarkup(mark, rects, textSize, placer))
      : [];
  return [...shapes, ...marks].join('');
}

/** A level's mark on its broadest parts, well apart. */
function markMarkup(mark: string, rects: Rect[], size: number, placer: LabelPlacer): string {
  const breadth = ({ width, height }: Rect): number => Math.min(width, height);
  const places: Point[] = [];
  for (const rect of rects.toSorted((a, b) => breadth(b) - breadth(a))) {
    if (places.length === MOST_LABELS) break;
    // Towards a corner, since a source is often in the middle.
    const inset = Math.min(breadth(rect) / 2, size);
    const corners = [rect.y + inset, rect.y + rect.height - inset].flatMap((y) =>
      [rect.x + inset, rect.x + rect.width - inset].map((x): Point => [x, y]),
    );
    const isApart = ([x, y]: Point): boolean =>
      places.every((other) => Math.hypot(other[0] - x, other[1] - y) > size * 8);
    const place = placer.place({ width: size * 1.4, height: size * 1.4 }, corners.filter(isApart));
    if (place) places.push(place);
  }
  return places
    .map(([x, y]) => tag('circle', { cx: x, cy: y, r: size * 0.7, fill: '#fff' }) + label(mark, x, y, size))
    .join('');
}
