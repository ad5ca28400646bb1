import { LIMITS } from '../base/limits.ts';
import { arrayOf, type JsonObject, nameOf, numberOf, objectOf } from '../base/loose-json.ts';
import { Refusal } from '../base/refusal.ts';
import { plural } from '../base/words.ts';
import { isOnMap, type Rect } from '../map/game-map.ts';
import {
  addDoorway,
  type Barrier,
  CLOSED_DOOR,
  fillRock,
  type MapDraft,
  OPEN_FENCE,
  SECRET_DOOR,
  startDraft,
} from './map-draft.ts';

/** Openings and stairs are listed among the doors. */
const OPENINGS = [0, 2, 3, 8, 9];
const SPECIAL_DOORS: Record<number, Barrier> = { 4: OPEN_FENCE, 6: SECRET_DOOR };

export function readWatabou(file: JsonObject): MapDraft {
  const rooms = arrayOf(file.rects, 'rects').map(roomOf);
  if (rooms.length === 0) throw new Refusal('bad-input', 'This dungeon has no rooms: "rects" is empty.');
  const least = (edge: (room: Rect) => number): number =>
    rooms.reduce((min, room) => Math.min(min, edge(room)), Infinity);
  const [left, top] = [least((room) => room.x), least((room) => room.y)];
  const [right, bottom] = [-least((room) => -room.x - room.width), -least((room) => -room.y - room.height)];
  const draft = startDraft('watabou', right - left, bottom - top);
  draft.name = nameOf(file.title);

  // Real rooms never overlap. Without this check, a small file could ask for any amount of work.
  if (rooms.reduce((area, room) => area + room.width * room.height, 0) > 2 * LIMITS.mapSquares)
    throw new Refusal('too-large', 'The rooms in "rects" cover more squares than a map can hold.');
  const floor = new Uint8Array(draft.width * draft.height);
  for (const room of rooms) {
    for (let y = 0; y < room.height; y++) {
      const start = (room.y - top + y) * draft.width + room.x - left;
      floor.fill(1, start, start + room.width);
    }
  }
  fillRock(draft, floor);

  const doors = arrayOf(file.doors, 'doors').map(objectOf);
  // Watabou's picture has a margin of one square, except on a side that only stairs or a door reach.
  const doorways = new Set(doors.map(({ x, y }) => `${numberOf(x)},${numberOf(y)}`));
  const halls = rooms.filter(({ x, y, width, height }) => width * height > 1 || !doorways.has(`${x},${y}`));
  const margin = (isAtEdge: (room: Rect) => boolean): number => Number(halls.some(isAtEdge));
  const [before, above] = [margin(({ x }) => x === left), margin(({ y }) => y === top)];
  draft.pictureArea = {
    x: 0 - before,
    y: 0 - above,
    width: before + draft.width + margin(({ x, width }) => x + width === right),
    height: above + draft.height + margin(({ y, height }) => y + height === bottom),
  };

  for (const door of doors) {
    const type = numberOf(door.type);
    if (OPENINGS.includes(type)) continue;
    const square = { x: numberOf(door.x) - left, y: numberOf(door.y) - top };
    if (!isOnMap(draft, square)) draft.damaged++;
    else addDoorway(draft, square, SPECIAL_DOORS[type] ?? CLOSED_DOOR, numberOf(objectOf(door.dir).x) === 0);
  }

  const round = arrayOf(file.rects, 'rects').filter((room) => objectOf(room).rotunda === true).length;
  if (round > 0) draft.leftOut.push(`The curve of ${plural(round, 'round room')}, read as square.`);
  if (Array.isArray(file.columns) && file.columns.length > 0)
    draft.leftOut.push(`${plural(file.columns.length, 'column')}, which the hazard comes round.`);
  draft.leftOut.push('Notes, water and stairs.');
  return draft;
}

function roomOf(value: unknown, index: number): Rect {
  const { x, y, w, h } = objectOf(value);
  const room = { x: numberOf(x), y: numberOf(y), width: numberOf(w), height: numberOf(h) };
  if (!Object.values(room).every(Number.isSafeInteger) || room.width < 1 || room.height < 1)
    throw new Refusal(
      'bad-input',
      `Room ${index + 1} in "rects" needs whole numbers for x, y, w and h, and a size of 1 or more.`,
    );
  return room;
}
