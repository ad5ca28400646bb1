import type { Command, SingleCommand } from '../../../campaign/commands/schema.ts';
import { type GameMap, isOnMap, pictureAreaOf, type Segment, type Square } from '../../../map/game-map.ts';
import { valueAt } from '../../../map/layer.ts';
import { nearestAlong } from '../../../map/segment.ts';
import type { MapPoint } from '../canvas/pointer.ts';
import { clamp } from '../canvas/viewport.ts';
import { lineAcrossGap } from '../door-line.ts';
import { squareOf } from '../selection.ts';
import { asOne } from './gesture.ts';
import { distanceTo, nearest, reachOf, wallAt } from './targets.ts';

/** A wall this near to a door, along all of their common length, is the wall that the door is in. */
const FLUSH = 0.02;
/** Half a square and a little, so that the keyboard reaches a wall from the middle of the square beside it. */
export const BESIDE = 0.55;

function pointAlong([x1, y1, x2, y2]: Segment, along: number): [number, number] {
  return [x1 + along * (x2 - x1), y1 + along * (y2 - y1)];
}

export function lengthOf([x1, y1, x2, y2]: Segment): number {
  return Math.hypot(x2 - x1, y2 - y1);
}

/**
 * A coordinate, kept on the map. A shifted grid leaves a part of a square between a picture's edge and the map's,
 * and a line that is drawn out to the one goes on to the other, or radiation would come round its end.
 */
function outToEdge(at: number, from: number, length: number, side: number, reach: number): number {
  const isPart = (margin: number): boolean => margin > 0 && margin < 1;
  if (isPart(from) && at <= from + reach) return 0;
  return isPart(side - from - length) && at >= from + length - reach ? side : clamp(at, 0, side);
}

/** Where a line that is being drawn should end: at the end of another close by, or else a corner unless `isFree`. */
export function snapped(map: GameMap, point: MapPoint, isFree: boolean): Square {
  if (point.by === 'keys') return squareOf(point);
  const picture = pictureAreaOf(map);
  const x = outToEdge(point.x, picture.x, picture.width, map.width, reachOf(point));
  const y = outToEdge(point.y, picture.y, picture.height, map.height, reachOf(point));
  const distance = (point: Square): number => Math.hypot(point.x - x, point.y - y);
  const corner = { x: Math.round(x), y: Math.round(y) };
  const reach = isFree ? reachOf(point, 0.2) : Math.min(reachOf(point), distance(corner));
  const ends: Square[] = [];
  for (const barrier of [...map.walls, ...map.doors]) {
    if (!('line' in barrier) || distanceTo(barrier.line, { x, y }) > reach) continue;
    const [x1, y1, x2, y2] = barrier.line;
    ends.push({ x: x1, y: y1 }, { x: x2, y: y2 });
  }
  return ends[nearest(ends, reach, distance)] ?? (isFree ? { x, y } : corner);
}

/** Hangs a door along a line, and cuts the opening for it in any wall that it lies on. */
export function doorAlong(map: GameMap, line: Segment, secret: boolean): Command | undefined {
  const cuts = map.walls.flatMap((wall) => {
    const ends = [nearestAlong(wall.line, line[0], line[1]), nearestAlong(wall.line, line[2], line[3])];
    const [from, to] = [Math.min(...ends), Math.max(...ends)];
    const [start, end] = [pointAlong(wall.line, from), pointAlong(wall.line, to)];
    const isFlush = [start, end].every(([x, y]) => distanceTo(line, { x, y }) < FLUSH);
    if (!isFlush || lengthOf([...start, ...end]) < FLUSH) return [];
    const stubs: Segment[] = [
      [wall.line[0], wall.line[1], ...start],
      [...end, wall.line[2], wall.line[3]],
    ];
    return [
      {
        id: wall.id!,
        left: stubs.filter((stub) => lengthOf(stub) > 1e-9).map((stub) => ({ ...wall, line: stub })),
      },
    ];
  });
  const cutting: SingleCommand[] = [
    { do: 'remove-walls', walls: cuts.map(({ id }) => id) },
    { do: 'add-walls', walls: cuts.flatMap(({ left }) => left) },
  ];
  return asOne('Door added', [
    ...(cuts.length > 0 ? cutting : []),
    { do: 'add-door', door: { line, open: false, secret } },
  ]);
}

/** One square's length of a wall, round a point of it: between two grid lines, if the wall is long enough. */
function openingIn(wall: Segment, { x, y }: Square): Segment {
  const axis = Math.abs(wall[2] - wall[0]) >= Math.abs(wall[3] - wall[1]) ? 0 : 1;
  const [from, to] = [wall[axis], wall[axis + 2]!];
  if (Math.abs(to - from) <= 1.25) return wall;
  const at = pointAlong(wall, nearestAlong(wall, x, y))[axis];
  const low = clamp(Math.floor(at), Math.min(from, to), Math.max(from, to) - 1);
  const pointAt = (value: number): [number, number] => {
    const point = pointAlong(wall, (value - from) / (to - from));
    point[axis] = value;
    return point;
  };
  return [...pointAt(low), ...pointAt(low + 1)];
}

/** A door for a tap: in the wall there, across a gap in the rock, or else on the nearest side of the square. */
export function doorNear(map: GameMap, point: MapPoint, secret: boolean): Command | undefined {
  const wall = wallAt(map, point, Math.max(BESIDE, reachOf(point)));
  if (wall) return doorAlong(map, openingIn(wall.wall.line, point), secret);
  const square = squareOf(point);
  if (!isOnMap(map, square)) return undefined;
  const { x, y } = square;
  const door: SingleCommand = { do: 'add-door', door: { square, open: false, secret } };
  if (valueAt(map.rock, x, y))
    return asOne('Door added', [{ do: 'rock', rects: [{ x, y, width: 1, height: 1 }], solid: false }, door]);
  if (lineAcrossGap(map, square)) return door;
  const sides: Segment[] = [
    [x, y, x + 1, y],
    [x, y, x, y + 1],
    [x + 1, y, x + 1, y + 1],
    [x, y + 1, x + 1, y + 1],
  ];
  return doorAlong(map, sides[nearest(sides, 1, (side) => distanceTo(side, point))]!, secret);
}
