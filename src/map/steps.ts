/** Bit `n` of a square's steps is the step in `DIRECTIONS[n]`. The four straight ones come first. */
export const DIRECTIONS: readonly { dx: number; dy: number }[] = [
  { dx: 1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: -1, dy: 0 },
  { dx: 0, dy: -1 },
  { dx: 1, dy: 1 },
  { dx: -1, dy: 1 },
  { dx: -1, dy: -1 },
  { dx: 1, dy: -1 },
];

export const EAST = 1;
export const SOUTH = 2;
export const STRAIGHT_STEPS = 0x0f;
export const DIAGONAL_STEPS = 0xf0;

/** The place of a step in `DIRECTIONS`, or -1 when it is not a step to a neighbour. */
export function directionOf(dx: number, dy: number): number {
  return DIRECTIONS.findIndex((direction) => direction.dx === dx && direction.dy === dy);
}

/** The steps from the middle of every pattern of 3 x 3 solids: three bits a column, the left one highest. */
const STEPS_BY_PATTERN = Uint8Array.from({ length: 512 }, (_, pattern) => {
  const isOpen = (dx: number, dy: number): boolean => ((pattern >> (4 - 3 * dx + dy)) & 1) === 0;
  return DIRECTIONS.reduce(
    (steps, { dx, dy }, direction) =>
      isOpen(0, 0) && isOpen(dx, dy) && (isOpen(dx, 0) || isOpen(0, dy)) ? steps | (1 << direction) : steps,
    0,
  );
});

/** The open steps of each square where only solid squares (1) and the edge of the map are in the way. */
export function stepsAmong(solid: Uint8Array, width: number, height: number): Uint8Array {
  const steps = new Uint8Array(width * height);
  const outside = new Uint8Array(width).fill(1);
  const rowOf = (y: number): Uint8Array =>
    y < 0 || y >= height ? outside : solid.subarray(y * width, (y + 1) * width);
  for (let y = 0; y < height; y++) fillRow(steps, y * width, rowOf(y - 1), rowOf(y), rowOf(y + 1));
  return steps;
}

function fillRow(
  steps: Uint8Array,
  start: number,
  above: Uint8Array,
  row: Uint8Array,
  below: Uint8Array,
): void {
  const width = row.length;
  let pattern = 0b111000 | above[0]! | (row[0]! << 1) | (below[0]! << 2);
  for (let x = 1; x < width; x++) {
    pattern = ((pattern << 3) & 511) | above[x]! | (row[x]! << 1) | (below[x]! << 2);
    steps[start + x - 1] = STEPS_BY_PATTERN[pattern]!;
  }
  steps[start + width - 1] = STEPS_BY_PATTERN[((pattern << 3) & 511) | 0b111]!;
}
