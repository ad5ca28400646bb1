import { Refusal } from '../base/refusal.ts';

/** Work is counted in multiplications. This many take about a second. */
const SECOND_OF_WORK = 2e9;
/** Extra work, granted only when `foresee` expects it to be enough. A hopeless question is refused without it. */
const RESERVE = 8 * SECOND_OF_WORK;

/** Counts work and not time, so that the same question is refused on every machine or on none. */
export class Budget {
  spent: number = 0;
  private readonly most: number;
  private left: number;
  private reserve: number = RESERVE;
  private readonly refusal: string;

  constructor(
    refusal: string = 'there are too many ways for this to go to work out exact odds. Try a shorter time, fewer HP or fewer dice',
    seconds: number = 1,
  ) {
    this.most = seconds * SECOND_OF_WORK;
    this.left = this.most;
    this.refusal = refusal;
  }

  /** Call it before doing the work. */
  spend(work: number): void {
    this.spent += work;
    this.left -= work;
    if (this.left < 0) throw new Refusal('too-large', this.refusal);
  }

  isMostlySpentSince(spent: number): boolean {
    return this.spent - spent > this.most / 2;
  }

  /** Notes that the work done since `spent` was read is to be done about so many more `times`. */
  foresee(spent: number, times: number): void {
    if (this.left > this.most / 4 || (this.spent - spent) * times > this.reserve / 2) return;
    this.left += this.reserve;
    this.reserve = 0;
  }

  /** Gives some work back, so that a question is not refused for being many small ones. */
  allow(work: number): void {
    this.left = Math.max(this.left, Math.min(this.most, this.left + work));
  }
}
