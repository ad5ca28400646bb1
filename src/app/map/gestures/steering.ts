import { type GameMap, isOnMap, type Square } from '../../../map/game-map.ts';
import { gridOf } from '../../../map/grid.ts';
import { canStand, canStep, DIRECTIONS, findPath } from '../../../map/path.ts';
import { directionOf } from '../../../map/steps.ts';
import { isSameSquare } from '../selection.ts';

/** Who walks, and where. */
export interface Going {
  map: GameMap;
  levels: Uint8Array;
  size: number;
  /** By how many squares an unsteady hand may miss what it means. */
  wobble: number;
}

/** The way that a token has been led so far. It never goes where the pointer has not been. */
export interface Trail {
  /** From where it started. Nothing is ever taken off this. */
  walked: readonly Square[];
  /** The pointer's squares since it went through something that the token cannot pass. */
  astray: readonly Square[];
  /** A short way round that, from the end of `walked`. It is given up unless the pointer keeps to it. */
  round?: { way: readonly Square[]; kept: number } | undefined;
}

/** The steps that a pointer takes on the far side of a wall before it is believed. */
const KEPT_TO = 3;
/** A way round a corner may lie this many squares further from the pointer's than a wobble does. */
const CUT_CORNER = 1.3;
/** A pointer this near to a corner, on both axes, is only passing between squares. */
const CORNER = 0.2;

export function apart(a: Square, b: Square): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function isStep({ map, size }: Going, from: Square, to: Square): boolean {
  const direction = directionOf(to.x - from.x, to.y - from.y);
  return direction >= 0 && isOnMap(map, from, size) && canStep(gridOf(map), from.x, from.y, direction, size);
}

export function canWalkAlong(going: Going, path: readonly Square[]): boolean {
  return path.every((square, step) => step === 0 || isStep(going, path[step - 1]!, square));
}

/** The points at which a pointer is well inside a square, on its way from one point to another. */
export function pointsInside(from: Square, to: Square): Square[] {
  const count = Math.ceil(apart(from, to) / CORNER);
  const isByEdge = (at: number): boolean => Math.abs(at - Math.round(at)) < CORNER;
  return Array.from({ length: count }, (_, nth) => ({
    x: from.x + ((to.x - from.x) * (nth + 1)) / count,
    y: from.y + ((to.y - from.y) * (nth + 1)) / count,
  })).filter(({ x, y }) => !isByEdge(x) || !isByEdge(y));
}

export function pathOf({ walked, round }: Trail): Square[] {
  return [...walked, ...(round?.way.slice(1) ?? [])];
}

/** Whether a token that ends on `end` has got as near to the pointer's square as it can. */
export function hasReached(going: Going, end: Square, goal: Square): boolean {
  const { map, size, wobble } = going;
  return isSameSquare(end, goal) || (!canStand(map, { ...goal, size }) && apart(end, goal) <= wobble + 0.5);
}

/** A trail, once the pointer has gone on to another square. */
export function ledTo(going: Going, trail: Trail, square: Square): Trail {
  const { map, size, wobble } = going;
  const { walked, round } = trail;
  const end = walked.at(-1)!;
  if (isSameSquare(square, trail.astray.at(-1) ?? end)) return trail;
  if (isSameSquare(square, end)) return { walked, astray: [] };
  const astray = [...trail.astray, square];
  const tip = round?.way.at(-1) ?? end;
  const fits = canStand(map, { ...square, size });
  const next = fits ? square : slid(going, tip, square);
  if (round && next && isStep(going, tip, next)) {
    const longer = { walked, astray, round: { way: [...round.way, next], kept: round.kept + 1 } };
    return longer.round.kept < KEPT_TO ? longer : { walked: pathOf(longer), astray: [] };
  }
  if (next && isStep(going, end, next)) return { walked: [...walked, next], astray: [] };
  if (!fits) return { ...trail, astray };
  const way = findPath(map, { ...end, size }, square, 'alternating');
  const isDrawn = (step: Square): boolean =>
    astray.some((drawn) => apart(drawn, step) <= wobble + CUT_CORNER);
  return { walked, astray, round: way?.slice(1).every(isDrawn) ? { way, kept: 0 } : undefined };
}

/** The step by which a token keeps up with a pointer that runs through the rock beside it. */
function slid(going: Going, from: Square, pointer: Square): Square | undefined {
  return DIRECTIONS.map(({ dx, dy }) => ({ x: from.x + dx, y: from.y + dy }))
    .filter((to) => apart(to, pointer) < apart(from, pointer) && hasReached(going, to, pointer))
    .toSorted((a, b) => apart(a, pointer) - apart(b, pointer))
    .find((to) => isStep(going, from, to));
}
