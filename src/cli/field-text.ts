import { plural, printable } from '../base/words.ts';
import { type Drawing, levelLabelsOf } from '../formats/drawing.ts';
import { NO_PICTURE } from '../formats/map-draft.ts';
import type { MapImport } from '../formats/map-import.ts';
import { type Rect, type Segment, stopsRadiation } from '../map/game-map.ts';
import { cellsOf, rectsOf } from '../map/layer.ts';
import { colours } from './terminal.ts';

/** The part of the map that is shown, and the characters across and down that a square takes. */
interface Crop extends Rect {
  across: number;
  down: number;
}

const MOST_ROWS = 140;
const PIPE_COLUMNS = 132;
const GUTTER = 5;
const MARGIN = 3;
const onLevel =
  (ground: (text: string) => string) =>
  (text: string): string =>
    ground(colours.black(text));
const INKS: Record<string, (text: string) => string> = {
  '.': colours.dim,
  '?': colours.dim,
  1: onLevel(colours.bgYellowBright),
  2: onLevel(colours.bgYellow),
  3: onLevel(colours.bgRedBright),
  4: (text) => colours.bgMagenta(colours.whiteBright(text)),
  '+': colours.green,
  "'": colours.green,
  S: colours.blue,
  '*': colours.inverse,
};
const SIGNS = {
  '*': 'source',
  '#': 'rock or wall',
  '+': 'closed door',
  "'": 'open door',
  S: 'secret door',
  '.': 'clear',
  '?': 'unseen',
};

export function importReport({ read, leftOut }: MapImport, { picture }: Drawing): string {
  const missing = leftOut.filter((line) => !(picture && line === NO_PICTURE));
  const lines = [
    ...read,
    ...(missing.length > 0 ? ['Left out:', ...missing.map((line) => `  ${line}`)] : []),
  ];
  return `${lines.map(printable).join('\n')}\n`;
}

/** The field as a chart of characters. Levels are digits, so that they read without colour. */
export function fieldText(drawing: Drawing, columns: number | undefined): string {
  const crop = cropOf(drawing, Math.max(20, (columns || PIPE_COLUMNS) - GUTTER));
  const chart = chartOf(drawing, crop);
  const rows = chart.map((cells, row) => {
    const number =
      row % Math.max(1, crop.down) === Math.max(1, crop.down) - 1
        ? `${crop.y + Math.floor(row / crop.down)}`
        : '';
    const inked = cells.join('').replace(/(.)\1*/g, (run, sign: string) => INKS[sign]?.(run) ?? run);
    return `${colours.dim(number.padStart(GUTTER - 1))} ${inked}`;
  });
  const labels = levelLabelsOf(drawing);
  const counts = new Array<number>(labels.length + 1).fill(0);
  for (const level of drawing.levels) counts[level]!++;
  const signs = Object.entries(SIGNS).filter(([sign]) => chart.some((cells) => cells.includes(sign)));
  return `${[
    ...cropNotes(drawing, crop),
    colours.dim(ruler(crop)),
    ...rows,
    '',
    ...labels
      .map(
        (label, at) =>
          `${(INKS[at + 1] ?? String)(`${at + 1}`)} ${label.padEnd(9)} ${plural(counts[at + 1]!, 'square')}`,
      )
      .reverse(),
    signs.map(([sign, meaning]) => `${sign} ${meaning}`).join('   '),
  ].join('\n')}\n`;
}

/** The whole map if it fits, else the part round the field, shrunk if even that does not. */
function cropOf({ map, levels }: Drawing, columns: number): Crop {
  // Lines between squares need characters of their own.
  const hasLines = map.walls.some(stopsRadiation);
  const whole = { x: 0, y: 0, width: map.width, height: map.height };
  const hot = hotArea(levels, whole);
  const fitting = (scales: [number, number][]): Crop | undefined =>
    [whole, hot]
      .flatMap((area) => scales.map(([across, down]) => ({ ...area, across, down })))
      .find((crop) => crop.width * crop.across < columns && crop.height * crop.down < MOST_ROWS);
  const shrink = Math.ceil(Math.max(hot.width / columns, (2 * hot.height) / MOST_ROWS));
  return (
    (hasLines
      ? fitting([
          [4, 2],
          [2, 2],
        ])
      : undefined) ??
    fitting([
      [2, 1],
      [1, 1],
    ]) ?? { ...hot, across: 1 / shrink, down: 1 / (2 * shrink) }
  );
}

function hotArea(levels: Uint8Array, whole: Rect): Rect {
  const rects = rectsOf(
    levels.map((level) => Math.min(1, level)),
    whole.width,
    whole.height,
    1,
  );
  if (rects.length === 0) return whole;
  const most = (edge: (rect: Rect) => number): number =>
    rects.reduce((max, rect) => Math.max(max, edge(rect)), -Infinity) + MARGIN;
  const [x, y] = [Math.max(0, -most((rect) => -rect.x)), Math.max(0, -most((rect) => -rect.y))];
  const [right, bottom] = [most((rect) => rect.x + rect.width), most((rect) => rect.y + rect.height)];
  return { x, y, width: Math.min(whole.width, right) - x, height: Math.min(whole.height, bottom) - y };
}

function chartOf({ map, levels, unknown, sources = [] }: Drawing, crop: Crop): string[][] {
  const showsLines = crop.down > 1;
  const rock = cellsOf(map.rock, map.width, map.height);
  const length = (squares: number, scale: number): number =>
    Math.ceil(squares * scale - 1e-9) + (showsLines ? 1 : 0);
  const span = (index: number, scale: number, from: number, size: number): [first: number, end: number] => {
    const first = Math.min(size - 1, Math.floor(index / scale + 1e-9));
    return [from + first, from + Math.min(size, first + Math.ceil(1 / scale - 1e-9))];
  };
  const chart = Array.from({ length: length(crop.height, crop.down) }, (_, row) =>
    Array.from({ length: length(crop.width, crop.across) }, (_, column): string => {
      const [top, bottom] = span(row, crop.down, crop.y, crop.height);
      const [left, right] = span(column, crop.across, crop.x, crop.width);
      let [worst, solid, isUnknown] = [0, 1, 0];
      for (let y = top; y < bottom; y++) {
        for (let at = y * map.width + left; at < y * map.width + right; at++) {
          worst = Math.max(worst, levels[at]!);
          solid &= rock[at]!;
          isUnknown |= unknown?.[at] ?? 0;
        }
      }
      return worst > 0 ? `${worst}` : solid ? '#' : isUnknown ? '?' : '.';
    }),
  );
  const put = (x: number, y: number, sign: string): void => {
    const nudge = showsLines ? 0.5 : 0;
    const cells = chart[Math.floor((y - crop.y) * crop.down + nudge)];
    const column = Math.floor((x - crop.x) * crop.across + nudge);
    if (cells?.[column]) cells[column] = sign;
  };
  const stroke = ([x1, y1, x2, y2]: Segment, sign: string): void => {
    const steps = Math.ceil(Math.hypot(x2 - x1, y2 - y1) * crop.across) || 1;
    for (let step = 0; step <= steps; step++)
      put(x1 + ((x2 - x1) * step) / steps, y1 + ((y2 - y1) * step) / steps, sign);
  };
  for (const door of crop.down < 1 ? [] : map.doors) {
    const sign = door.open ? "'" : door.secret ? 'S' : '+';
    if ('square' in door) put(door.square.x + 0.5, door.square.y + 0.5, sign);
    else stroke(showsLines ? door.line : inset(door.line), sign);
  }
  for (const wall of showsLines ? map.walls : []) if (stopsRadiation(wall)) stroke(wall.line, '#');
  for (const { x, y } of sources) put(x + 0.5, y + 0.5, '*');
  return chart;
}

/** Without its very ends, which lie in the next squares. */
function inset([x1, y1, x2, y2]: Segment): Segment {
  const [dx, dy] = [(x2 - x1) / 10, (y2 - y1) / 10];
  return [x1 + dx, y1 + dy, x2 - dx, y2 - dy];
}

function ruler({ x, width, across, down }: Crop): string {
  const every = 5 * Math.ceil(1 / across);
  let line = '';
  for (let square = Math.ceil(x / every) * every; square < x + width; square += every)
    line = `${line.padEnd(GUTTER + Math.floor((square - x + (down > 1 ? 0.5 : 0)) * across))}${square}`;
  return line;
}

function cropNotes({ map, unknown }: Drawing, { x, y, width, height, across, down }: Crop): string[] {
  const notes: string[] = [];
  if (width < map.width || height < map.height)
    notes.push(
      `Showing ${x},${y} to ${x + width - 1},${y + height - 1}. The rest is clear${unknown ? ' or unseen' : ''}.`,
    );
  if (down < 1)
    notes.push(
      `Each character is the worst of ${Math.round(1 / across)} by ${Math.round(1 / down)} squares.`,
    );
  if (down < 1 || (down === 1 && map.walls.some(stopsRadiation)))
    notes.push('For every square and wall, add --out map.png.');
  return notes;
}
