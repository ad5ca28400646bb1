import { type Level, levelAtDistance, worse } from '../base/level.ts';
import { Refusal } from '../base/refusal.ts';
import { straightDistance } from './distance.ts';
import { cellAt } from './flood.ts';
import type { Diagonals, Door, Footprint, GameMap, Layer, Square, Wall } from './game-map.ts';
import { gridOf, isSolid } from './grid.ts';
import { cellsOf, valueAt } from './layer.ts';
import { rememberRecent } from './recent.ts';
import { checkOnMap } from './size.ts';
import { type Emitter, floodFrom, footprintOf, type Spread, spreadOf } from './spread.ts';
import { wayTo } from './way.ts';

export type { Emitter };

export interface FieldSpec {
  map: GameMap;
  emitters: readonly Emitter[];
  diagonals: Diagonals;
  /** Levels painted by hand. */
  paint?: Layer;
}

export interface Field {
  width: number;
  height: number;
  /** The level of square x, y is at `y * width + x`. */
  levels: Uint8Array;
}

export interface Explanation {
  level: Level;
  /** Whether paint decides the level, being worse than any emitter's. */
  painted: boolean;
  /** The place in `emitters` of the one that decides: of equally bad ones, the nearest. */
  emitter?: number;
  distance?: number;
  /** From the emitter to the square, both included. It skips where a gap is too narrow to hold a square. */
  way: Square[];
}

export function fieldOf(spec: FieldSpec): Field {
  checkEmitters(spec);
  const grid = gridOf(spec.map);
  const { width, height, solid } = grid;
  const paint = spec.paint ?? [];
  const levels = cellsOf(paint, width, height);
  for (let square = 0; square < Math.min(paint.length, height) * width; square++) {
    if (solid[square]) levels[square] = 0;
  }
  const field = { width, height, levels };
  spec.emitters.forEach((emitter, place) => {
    addSpread(field, spreadOf(grid, emitter, spec.diagonals), place === 0 && paint.length === 0);
  });
  return field;
}

/**
 * As `fieldOf`, but gives the very same object while the map, paint and emitters are unchanged, so that work on a
 * field can be cached by its identity. The result must not be changed.
 */
export function sharedFieldOf({ map, emitters, diagonals, paint }: FieldSpec): Field {
  // Emitters are new objects each time, so they are compared as text.
  const key = JSON.stringify(
    emitters.map(({ x, y, size, level, band, ignoresWalls }) => ({ x, y, size, level, band, ignoresWalls })),
  );
  const painted = paint?.length ? paint : undefined;
  return recentField(map.width, map.height, map.rock, map.walls, map.doors, painted, diagonals, key);
}

const recentField = rememberRecent(
  3,
  (
    width: number,
    height: number,
    rock: Layer,
    walls: Wall[],
    doors: Door[],
    paint: Layer | undefined,
    diagonals: Diagonals,
    emitters: string,
  ): Field =>
    fieldOf({ map: { width, height, rock, walls, doors }, emitters: JSON.parse(emitters), diagonals, paint }),
);

function addSpread({ width, levels }: Field, spread: Spread, isClear: boolean): void {
  if (isClear && spread.width === width) {
    levels.set(spread.levels, spread.y * width);
    return;
  }
  for (let y = 0; y < spread.height; y++) {
    const row = spread.levels.subarray(y * spread.width, (y + 1) * spread.width);
    const start = (spread.y + y) * width + spread.x;
    if (isClear) levels.set(row, start);
    else for (let x = 0; x < row.length; x++) if (row[x]! > levels[start + x]!) levels[start + x] = row[x]!;
  }
}

/** The worst level among a creature's squares. */
export function levelUnder(spec: FieldSpec, footprint: Footprint): Level {
  checkEmitters(spec);
  const grid = gridOf(spec.map);
  const worstOf = (levelAt: (x: number, y: number) => number): Level => {
    let worst = 0;
    for (let y = footprint.y; y < footprint.y + footprint.size; y++) {
      for (let x = footprint.x; x < footprint.x + footprint.size; x++) worst = Math.max(worst, levelAt(x, y));
    }
    return worst as Level;
  };
  let level = worstOf((x, y) => (isSolid(grid, x, y) ? 0 : valueAt(spec.paint ?? [], x, y)));
  for (const { emitter, atMost } of threatsTo(spec, footprint)) {
    if (atMost <= level) break;
    const spread = spreadOf(grid, emitter, spec.diagonals);
    level = worse(
      level,
      worstOf((x, y) => spread.levels[cellAt(spread, x, y)] ?? 0),
    );
  }
  return level;
}

export function explainSquare(spec: FieldSpec, square: Square): Explanation {
  checkOnMap(spec.map, square, 1, 'The square');
  const footprint = { x: square.x, y: square.y, size: 1 };
  const level = levelUnder(spec, footprint);
  if (level === 0) return { level, painted: false, way: [] };
  const grid = gridOf(spec.map);
  let best: Explanation = { level, painted: true, way: [] };
  for (const { emitter, place, atMost, straight } of threatsTo(spec, footprint)) {
    const nearest = best.distance ?? Number.POSITIVE_INFINITY;
    if (atMost < level || straight >= nearest) continue;
    const flood = floodFrom(grid, emitter, spec.diagonals);
    if (flood.marks[cellAt(flood.area, square.x, square.y)] !== level) continue;
    const found = wayTo(flood, square)!;
    if (found.distance < nearest) best = { level, painted: false, emitter: place, ...found };
  }
  return best;
}

interface Threat {
  emitter: Emitter;
  place: number;
  /** The distance and the level if nothing stood between. */
  straight: number;
  atMost: Level;
}

/** The emitters near enough to matter, worst and then nearest first, so that most need no spread at all. */
function threatsTo({ emitters, diagonals }: FieldSpec, footprint: Footprint): Threat[] {
  const threats: Threat[] = [];
  emitters.forEach((emitter, place) => {
    // The gap between two blocks of squares is the gap from the emitter's corner to a block enlarged by its size.
    const grow = (emitter.size ?? 1) - 1;
    const grown = { x: footprint.x - grow, y: footprint.y - grow, size: footprint.size + grow };
    const straight = straightDistance(grown, emitter, diagonals);
    const atMost = levelAtDistance(emitter.level, emitter.band, straight);
    if (atMost > 0) threats.push({ emitter, place, straight, atMost });
  });
  return threats.sort((a, b) => b.atMost - a.atMost || a.straight - b.straight);
}

function checkEmitters({ map, emitters }: FieldSpec): void {
  for (const emitter of emitters) {
    checkOnMap(map, emitter, footprintOf(emitter).size, 'The source');
    if (!(emitter.band > 0)) {
      throw new Refusal(
        'bad-input',
        `The source at ${emitter.x},${emitter.y} needs a band of 1 square or more`,
      );
    }
  }
}
