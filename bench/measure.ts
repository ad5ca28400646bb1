export interface Row {
  work: string;
  ours: number;
  unit: 'ms' | 'MB' | 'kB' | 'per second';
  peer?: { name: string; value: number };
  target?: string;
  met?: boolean;
}

/** The median time of `work` in milliseconds, over half a second and at least `runs` runs. */
export function median(work: () => unknown, runs: number = 7): number {
  const times: number[] = [];
  for (const end = performance.now() + 500; performance.now() < end || times.length < runs; ) {
    const start = performance.now();
    work();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[times.length >> 1]!;
}
