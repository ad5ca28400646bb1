import { type HotLevel, levelAtDistance } from '../base/level.ts';
import { stepCost } from './distance.ts';
import { type Area, areaAround, cellAt, type Flood, flood, squareAt } from './flood.ts';
import type { Diagonals, Footprint, Rect, Square } from './game-map.ts';
import { type Grid, isSolid, stepsFromCrack } from './grid.ts';
import { stepsAmong } from './steps.ts';

export interface Emitter extends Square {
  level: HotLevel;
  band: number;
  ignoresWalls?: boolean;
  /** A source carried by a large creature radiates from all of its squares. */
  size?: number;
}

/** One emitter's levels, over the part of the map that it can reach. */
export interface Spread extends Rect {
  levels: Uint8Array;
}

export function footprintOf({ x, y, size = 1 }: Emitter): Footprint {
  return { x, y, size };
}

/** A flood whose marks are the emitter's levels. */
export function floodFrom(grid: Grid, emitter: Emitter, diagonals: Diagonals, order?: Int32Array): Flood {
  const { level, band, ignoresWalls } = emitter;
  const from = footprintOf(emitter);
  const reach = Math.floor(level * band);
  const area = areaAround(grid, grid.steps, from, reach);
  if (ignoresWalls) area.steps = stepsAmong(area.steps.fill(0), area.width, area.height);
  else addNarrowGaps(area, grid, diagonals);

  const starts: number[] = [];
  for (let y = from.y; y < from.y + from.size; y++) {
    for (let x = from.x; x < from.x + from.size; x++) {
      starts.push(cellAt(area, x, y));
      if (!ignoresWalls && isSolid(grid, x, y)) area.steps[cellAt(area, x, y)] = stepsFromCrack(grid, x, y);
    }
  }
  const result = flood(
    area,
    starts,
    reach,
    diagonals,
    (distance) => levelAtDistance(level, band, distance),
    order,
  );
  if (ignoresWalls) {
    const solid = areaAround(grid, grid.solid, from, reach).steps;
    for (let cell = 0; cell < solid.length; cell++) if (solid[cell]) result.marks[cell] = 0;
    for (const cell of starts) result.marks[cell] = level;
  }
  return result;
}

function addNarrowGaps(area: Area, grid: Grid, diagonals: Diagonals): void {
  if (grid.narrowGaps.size === 0) return;
  const whole = { x: 0, y: 0, width: grid.width, height: grid.height };
  const squares =
    grid.narrowGaps.size < area.steps.length ? grid.narrowGaps.keys() : squaresOf(area, grid.width);
  for (const square of squares) {
    const from = squareAt(whole, square);
    const cell = cellAt(area, from.x, from.y);
    const narrowGaps = cell < 0 ? undefined : grid.narrowGaps.get(square);
    if (!narrowGaps) continue;
    const jumps = narrowGaps.map((gap) => {
      const { x, y } = squareAt(whole, gap.to);
      return {
        to: cellAt(area, x, y),
        cost: Math.max(2 * gap.length, stepCost(x - from.x, y - from.y, diagonals)),
      };
    });
    area.jumps.set(
      cell,
      jumps.filter((jump) => jump.to >= 0),
    );
  }
}

function* squaresOf(area: Rect, mapWidth: number): Generator<number> {
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) yield y * mapWidth + x;
  }
}

const CACHE_BYTES = 32 * 1024 * 1024;
const ENTRY_BYTES = 512;
const caches = new WeakMap<Grid, { bytes: number; spreads: Map<string, Spread> }>();

/** The flood's queue. A spread keeps only the levels, so one buffer is reused for all of them. */
let queue = new Int32Array(0);

/** Cached, so the result must not be changed. */
export function spreadOf(grid: Grid, emitter: Emitter, diagonals: Diagonals): Spread {
  const cache = caches.get(grid) ?? { bytes: 0, spreads: new Map<string, Spread>() };
  caches.set(grid, cache);
  const key = `${emitter.x} ${emitter.y} ${emitter.size} ${emitter.level} ${emitter.band} ${emitter.ignoresWalls} ${diagonals}`;
  let spread = cache.spreads.get(key);
  if (spread) {
    cache.spreads.delete(key);
  } else {
    if (queue.length < grid.steps.length) queue = new Int32Array(grid.steps.length);
    const { area, marks } = floodFrom(grid, emitter, diagonals, queue);
    spread = { x: area.x, y: area.y, width: area.width, height: area.height, levels: marks };
    cache.bytes += marks.length + ENTRY_BYTES;
    for (const [oldest, { levels }] of cache.spreads) {
      if (cache.bytes <= CACHE_BYTES) break;
      cache.spreads.delete(oldest);
      cache.bytes -= levels.length + ENTRY_BYTES;
    }
  }
  cache.spreads.set(key, spread);
  return spread;
}
