import { type Area, areaOfRects, areSameRuns, CELLS, NO_RUNS, type Runs, unionOf } from './area.ts';
import type { Blockers } from './blockers.ts';
import type { Segment, Square } from './game-map.ts';
import { valueAt } from './layer.ts';
import { crossingAt } from './segment.ts';

/** What can be seen from somewhere. */
export interface Sight {
  /** The cells that are in plain view from corner to corner, so none holds anything from behind a wall. */
  cells: Area;
  /** The squares whose centres are in plain view. */
  squares: Area;
}

export const NO_SIGHT: Sight = { cells: [], squares: [] };

/** Walls are shifted by a hair. One that reaches no further than this into a cell, in squares, lies along its side. */
const SLACK = 1e-4;

/** The gap between two walls' shadows that is only rounding error, as an angle. */
const NO_GAP = 1e-9;

/** Sight from the centres of some squares, as far as `range` squares. */
export function sightFrom(blockers: Blockers, eyes: readonly Square[], range: number = Infinity): Sight {
  const sees = blockers.isEmpty && range === Infinity ? eyes.slice(0, 1).map(() => ({ x: 0, y: 0 })) : eyes;
  return sees.reduce((all, eye) => {
    const { cells, squares } = rememberedSight(blockers, eye, range);
    return { cells: unionOf(all.cells, cells), squares: unionOf(all.squares, squares) };
  }, NO_SIGHT);
}

/** When one of a party moves, the others see what they did. The limit is in rows of cells, to bound the memory. */
const MOST_KEPT_ROWS = 400_000;
const kept = new WeakMap<Blockers, Map<string, Sight>>();

function rememberedSight(blockers: Blockers, eye: Square, range: number): Sight {
  const sights = kept.get(blockers) ?? new Map<string, Sight>();
  kept.set(blockers, sights);
  const key = `${eye.x} ${eye.y} ${range}`;
  const sight = sights.get(key) ?? sightOfEye(blockers, eye, range);
  sights.delete(key);
  sights.set(key, sight);
  if (sights.size * blockers.height * CELLS > MOST_KEPT_ROWS) sights.delete(sights.keys().next().value!);
  return sight;
}

function sightOfEye(blockers: Blockers, eye: Square, range: number): Sight {
  if (valueAt(blockers.solid, eye.x, eye.y))
    return { cells: [], squares: areaOfRects([{ ...eye, width: 1, height: 1 }], 1) };
  const rows = { cells: [] as Runs[], squares: [] as Runs[] };
  for (const way of [-1, 1] as const) new Sweep(blockers, eye, range + 0.5, way, rows).run();
  const filled = (area: Runs[]): Area => Array.from(area, (runs) => runs ?? NO_RUNS);
  return { cells: filled(rows.cells), squares: filled(rows.squares) };
}

/** Takes a closed stretch out of a list of stretches, in place. */
function cutOut(stretches: number[], from: number, to: number): void {
  for (let index = 0; index < stretches.length && stretches[index]! < to; index += 2) {
    const [start, end] = [stretches[index]!, stretches[index + 1]!];
    if (end <= from) continue;
    if (start < from && end > to) {
      stretches.splice(index + 1, 0, from, to);
      return;
    }
    if (start < from) stretches[index + 1] = from;
    else if (end > to) stretches[index] = to;
    else {
      stretches.splice(index, 2);
      index -= 2;
    }
  }
}

/**
 * Works outward from the eye, up or down the map, one row of cells at a time. It keeps the directions that are still
 * open, and meets only the walls that lie in them, so its cost follows what is seen and not the size of the map.
 * Lengths are in squares from the eye, with y always growing. A direction is x over y.
 */
class Sweep {
  private open: number[] = [-Infinity, Infinity];
  private readonly blockers: Blockers;
  private readonly eye: Square;
  private readonly reach: number;
  private readonly way: 1 | -1;
  private readonly rows: { cells: Runs[]; squares: Runs[] };
  /** The map's sides. */
  private readonly left: number;
  private readonly right: number;

  constructor(blockers: Blockers, eye: Square, reach: number, way: 1 | -1, rows: Sweep['rows']) {
    [this.blockers, this.eye, this.reach, this.way, this.rows] = [blockers, eye, reach, way, rows];
    [this.left, this.right] = [-eye.x - 0.5, blockers.width - eye.x - 0.5];
  }

  run(): void {
    const { eye, way, blockers } = this;
    const depth = Math.min(this.reach, way > 0 ? blockers.height - eye.y - 0.5 : eye.y + 0.5);
    for (let far = 1; far - 1 < depth && this.open.length > 0; far++) {
      const lines = this.linesUpTo(far);
      if (far === 1 && way > 0) this.noteSquares(0, this.alongOwnRow(lines));
      for (let step = (far - 1) * CELLS; step < far * CELLS && step < depth * CELLS; step++)
        this.crossCells(step, lines);
      this.open = this.stillOpen(far);
      if (far < depth + SLACK)
        this.noteSquares(
          far,
          this.open.map((direction) => direction * far),
        );
    }
  }

  /** The lines that may be met in the last square's depth before `far`, each with its nearer end first. */
  private linesUpTo(far: number): Segment[] {
    const { eye, way, open } = this;
    const [first, last] = [open[0]!, open.at(-1)!];
    const least = far === 1 ? -Infinity : Math.min(first * (far - 1), first * far);
    const most = far === 1 ? Infinity : Math.max(last * (far - 1), last * far);
    const lines: Segment[] = [];
    for (const line of this.blockers.inRow(way > 0 ? eye.y + far : eye.y + 1 - far)) {
      const x1 = line[0] - eye.x - 1;
      const x2 = line[2] - eye.x - 1;
      if (Math.max(x1, x2) < least || Math.min(x1, x2) > most) continue;
      const y1 = (line[1] - eye.y - 1) * way;
      const y2 = (line[3] - eye.y - 1) * way;
      lines.push(y1 <= y2 ? [x1, y1, x2, y2] : [x2, y2, x1, y1]);
    }
    return lines;
  }

  /** No direction of x over y runs level with the eye, so there the nearest line on each side is found instead. */
  private alongOwnRow(lines: readonly Segment[]): number[] {
    const crossings = lines.flatMap((line) => (line[1] < 0 && line[3] > 0 ? crossingAt(line, 1, 0) : []));
    return [
      crossings.reduce((nearest, x) => (x < 0 && x > nearest ? x : nearest), -Infinity),
      crossings.reduce((nearest, x) => (x > 0 && x < nearest ? x : nearest), Infinity),
    ];
  }

  private crossCells(step: number, lines: readonly Segment[]): void {
    const { open } = this;
    const [near, far] = [step / CELLS, (step + 1) / CELLS];
    const clear = step === 0 ? [-Infinity, Infinity] : [];
    for (let index = 0; step > 0 && index < open.length; index += 2) {
      const [first, last] = [open[index]!, open[index + 1]!];
      const from = Math.max(first * near, first * far);
      const to = Math.min(last * near, last * far);
      if (from < to) clear.push(from, to);
    }
    for (const line of lines) {
      if (line[3] <= near || line[1] >= far) continue;
      const y1 = Math.max(line[1], near);
      const y2 = Math.min(line[3], far);
      const x1 = y1 === line[1] ? line[0] : crossingAt(line, 1, y1);
      const x2 = y2 === line[3] ? line[2] : crossingAt(line, 1, y2);
      const first = Math.min(x1 / y1, x2 / y2);
      const last = Math.max(x1 / y1, x2 / y2);
      cutOut(open, first, last);
      if (y1 < far - SLACK) cutOut(clear, Math.min(x1, x2, first * far), Math.max(x1, x2, last * far));
    }
    const middle = this.eye.x + 0.5;
    const runs = this.runsOf(
      clear,
      far,
      (x) => Math.ceil((middle + x - SLACK) * CELLS),
      (x) => Math.floor((middle + x + SLACK) * CELLS),
    );
    const row = (this.eye.y + 0.5) * CELLS + (this.way > 0 ? step : -1 - step);
    const before = this.rows.cells[row - this.way];
    // Rows that are alike share one list, which makes later work on them quick.
    if (runs.length > 0) this.rows.cells[row] = before && areSameRuns(before, runs) ? before : runs;
  }

  private noteSquares(y: number, stretches: readonly number[]): void {
    const { x: middle } = this.eye;
    const runs = this.runsOf(
      stretches,
      y,
      (x) => Math.ceil(middle + x),
      (x) => Math.floor(middle + x) + 1,
    );
    if (runs.length > 0) this.rows.squares[this.eye.y + y * this.way] = runs;
  }

  /** The part of some stretches at a depth that is on the map and in range, rounded to whole cells or squares. */
  private runsOf(
    stretches: readonly number[],
    y: number,
    start: (x: number) => number,
    end: (x: number) => number,
  ): Runs {
    const inRange = Math.sqrt(Math.max(0, this.reach ** 2 - y ** 2));
    const runs: number[] = [];
    for (let index = 0; index < stretches.length; index += 2) {
      const least = Math.max(stretches[index]!, this.left, -inRange);
      const most = Math.min(stretches[index + 1]!, this.right, inRange);
      if (least > most) continue;
      // `| 0` keeps the edges as small integers, which lists hold and compare fastest, and turns -0 into 0.
      const from = start(least) | 0;
      const to = end(most) | 0;
      if (from >= to) continue;
      if (from <= (runs.at(-1) ?? -1)) runs[runs.length - 1] = to;
      else runs.push(from, to);
    }
    return runs;
  }

  /** Leaves out the directions that have run off the map, and those that only rounding has kept open. */
  private stillOpen(y: number): number[] {
    const open: number[] = [];
    for (let index = 0; index < this.open.length; index += 2) {
      const first = Math.max(this.open[index]!, this.left / y);
      const last = Math.min(this.open[index + 1]!, this.right / y);
      if (last - first > NO_GAP * (1 + Math.abs(first * last))) open.push(first, last);
    }
    return open;
  }
}
