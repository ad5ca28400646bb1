import { levelsUpTo } from '../base/level.ts';
import type { Creature, State } from '../campaign/state.ts';
import { type Courses, standingIn, withCourses } from '../odds/course.ts';
import type { Effort } from '../odds/effort.ts';
import { topLevel } from '../rules/levels.ts';
import { Prospect } from './prospect.ts';

/** A level is judged by a short stay, or by a long one if that shows no harm at all. */
const SHORT_STAY = 8;
const LONG_STAY = 100;
const NOTHING = 1e-9;

/** What an average round of a stay in a level does, apart from taking HP. */
export interface Danger {
  /** The chance that it fells the walker, and the share that it takes of all else that they can bear. */
  rate: number;
  /** Whether falls are all that there is to see, as when a game counts up a dose that it does not report. */
  isUnseen: boolean;
}

/** By true level, beyond what a stay in the clear would do. */
export function dangersFor(state: State, creature: Creature, effort: Effort): Danger[] {
  const judge = (courses: Courses): Danger[] => {
    const start = Prospect.start(courses);
    return levelsUpTo(topLevel(state.rules)).map((level): Danger => {
      let prospect = start;
      let roundsEndured = 0;
      let isUnseen = true;
      const longest = (): number => (level === 0 || !isUnseen ? SHORT_STAY : LONG_STAY);
      while (prospect.rounds < longest() && prospect.standing > 0.01) {
        roundsEndured += prospect.standing;
        prospect = prospect.after(standingIn(level));
        isUnseen &&= prospect.hpLost + prospect.otherLoss - start.otherLoss < NOTHING;
      }
      const loss = Math.max(0, prospect.otherLoss - start.otherLoss * prospect.standing);
      return { rate: (1 - prospect.standing + loss) / Math.max(1, roundsEndured), isUnseen };
    });
  };
  const dangers = withCourses(state, creature, { rounds: LONG_STAY }, judge, effort);
  return dangers.map(({ rate, isUnseen }) => ({ rate: Math.max(0, rate - dangers[0]!.rate), isUnseen }));
}
