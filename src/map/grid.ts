import { type Barriers, noBarriers, shutSteps, stepsPast, withLines, withSolids } from './barriers.ts';
import { type Door, type GameMap, isOnMap, type Layer, stopsRadiation, type Wall } from './game-map.ts';
import { cellsOf } from './layer.ts';
import { type NarrowGap, narrowGapsOf } from './narrow-gaps.ts';
import { rememberRecent } from './recent.ts';
import { checkMapSize } from './size.ts';
import { DIRECTIONS, stepsAmong } from './steps.ts';

/** A map reduced to the steps that are open. Square x, y is at `y * width + x`. */
export interface Grid {
  width: number;
  height: number;
  /** 1 for rock and for a closed door that fills its square. */
  solid: Uint8Array;
  /** Per square, a bit for each open step in `DIRECTIONS`. A step that is open is open both ways. */
  steps: Uint8Array;
  narrowGaps: ReadonlyMap<number, readonly NarrowGap[]>;
  /** The line walls and closed doors alone. */
  barriers: Barriers;
  /** They shut no step in `steps`, which are radiation's. A walker's steps come from `roomFor`. */
  fences: readonly Wall[];
}

/** Cached by the identity of the map's rock, walls and doors, none of which may change afterwards. */
export function gridOf(map: GameMap): Grid {
  return recentGrid(map.width, map.height, map.rock, map.walls, map.doors);
}

/** Squares off the map count as solid. */
export function isSolid(grid: Grid, x: number, y: number): boolean {
  return !isOnMap(grid, { x, y }) || grid.solid[y * grid.width + x] === 1;
}

/** The steps that a solid square would have if it were open: the ways out of a crack in the rock. */
export function stepsFromCrack(grid: Grid, x: number, y: number): number {
  const isOpen = (fromX: number, fromY: number, direction: number): boolean =>
    !isSolid(grid, fromX + DIRECTIONS[direction]!.dx, fromY + DIRECTIONS[direction]!.dy) &&
    ((stepsPast(grid.barriers, fromX, fromY) >> direction) & 1) === 1;
  const goesRound = (first: number, second: number): boolean =>
    isOpen(x, y, first) && isOpen(x + DIRECTIONS[first]!.dx, y + DIRECTIONS[first]!.dy, second);
  let steps = 0;
  for (let side = 0; side < 4; side++) {
    if (isOpen(x, y, side)) steps |= 1 << side;
    if (goesRound(side, (side + 1) & 3) || goesRound((side + 1) & 3, side)) steps |= 16 << side;
  }
  return steps;
}

const recentWalls = rememberRecent(2, (width: number, height: number, walls: Wall[]) =>
  withLines(
    noBarriers(width, height),
    walls.filter(stopsRadiation).map((wall) => wall.line),
  ),
);

const recentDoors = rememberRecent(2, (walls: Barriers, doors: Door[]) =>
  withLines(
    walls,
    doors.flatMap((door) => ('line' in door && !door.open ? [door.line] : [])),
  ),
);

const recentGrid = rememberRecent(
  4,
  (width: number, height: number, rock: Layer, walls: Wall[], doors: Door[]): Grid => {
    checkMapSize(width, height);
    const solid = cellsOf(rock, width, height);
    for (const door of doors) {
      if ('square' in door && !door.open) solid[door.square.y * width + door.square.x] = 1;
    }
    const steps = stepsAmong(solid, width, height);
    const barriers = recentDoors(recentWalls(width, height, walls), doors);
    const fences = walls.filter((wall) => wall.blocks && !stopsRadiation(wall));
    const grid = { width, height, solid, steps, barriers, fences };
    if (barriers.drawn.length === 0) return { ...grid, narrowGaps: new Map() };

    const all = withSolids(barriers, solid);
    shutSteps(steps, all);
    return { ...grid, narrowGaps: narrowGapsOf(all, solid) };
  },
);
