import {
  LabelPlacer,
  type LabelSize,
  type Point,
  placesBeside,
  placesForName,
  rivalsOf,
} from '../../../formats/label-places.ts';
import type { BoardModel, BoardPath } from '../board-model.ts';
import { doorLine } from '../door-line.ts';
import { TAG_HEIGHT, tag, tagWidth } from './ink.ts';
import { type Drawn, LEAST_RADIUS } from './pieces.ts';
import { type Pen, toScreen, type Viewport } from './viewport.ts';

const MOST_NAMES = 60;
const LONGEST_NAME = 20;
/** Smaller pieces go by their initials alone. */
const LEAST_NAMED_RADIUS = 11;

export function pathPoints(view: Viewport, { squares, size = 1 }: BoardPath): Point[] {
  return squares.map(({ x, y }) => toScreen(view, x + size / 2, y + size / 2));
}

/** The words on paths, and then names. One that has no room plainly beside its own piece is left out. */
export function drawLabels(pen: Pen, view: Viewport, { map, paths = [] }: BoardModel, drawn: Drawn[]): void {
  const placer = new LabelPlacer(view);
  for (const [spot] of drawn) placer.avoid({ ...spot, radius: spot.radius * 0.95 });
  for (const door of map.doors.filter(({ secret }) => secret)) {
    const [x1, y1, x2, y2] = doorLine(map, door);
    const [x, y] = toScreen(view, (x1 + x2) / 2, (y1 + y2) / 2);
    placer.avoid({ x, y, radius: Math.min(12, view.scale / 3) });
  }
  const write = (text: string, placesFor: (size: LabelSize) => Point[]): void => {
    const size = { width: tagWidth(pen, text) + 1, height: TAG_HEIGHT + 1 };
    const place = placer.place(size, placesFor(size));
    if (place) tag(pen, text, ...place);
  };
  for (const path of paths) {
    const points = pathPoints(view, path);
    const radius = Math.max(LEAST_RADIUS, ((path.size ?? 1) * view.scale) / 2);
    for (const { at, text } of path.labels ?? []) {
      const point = points[at];
      if (!point) continue;
      // The last label keeps off the square that it is about.
      const lift = at === points.length - 1 ? radius + 11 : 0;
      const [x, y] = point;
      write(text, (size) => [[x, y - lift], ...placesBeside({ x, y, radius }, size)]);
    }
  }
  const named = drawn.filter(([{ radius }, { name }]) => name && radius >= LEAST_NAMED_RADIUS);
  if (named.length === 0 || drawn.length > MOST_NAMES) return;
  // A name must not hide a way, either.
  for (const [x, y] of paths.flatMap((path) => pathPoints(view, path))) placer.avoid({ x, y, radius: 4 });
  const spots = drawn.map(([spot]) => spot);
  for (const [spot, { name = '' }] of named.toReversed()) {
    const letters = [...name];
    const text = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
    write(text, (size) => placesForName({ ...spot, radius: spot.radius + 1 }, size, rivalsOf(spot, spots)));
  }
}
