import type { Rect } from '../map/game-map.ts';

/** A point, in pixels. */
export type Point = [x: number, y: number];

export interface LabelSize {
  width: number;
  height: number;
}

/** Something round that a label names. */
export interface Anchor {
  x: number;
  y: number;
  radius: number;
}

const CELL = 64;
const GAP = 2;
/** Below, above, right, left and then the corners. */
const SIDES: readonly Point[] = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/** The middles that a label could have beside an anchor, best first. `further` is a gap to leave. */
export function placesBeside(
  { x, y, radius }: Anchor,
  { width, height }: LabelSize,
  further: number = 0,
): Point[] {
  return SIDES.map(([across, down]) => {
    const reach = radius + GAP + further;
    const aside = down === 0 ? width / 2 + reach : Math.max(radius, width / 2 - radius) + further;
    return [x + across * aside, y + down * (height / 2 + reach)];
  });
}

function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Finds room for the labels of one picture, on the screen or in an export, so that none covers anything. */
export class LabelPlacer {
  readonly #page: LabelSize;
  /** What is taken, by the cells of a coarse grid, so that a crowd is not searched whole for each label. */
  readonly #taken = new Map<string, Rect[]>();

  constructor(page: LabelSize) {
    this.#page = page;
  }

  /** Keeps labels off something that is drawn. */
  avoid({ x, y, radius }: Anchor): void {
    this.#take({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius });
  }

  /** Takes the first of `places` that is free and on the page. With none, the label is to be left out. */
  place({ width, height }: LabelSize, places: readonly Point[]): Point | undefined {
    for (const place of places) {
      const box = { x: place[0] - width / 2, y: place[1] - height / 2, width, height };
      if (box.x < 0 || box.y < 0 || box.x + width > this.#page.width || box.y + height > this.#page.height)
        continue;
      if (this.#cellsOf(box).some((cell) => this.#taken.get(cell)?.some((other) => overlap(box, other))))
        continue;
      this.#take(box);
      return place;
    }
    return undefined;
  }

  #take(box: Rect): void {
    for (const cell of this.#cellsOf(box)) this.#taken.get(cell)?.push(box) ?? this.#taken.set(cell, [box]);
  }

  #cellsOf({ x, y, width, height }: Rect): string[] {
    const cells: string[] = [];
    for (let row = Math.floor(y / CELL); row * CELL <= y + height; row++)
      for (let column = Math.floor(x / CELL); column * CELL <= x + width; column++)
        cells.push(`${column} ${row}`);
    return cells;
  }
}
