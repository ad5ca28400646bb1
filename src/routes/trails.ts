import { pathLength } from '../map/distance.ts';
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
  const { width, height, diagonals } = doors.terrain();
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
    const trailFrom = (cells: number[], most: number): number[] | undefined => {
      reach.spread(cells, most, steppedUp, round.outfit);
      for (let place = 0; place < reach.count; place++)
        if (reach.cellAt(place) === end && isMeant(round, place)) return reach.trail(place).reverse();
      return undefined;
    };
    // The round is kept as short as it can be, so that the one before never overshoots and turns back.
    const nearest = trailFrom(starts, squares)!;
    const least = pathLength(
      nearest.map((cell) => ({ x: cell % width, y: rowOf(cell) })),
      diagonals,
    );
    let trail: number[] | undefined;
    // The straightest start alone is tried first, and then twice as many each time.
    for (let count = 1; !trail && count < starts.length; count *= 2)
      trail = trailFrom(starts.slice(0, count), least);
    paths.push(trail ?? nearest);
    end = paths.at(-1)![0]!;
  }
  return paths.reverse();
}
