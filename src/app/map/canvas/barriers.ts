import type { Area } from '../../../map/area.ts';
import type { Door, Segment, Wall } from '../../../map/game-map.ts';
import type { BoardModel } from '../board-model.ts';
import { doorLine } from '../door-line.ts';
import { disc, isInView, type LineStyle, letters, rimmed, trace } from './ink.ts';
import { ASH, CHALK, type Palette, SOOT } from './palette.ts';
import { clamp, type Pen, toMap, toScreen, type Viewport } from './viewport.ts';

/** With more walls than this in view they are hairlines, which are many times quicker to draw. */
const MOST_RIMMED = 3000;

/** Drawn in this order. Each differs by weight or dashes, since colour is kept for radiation. */
function wallLooks(weight: number): Record<Wall['kind'] | 'passable', LineStyle> {
  return {
    passable: { width: weight * 0.6, colour: ASH, dashes: [0.1, weight * 2.6] },
    object: { width: weight * 0.55, colour: ASH },
    curtain: { width: weight * 0.7, dashes: [weight * 2, weight * 2.2] },
    fence: { width: weight * 0.6, dashes: [weight * 4, weight * 2, 0.1, weight * 2] },
    window: { width: weight * 0.7, colour: SOOT, rim: CHALK, cap: 'butt' },
    wall: { width: weight },
  };
}

function weightAt({ scale }: Viewport): number {
  return clamp(scale / 12, 1, 5);
}

export function drawWalls(pen: Pen, view: Viewport, { map: { walls } }: BoardModel, palette: Palette): void {
  const [from, to] = [toMap(view, -8, -8), toMap(view, view.width + 8, view.height + 8)];
  const seen = walls.filter(
    ({ line: [x1, y1, x2, y2] }) =>
      Math.max(x1, x2) > from.x &&
      Math.min(x1, x2) < to.x &&
      Math.max(y1, y2) > from.y &&
      Math.min(y1, y2) < to.y,
  );
  for (const [name, look] of Object.entries(wallLooks(weightAt(view)))) {
    const lines = seen.filter(({ kind, blocks }) => (blocks ? kind : 'passable') === name);
    trace(
      pen,
      view,
      lines.map(({ line }) => line),
    );
    if (seen.length <= MOST_RIMMED) rimmed(pen, look);
    else {
      Object.assign(pen, { strokeStyle: palette.rockEdge, lineWidth: 1 / view.density, lineCap: 'butt' });
      pen.stroke();
    }
  }
}

/** As on a floor plan: a slab between two posts, or a leaf swung aside. A secret door is dark, with an S. */
function drawDoor(pen: Pen, view: Viewport, line: Segment, { open, secret }: Door, weight: number): void {
  const [x, y] = toScreen(view, line[0], line[1]);
  const [across, down] = [(line[2] - line[0]) * view.scale, (line[3] - line[1]) * view.scale];
  const length = Math.hypot(across, down);
  if (!isInView(view, x, y, length + 20)) return;
  const thickness = clamp(view.scale * 0.26, 3, 16);
  const [fill, rim] = secret ? [SOOT, CHALK] : [CHALK, SOOT];
  pen.save();
  pen.translate(x, y);
  pen.rotate(Math.atan2(down, across));
  const leaf = open ? Math.min(length * 0.85, view.scale) : length;
  if (open) {
    pen.beginPath();
    pen.moveTo(0, 0);
    pen.lineTo(length, 0);
    rimmed(pen, { width: 1, dashes: [1, 5], rim: `${SOOT}88` });
    pen.save();
    pen.rotate(-1.2);
  }
  const depth = open ? thickness * 0.55 : thickness;
  pen.beginPath();
  pen.rect(0, -depth / 2, leaf, depth);
  Object.assign(pen, { fillStyle: fill, strokeStyle: rim, lineWidth: clamp(weight / 2, 1, 2) });
  pen.fill();
  pen.stroke();
  if (open) pen.restore();
  if (view.scale >= 8) {
    const post = thickness * 0.9;
    pen.beginPath();
    for (const end of [0, length]) pen.rect(end - post / 2, -post * 0.7, post, post * 1.4);
    Object.assign(pen, { fillStyle: SOOT, strokeStyle: CHALK, lineWidth: 1 });
    pen.fill();
    pen.stroke();
  }
  pen.restore();
  if (secret && view.scale >= 8) {
    const size = clamp(view.scale * 0.34, 9, 18);
    disc(pen, x + across / 2, y + down / 2, size * 0.66, SOOT);
    Object.assign(pen, { strokeStyle: CHALK, lineWidth: 1 });
    pen.stroke();
    letters(pen, 'S', x + across / 2, y + down / 2, size, CHALK);
  }
}

/** The ground that is known, on a players' map. The GM's has all of its rock to go by. */
export function playersGround(fog: BoardModel['fog']): Area | undefined {
  return fog?.isSheer ? undefined : fog?.known;
}

export function drawDoors(pen: Pen, view: Viewport, { map, fog, highlights }: BoardModel): void {
  // Here and not with the tokens, so that tapping a door leaves those as they are drawn.
  if (highlights) {
    trace(pen, view, highlights);
    Object.assign(pen, { strokeStyle: `${CHALK}55`, lineCap: 'round' });
    pen.lineWidth = clamp(view.scale / 2, 12, 28);
    pen.stroke();
    pen.lineCap = 'butt';
  }
  const known = playersGround(fog);
  for (const door of map.doors) drawDoor(pen, view, doorLine(map, door, known), door, weightAt(view));
}
