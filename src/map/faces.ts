import type { Segment } from './game-map.ts';
import { SEALED_GAP } from './seals.ts';
import { clipSegment, crossingAt, segmentsTouch } from './segment.ts';
import { CROWDED } from './tiles.ts';

/*
 * Walls cut a tile into regions, called faces. A step is open if the centres at its ends lie on one face.
 * The faces are never built as shapes: it is enough to know where walls cross the tile's rim, and which walls
 * touch each other. Corners count clockwise from the top left, and side n runs from corner n to the next.
 *
 * A creature one square wide always covers a centre as it crosses a tile's side. So joining the corners of each
 * face is enough to let it through every door and corridor of that width, however they turn.
 */

/** Bit n of a tile's cuts shuts side n, and these bits shut the diagonals from corners 0 and 1. */
export const FALLING_CUT = 16;
export const RISING_CUT = 32;

/** A stretch of a tile's side between two walls: a way into the next tile that passes no centre. */
export interface Slit {
  /** The same from both tiles. */
  id: number;
  face: number;
  /** The corners on that face. */
  corners: number[];
}

interface Crossing {
  /** Clockwise round the rim, from 0 to 4. */
  at: number;
  /** From the top or left of its side, from 0 to 1. */
  offset: number;
  wall: number;
}

export function cutTile(
  lines: readonly Segment[],
  column: number,
  row: number,
): { cuts: number; slits?: Slit[] } {
  const crossings = crossingsOf(lines, column, row);
  const count = crossings.length;
  if (count === 0) return { cuts: 0 };
  const faces = facesOf(crossings, clustersOf(lines, column, row));

  const cornerFaces = [0, 0, 0, 0];
  for (let corner = 0, passed = 0; corner < 4; corner++) {
    while (passed < count && crossings[passed]!.at < corner) passed++;
    cornerFaces[corner] = rootOf(faces, (passed + count - 1) % count);
  }

  let crossed = 0;
  let slits: Slit[] | undefined;
  for (let i = 0; i < count; i++) {
    const { at, offset } = crossings[i]!;
    const side = Math.floor(at);
    crossed |= 1 << side;
    const next = crossings[i + 1];
    if (!next || next.at >= side + 1 || next.at - at < SEALED_GAP) continue;
    const face = rootOf(faces, i);
    const sideId = ((row + (side === 2 ? 1 : 0)) * 8192 + column + (side === 1 ? 1 : 0)) * 2 + (side & 1);
    slits ??= [];
    slits.push({
      id: sideId * 16 + Math.floor(Math.min(offset, next.offset) * 16),
      face,
      corners: [0, 1, 2, 3].filter((corner) => cornerFaces[corner] === face),
    });
  }
  return { cuts: cutsOf(cornerFaces, crossed), slits };
}

/** A side that a wall crosses stays shut, unless its corners share a face and no other steps join them. */
function cutsOf(cornerFaces: readonly number[], crossed: number): number {
  let cuts = crossed;
  const groups = [0, 1, 2, 3];
  if (cornerFaces[0] === cornerFaces[2]) unite(groups, 0, 2);
  else cuts |= FALLING_CUT;
  if (cornerFaces[1] === cornerFaces[3]) unite(groups, 1, 3);
  else cuts |= RISING_CUT;
  for (let side = 0; side < 4; side++) {
    if (!((crossed >> side) & 1)) unite(groups, side, (side + 1) & 3);
  }
  for (let side = 0; side < 4; side++) {
    const next = (side + 1) & 3;
    if (cornerFaces[side] === cornerFaces[next] && unite(groups, side, next)) cuts &= ~(1 << side);
  }
  return cuts;
}

function crossingsOf(lines: readonly Segment[], column: number, row: number): Crossing[] {
  const crossings: Crossing[] = [];
  for (let side = 0; side < 4; side++) {
    const axis = side & 1 ? 0 : 1;
    const level = axis === 0 ? column + (side === 1 ? 1 : 0) : row + (side === 2 ? 1 : 0);
    for (let wall = 0; wall < lines.length; wall++) {
      const line = lines[wall]!;
      if (line[axis] < level === line[axis + 2]! < level) continue;
      const offset = crossingAt(line, axis, level) - (axis === 0 ? row : column);
      if (offset > 0 && offset < 1)
        crossings.push({ at: side + (side < 2 ? offset : 1 - offset), offset, wall });
    }
  }
  const inOrder = crossings.every((crossing, i) => i === 0 || crossings[i - 1]!.at <= crossing.at);
  return inOrder ? crossings : crossings.sort((a, b) => a.at - b.at);
}

/** Groups the walls that touch inside the tile. */
function clustersOf(lines: readonly Segment[], column: number, row: number): number[] {
  if (lines.length === 1 || lines.length > CROWDED) return lines.map(() => 0);
  const groups = lines.map((_, wall) => wall);
  const parts = lines.map((line) => clipSegment(line, column, row, column + 1, row + 1));
  for (let a = 1; a < parts.length; a++) {
    for (let b = 0; b < a; b++) {
      if (rootOf(groups, a) === rootOf(groups, b)) continue;
      if (parts[a] && parts[b] && segmentsTouch(parts[a]!, parts[b]!)) unite(groups, a, b);
    }
  }
  return groups;
}

/**
 * Finds which stretches of the rim lie on one face. Stretch n starts at crossing n. Going clockwise round a face,
 * one follows the rim to a cluster of walls, and then that cluster back to its previous crossing.
 */
function facesOf(crossings: readonly Crossing[], clusters: number[]): number[] {
  const count = crossings.length;
  const faces = crossings.map((_, i) => i);
  const lastMet = clusters.map(() => 0);
  for (let i = 0; i < count; i++) lastMet[rootOf(clusters, crossings[i]!.wall)] = i;
  for (let i = 0; i < count; i++) {
    const cluster = rootOf(clusters, crossings[i]!.wall);
    unite(faces, (i + count - 1) % count, lastMet[cluster]!);
    lastMet[cluster] = i;
  }
  return faces;
}

function rootOf(groups: number[], member: number): number {
  let root = member;
  while (groups[root] !== root) {
    groups[root] = groups[groups[root]!]!;
    root = groups[root]!;
  }
  return root;
}

/** Returns whether the two were apart. */
function unite(groups: number[], a: number, b: number): boolean {
  const rootA = rootOf(groups, a);
  const rootB = rootOf(groups, b);
  groups[rootA] = rootB;
  return rootA !== rootB;
}
