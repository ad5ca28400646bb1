import { LIMITS, refuseAbove } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import {
  type Door,
  type FoundryCanvas,
  isOnMap,
  type Rect,
  type Segment,
  type Square,
  type Wall,
} from '../map/game-map.ts';
import { layerOf } from '../map/layer.ts';
import { checkMapSize } from '../map/size.ts';
import type { Picture } from './picture.ts';

export const FORMAT_LABELS = {
  'universal-vtt': 'Universal VTT map',
  foundry: 'Foundry scene',
  watabou: 'Watabou One Page Dungeon',
  'donjon-json': 'donjon dungeon',
  'donjon-tsv': 'donjon dungeon',
  text: 'plain-text map',
  picture: 'picture',
} as const;
export type MapFormat = keyof typeof FORMAT_LABELS;

export const NO_PICTURE =
  'The picture: the file holds no readable PNG, JPEG or WebP. It can be added separately.';

/** What one format's reader found, in the file's own squares. Lines may run off the map. */
export interface MapDraft {
  format: MapFormat;
  name?: string;
  width: number;
  height: number;
  rock: string[];
  walls: Wall[];
  doors: Door[];
  /** The side of a square, where the file gives or implies it, and how the file puts it. */
  scale?: { feet: number; stated: string };
  picture?: Picture;
  pictureArea?: Rect;
  canvas?: FoundryCanvas;
  scenes?: string[];
  scene?: number;
  floors?: string[];
  floor?: number;
  /** The name of the floor, where there is just one. */
  onlyFloor?: string;
  /** Walls and doors whose coordinates are missing or are not numbers. */
  damaged: number;
  read: string[];
  leftOut: string[];
}

/** An empty draft. Its size is rounded up and checked, so that a reader may then allocate by it. */
export function startDraft(format: MapFormat, exactWidth: number, exactHeight: number): MapDraft {
  const [width, height] = [roundUp(exactWidth), roundUp(exactHeight)];
  checkMapSize(width, height);
  return { format, width, height, rock: [], walls: [], doors: [], damaged: 0, read: [], leftOut: [] };
}

/** Floating-point noise must not add a column. */
export function roundUp(squares: number): number {
  return Math.ceil(squares - 1e-6);
}

export type Barrier = Omit<Wall, 'line'> | { open: boolean; secret: boolean; seeThrough?: boolean };

export const CLOSED_DOOR: Barrier = { open: false, secret: false };
export const SECRET_DOOR: Barrier = { open: false, secret: true };
export const WINDOW: Barrier = { kind: 'window', blocks: true };
/** A portcullis is taken to be raised. Switched to block, it stops only walkers. */
export const OPEN_FENCE: Barrier = { kind: 'fence', blocks: false };

const FARTHEST_COORDINATE = 1e9;

export function addBarrier(draft: MapDraft, line: Segment, barrier: Barrier): void {
  if (!line.every((value) => Math.abs(value) < FARTHEST_COORDINATE)) draft.damaged++;
  else if ('kind' in barrier) draft.walls.push({ line, ...barrier });
  else draft.doors.push({ line, ...barrier });
  refuseAbove(
    LIMITS.wallSegments,
    draft.walls.length + draft.doors.length + draft.damaged,
    'walls and doors',
  );
}

/** Sets the rock of a map that lists its floor: `floor` has a byte per square, row by row. */
export function fillRock(draft: MapDraft, floor: Uint8Array): void {
  if (!floor.includes(1)) throw new Refusal('bad-input', `This ${FORMAT_LABELS[draft.format]} has no floor.`);
  draft.rock = layerOf(
    floor.map((open) => 1 - open),
    draft.width,
    draft.height,
  );
}

/**
 * Puts a door across the middle of a floor square, from rock to rock. Where the rock does not settle which way
 * it lies, `eastWest` does.
 */
export function addDoorway(draft: MapDraft, { x, y }: Square, barrier: Barrier, eastWest: boolean): void {
  const isRock = (dx: number, dy: number): boolean =>
    !isOnMap(draft, { x: x + dx, y: y + dy }) || draft.rock[y + dy]?.[x + dx] === '1';
  const [beside, above] = [isRock(-1, 0) && isRock(1, 0), isRock(0, -1) && isRock(0, 1)];
  const across = beside === above ? eastWest : beside;
  addBarrier(draft, across ? [x, y + 0.5, x + 1, y + 0.5] : [x + 0.5, y, x + 0.5, y + 1], barrier);
}
