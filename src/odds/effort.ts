import { Budget, isTooLarge, SECOND_OF_WORK } from './budget.ts';
import type { Chain } from './chain.ts';
import { ExactForecast } from './exact-forecast.ts';
import type { Forecast } from './forecast.ts';
import { PlayedForecast } from './played-forecast.ts';
import { type Question, Subject, study } from './subject.ts';

/** The work that an answer may take, in seconds as a budget counts them: first to be exact, and then to estimate. */
export interface Effort {
  exact: number;
  /** With 0, a question that is too large to be exact is refused. */
  play: number;
}

export const FULL_EFFORT: Effort = { exact: 0.35, play: 0.4 };

/** However many parts a question has, each may take this long to be exact. Most need far less. */
const LEAST_EXACT = 0.02;
const TRIAL_PLAYS = 10;
/** These give margins of 10 points and of 1. */
const FEWEST_PLAYS = 100;
const MOST_PLAYS = 10_000;
/** A question is refused if the fewest plays would take more seconds than this. */
const LONGEST_PLAY = 2;
const TOO_LONG = 'this would take too long even to estimate. Try a shorter time, fewer HP or fewer dice';

/** The effort for each of a question's `parts`, such as its characters. */
export function effortForEach(parts: number, { exact, play }: Effort = FULL_EFFORT): Effort {
  return { exact: Math.min(exact, Math.max(LEAST_EXACT, exact / parts)), play: play / parts };
}

/** A question about one creature, and how to work it out. `work` may be run several times, so it must change nothing. */
export interface Task<T> extends Question {
  work(subject: Subject): T;
}

const NOT_EXACT: unique symbol = Symbol('not exact');

function tryExactly<T>(task: Task<T>, budget: Budget, effort: Effort): T | typeof NOT_EXACT {
  try {
    return study(task, budget, task.work);
  } catch (error) {
    if (isTooLarge(error) && effort.play > 0) return NOT_EXACT;
    throw error;
  }
}

/** Answers a task exactly if the effort allows, and otherwise by as many plays as it allows. */
export function answer<T>(task: Task<T>, effort: Effort): T {
  const exact = tryExactly(task, new Budget(undefined, effort.exact), effort);
  return exact === NOT_EXACT ? estimate(task, effort.play) : exact;
}

/** The same for tasks that share the effort. */
export function answerEach<T>(tasks: readonly Task<T>[], effort: Effort): T[] {
  const answers = new Array<T>(tasks.length);
  let secondsLeft = effort.exact;
  /** Gives the places of the tasks that are still open. */
  const tryEach = (places: number[], seconds: number): number[] =>
    places.filter((place) => {
      const budget = new Budget(undefined, seconds);
      const exact = tryExactly(tasks[place]!, budget, effort);
      secondsLeft -= Math.min(seconds, budget.spent / SECOND_OF_WORK);
      if (exact !== NOT_EXACT) answers[place] = exact;
      return exact === NOT_EXACT;
    });
  const share = effortForEach(tasks.length, effort).exact;
  let open = tryEach(
    tasks.map((_, place) => place),
    share,
  );
  // What the easy ones have left goes to the hard ones, if it is enough to be worth starting them again.
  if (open.length > 0 && secondsLeft / open.length > 1.5 * share)
    open = tryEach(open, secondsLeft / open.length);
  for (const place of open) answers[place] = estimate(tasks[place]!, effort.play / open.length);
  return answers;
}

function estimate<T>(task: Task<T>, seconds: number): T {
  // A few plays show what one costs.
  const trial = new Budget(TOO_LONG, (LONGEST_PLAY * TRIAL_PLAYS) / FEWEST_PLAYS);
  task.work(new Subject(task, trial, false, TRIAL_PLAYS, true));
  const affordable = Math.floor((seconds * SECOND_OF_WORK * TRIAL_PLAYS) / trial.spent);
  const plays = Math.min(MOST_PLAYS, Math.max(FEWEST_PLAYS, affordable));
  return task.work(new Subject(task, new Budget(TOO_LONG, 2 * LONGEST_PLAY), false, plays));
}

/** A forecast of the kind that the chain's subject calls for. */
export function startForecast(chain: Chain, now: number): Forecast {
  return chain.subject.plays > 0 ? new PlayedForecast(chain, now) : new ExactForecast(chain, now);
}
