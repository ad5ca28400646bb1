import { squareAt } from '../map/flood.ts';
import { DIRECTIONS } from '../map/steps.ts';
import type { Budget } from '../odds/budget.ts';
import type { Doors } from './doors.ts';
import type { Gates } from './round-reach.ts';
import { hasSameLevels, type Terrain } from './terrain.ts';

const MOST_LAYERS = 64;
const MOST_CELLS = 4_000_000;
/** Working out a field afresh, in the budget's multiplications: once, and for each cell. */
const FIELD_WORK = 1_000_000;
const CELL_WORK = 100;

/**
 * A map stacked on itself, with a layer for each field that opening doors has led to. A step through a door leads
 * to the layer in which that door is open. Cell `n` of layer `k` is `n + k * cellCount`.
 */
export class DoorLayers implements Gates {
  readonly terrain: Terrain;
  readonly cellCount: number;
  readonly bits: Uint8Array;
  private readonly doors: Doors;
  private readonly budget: Budget;
  /** The doors that are open in each layer. */
  private readonly layers: number[][] = [];
  private readonly crossings = new Map<number, number>();
  private readonly byDoors = new Map<string, number>();

  constructor(doors: Doors, budget: Budget) {
    const base = doors.terrain();
    this.doors = doors;
    this.budget = budget;
    this.cellCount = base.levels.length;
    const room = doors.shut.length === 0 ? 1 : Math.min(MOST_LAYERS, Math.ceil(MOST_CELLS / this.cellCount));
    const stacked = (): Uint8Array => new Uint8Array(room * this.cellCount);
    this.terrain = { ...base, levels: stacked(), steps: stacked() };
    this.bits = stacked();
    this.add([]);
  }

  opened(cell: number, direction: number): number {
    const key = cell * 8 + direction;
    if (!this.crossings.has(key)) {
      const layer = this.layerBeyond(cell, direction);
      this.crossings.set(key, layer < 0 ? -1 : (cell % this.cellCount) + layer * this.cellCount);
    }
    return this.crossings.get(key)!;
  }

  private layerBeyond(cell: number, direction: number): number {
    const layer = Math.floor(cell / this.cellCount);
    // Nothing pours through a door with no radiation on either side.
    if (this.isClearAround(cell, direction)) return layer;
    const needed = this.doors.inTheWay(squareAt(this.terrain, cell % this.cellCount), direction);
    const open = [...new Set([...this.layers[layer]!, ...needed])].sort((a, b) => a - b);
    const key = open.join();
    if (!this.byDoors.has(key)) {
      this.budget.spend(FIELD_WORK + CELL_WORK * this.cellCount);
      const isSame = hasSameLevels(this.doors.terrain(this.layers[layer]), this.doors.terrain(open));
      this.byDoors.set(key, isSame ? layer : this.add(open));
    }
    return this.byDoors.get(key)!;
  }

  private isClearAround(cell: number, direction: number): boolean {
    const { levels, width } = this.terrain;
    const offsets = DIRECTIONS.map(({ dx, dy }) => dy * width + dx);
    return [cell, cell + offsets[direction]!].every((end) =>
      offsets.every((offset) => !levels[end + offset]),
    );
  }

  /** Gives the new layer, or -1 if there is no room for it. */
  private add(open: number[]): number {
    const start = this.layers.length * this.cellCount;
    if (start === this.bits.length) return -1;
    const { levels, steps } = this.doors.terrain(open);
    this.terrain.levels.set(levels, start);
    this.terrain.steps.set(steps, start);
    const passable = this.doors.passable().steps;
    if (passable !== steps)
      this.bits.set(
        passable.map((all, cell) => all & ~steps[cell]!),
        start,
      );
    this.byDoors.set(open.join(), this.layers.length);
    return this.layers.push(open) - 1;
  }
}
