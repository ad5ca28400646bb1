import type { Layer, Rect } from './game-map.ts';

const ZERO = '0'.charCodeAt(0);
/** Values from 10 up are the letters from a, which come this far after the digits' end. */
const LETTER_GAP = 'a'.charCodeAt(0) - ZERO - 10;
const decoder = new TextDecoder();
const encoder = new TextEncoder();

export function valueAt(layer: Layer, x: number, y: number): number {
  return Number.parseInt(layer[y]?.[x] ?? '0', 36);
}

/** Changes `layer` in place, assigning only the rows that differ. */
export function paintLayer(layer: Layer, rects: readonly Rect[], value: number): void {
  const rows = new Map<number, string>();
  for (const rect of rects) {
    const left = Math.max(0, rect.x);
    const right = rect.x + rect.width;
    if (right <= left) continue;
    const run = value.toString(36).repeat(right - left);
    for (let y = Math.max(0, rect.y); y < rect.y + rect.height; y++) {
      const row = rows.get(y) ?? layer[y] ?? '';
      rows.set(y, row.slice(0, left).padEnd(left, '0') + run + row.slice(right));
    }
  }
  for (const [y, padded] of rows) {
    let end = padded.length;
    while (padded[end - 1] === '0') end--;
    const row = padded.slice(0, end);
    if (row === (layer[y] ?? '')) continue;
    while (layer.length < y) layer.push('');
    layer[y] = row;
  }
  while (layer.at(-1) === '') layer.pop();
}

/** The parts of some rectangles that are on a map, since a stroke may run off its edge. */
export function clippedRects(map: { width: number; height: number }, rects: readonly Rect[]): Rect[] {
  return rects.flatMap(({ x, y, ...size }) => {
    const width = Math.min(map.width, x + size.width) - x;
    const height = Math.min(map.height, y + size.height) - y;
    return width > 0 && height > 0 ? [{ x, y, width, height }] : [];
  });
}

/** Rectangles that cover each square holding `value` once: runs along a row, merged with equal runs below. */
export function rectsOf(cells: Uint8Array, width: number, height: number, value: number): Rect[] {
  const rects: Rect[] = [];
  const latestByLeft = new Array<Rect | undefined>(width);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (cells[y * width + x] !== value) continue;
      const left = x;
      while (x < width && cells[y * width + x] === value) x++;
      const above = latestByLeft[left];
      if (above && above.width === x - left && above.y + above.height === y) {
        above.height++;
      } else {
        const rect = { x: left, y, width: x - left, height: 1 };
        latestByLeft[left] = rect;
        rects.push(rect);
      }
    }
  }
  return rects;
}

export function cellsOf(layer: Layer, width: number, height: number): Uint8Array {
  const cells = new Uint8Array(width * height);
  for (let y = 0; y < Math.min(height, layer.length); y++) {
    const row = cells.subarray(y * width, (y + 1) * width);
    const { written } = encoder.encodeInto(layer[y]!, row);
    for (let x = 0; x < written; x++) row[x]! -= row[x]! > ZERO + 9 ? ZERO + LETTER_GAP : ZERO;
  }
  return cells;
}

export function layerOf(cells: Uint8Array, width: number, height: number): Layer {
  const layer: Layer = [];
  const digits = new Uint8Array(width);
  for (let y = 0; y < height; y++) {
    const start = y * width;
    let end = width;
    while (end > 0 && cells[start + end - 1] === 0) end--;
    for (let x = 0; x < end; x++) {
      const value = cells[start + x]!;
      digits[x] = value + (value > 9 ? ZERO + LETTER_GAP : ZERO);
    }
    layer.push(decoder.decode(digits.subarray(0, end)));
  }
  while (layer.at(-1) === '') layer.pop();
  return layer;
}
