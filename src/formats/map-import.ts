import { LIMITS, refuseAbove } from '../base/limits.ts';
import { Refusal, within } from '../base/refusal.ts';
import { SQUARE_FEET } from '../base/squares.ts';
import { listOf, plural, quote } from '../base/words.ts';
import type { Door, GameMap, Rect, Segment, Wall, WallKind } from '../map/game-map.ts';
import { clipSegment } from '../map/segment.ts';
import { checkMapSize } from '../map/size.ts';
import { FORMAT_LABELS, type MapDraft, type MapFormat, roundUp } from './map-draft.ts';
import type { Picture } from './picture.ts';

export interface MapImport {
  format: MapFormat;
  name?: string;
  /** Its `picture` is not set: whoever stores the picture's bytes gives them their id. */
  map: GameMap;
  picture?: Picture;
  /** Where the picture lies in the map's squares, even when the file does not hold it, as in a Foundry scene. */
  pictureArea?: Rect;
  /** The scenes' names, when a pack or adventure has several, and the one that was read, counting from 1. */
  scenes?: string[];
  scene?: number;
  /** The floors' names, when there are several, and the one that was read, counting from 1. */
  floors?: string[];
  floor?: number;
  /** What one of the file's squares was taken to be. */
  feetPerSquare: number;
  /** Sentences for the GM. */
  read: string[];
  leftOut: string[];
}

const WALL_NOUNS: Record<WallKind, [one: string, many?: string]> = {
  wall: ['wall'],
  object: ['edge of an object', 'edges of objects'],
  window: ['window'],
  fence: ["fence or water's edge that stops only walkers", "fences or water's edges that stop only walkers"],
  curtain: ['curtain that stops only sight', 'curtains that stop only sight'],
};

/** Brings a draft to 5-foot squares, cuts its lines to the map and says what was read. */
export function finishImport(draft: MapDraft, chosenFeet?: number): MapImport {
  // Unless the GM says otherwise, squares are only ever split evenly, so that ours lie on the picture's grid.
  const feetPerSquare =
    chosenFeet ?? SQUARE_FEET * Math.max(1, Math.round((draft.scale?.feet ?? 0) / SQUARE_FEET));
  const split = feetPerSquare / SQUARE_FEET;
  const hasSquares = draft.rock.length > 0 || draft.doors.some((door) => 'square' in door);
  if (!(split > 0) || (hasSquares && !Number.isInteger(split)))
    throw new Refusal(
      'bad-input',
      `This map's squares can be 5, 10, 15 or more feet, in fives, but not ${feetPerSquare}.`,
    );
  const [width, height] = [roundUp(draft.width * split), roundUp(draft.height * split)];
  within(`At ${feetPerSquare} feet to a square (choose 5 to keep the file's own squares)`, () =>
    checkMapSize(width, height),
  );
  if (draft.damaged > 0 && draft.walls.length + draft.doors.length + draft.rock.length === 0)
    throw new Refusal(
      'bad-input',
      `No wall or door in this file has readable coordinates (${draft.damaged} tried).`,
    );

  refuseAbove(
    LIMITS.wallSegments,
    draft.doors.filter((door) => 'square' in door).length * split ** 2,
    'doors',
  );

  let offMap = 0;
  const placed = <T extends { line: Segment }>(barrier: T): T[] => {
    const [x1, y1, x2, y2] = barrier.line;
    if (x1 === x2 && y1 === y2) return [];
    const line = clipped([x1 * split, y1 * split, x2 * split, y2 * split], width, height);
    if (!line) offMap++;
    return line ? [{ ...barrier, line }] : [];
  };
  const map: GameMap = {
    width,
    height,
    rock: split === 1 ? draft.rock : draft.rock.flatMap((row) => splitRow(row, split)),
    walls: draft.walls.flatMap(placed),
    doors: draft.doors.flatMap((door): Door[] => ('line' in door ? placed(door) : splitDoor(door, split))),
  };
  if (draft.canvas) map.canvas = { ...draft.canvas, pixelsPerSquare: draft.canvas.pixelsPerSquare / split };

  const { format, name, picture, pictureArea: area, scenes, scene, floors, floor } = draft;
  const read = [
    `A ${FORMAT_LABELS[format]}${name ? `, ${quote(name)},` : ''} of ${width} by ${height} squares.`,
    scaleSentence(draft, feetPerSquare, chosenFeet !== undefined),
    ...draft.read,
    barrierSentence(map),
    ...(picture ? [`A picture of ${picture.pixelWidth} by ${picture.pixelHeight} pixels.`] : []),
  ];
  const pieces = (count: number): string => plural(count, 'wall or door', 'walls or doors');
  const leftOut = [
    ...(draft.damaged > 0
      ? [`${pieces(draft.damaged)} with missing or impossible coordinates: look for gaps.`]
      : []),
    ...(offMap > 0 ? [`${pieces(offMap)} outside the map.`] : []),
    ...draft.leftOut,
  ];
  const pictureArea = area && {
    x: area.x * split,
    y: area.y * split,
    width: area.width * split,
    height: area.height * split,
  };
  return {
    format,
    name,
    map,
    picture,
    pictureArea,
    scenes,
    scene,
    floors,
    floor,
    feetPerSquare,
    read,
    leftOut,
  };
}

function splitRow(row: string, split: number): string[] {
  return new Array(split).fill(row.replace(/0+|1+/g, (run) => run.repeat(split)));
}

function splitDoor(door: Extract<Door, { square: unknown }>, split: number): Door[] {
  return Array.from({ length: split * split }, (_, at) => ({
    ...door,
    square: { x: door.square.x * split + (at % split), y: door.square.y * split + Math.floor(at / split) },
  }));
}

/** The part of a line that is on the map. One that only touches the edge from outside has none. */
function clipped(line: Segment, width: number, height: number): Segment | undefined {
  const part = clipSegment(line, 0, 0, width, height);
  return part && part !== line && part[0] === part[2] && part[1] === part[3] ? undefined : part;
}

function scaleSentence({ scale }: MapDraft, feet: number, isChosen: boolean): string {
  const split = feet / SQUARE_FEET;
  const size = !scale
    ? isChosen
      ? `${feet} feet`
      : 'taken to be 5 feet, as it gives no scale'
    : Math.abs(scale.feet - feet) < 0.01
      ? scale.stated
      : `${scale.stated}, counted here as ${feet} feet`;
  if (split === 1) return `The file's squares are ${size}.`;
  const change = Number.isInteger(split)
    ? `each is split into ${split === 2 ? 'four' : split * split}`
    : 'it is measured again in';
  return `The file's squares are ${size}, so ${change} 5-foot squares.`;
}

function barrierSentence({ rock, walls, doors }: GameMap): string {
  const isOpenFence = ({ kind, blocks }: Wall): boolean => kind === 'fence' && !blocks;
  const parts = Object.entries(WALL_NOUNS).flatMap(([kind, nouns]) => {
    const count = walls.filter((wall) => wall.kind === kind && !isOpenFence(wall)).length;
    return count > 0 ? [plural(count, ...nouns)] : [];
  });
  const open = walls.filter(isOpenFence).length;
  if (open > 0)
    parts.push(
      plural(open, 'portcullis or line that stops nothing', 'portcullises or lines that stop nothing'),
    );
  if (rock.length > 0) parts.unshift('solid rock');
  if (doors.length > 0) {
    const states = (['open', 'secret'] as const).flatMap((state) => {
      const count = doors.filter((door) => door[state]).length;
      return count > 0 ? [`${count} ${state}`] : [];
    });
    parts.push(plural(doors.length, 'door') + (states.length > 0 ? ` (${states.join(', ')})` : ''));
  }
  return parts.length > 0
    ? `It has ${listOf(parts)}.`
    : 'It has no walls or doors, so nothing stops the hazard.';
}
