export interface Row {
  work: string;
  ours: number;
  unit: 'ms' | 'MB' | 'kB' | 'bytes' | '%' | 'per second';
  peer?: { name: string; value: number };
  target?: string;
  met?: boolean;
}

export function middleOf(times: readonly number[]): number {
  return times.toSorted((a, b) => a - b)[times.length >> 1]!;
}

/** The median time of `work` in milliseconds, over at least `runs` runs and `span` milliseconds. */
export function median(work: () => unknown, runs: number = 7, span: number = 500): number {
  const times: number[] = [];
  for (const end = performance.now() + span; performance.now() < end || times.length < runs; ) {
    const start = performance.now();
    work();
    times.push(performance.now() - start);
  }
  return middleOf(times);
}

/**
 * The median times of two jobs in a typical turn. Turns are short, so that a busy moment slows both. Each job is first
 * run for half a second, since a job of microseconds takes thousands of runs to be compiled.
 */
export function inTurns(ours: () => unknown, theirs: () => unknown): [ours: number, theirs: number] {
  for (const job of [ours, theirs]) median(job, 1, 500);
  const turns: [number, number][] = [];
  for (const end = performance.now() + 600; performance.now() < end || turns.length < 3; )
    turns.push([median(ours, 1, 10), median(theirs, 1, 10)]);
  return turns.sort(([a, b], [c, d]) => a / b - c / d)[turns.length >> 1]!;
}

export function checkSame(work: string, ours: readonly number[], theirs: readonly number[]): void {
  if (ours.length === theirs.length && ours.every((chance, at) => Math.abs(chance - theirs[at]!) < 1e-9))
    return;
  throw new Error(`${work}: the peer gives another answer`);
}

/** A figure, with the most that it may be if it has a target. */
export function figure(work: string, ours: number, most?: number, unit: Row['unit'] = 'ms'): Row {
  return { work, ours, unit, ...(most !== undefined && { target: `${most} ${unit}`, met: ours <= most }) };
}

/** A time beside another's. `speedUp` is the target: 10 for ten times as fast, or 0.5 for within twice as slow. */
export function beside(work: string, ours: number, name: string, value: number, speedUp?: number): Row {
  const row = { ...figure(work, ours), peer: { name, value } };
  if (speedUp === undefined) return row;
  return {
    ...row,
    target: speedUp < 1 ? `within ${1 / speedUp}x` : `${speedUp}x`,
    met: value >= speedUp * ours,
  };
}

/** `rows`, and then their geometric mean against a target. */
export function withMean(work: string, rows: Row[], speedUp: number): Row[] {
  const mean = (values: number[]): number => values.reduce((a, b) => a * b) ** (1 / values.length);
  const [ours, theirs] = [rows.map((row) => row.ours), rows.map((row) => row.peer!.value)];
  return [...rows, beside(`${work}: geometric mean`, mean(ours), rows[0]!.peer!.name, mean(theirs), speedUp)];
}
