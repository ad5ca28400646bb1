import { Refusal } from '../base/refusal.ts';
import type { Square } from './game-map.ts';

export function squareText({ x, y }: Square): string {
  return `${x},${y}`;
}

/** Whether it is on a map is for the caller to say. */
export function readSquare(text: string): Square {
  const [, x, y] = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(text) ?? [];
  if (!y) throw new Refusal('bad-input', 'write a square as X,Y, such as 3,2');
  return { x: Number(x), y: Number(y) };
}
