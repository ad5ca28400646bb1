import type { Rect } from '../../../map/game-map.ts';
import type { BoardModel, BoardPath } from '../board-model.ts';
import { circle, disc, rimmed, roundedRect } from './ink.ts';
import { drawLabels, pathPoints } from './labels.ts';
import { CHALK, SOOT } from './palette.ts';
import { drawPieces } from './pieces.ts';
import { clamp, type Pen, toScreen, type Viewport } from './viewport.ts';

function drawPath(pen: Pen, view: Viewport, path: BoardPath): void {
  const points = pathPoints(view, path);
  if (points.length < 2) return;
  const width = clamp(view.scale / 9, 2.5, 5);
  const dashes = { solid: [], dashed: [width * 2, width * 2.4], dotted: [0.1, width * 2.4] };
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  rimmed(pen, { width, dashes: dashes[path.look ?? 'solid'] });
  for (const end of [points[0]!, points.at(-1)!]) {
    disc(pen, ...end, width * 1.3 + 1.25, SOOT);
    disc(pen, ...end, width * 1.3, CHALK);
  }
}

function frame(pen: Pen, view: Viewport, { x, y, width, height }: Rect, dashes: number[]): void {
  const [left, top] = toScreen(view, x, y);
  const grow = Math.max(0, 10 - Math.max(width, height) * view.scale) / 2;
  pen.beginPath();
  roundedRect(pen, left - grow, top - grow, width * view.scale + 2 * grow, height * view.scale + 2 * grow, 3);
  rimmed(pen, { width: 2, dashes });
}

/** All that lies over the map: tokens, sources, paths and whatever is picked out. */
export function drawMarks(pen: Pen, view: Viewport, model: BoardModel): void {
  const { paths = [], selected, cursor, radius } = model;
  if (radius) {
    pen.beginPath();
    for (const { x, y } of radius) pen.lineTo(...toScreen(view, x, y));
    pen.closePath();
    pen.fillStyle = `${CHALK}22`;
    pen.fill();
    rimmed(pen, { width: 2 });
  }
  if (selected) frame(pen, view, selected, []);
  for (const path of paths) drawPath(pen, view, path);
  drawLabels(pen, view, model, drawPieces(pen, view, model));
  if (cursor?.onCorner) {
    circle(pen, ...toScreen(view, cursor.x, cursor.y), 7);
    rimmed(pen, { width: 2 });
  } else if (cursor) frame(pen, view, { ...cursor, width: 1, height: 1 }, [5, 6]);
}

/** What `drawMarks` goes by. The pieces are new objects after every action, so they are compared as text. */
export function marksIn(model: BoardModel): unknown[] {
  const { map, tokens, sources, paths, selected, cursor, radius, looks, hazard, portraits } = model;
  const secretDoors = map.doors.filter(({ secret }) => secret);
  const faces = tokens.map(({ look }) => portraits?.has(look.portrait ?? ''));
  const pieces = JSON.stringify([tokens, faces, sources, paths, selected, cursor, secretDoors]);
  return [pieces, radius, looks, hazard, map.scale, map.rock];
}
