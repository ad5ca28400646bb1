import type { Diagonals, Footprint, Square } from './game-map.ts';

const DIAGONAL_COST = { equal: 2, alternating: 3, double: 4 } as const;

/** The cost, in half squares, of moving by `dx`, `dy` over open ground: one step, or the best run of them. */
export function stepCost(dx: number, dy: number, diagonals: Diagonals): number {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  return Math.min(across, down) * DIAGONAL_COST[diagonals] + Math.abs(across - down) * 2;
}

/** Squares from the nearest square of `a` to `b`, whatever stands between. */
export function straightDistance(a: Footprint, b: Square, diagonals: Diagonals): number {
  const dx = Math.max(0, a.x - b.x, b.x - (a.x + a.size - 1));
  const dy = Math.max(0, a.y - b.y, b.y - (a.y + a.size - 1));
  return Math.floor(stepCost(dx, dy, diagonals) / 2);
}

/** In squares, with the total rounded down. */
export function pathLength(path: readonly Square[], diagonals: Diagonals): number {
  let halves = 0;
  for (let i = 1; i < path.length; i++) {
    halves += stepCost(path[i]!.x - path[i - 1]!.x, path[i]!.y - path[i - 1]!.y, diagonals);
  }
  return Math.floor(halves / 2);
}
