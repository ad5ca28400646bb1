/** Keeps rounding from making certain a chance that is known not to be. */
export function uncertain(chance: number): number {
  return Math.min(1 - Number.EPSILON / 2, chance);
}

/** The chance of `part` against `rest`. It is exactly 0 or 1 only when one of them is impossible. */
export function chanceOf(part: number, rest: number): number {
  if (part === 0) return 0;
  return rest === 0 ? 1 : uncertain(part / (part + rest));
}

/** A chance as a percentage. Only the impossible is 0%, and only the certain is 100%. */
export function chanceText(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.001) return '<0.1%';
  if (chance > 0.999) return '>99.9%';
  return `${Number((chance * 100).toFixed(1))}%`;
}
