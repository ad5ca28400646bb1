import type { Anchor } from '../../../formats/label-places.ts';
import { HEALTH_BAR, HEALTH_COLOURS, healthState, tokenArt } from '../../../formats/token-art.ts';
import { shrunkFor } from '../../ui/shrinking.ts';
import type { BoardToken } from '../board-model.ts';
import { letters, rimmed, roundedRect } from './ink.ts';
import { ASH, CHALK, SOOT } from './palette.ts';
import type { Pen } from './viewport.ts';

/** The rings round the one whose turn it is, outermost first: how far each stands out in pixels, and its colour. */
const HALO = [
  [11, '#ffffff30'],
  [8, '#ffffff50'],
  [5.5, SOOT],
  [4.5, CHALK],
] as const;

function scaled(outline: string, radius: number): Path2D {
  const path = new Path2D();
  path.addPath(new Path2D(outline), { a: radius, d: radius });
  return path;
}

function fill(pen: Pen, path: Path2D, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(path);
}

function drawHealth(pen: Pen, radius: number, health: number): void {
  const [x, y, width] = [HEALTH_BAR.x * radius, HEALTH_BAR.y * radius, HEALTH_BAR.width * radius];
  const height = Math.min(8, Math.max(2, HEALTH_BAR.height * radius));
  const bar = (length: number, grow: number, colour: string): void => {
    pen.beginPath();
    roundedRect(pen, x - grow, y - grow, length + 2 * grow, height + 2 * grow, height);
    pen.fillStyle = colour;
    pen.fill();
  };
  bar(width, 1.25, SOOT);
  bar(width, 0, '#454a54');
  if (health > 0) bar(Math.max(height, width * health), 0, HEALTH_COLOURS[healthState(health)]);
}

function drawCross(pen: Pen, radius: number): void {
  const arm = radius * 0.42;
  pen.beginPath();
  for (const side of [-arm, arm]) {
    pen.moveTo(-side, -arm);
    pen.lineTo(side, arm);
  }
  rimmed(pen, { width: Math.max(1.5, radius / 6) });
}

export function drawToken(
  pen: Pen,
  { x, y, radius }: Anchor,
  token: BoardToken,
  portrait?: HTMLImageElement,
): void {
  const { look, condition, hidden, count, health } = token;
  const art = tokenArt(look, portrait !== undefined);
  const [body, face] = [scaled(art.outline, radius), scaled(art.outline, radius * art.face)];
  pen.save();
  pen.translate(x, y);
  // What surrounds a small token shrinks with it, or it would cover the neighbours.
  const spread = Math.min(1, radius / 12);
  if (token.isActing)
    for (const [grow, colour] of HALO) fill(pen, scaled(art.outline, radius + grow * spread), colour);
  pen.translate(0, radius / 8);
  if (!hidden && !token.isActing)
    for (const grow of [4, 2]) fill(pen, scaled(art.outline, radius + grow * spread), '#0003');
  pen.translate(0, -radius / 8);
  if (hidden) pen.globalAlpha = 0.7;
  else fill(pen, scaled(art.outline, radius + 1.25), SOOT);
  fill(pen, body, condition ? ASH : art.rim);
  fill(pen, face, art.fill);
  pen.save();
  if (portrait) pen.clip(face);
  // The unconscious lie on their side.
  if (condition === 'unconscious') pen.rotate(-1.1);
  const side = radius * 1.84;
  if (portrait) pen.drawImage(shrunkFor(portrait, side * devicePixelRatio), -side / 2, -side / 2, side, side);
  else if (condition !== 'dead') {
    const lift = health === undefined ? 0 : radius / 16;
    letters(pen, count ? `${count}` : look.initials, 0, -lift, radius * art.letterSize, art.ink);
  }
  pen.restore();
  if (condition) fill(pen, face, condition === 'dead' ? `${SOOT}cc` : `${SOOT}55`);
  pen.globalAlpha = 1;
  if (hidden) {
    pen.setLineDash([4, 4]);
    Object.assign(pen, { strokeStyle: CHALK, lineWidth: 1.5, lineCap: 'butt' });
    pen.stroke(scaled(art.outline, radius + 2));
    pen.setLineDash([]);
  }
  if (condition === 'dead') drawCross(pen, radius);
  else if (health !== undefined) drawHealth(pen, radius, health);
  pen.restore();
}
