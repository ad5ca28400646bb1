import {
  type Barriers,
  cornersOf,
  noBarriers,
  shutSteps,
  stepsPast,
  tilesAdded,
  withLines,
  withSolids,
} from './barriers.ts';
import { type Door, type GameMap, isOnMap, type Layer, stopsRadiation, type Wall } from './game-map.ts';
import { cellsOf } from './layer.ts';
import { type NarrowGap, narrowGapsAfter, narrowGapsOf } from './narrow-gaps.ts';
import { rememberRecent } from './recent.ts';
import { shutDoorsOf } from './shut-doors.ts';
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
  return recentGrid(map.width, map.height, map.rock, map.walls, shutDoorsOf(map.doors));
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

/** A map with every door open. It is what takes long to read, and no door's change touches it. */
const recentStone = rememberRecent(2, (width: number, height: number, rock: Layer, walls: Wall[]) => {
  const solid = cellsOf(rock, width, height);
  const lines = recentWalls(width, height, walls);
  const outlined = cornersOf(lines, lines.drawn[0]?.tiles ?? [], solid);
  const barriers = withSolids(lines, solid, outlined);
  const pastRock = stepsAmong(solid, width, height);
  const steps = lines.drawn.length > 0 ? pastRock.slice() : pastRock;
  if (lines.drawn.length > 0) shutSteps(steps, barriers);
  const fences = walls.filter((wall) => wall.blocks && !stopsRadiation(wall));
  return {
    solid,
    lines,
    outlined,
    barriers,
    pastRock,
    steps,
    fences,
    narrowGaps: narrowGapsOf(barriers, solid),
  };
});

const recentGrid = rememberRecent(
  4,
  (width: number, height: number, rock: Layer, walls: Wall[], shutDoors: Door[]): Grid => {
    checkMapSize(width, height);
    const stone = recentStone(width, height, rock, walls);
    const lines = shutDoors.flatMap((door) => ('line' in door ? [door.line] : []));
    const squares = shutDoors.flatMap((door) => ('square' in door ? [door.square] : []));
    const barriers = withLines(stone.lines, lines);
    const { fences, narrowGaps } = stone;
    const grid = { width, height, solid: stone.solid, steps: stone.steps, narrowGaps, barriers, fences };
    if (lines.length + squares.length === 0) return grid;

    const solid = squares.length > 0 ? stone.solid.slice() : stone.solid;
    for (const { x, y } of squares) solid[y * width + x] = 1;
    const pastRock = squares.length > 0 ? stepsAmong(solid, width, height) : stone.pastRock;
    if (barriers.drawn.length === 0) return { ...grid, solid, steps: pastRock };

    // Only the solids that doors have brought beside a line still need an outline.
    const byDoors = squares.flatMap(({ x, y }) =>
      [0, 1, width + 1, width + 2].map((offset) => y * (width + 1) + x + offset),
    );
    const lined = [
      ...(lines.length > 0 ? barriers.drawn.at(-1)!.tiles : []),
      ...byDoors.filter((tile) => stone.lines.drawn[0]?.has(tile)),
    ];
    const beside = [...cornersOf(barriers, lined, solid)].filter((square) => !stone.outlined.has(square));
    const shut = stone.barriers === stone.lines ? barriers : withLines(stone.barriers, lines);
    const all = withSolids(shut, solid, beside);
    const changed = [...byDoors, ...tilesAdded(stone.barriers, all)];
    const steps = stone.steps.slice();
    for (const square of cornersOf(all, changed))
      steps[square] = pastRock[square]! & stepsPast(all, square % width, Math.floor(square / width));
    return { ...grid, solid, steps, narrowGaps: narrowGapsAfter(stone, all, solid, changed) };
  },
);
