import { pathLength } from '../map/distance.ts';
import { Budget, unlessTooLarge } from '../odds/budget.ts';
import { withCourses } from '../odds/course.ts';
import { type Effort, effortForEach, FULL_EFFORT } from '../odds/effort.ts';
import { cheapestWays } from './cheapest-way.ts';
import type { Journey } from './journey.ts';
import type { Leg } from './legs.ts';
import { OddsSearch } from './odds-search.ts';
import { Prospect } from './prospect.ts';
import { Choice } from './ranking.ts';
import { RoundCosts } from './round-costs.ts';
import { shortestWays } from './shortest-way.ts';

export interface Ways {
  shortest: Leg[];
  safest: Leg[];
  /** Whether the search by real odds ran to its end. If not, the safest is the best of those that were tried. */
  isSearchedThrough: boolean;
}

/** The work that the search by real odds may take, in seconds. */
const FULL_SEARCH = 0.7;
/** With less than this, it would not get past setting up. */
const LEAST_SEARCH = 0.012;
/**
 * A way that spans more squares than the first of these gets less, and one of more than the second gets none, since
 * the search is ever less likely to get to the end. Clear ground is cheap to cross, and counts for a quarter.
 */
const SHORT_SPAN = 30;
const LONG_SPAN = 100;

function spanOf(legs: readonly Leg[]): number {
  return legs.reduce(
    (sum, { path, beyond = 0, level }) => sum + (path.length - 1 + beyond) / (level > 0 ? 1 : 4),
    0,
  );
}

function lengthOf({ state }: Journey, legs: Leg[]): number {
  const steps = legs.flatMap(({ path }, round) => path.slice(Math.min(1, round)));
  return legs.reduce((sum, { beyond = 0 }) => sum + beyond, pathLength(steps, state.rules.rulings.diagonals));
}

/** Of the ways with the fewest squares, one that opens no door if there is one. */
export function shortestWay(journey: Journey, ways: Leg[][] = shortestWays(journey)): Leg[] | undefined {
  return ways.toSorted((a, b) => lengthOf(journey, a) - lengthOf(journey, b))[0];
}

/** The shortest and the safest way, if there is any. `seconds` bounds the search by real odds, and `effort` the other sums. */
export function findWays(
  journey: Journey,
  seconds: number = FULL_SEARCH,
  effort: Effort = FULL_EFFORT,
): Ways | undefined {
  const { state, creature } = journey;
  const short = shortestWays(journey);
  const shortest = shortestWay(journey, short);
  if (!shortest) return undefined;
  if (shortest.every(({ level }) => level === 0))
    return { shortest, safest: shortest, isSearchedThrough: true };

  const costs = new RoundCosts(state, creature, 2 * shortest.length + 4, effortForEach(4, effort));
  const known = [
    ...new Set([shortest, ...short, ...(unlessTooLarge(() => cheapestWays(journey, costs, shortest)) ?? [])]),
  ];
  const mostRounds = 2 * Math.max(...known.map(({ length }) => length)) + 30;
  // It is kept outside the work, which may be cut short with a better way in hand.
  let choice: Choice | undefined;
  const choose = (budget?: Budget): true =>
    withCourses(
      state,
      creature,
      { rounds: mostRounds },
      (courses) => {
        const start = Prospect.start(courses, (level, round) => costs.inRound(round).wear(level));
        const among = new Choice((legs) => costs.total(legs));
        for (const legs of known) among.offer(legs, start.along(legs));
        choice = among;
        if (budget) new OddsSearch(journey, start, among, mostRounds, budget).run();
        return true;
      },
      budget ?? effortForEach(3, effort),
    );
  const span = spanOf(shortest);
  const allowed = span > LONG_SPAN ? 0 : seconds * Math.min(1, (SHORT_SPAN / span) ** 2);
  const isSearchedThrough =
    allowed >= LEAST_SEARCH && unlessTooLarge(() => choose(new Budget(undefined, allowed))) === true;
  if (!choice && known.length > 1) choose();
  return { shortest, safest: choice?.best?.legs ?? shortest, isSearchedThrough };
}
