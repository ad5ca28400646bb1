import { Refusal } from '../base/refusal.ts';

/** Work is counted in multiplications. This many take about a second. */
export const SECOND_OF_WORK: number = 2e9;

/** Counts work and not time, so that a question gets the same answer on every machine. */
export class Budget {
  spent: number = 0;
  private readonly most: number;
  private readonly refusal: string;

  constructor(
    refusal: string = 'there are too many ways for this to go to work out exact odds',
    seconds: number = 1,
  ) {
    this.most = seconds * SECOND_OF_WORK;
    this.refusal = refusal;
  }

  /** Call it before doing the work. */
  spend(work: number): void {
    this.spent += work;
    if (this.spent > this.most) throw new Refusal('too-large', this.refusal);
  }
}

export function isTooLarge(error: unknown): boolean {
  return error instanceof Refusal && error.code === 'too-large';
}

/** What `work` gives, or nothing if it is too large. */
export function unlessTooLarge<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (isTooLarge(error)) return undefined;
    throw error;
  }
}
