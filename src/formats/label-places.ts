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

/** The middles that a label could have beside an anchor, best first. */
export function placesBeside({ x, y, radius }: Anchor, { width, height }: LabelSize): Point[] {
  return SIDES.map(([across, down]) => {
    const reach = radius + GAP;
    const aside = down === 0 ? width / 2 + reach : Math.max(radius, width / 2 - radius);
    return [x + across * aside, y + down * (height / 2 + reach)];
  });
}

/** Much quicker than `Math.hypot`, which tells in a crowd. */
function lengthOf(across: number, down: number): number {
  return Math.sqrt(across * across + down * down);
}

/** The pieces that a name of `piece` could be taken to belong to. One that shares its spot is not among them. */
export function rivalsOf(piece: Anchor, pieces: readonly Anchor[], within: number = Infinity): Anchor[] {
  return pieces.filter(({ x, y, radius }) => {
    const apart = lengthOf(x - piece.x, y - piece.y);
    return apart >= piece.radius && apart - radius - piece.radius < within;
  });
}

/** How far a piece is from the middle of a label's nearest edge, which is where the eye looks for what it names. */
export function gapTo({ x, y, radius }: Anchor, place: Point, { width, height }: LabelSize): number {
  const [across, down] = [Math.abs(x - place[0]), Math.abs(y - place[1])];
  return Math.min(lengthOf(across - width / 2, down), lengthOf(across, down - height / 2)) - radius;
}

/** The places beside a piece where a name is plainly nearer to it than to any rival. */
export function placesForName(piece: Anchor, size: LabelSize, rivals: readonly Anchor[]): Point[] {
  return placesBeside(piece, size).filter((place) => {
    const fromMiddle = ({ x, y, radius }: Anchor): number => lengthOf(x - place[0], y - place[1]) - radius;
    const [gap, reach] = [gapTo(piece, place, size), fromMiddle(piece)];
    // A rival that the name is centred on must be further off than one at its end.
    return rivals.every(
      (rival) => gapTo(rival, place, size) > gap + size.height / (fromMiddle(rival) > reach ? 3 : 1),
    );
  });
}

export function boxAround([x, y]: Point, { width, height }: LabelSize): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function overlap(a: Rect, b: Rect): boolean {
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
    this.take({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius });
  }

  /** Takes the first of `places` that is free and on the page. With none, the label is to be left out. */
  place(size: LabelSize, places: readonly Point[]): Point | undefined {
    const place = places.find((each) => this.isFree(boxAround(each, size)));
    if (place) this.take(boxAround(place, size));
    return place;
  }

  isFree(box: Rect): boolean {
    const { width, height } = this.#page;
    if (box.x < 0 || box.y < 0 || box.x + box.width > width || box.y + box.height > height) return false;
    return !this.#cellsOf(box).some((cell) => this.#taken.get(cell)?.some((other) => overlap(box, other)));
  }

  take(box: Rect): void {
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
