import { valueAt } from '../../src/map/layer.ts';

/** Sight worked out the slow way, ray by ray, with none of the product's geometry. Points are [x, y]. */

export const centreOf = ({ x, y }) => [x + 0.5, y + 0.5];

export const cornersOf = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** The lines that are sure to stop sight. Solid squares that touch along a row or a column share their sides. */
export function screensOf({ width, height, rock, walls, doors }) {
  const shut = doors.filter(({ open, secret, seeThrough }) => !open && (secret || !seeThrough));
  const isSolid = (x, y) =>
    valueAt(rock, x, y) === 1 || shut.some(({ square }) => square?.x === x && square.y === y);
  const runsOf = (length, has) => [
    ...Array.from({ length }, (_, nth) => (has(nth) ? 1 : 0))
      .join('')
      .matchAll(/1+/g),
  ];
  const lines = [];
  for (let y = 0; y < height; y++)
    for (const { index, 0: run } of runsOf(width, (x) => isSolid(x, y)))
      lines.push([index, y, index + run.length, y], [index, y + 1, index + run.length, y + 1]);
  for (let x = 0; x < width; x++)
    for (const { index, 0: run } of runsOf(height, (y) => isSolid(x, y)))
      lines.push([x, index, x, index + run.length], [x + 1, index, x + 1, index + run.length]);
  const opaque = walls.filter(({ kind }) => !['window', 'fence'].includes(kind));
  return lines.concat(
    [...opaque, ...shut.filter(({ secret, seeThrough }) => secret || !seeThrough)].flatMap(({ line }) =>
      line ? [line] : [],
    ),
  );
}

/** How far a point is to one side of an endless line. */
const offsetOf = ([x, y], [x1, y1, x2, y2]) =>
  ((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / Math.hypot(x2 - x1, y2 - y1);

function straddles([x1, y1, x2, y2], line, margin) {
  const [a, b] = [offsetOf([x1, y1], line), offsetOf([x2, y2], line)];
  return Math.min(a, b) < -margin && Math.max(a, b) > margin;
}

/** Whether a line cuts a ray, by more than `margin` at all four ends. */
export function cuts(line, eye, point, margin = 1e-3) {
  const ray = [...eye, ...point];
  return straddles(ray, line, margin) && straddles(line, ray, margin);
}

function distanceTo([x, y], [x1, y1, x2, y2]) {
  const along = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2 || 1);
  const part = Math.max(0, Math.min(1, along));
  return Math.hypot(x - x1 - part * (x2 - x1), y - y1 - part * (y2 - y1));
}

/** Whether a ray passes every line with `room` to spare. */
export function isPlain(lines, eye, point, room) {
  const ray = [...eye, ...point];
  return lines.every(
    (line) =>
      !cuts(line, eye, point, 0) &&
      [eye, point].every((end) => distanceTo(end, line) > room) &&
      [line.slice(0, 2), line.slice(2)].every((end) => distanceTo(end, ray) > room),
  );
}

/** Whether, from every eye, some one line hides all of a shape that has these corners and no dents. */
export function isBehind(lines, eyes, corners, margin) {
  return eyes.every((eye) =>
    lines.some((line) => corners.every((corner) => cuts(line, eye, corner, margin))),
  );
}
