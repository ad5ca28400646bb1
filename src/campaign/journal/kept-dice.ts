import { DAY, roundedUp } from '../../base/time.ts';
import { rememberRecent } from '../../map/recent.ts';
import { type Die, dieKey, numberedRolls, type Roll } from '../event.ts';
import type { Entry } from './timeline.ts';

/** The dice of the entries that a correction plays again. */
export class KeptDice {
  private readonly entries: readonly Entry[];
  /** A die is looked for in its own entry, and at dawn in one near it. Those of every long wait would not fit in memory. */
  private readonly rollsOf = rememberRecent(
    2,
    ({ events }: Entry) => new Map(numberedRolls(events).map((each) => [dieKey(each.die), each.roll])),
  );
  /** How far the latest entry has moved, and how far its dawns have. */
  private shift = 0;
  private dawnShift = 0;

  constructor(entries: readonly Entry[]) {
    this.entries = entries;
  }

  /**
   * Finds the earlier rolls for entry number `index`, which now starts at `clock`. If that is not where it was,
   * its dice move with it. Only dawn stays put, so the dice of each dawn go to the same dawn in order.
   */
  finder(
    index: number,
    clock: number,
    roundSeconds: number,
    oldIdOf: (who: string) => string,
  ): (die: Die) => Roll | undefined {
    const entry = this.entries[index]!;
    const shift = clock - entry.from;
    if (shift !== this.shift) {
      this.shift = shift;
      this.dawnShift = (Math.floor(clock / DAY) - Math.floor(entry.from / DAY)) * DAY;
    }
    const { dawnShift } = this;
    return (die) => {
      const who = oldIdOf(die.who);
      const roll = this.rollIn(entry, { ...die, who, at: die.at - shift });
      if (roll || shift === 0 || die.at === clock || die.at % DAY >= roundSeconds) return roll;
      const dawn = die.at - (die.at % DAY) - dawnShift;
      const then = this.entryOver(dawn, index);
      return (
        then && this.rollIn(then, { ...die, who, at: then.from + roundedUp(dawn - then.from, roundSeconds) })
      );
    };
  }

  /** The entry in which a moment passed, which is never far from number `near`. */
  private entryOver(moment: number, near: number): Entry | undefined {
    let index = near;
    while (index > 0 && this.entries[index]!.from >= moment) index--;
    while (index < this.entries.length && this.entries[index]!.to < moment) index++;
    const entry = this.entries[index];
    return entry && entry.from < moment ? entry : undefined;
  }

  private rollIn(entry: Entry, die: Die): Roll | undefined {
    return this.rollsOf(entry).get(dieKey(die));
  }
}
