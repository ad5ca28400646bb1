import type { Wearer } from '../rules/gear.ts';
import type { Journey } from './journey.ts';
import { steppedUpBy } from './legs.ts';
import type { RoundReach } from './round-reach.ts';

/** The cells that a search has reached after some rounds, with those of the round before. */
interface Reached<Self> {
  cells: readonly number[];
  before: Self | undefined;
  /** What the walker wore in the round, if the search went by that. */
  outfit?: Wearer;
}

/**
 * Works back from one of `ends` to the start, keeping as near to a straight line as the search allows. `isMeant` says
 * whether a place of `reach` is rolled for as the round should be. It gives each round's cells.
 */
export function pathsBack<Round extends Reached<Round>>(
  last: Round,
  ends: readonly number[],
  { state, creature, doors, speed, firstMove }: Journey,
  reach: RoundReach,
  isMeant: (round: Round, place: number) => boolean,
): number[][] {
  const { width, height } = doors.terrain();
  const start = creature.token!.y * width + creature.token!.x;
  // A cell may be in any layer of a stacked map.
  const rowOf = (cell: number): number => Math.floor(cell / width) % height;
  const apart = (a: number, b: number): number =>
    Math.sqrt(((a % width) - (b % width)) ** 2 + (rowOf(a) - rowOf(b)) ** 2);
  const paths: number[][] = [];
  let end = ends.reduce((best, cell) => (apart(cell, start) < apart(best, start) ? cell : best));
  for (let round = last; round.before; round = round.before) {
    const [squares, steppedUp] = round.before.before ? [speed, 0] : [firstMove, steppedUpBy(creature, state)];
    const starts = round.before.cells
      .filter(
        (cell) =>
          Math.abs((cell % width) - (end % width)) <= squares &&
          Math.abs(rowOf(cell) - rowOf(end)) <= squares,
      )
      .map((cell) => ({ cell, length: apart(cell, start) + apart(cell, end) }))
      .sort((a, b) => a.length - b.length)
      .map(({ cell }) => cell);
    let place = -1;
    // The straightest start alone is tried first, and then twice as many each time.
    for (let count = 1; place < 0 && count < 2 * starts.length; count *= 2) {
      reach.spread(starts.slice(0, count), squares, steppedUp, round.outfit);
      for (let each = 0; place < 0 && each < reach.count; each++)
        if (reach.cellAt(each) === end && isMeant(round, each)) place = each;
    }
    paths.push(reach.trail(place).reverse());
    end = paths.at(-1)![0]!;
  }
  return paths.reverse();
}
