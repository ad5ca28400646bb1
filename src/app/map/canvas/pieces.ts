import { isRadiation } from '../../../base/level.ts';
import { isOverland } from '../../../base/scale.ts';
import type { LevelLook } from '../../../formats/level-looks.ts';
import type { BoardModel, BoardSource, BoardToken } from '../board-model.ts';
import { circle, disc, isInView, letters, rimmed, TAG_HEIGHT, tag, tagWidth } from './ink.ts';
import { ASH, CHALK, SOOT } from './palette.ts';
import { type Pen, toScreen, type Viewport } from './viewport.ts';

/** However far out the view is, a token or a source is never smaller than this radius. */
export const LEAST_RADIUS = 7;
const MOST_NAMES = 60;
const LONGEST_NAME = 20;

interface Spot {
  x: number;
  y: number;
  radius: number;
}

const CORNERS = {
  'upper left': [-0.88, -0.88],
  'upper right': [0.88, -0.88],
  'lower left': [-0.8, 0.6],
} as const;
type Corner = keyof typeof CORNERS;

/** `corner` shrinks it to a badge there. */
function spotOf(view: Viewport, piece: BoardToken | BoardSource, corner?: Corner): Spot {
  const size = piece.size ?? 1;
  const [x, y] = toScreen(view, piece.x + size / 2, piece.y + size / 2);
  const radius = Math.max(LEAST_RADIUS, (size / 2 - 0.07) * view.scale);
  if (!corner) return { x, y, radius };
  const badge = Math.max(5, Math.min(radius * 0.52, view.scale * 0.4));
  const [across, down] = CORNERS[corner];
  return { x: x + across * radius, y: y + down * radius, radius: badge };
}

/** "Goblin 12" is G12, "Slag golem" is SG, and "Mara" is Ma. */
function initialsOf(name: string): string {
  const [first = [], ...others] = name
    .trim()
    .split(/\s+/)
    .map((word) => [...word]);
  const last = others.at(-1)?.join('');
  if (!last) return first.slice(0, 2).join('');
  return (first[0] + (/^\d{1,3}$/.test(last) ? last : [...last][0]!)).toUpperCase();
}

function drawBase(pen: Pen, { x, y, radius }: Spot, colour: string, piece: BoardToken | BoardSource): void {
  if (piece.selected) {
    circle(pen, x, y, radius + 4.5);
    rimmed(pen, { width: 2 });
  }
  if (!piece.hidden) disc(pen, x, y + 1.5, radius + 1.5, '#0005');
  pen.globalAlpha = piece.hidden ? 0.62 : 1;
  disc(pen, x, y, radius, colour);
  pen.globalAlpha = 1;
  if (piece.hidden) rimmed(pen, { width: 1.5, dashes: [4, 4], cap: 'butt' });
  else {
    Object.assign(pen, { strokeStyle: colour === SOOT ? ASH : SOOT, lineWidth: Math.max(1.5, radius / 12) });
    pen.stroke();
  }
}

function drawToken(pen: Pen, spot: Spot, token: BoardToken): void {
  const { x, y, radius } = spot;
  drawBase(pen, spot, token.condition === 'dead' ? SOOT : token.condition ? ASH : CHALK, token);
  if (token.condition === 'dead') {
    const arm = radius * 0.42;
    pen.beginPath();
    for (const side of [-arm, arm]) {
      pen.moveTo(x - side, y - arm);
      pen.lineTo(x + side, y + arm);
    }
    rimmed(pen, { width: Math.max(1.5, radius / 6) });
    return;
  }
  const initials = token.count
    ? `${token.count}`
    : radius < 9
      ? ([...token.name][0] ?? '')
      : initialsOf(token.name);
  pen.save();
  pen.translate(x, y);
  // The unconscious lie on their side.
  if (token.condition) pen.rotate(-1.1);
  letters(pen, initials, 0, 0, radius * (radius < 9 ? 1.3 : initials.length > 2 ? 0.72 : 0.92), SOOT);
  pen.restore();
}

/** A piece of a ring in a source's sign: its radii as shares of the disc's, and its angles. */
type Arc = [inner: number, outer: number, from: number, to: number];

const TREFOIL = [-1, 1, 3].map(
  (sixth): Arc => [0.24, 0.78, (sixth * Math.PI) / 3, ((sixth + 1) * Math.PI) / 3],
);
const RINGS = [0.33, 0.63].map((inner): Arc => [inner, inner + 0.14, 0, 2 * Math.PI]);

function drawSource(pen: Pen, spot: Spot, source: BoardSource, look: LevelLook, hazard?: string): void {
  const { x, y, radius } = spot;
  drawBase(pen, spot, source.off ? SOOT : look.colour, source);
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

/** A name is left out where it would cover another name or piece. */
function drawNames(pen: Pen, pieces: [Spot, BoardToken | BoardSource][]): void {
  const taken = pieces.map(([{ x, y, radius }]) => ({ x, y, across: radius * 0.8, down: radius * 0.8 }));
  for (const [{ x, y, radius }, { name, carried }] of pieces) {
    if (!name || carried || radius < 11) continue;
    const text = name.length > LONGEST_NAME ? `${[...name].slice(0, LONGEST_NAME - 1).join('')}…` : name;
    const box = {
      x,
      y: y + radius + 2 + TAG_HEIGHT / 2,
      across: tagWidth(pen, text) / 2,
      down: TAG_HEIGHT / 2,
    };
    const isCovering = taken.some(
      (other) =>
        Math.abs(other.x - x) < other.across + box.across &&
        Math.abs(other.y - box.y) < other.down + box.down,
    );
    if (isCovering) continue;
    taken.push(box);
    tag(pen, text, x, box.y);
  }
}

/** Those who share a square of an overland map are one token, which shows how many they are. */
function stacked(tokens: readonly BoardToken[]): BoardToken[] {
  const bySquare = new Map<string, BoardToken>();
  for (const token of tokens) {
    const key = `${token.x} ${token.y} ${Boolean(token.hidden)}`;
    const under = bySquare.get(key);
    const count = (under?.count ?? 1) + 1;
    const selected = Boolean(under?.selected || token.selected);
    bySquare.set(key, under ? { ...under, name: `${count} together`, count, selected } : token);
  }
  return [...bySquare.values()];
}

export function drawPieces(
  pen: Pen,
  view: Viewport,
  { map, sources, tokens, looks, hazard }: BoardModel,
): void {
  const standing = new Set(
    tokens.filter((each) => !each.condition && !each.carried).map(({ x, y }) => `${x} ${y}`),
  );
  const isUnderfoot = ({ x, y }: BoardToken | BoardSource): boolean => standing.has(`${x} ${y}`);
  const drawn: [Spot, BoardToken | BoardSource][] = [];
  const draw = (piece: BoardToken | BoardSource, corner?: Corner): void => {
    const spot = spotOf(view, piece, corner);
    if (!isInView(view, spot.x, spot.y, spot.radius + 40)) return;
    if ('level' in piece) drawSource(pen, spot, piece, looks[piece.level - 1]!, hazard);
    else drawToken(pen, spot, piece);
    if (!corner) drawn.push([spot, piece]);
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
  if (drawn.length <= MOST_NAMES) drawNames(pen, drawn.toReversed());
}
