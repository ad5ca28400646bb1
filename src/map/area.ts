import type { Rect } from './game-map.ts';

/** Walls run at any angle, so sight is judged in cells, of which a square has this many to a side. */
export const CELLS = 8;

/** The stretches of one row that are in an area, in order and apart: from, to, from, to. `to` is just past the end. */
export type Runs = readonly number[];

/** Part of a grid, row by row. Its grid is of cells, unless it is said to be of squares. */
export type Area = readonly Runs[];

/**
 * An area of cells as it is saved and sent: a string per row of squares, with its rows of cells parted by commas. Each
 * has its runs in base 36, or is `=` if it repeats the one above. Empty rows at the end are left out.
 */
export type PackedArea = string[];

export const NO_RUNS: Runs = [];

/** Which stretches a combination keeps, as a bit each for: in neither, only the first, only the second, and both. */
const [EITHER, ONLY_FIRST, BOTH] = [0b1110, 0b0010, 0b1000];

/** Reused, since most rows come out unchanged and then need no list of their own. */
const edges: number[] = [];

/** Walks both lists of edges at once. */
function combinedRuns(a: Runs, b: Runs, keeps: number): Runs {
  let nextA = 0;
  let nextB = 0;
  let count = 0;
  let isSame = true;
  while (nextA < a.length || nextB < b.length) {
    const isFromA = nextB === b.length || (nextA < a.length && a[nextA]! <= b[nextB]!);
    const edge = isFromA ? a[nextA++]! : b[nextB]!;
    if (nextB < b.length && b[nextB] === edge) nextB++;
    const inside = (nextA & 1) | ((nextB & 1) << 1);
    if (((keeps >> inside) & 1) === (count & 1)) continue;
    isSame &&= count < a.length && a[count] === edge;
    edges[count++] = edge;
  }
  return isSame && count === a.length ? a : edges.slice(0, count);
}

export function areSameRuns(a: Runs, b: Runs): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

export function unionOfRuns(a: Runs, b: Runs): Runs {
  return b.length === 0 || a === b ? a : a.length === 0 ? b : combinedRuns(a, b, EITHER);
}

export function runsWithout(a: Runs, b: Runs): Runs {
  return a.length === 0 || b.length === 0 ? a : combinedRuns(a, b, ONLY_FIRST);
}

export function commonRuns(a: Runs, b: Runs): Runs {
  return a.length === 0 || a === b ? a : b.length === 0 ? b : combinedRuns(a, b, BOTH);
}

/** Gives `a` itself if nothing changes, and shares the rows that do not. */
function combined(a: Area, b: Area, combine: (a: Runs, b: Runs) => Runs): Area {
  const rows: Runs[] = [];
  let isSame = true;
  for (let y = 0; y < Math.max(a.length, b.length); y++) {
    const isRepeat = y > 0 && a[y] === a[y - 1] && b[y] === b[y - 1];
    const before = a[y] ?? NO_RUNS;
    const row = isRepeat ? rows[y - 1]! : combine(before, b[y] ?? NO_RUNS);
    if (row !== before && row.length + before.length > 0) isSame = false;
    rows.push(row);
  }
  if (isSame) return a;
  while (rows.at(-1)?.length === 0) rows.pop();
  return rows;
}

export function unionOf(a: Area, b: Area): Area {
  return b.length === 0 ? a : a.length === 0 ? b : combined(a, b, unionOfRuns);
}

export function without(a: Area, b: Area): Area {
  return b.length === 0 ? a : combined(a, b, runsWithout);
}

export function common(a: Area, b: Area): Area {
  return combined(a, b, commonRuns);
}

/** Whether any of a row's stretch from `from` up to `to` is in it. */
export function runsMeet(runs: Runs | undefined, from: number, to: number): boolean {
  if (!runs) return false;
  for (let index = 0; index < runs.length && runs[index]! < to; index += 2)
    if (runs[index + 1]! > from) return true;
  return false;
}

export function hasCell(area: Area, x: number, y: number): boolean {
  return runsMeet(area[y], x, x + 1);
}

/** The area of some rectangles of squares, in cells; or in squares, if `perSide` is 1. */
export function areaOfRects(rects: readonly Rect[], perSide: number = CELLS): Area {
  const rows: Runs[] = [];
  for (const { x, y, width, height } of rects) {
    const run = [x * perSide, (x + width) * perSide];
    while (rows.length < y + height) rows.push(NO_RUNS);
    for (let row = y; row < y + height; row++) rows[row] = unionOfRuns(rows[row]!, run);
  }
  return Array.from({ length: rows.length * perSide }, (_, y) => rows[Math.floor(y / perSide)]!);
}

/** An area's runs, as rectangles one row high. */
export function stripsOf(area: Area): Rect[] {
  const strips: Rect[] = [];
  for (const [y, runs] of area.entries()) {
    for (let index = 0; index < runs.length; index += 2)
      strips.push({ x: runs[index]!, y, width: runs[index + 1]! - runs[index]!, height: 1 });
  }
  return strips;
}

/** The squares that have a cell in an area, or within `margin` cells of it. */
export function squaresTouched(area: Area, margin: number = 0): Area {
  const rows: Runs[] = [];
  for (let y = 0; y * CELLS - margin < area.length; y++) {
    let cells = NO_RUNS;
    for (let row = Math.max(0, y * CELLS - margin); row < (y + 1) * CELLS + margin; row++)
      cells = unionOfRuns(cells, area[row] ?? NO_RUNS);
    const squares: number[] = [];
    for (let index = 0; index < cells.length; index += 2) {
      const from = Math.max(0, Math.floor((cells[index]! - margin) / CELLS));
      if (from <= (squares.at(-1) ?? -1)) squares.pop();
      else squares.push(from);
      squares.push(Math.ceil((cells[index + 1]! + margin) / CELLS));
    }
    rows.push(squares);
  }
  return rows;
}

/** A row of squares, unpacked. A saved area changes a few rows at a time, so the rest need not be read again. */
const readRows = new Map<string, Runs[]>();
const MOST_READ_ROWS = 4096;

function unpackRow(text: string): Runs[] {
  let rows = readRows.get(text);
  if (rows) return rows;
  const parts = text.split(',');
  rows = [];
  for (let row = 0; row < CELLS; row++) {
    const part = parts[row] ?? '';
    if (part === '=') rows.push(rows[row - 1] ?? NO_RUNS);
    else rows.push(part === '' ? NO_RUNS : part.split(' ').map((edge) => Number.parseInt(edge, 36)));
  }
  if (readRows.size >= MOST_READ_ROWS) readRows.clear();
  readRows.set(text, rows);
  return rows;
}

export function unpackArea(packed: readonly string[]): Area {
  const rows: Runs[] = [];
  for (const text of packed) rows.push(...unpackRow(text));
  while (rows.at(-1)?.length === 0) rows.pop();
  return rows;
}

export function packArea(area: Area): PackedArea {
  const packed: PackedArea = [];
  for (let top = 0; top < area.length; top += CELLS) {
    const parts = area.slice(top, top + CELLS).map((runs, row) => {
      const isRepeat = row > 0 && runs.length > 0 && areSameRuns(runs, area[top + row - 1]!);
      return isRepeat ? '=' : runs.map((edge) => edge.toString(36)).join(' ');
    });
    while (parts.at(-1) === '') parts.pop();
    packed.push(parts.join(','));
  }
  while (packed.at(-1) === '') packed.pop();
  return packed;
}
