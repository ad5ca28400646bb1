import { Refusal } from '../base/refusal.ts';
import { shutSteps, withLines, withSolids } from './barriers.ts';
import { straightDistance } from './distance.ts';
import { areaAround, cellAt, flood } from './flood.ts';
import { type Diagonals, type Footprint, type GameMap, isOnMap, type Square } from './game-map.ts';
import { type Grid, gridOf } from './grid.ts';
import { rememberRecent } from './recent.ts';
import { checkOnMap } from './size.ts';
import { directionOf, EAST, SOUTH, stepsAmong } from './steps.ts';
import { wayTo } from './way.ts';

export { DIRECTIONS } from './steps.ts';

/** Whether a creature fits: on the map, clear of solid squares, and with no wall between any of its own. */
export function canStand(map: GameMap, footprint: Footprint): boolean {
  const { x, y, size } = footprint;
  return isOnMap(map, footprint, size) && roomFor(gridOf(map), size).solid[y * map.width + x] === 0;
}

/** Whether a creature whose top left is on the map at `fromX`, `fromY` can step in `DIRECTIONS[direction]`. */
export function canStep(grid: Grid, fromX: number, fromY: number, direction: number, size: number): boolean {
  return ((roomFor(grid, size).steps[fromY * grid.width + fromX]! >> direction) & 1) === 1;
}

/** Most moves are short, so a search this far is tried before one of the whole map. */
const NEARBY = 48;

/** A shortest path, with both of its ends. */
export function findPath(
  map: GameMap,
  from: Footprint,
  to: Square,
  diagonals: Diagonals,
): Square[] | undefined {
  if (!isOnMap(map, from, from.size) || !canStand(map, { x: to.x, y: to.y, size: from.size }))
    return undefined;
  const within = (reach: number): Square[] | undefined =>
    wayTo(recentFlood(gridOf(map), from.x, from.y, from.size, reach, diagonals), to)?.way;
  const nearby = straightDistance(from, to, diagonals) <= NEARBY ? within(NEARBY) : undefined;
  return nearby ?? within(Number.POSITIVE_INFINITY);
}

/** Refuses a path unless each of its squares is an open step from the one before. */
export function checkPath(map: GameMap, path: readonly Square[], size: number): void {
  const grid = gridOf(map);
  path.forEach((to, place) => {
    checkOnMap(map, to, size, 'The step');
    const from = path[place - 1];
    if (!from) return;
    const direction = directionOf(to.x - from.x, to.y - from.y);
    if (direction < 0)
      throw new Refusal('blocked', `${to.x},${to.y} is not one step from ${from.x},${from.y}`);
    if (!canStep(grid, from.x, from.y, direction, size)) {
      throw new Refusal('blocked', `The way from ${from.x},${from.y} to ${to.x},${to.y} is blocked`);
    }
  });
}

/** While a token is dragged only the goal changes, so one flood serves the whole drag. */
const recentFlood = rememberRecent(
  2,
  (grid: Grid, x: number, y: number, size: number, reach: number, diagonals: Diagonals) => {
    const area = areaAround(grid, roomFor(grid, size).steps, { x, y, size: 1 }, reach);
    return flood(area, [cellAt(area, x, y)], reach, diagonals, () => 1);
  },
);

/** The map as the top left square of a creature meets it: solid wherever the whole creature does not fit. */
type Clearance = Pick<Grid, 'solid' | 'steps'>;

const rooms = new WeakMap<Grid, Clearance[]>();

export function roomFor(grid: Grid, size: number): Clearance {
  if (size === 1 && grid.fences.length === 0) return grid;
  if (!rooms.has(grid)) rooms.set(grid, []);
  const bySize = rooms.get(grid)!;
  bySize[size] ??= size === 1 ? fencedClearance(grid) : largeClearance(grid, roomFor(grid, 1).steps, size);
  return bySize[size];
}

function fencedClearance({ solid, steps, barriers, fences }: Grid): Clearance {
  const walkable = steps.slice();
  const lines = fences.map(({ line }) => line);
  shutSteps(walkable, withSolids(withLines(barriers, lines), solid));
  return { solid, steps: walkable };
}

/** Two neighbouring places of a large creature overlap, so it can step between any two where it fits. */
function largeClearance({ width, height }: Grid, steps: Uint8Array, size: number): Clearance {
  const solid = new Uint8Array(width * height).fill(1);
  // Per square, the side of the largest block without walls that has it as top left, for this row and the next.
  let sides = new Uint16Array(width).fill(1);
  let below = new Uint16Array(width).fill(1);
  for (let y = height - 2; y >= 0; y--) {
    for (let x = width - 2; x >= 0; x--) {
      const square = y * width + x;
      const isWhole =
        steps[square]! & EAST &&
        steps[square]! & SOUTH &&
        steps[square + 1]! & SOUTH &&
        steps[square + width]! & EAST;
      sides[x] = isWhole ? 1 + Math.min(sides[x + 1]!, below[x]!, below[x + 1]!) : 1;
      if (sides[x]! >= size) solid[square] = 0;
    }
    [sides, below] = [below, sides];
  }
  return { solid, steps: stepsAmong(solid, width, height) };
}
