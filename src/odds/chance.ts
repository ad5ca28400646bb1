/** An answer that may be an estimate. */
export interface Estimable {
  /** Only an estimate has it. Each of its chances is within this of the true one, at least 19 times in 20. */
  margin?: number;
}

/** The widest margin among some answers, ready to spread into one that is made from them. */
export function marginAmong(answers: readonly Estimable[]): Estimable {
  const margin = answers.reduce((widest, each) => Math.max(widest, each.margin ?? 0), 0);
  return margin > 0 ? { margin } : {};
}

/** Keeps rounding from making certain a chance that is known not to be. */
export function uncertain(chance: number): number {
  return Math.min(1 - Number.EPSILON / 2, chance);
}

/** The chance of `part` against `rest`. It is exactly 0 or 1 only when one of them is impossible. */
export function chanceOf(part: number, rest: number): number {
  if (part === 0) return 0;
  if (rest === 0) return 1;
  const chance = part / (part + rest);
  return chance < 1 ? chance : uncertain(chance);
}

/** A margin in whole points, rounded up. */
export function marginText(margin: number): string {
  return `give or take ${Math.ceil(margin * 100)}`;
}

/** A chance as a percentage. One from an `answer` that is an estimate reads "about 41%, give or take 1". */
export function chanceText(chance: number, answer?: Estimable): string {
  const text = shortChanceText(chance, answer);
  return answer?.margin ? `${text}, ${marginText(answer.margin)}` : text;
}

/** The same for a table that gives its margin once. Only the impossible is 0%, and only the certain is 100%. */
export function shortChanceText(chance: number, answer?: Estimable): string {
  if (answer?.margin) return `about ${Math.round(chance * 100)}%`;
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.001) return '<0.1%';
  if (chance > 0.999) return '>99.9%';
  return `${Number((chance * 100).toFixed(1))}%`;
}
