import { isRadiation } from '../base/level.ts';
import { LIMITS, refuseAbove } from '../base/limits.ts';
import type { Door, GameMap, Segment, Wall } from '../map/game-map.ts';
import type { SourceMark } from './drawing.ts';
import type { Anchor } from './label-places.ts';
import { label, linesOutline, path, tag } from './svg-markup.ts';

/** How big things are drawn, in pixels, and in which inks. */
export interface Pen {
  square: number;
  /** The thickness of a wall. */
  line: number;
  text: number;
  isPrint: boolean;
}

/** Each differs by weight or dashes as well as by colour. */
const STROKES = {
  Wall: { colour: '#111', weight: 1, dashes: [], edge: '#fff' },
  Window: { colour: '#8fd3ff', weight: 0.6, dashes: [], edge: '#111' },
  Fence: { colour: '#111', weight: 0.6, dashes: [3, 0.8, 0.6, 0.8], edge: '#fff' },
  'No barrier': { colour: '#111', weight: 0.6, dashes: [0.6, 1.2], edge: '#fff' },
  Door: { colour: '#2fbf71', weight: 1.8, dashes: [], edge: '#111' },
  'Open door': { colour: '#2fbf71', weight: 1.2, dashes: [1.2, 1.6], edge: '#111' },
  'Secret door': { colour: '#3d8bfd', weight: 1.8, dashes: [], edge: '#111' },
} as const;
export type Stroke = keyof typeof STROKES;

const WALL_STROKES: Record<Wall['kind'], Stroke> = {
  wall: 'Wall',
  object: 'Wall',
  window: 'Window',
  fence: 'Fence',
  curtain: 'Wall',
};

function strokeOf(barrier: Wall | Door): Stroke {
  if ('kind' in barrier) return barrier.blocks ? WALL_STROKES[barrier.kind] : 'No barrier';
  return barrier.open ? 'Open door' : barrier.secret ? 'Secret door' : 'Door';
}

function linesOf(barrier: Wall | Door): Segment[] {
  if ('line' in barrier) return [barrier.line];
  const [near, far] = [0.15, 0.85];
  const { x, y } = barrier.square;
  return [
    [x + near, y + near, x + far, y + near],
    [x + far, y + near, x + far, y + far],
    [x + far, y + far, x + near, y + far],
    [x + near, y + far, x + near, y + near],
  ];
}

/** The map's lines in pixels, by how each is drawn, in the order of drawing. */
export function strokesOf(map: GameMap, pen: Pen): [Stroke, Segment[]][] {
  const doorLines = map.doors.reduce((count, door) => count + linesOf(door).length, 0);
  refuseAbove(LIMITS.wallSegments, doorLines, 'lines of doors in one drawing');
  const groups = new Map(Object.keys(STROKES).map((stroke) => [stroke as Stroke, [] as Segment[]]));
  for (const barrier of [...map.walls, ...map.doors]) {
    for (const line of linesOf(barrier))
      groups.get(strokeOf(barrier))!.push(line.map((value) => value * pen.square) as Segment);
  }
  return [...groups].filter(([, lines]) => lines.length > 0);
}

/** Where each secret door has its question mark. */
export function secretSpots(stroke: Stroke, lines: Segment[], pen: Pen): Anchor[] {
  if (stroke !== 'Secret door') return [];
  return lines.map(([x1, y1, x2, y2]) => ({ x: (x1 + x2) / 2, y: (y1 + y2) / 2, radius: pen.line * 2 }));
}

export function strokeMarkup(stroke: Stroke, lines: Segment[], pen: Pen): string {
  const { colour, weight, dashes, edge } = STROKES[stroke];
  const outline = linesOutline(lines);
  const shared = {
    fill: 'none',
    'stroke-dasharray': dashes.map((length) => (length * pen.line).toFixed(1)).join(' ') || undefined,
    'stroke-linecap': stroke === 'Wall' ? 'round' : undefined,
  };
  const ink = pen.isPrint && edge !== '#fff' ? '#fff' : colour;
  const letters = secretSpots(stroke, lines, pen).map(({ x, y, radius }) => label('?', x, y, radius * 2));
  return (
    path(outline, { ...shared, stroke: edge, 'stroke-width': pen.line * (weight + 0.6) }) +
    path(outline, { ...shared, stroke: ink, 'stroke-width': pen.line * weight }) +
    letters.join('')
  );
}

const SIGN_YELLOW = '#f7e463';

/** The three blades of the radiation sign, on a circle of radius 10. */
const TREFOIL = [0, 120, 240]
  .map((turn) => `<path transform="rotate(${turn})" d="M-1.2 2.1L-4 6.9A8 8 0 0 0 4 6.9L1.2 2.1z"/>`)
  .join('');

/** The sign of any other hazard. */
const RINGS = [4, 7]
  .map((r) => tag('circle', { r, fill: 'none', stroke: '#000', 'stroke-width': 1.3 }))
  .join('');

export function sourceSign(x: number, y: number, radius: number, fill: string, hazard?: string): string {
  const disc = tag('circle', { r: 10, fill, stroke: '#000', 'stroke-width': 1.2 });
  return tag(
    'g',
    { transform: `translate(${x} ${y}) scale(${radius / 10})` },
    `${disc}${isRadiation(hazard) ? TREFOIL : RINGS}<circle r="1.4"/>`,
  );
}

export function signColour(pen: Pen): string {
  return pen.isPrint ? '#fff' : SIGN_YELLOW;
}

export function sourceSpot({ x, y }: SourceMark, { square, text }: Pen): Anchor {
  return { x: (x + 0.5) * square, y: (y + 0.5) * square, radius: Math.max(square * 0.42, text * 0.6) };
}
