import type { Segment } from './game-map.ts';

/** The part of a segment inside a box, if any. An end that is inside keeps its exact value. */
export function clipSegment(
  line: Segment,
  left: number,
  top: number,
  right: number,
  bottom: number,
): Segment | undefined {
  const across = clipAxis(line, 0, left, right);
  return across && clipAxis(across, 1, top, bottom);
}

function clipAxis(line: Segment, axis: 0 | 1, low: number, high: number): Segment | undefined {
  const least = Math.min(line[axis], line[axis + 2]!);
  const most = Math.max(line[axis], line[axis + 2]!);
  if (most < low || least > high) return undefined;
  if (least >= low && most <= high) return line;
  const clipped: Segment = [line[0], line[1], line[2], line[3]];
  for (let end = 0; end < 4; end += 2) {
    const inside = Math.max(low, Math.min(high, line[end + axis]!));
    if (inside === line[end + axis]) continue;
    clipped[end + axis] = inside;
    clipped[end + 1 - axis] = crossingAt(line, axis, inside);
  }
  return clipped;
}

/** The other coordinate of the segment's point whose x (axis 0) or y (axis 1) is `value`. */
export function crossingAt(line: Segment, axis: 0 | 1, value: number): number {
  const from = line[1 - axis]!;
  return from + (line[3 - axis]! - from) * ((value - line[axis]) / (line[axis + 2]! - line[axis]));
}

/** How far along a segment, from 0 to 1, its nearest point to x, y lies. */
export function nearestAlong(line: Segment, x: number, y: number): number {
  const dx = line[2] - line[0];
  const dy = line[3] - line[1];
  const along = ((x - line[0]) * dx + (y - line[1]) * dy) / (dx * dx + dy * dy);
  return along > 0 ? Math.min(1, along) : 0;
}

/** Closer than this is rounding error. */
export const TOUCHING = 1e-9;

export function segmentsTouch(a: Segment, b: Segment): boolean {
  return (
    (straddles(a, b) && straddles(b, a)) ||
    liesOn(a, b[0], b[1]) ||
    liesOn(a, b[2], b[3]) ||
    liesOn(b, a[0], a[1]) ||
    liesOn(b, a[2], a[3])
  );
}

function straddles(a: Segment, b: Segment): boolean {
  const dx = a[2] - a[0];
  const dy = a[3] - a[1];
  return (dx * (b[1] - a[1]) - dy * (b[0] - a[0])) * (dx * (b[3] - a[1]) - dy * (b[2] - a[0])) < 0;
}

function liesOn(line: Segment, x: number, y: number): boolean {
  const along = nearestAlong(line, x, y);
  return (
    Math.abs(line[0] + along * (line[2] - line[0]) - x) < TOUCHING &&
    Math.abs(line[1] + along * (line[3] - line[1]) - y) < TOUCHING
  );
}

export function sidesOf(left: number, top: number, right: number, bottom: number): Segment[] {
  return [
    [left, top, right, top],
    [right, top, right, bottom],
    [left, bottom, right, bottom],
    [left, top, left, bottom],
  ];
}

/** 0 for a line that runs more across than down, and 1 for a steep one. A near diagonal counts as the first, however it is rounded. */
export function mainAxisOf([x1, y1, x2, y2]: Segment): 0 | 1 {
  return Math.abs(y2 - y1) > Math.abs(x2 - x1) * 1.01 ? 1 : 0;
}
