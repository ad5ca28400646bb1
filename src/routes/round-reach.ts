import type { Level } from '../base/level.ts';
import { stepCost } from '../map/distance.ts';
import { DIAGONAL_STEPS, DIRECTIONS, STRAIGHT_STEPS } from '../map/steps.ts';
import { type Wearer, worseFor } from '../rules/gear.ts';
import type { Terrain } from './terrain.ts';

/** Steps that are shut until a door is opened, which changes the field. */
export interface Gates {
  /** Per cell, a bit for each such step. */
  bits: Uint8Array;
  /** The cell for the same square once the doors on a step are open, or -1 if they cannot be. */
  opened(cell: number, direction: number): number;
}

/**
 * Everywhere that one round of movement leads from a set of cells, and at which level. A place is a cell and the
 * worst level stepped up into on the way, so a cell can be reached in several ways that cost different rounds.
 * Going backwards, it finds the cells from which a round leads to the set.
 */
export class RoundReach {
  /** How many places the last `spread` reached. They are numbered from 0, nearest first. */
  count: number = 0;
  private readonly terrain: Terrain;
  private readonly gates: Gates | undefined;
  private wearer: Wearer = {};
  private readonly isBackwards: boolean;
  private readonly offsets: Int32Array;
  /** Per cell, a bit for each level that it has been reached with. */
  private readonly seen: Uint16Array;
  /** Each place as its cell times 16 plus its level, and the place that it was reached from. */
  private places = new Int32Array(1024);
  private origins = new Int32Array(1024);

  constructor(terrain: Terrain, isBackwards: boolean, gates?: Gates) {
    this.terrain = terrain;
    this.gates = gates;
    this.isBackwards = isBackwards;
    this.offsets = Int32Array.from(DIRECTIONS, ({ dx, dy }) => dy * terrain.width + dx);
    this.seen = new Uint16Array(terrain.levels.length);
  }

  /** `cells` holds none twice. Which of two levels is the worse is up to the gear of `wearer`. */
  spread(cells: readonly number[], squares: number, steppedUp: Level = 0, wearer: Wearer = {}): void {
    this.wearer = wearer;
    const { seen, terrain } = this;
    for (let place = 0; place < this.count; place++) seen[this.places[place]! >> 4] = 0;
    this.count = 0;
    this.makeRoom(cells.length);
    for (const cell of cells) {
      const level = this.isBackwards ? terrain.levels[cell]! : steppedUp;
      seen[cell] = 1 << level;
      this.origins[this.count] = -1;
      this.places[this.count++] = (cell << 4) | level;
    }
    // Costs are in half squares, and `ends[n]` is where the places that cost n end. They are found by taking a
    // straight step (2) or a diagonal one from the places that cost that much less.
    const diagonal = stepCost(1, 1, terrain.diagonals);
    const ends = [this.count];
    const endOf = (cost: number): number => (cost < 0 ? 0 : ends[cost]!);
    // A move's length is rounded down, so half a square more is free.
    for (let cost = 1; cost <= 2 * squares + 1 && endOf(cost - diagonal - 1) < this.count; cost++) {
      this.expand(
        endOf(cost - 3),
        endOf(cost - 2),
        diagonal === 2 ? STRAIGHT_STEPS | DIAGONAL_STEPS : STRAIGHT_STEPS,
      );
      if (diagonal > 2) this.expand(endOf(cost - diagonal - 1), endOf(cost - diagonal), DIAGONAL_STEPS);
      ends.push(this.count);
    }
  }

  cellAt(place: number): number {
    return this.places[place]! >> 4;
  }

  /** The worst level that was stepped up into on the way. */
  crossedAt(place: number): Level {
    return this.places[place]! & 15;
  }

  /** The level that the round is rolled for. */
  levelAt(place: number): Level {
    const packed = this.places[place]!;
    return this.isBackwards ? packed & 15 : Math.max(packed & 15, this.terrain.levels[packed >> 4]!);
  }

  /** The cells from a place back to the one in the set that it was reached from. */
  trail(place: number): number[] {
    const cells: number[] = [];
    for (let at = place; at >= 0; at = this.origins[at]!) cells.push(this.cellAt(at));
    return cells;
  }

  private expand(from: number, to: number, allowed: number): void {
    this.makeRoom(8 * (to - from));
    const { places, origins, seen, offsets, isBackwards, wearer } = this;
    const { steps, levels } = this.terrain;
    let { count } = this;
    for (let place = from; place < to; place++) {
      const cell = places[place]! >> 4;
      const worst = places[place]! & 15;
      const here = levels[cell]!;
      for (let open = steps[cell]! & allowed; open !== 0; open &= open - 1) {
        const next = cell + offsets[31 - Math.clz32(open & -open)]!;
        const there = levels[next]!;
        let level = worst;
        if (there !== here && there > here !== isBackwards)
          level = worseFor(wearer, worst, Math.max(here, there));
        if ((seen[next]! >> level) & 1) continue;
        seen[next]! |= 1 << level;
        origins[count] = place;
        places[count++] = (next << 4) | level;
      }
    }
    this.count = count;
    if (this.gates) this.expandThrough(this.gates, from, to, allowed);
  }

  /** What pours through a door as it opens counts as stepping up, and so does the step after that. */
  private expandThrough(gates: Gates, from: number, to: number, allowed: number): void {
    const { places, seen } = this;
    const { levels } = this.terrain;
    for (let place = from; place < to; place++) {
      const cell = places[place]! >> 4;
      for (let shut = gates.bits[cell]! & allowed; shut !== 0; shut &= shut - 1) {
        const direction = 31 - Math.clz32(shut & -shut);
        const opened = gates.opened(cell, direction);
        if (opened < 0) continue;
        const next = opened + this.offsets[direction]!;
        let level = places[place]! & 15;
        if (levels[opened]! > levels[cell]!) level = worseFor(this.wearer, level, levels[opened]!);
        if (levels[next]! > levels[opened]!) level = worseFor(this.wearer, level, levels[next]!);
        if ((seen[next]! >> level) & 1) continue;
        seen[next]! |= 1 << level;
        this.origins[this.count] = place;
        places[this.count++] = (next << 4) | level;
      }
    }
  }

  private makeRoom(more: number): void {
    if (this.count + more <= this.places.length) return;
    const grown = (numbers: Int32Array): Int32Array<ArrayBuffer> => {
      const larger = new Int32Array(2 * (this.count + more));
      larger.set(numbers);
      return larger;
    };
    this.places = grown(this.places);
    this.origins = grown(this.origins);
  }
}
