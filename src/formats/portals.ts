import type { Segment } from '../map/game-map.ts';
import { CROWDED } from '../map/tiles.ts';

/** Universal VTT's doors and windows, where an editor draws one door as several of them. */

export interface Portal {
  line: Segment;
  kind: 'closed' | 'open' | 'window';
}

/** In squares. Gaps up to this wide are sealed, so taking out a line this near to a door opens no way round it. */
const NEAR = 1 / 8;
const WIDEST_FRAME = 6;

const lengthOf = ([x1, y1, x2, y2]: Segment): number => Math.hypot(x2 - x1, y2 - y1);
const middleOf = ([x1, y1, x2, y2]: Segment): [number, number] => [(x1 + x2) / 2, (y1 + y2) / 2];

/** Arkenforge draws a door as the four sides of its thin outline. Each of those becomes one door, down its middle. */
export function withOutlinesJoined(portals: Portal[]): Portal[] {
  const joined: Portal[] = [];
  for (let at = 0; at < portals.length; at++) {
    const { kind } = portals[at]!;
    const sides = portals.slice(at, at + 4).flatMap((side) => (side.kind === kind ? [side.line] : []));
    const isLoop =
      sides.length === 4 &&
      sides.every(([, , x, y], side) => {
        const next = sides[(side + 1) % 4]!;
        return Math.hypot(next[0] - x, next[1] - y) < NEAR / 8;
      });
    const ends = isLoop ? sides.filter((side) => lengthOf(side) < 2 * NEAR) : [];
    if (ends.length === 2) {
      joined.push({ kind, line: [...middleOf(ends[0]!), ...middleOf(ends[1]!)] });
      at += 3;
    } else joined.push(portals[at]!);
  }
  return joined;
}

/** A see-through portal on top of a door is its frame. Only what sticks out past the door is kept. */
export function withoutFrames(portals: Portal[]): Portal[] {
  const doorsBySquare = new Map<string, Segment[]>();
  for (const { line, kind } of portals) {
    if (kind === 'window') continue;
    const square = middleOf(line).map(Math.floor).join();
    const doors = doorsBySquare.get(square) ?? [];
    if (doors.length < CROWDED) doorsBySquare.set(square, [...doors, line]);
  }
  const doorsNear = ([x1, y1, x2, y2]: Segment): Segment[] => {
    const around = (from: number, to: number): number[] =>
      Array.from(
        { length: Math.ceil(Math.abs(to - from)) + 3 },
        (_, at) => Math.floor(Math.min(from, to)) - 1 + at,
      );
    return around(x1, x2).flatMap((x) => around(y1, y2).flatMap((y) => doorsBySquare.get(`${x},${y}`) ?? []));
  };
  return portals.flatMap((portal) => {
    const { line, kind } = portal;
    if (kind !== 'window' || !(lengthOf(line) > 0 && lengthOf(line) <= WIDEST_FRAME)) return portal;
    return uncovered(line, doorsNear(line)).map((part) => ({ kind, line: part }));
  });
}

/** The parts of a line that no door lies along. */
function uncovered(line: Segment, doors: Segment[]): Segment[] {
  const [x, y] = line;
  const length = lengthOf(line);
  const [dx, dy] = [(line[2] - x) / length, (line[3] - y) / length];
  const covered = doors.flatMap(([x1, y1, x2, y2]) => {
    const aside = Math.max(Math.abs((x1 - x) * dy - (y1 - y) * dx), Math.abs((x2 - x) * dy - (y2 - y) * dx));
    const along = [(x1 - x) * dx + (y1 - y) * dy, (x2 - x) * dx + (y2 - y) * dy];
    const [from, to] = [Math.max(0, Math.min(...along)), Math.min(length, Math.max(...along))];
    return aside < NEAR && to - from > NEAR ? { from, to } : [];
  });
  if (covered.length === 0) return [line];
  const parts: Segment[] = [];
  let start = 0;
  for (const { from, to } of [...covered.sort((a, b) => a.from - b.from), { from: length, to: length }]) {
    if (from - start > NEAR / 8) parts.push([x + start * dx, y + start * dy, x + from * dx, y + from * dy]);
    start = Math.max(start, to);
  }
  return parts;
}
