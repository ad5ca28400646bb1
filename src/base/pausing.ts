/** Long work, which yields wherever a page could stop to answer its user. */
export type Pausing<Result> = Generator<void, Result>;

/** Does all of it at once. */
export function finished<Result>(work: Pausing<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
