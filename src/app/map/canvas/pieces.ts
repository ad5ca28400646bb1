import { isRadiation } from '../../../base/level.ts';
import { isOverland } from '../../../base/scale.ts';
import type { Anchor } from '../../../formats/label-places.ts';
import type { LevelLook } from '../../../formats/level-looks.ts';
import type { BoardModel, BoardSource, BoardToken } from '../board-model.ts';
import { circle, disc, isInView, rimmed } from './ink.ts';
import { ASH, SOOT } from './palette.ts';
import { drawToken } from './tokens.ts';
import { type Pen, toScreen, type Viewport } from './viewport.ts';

/** However far out the view is, a token or a source that has room is never smaller than this radius. */
export const LEAST_RADIUS = 7;
/** One that stands near another gives way to it, down to this. */
const LEAST_CROWDED_RADIUS = 3;
/** The dark line round a token, in pixels. */
const RIM = 0.5;

/** A token or a source, and where it was drawn. */
export type Drawn = [spot: Anchor, piece: BoardToken | BoardSource];

const CORNERS = {
  'upper left': [-0.88, -0.88],
  'upper right': [0.88, -0.88],
  'lower left': [-0.8, 0.6],
} as const;
type Corner = keyof typeof CORNERS;

/** The radius that a piece is blown up to when squares are small, short of covering a neighbour. */
function leastRadius({ scale }: Viewport, { x, y }: BoardToken | BoardSource, taken: Set<string>): number {
  // Where even the smallest discs would cover several squares, a crowd is better seen as one large token.
  if (scale < LEAST_CROWDED_RADIUS) return LEAST_RADIUS;
  const reach = Math.ceil((2 * LEAST_RADIUS) / scale) - 1;
  let least = LEAST_RADIUS;
  for (let dy = -reach; dy <= reach; dy++)
    for (let dx = -reach; dx <= reach; dx++)
      if ((dx || dy) && taken.has(`${x + dx} ${y + dy}`))
        least = Math.min(least, (Math.hypot(dx, dy) * scale) / 2 - RIM);
  return Math.max(LEAST_CROWDED_RADIUS, least);
}

/** `corner` shrinks it to a badge there. */
function spotOf(view: Viewport, piece: BoardToken | BoardSource, least: number, corner?: Corner): Anchor {
  const size = piece.size ?? 1;
  const [x, y] = toScreen(view, piece.x + size / 2, piece.y + size / 2);
  const radius = Math.max(least, (size / 2 - 0.05) * view.scale);
  if (!corner) return { x, y, radius };
  const badge = Math.max(5, Math.min(radius * 0.52, view.scale * 0.4));
  const [across, down] = CORNERS[corner];
  return { x: x + across * radius, y: y + down * radius, radius: badge };
}

/** A piece of a ring in a source's sign: its radii as shares of the disc's, and its angles. */
type Arc = [inner: number, outer: number, from: number, to: number];

const TREFOIL = [-1, 1, 3].map(
  (sixth): Arc => [0.24, 0.78, (sixth * Math.PI) / 3, ((sixth + 1) * Math.PI) / 3],
);
const RINGS = [0.33, 0.63].map((inner): Arc => [inner, inner + 0.14, 0, 2 * Math.PI]);

function drawSource(pen: Pen, spot: Anchor, source: BoardSource, look: LevelLook, hazard?: string): void {
  const { x, y, radius } = spot;
  pen.globalAlpha = source.hidden ? 0.62 : 1;
  disc(pen, x, y, radius * 0.94, source.off ? SOOT : look.colour);
  pen.globalAlpha = 1;
  if (source.hidden) rimmed(pen, { width: 1.5, dashes: [4, 4], cap: 'butt' });
  else rimmed(pen, { width: Math.max(1, radius / 14), ...(source.off && { colour: ASH }) });
  const ink = source.off ? ASH : look.ink;
  disc(pen, x, y, radius * 0.14, ink);
  for (const [inner, outer, from, to] of isRadiation(hazard) ? TREFOIL : RINGS) {
    pen.beginPath();
    pen.arc(x, y, radius * outer, from, to);
    pen.arc(x, y, radius * inner, to, from, true);
    pen.fill();
  }
  if (!source.off) return;
  pen.beginPath();
  pen.moveTo(x - radius * 0.7, y + radius * 0.7);
  pen.lineTo(x + radius * 0.7, y - radius * 0.7);
  rimmed(pen, { width: 2 });
}

/** Those who share a square of an overland map are one token, which shows how many they are. */
function stacked(tokens: readonly BoardToken[]): BoardToken[] {
  const bySquare = new Map<string, BoardToken>();
  for (const token of tokens) {
    const key = `${token.x} ${token.y} ${Boolean(token.hidden)}`;
    const under = bySquare.get(key);
    const count = (under?.count ?? 1) + 1;
    const selected = Boolean(under?.selected || token.selected);
    bySquare.set(
      key,
      under ? { ...under, name: `${count} together`, count, selected, health: undefined } : token,
    );
  }
  return [...bySquare.values()];
}

export function drawPieces(
  pen: Pen,
  view: Viewport,
  { map, sources, tokens, looks, hazard, portraits }: BoardModel,
): Drawn[] {
  const standing = new Set(
    tokens.filter((each) => !each.condition && !each.carried).map(({ x, y }) => `${x} ${y}`),
  );
  const isUnderfoot = ({ x, y }: BoardToken | BoardSource): boolean => standing.has(`${x} ${y}`);
  const taken = new Set([...tokens, ...sources].map(({ x, y }) => `${x} ${y}`));
  const drawn: Drawn[] = [];
  const draw = (piece: BoardToken | BoardSource, corner?: Corner): void => {
    const spot = spotOf(view, piece, leastRadius(view, piece, taken), corner);
    if (!isInView(view, spot.x, spot.y, spot.radius + 40)) return;
    if (piece.selected) {
      circle(pen, spot.x, spot.y, spot.radius * 1.08 + 4.5);
      rimmed(pen, { width: 2 });
    }
    if ('level' in piece) drawSource(pen, spot, piece, looks[piece.level - 1]!, hazard);
    else drawToken(pen, spot, piece, piece.count ? undefined : portraits?.get(piece.look.portrait ?? ''));
    drawn.push([spot, corner ? { ...piece, name: '' } : piece]);
  };
  // What lies under someone's feet peeps out from behind them. What they carry is drawn over them.
  const lying = [...sources, ...tokens.filter(({ condition }) => condition)].filter(
    ({ carried }) => !carried,
  );
  for (const piece of lying) draw(piece, isUnderfoot(piece) ? 'lower left' : undefined);
  const upright = tokens.filter(({ condition, carried }) => !condition && !carried);
  for (const token of isOverland(map.scale) ? stacked(upright) : upright.toSorted((a, b) => b.size - a.size))
    draw(token);
  for (const source of sources) if (source.carried) draw(source, 'upper left');
  for (const token of tokens) if (token.carried) draw(token, 'upper right');
  return drawn;
}
