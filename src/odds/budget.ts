import { Refusal } from '../base/refusal.ts';

/** Work is counted in multiplications. This many take a few seconds. */
const MOST_WORK = 6e9;

/** Counts work and not time, so that the same question is refused on every machine or on none. */
export class Budget {
  private left: number = MOST_WORK;
  private readonly refusal: string;

  constructor(
    refusal: string = 'there are too many ways for this to go to work out exact odds. Try a shorter time in radiation, fewer HP or fewer dice',
  ) {
    this.refusal = refusal;
  }

  /** Call it before doing the work. */
  spend(work: number): void {
    this.left -= work;
    if (this.left < 0) throw new Refusal('too-large', this.refusal);
  }

  /** Gives some work back, so that a question is not refused for being many small ones. */
  allow(work: number): void {
    this.left = Math.min(MOST_WORK, this.left + work);
  }
}
