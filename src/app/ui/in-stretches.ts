import type { Pausing } from '../../base/pausing.ts';

const LONGEST_STRETCH_MS = 40;

/** Does long work a little at a time, so that the page keeps answering. Unlike a worker, it needs nothing loaded. */
export async function inStretches<Result>(work: Pausing<Result>): Promise<Result> {
  for (let resumed = performance.now(); ; ) {
    const { done, value } = work.next();
    if (done) return value;
    if (performance.now() - resumed < LONGEST_STRETCH_MS) continue;
    // A timer would crawl once the tab is hidden, and reading a blob does not.
    await new Blob(['.']).text();
    resumed = performance.now();
  }
}
