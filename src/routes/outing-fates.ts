import type { Creature, State } from '../campaign/state.ts';
import type { Aftermath } from '../odds/aftermath.ts';
import { chanceOf, uncertain } from '../odds/chance.ts';
import { type Courses, withCourses } from '../odds/course.ts';
import type { Effort } from '../odds/effort.ts';
import type { Fate, Forecast } from '../odds/forecast.ts';
import type { Ground } from '../rules/types.ts';

/** One who goes on an outing, with the true levels of each of its rounds. */
export interface Goer {
  state: State;
  creature: Creature;
  there: Ground[];
  stay: Ground;
  back: Ground[];
  aftermath: Aftermath;
}

/** How one character is at the end of each stage, if it is carried along whenever it is down. */
export interface OwnFates extends Record<Stage, Fate> {
  /** The chance of being alive with each number of HP, on coming out. */
  hp: Record<number, number>;
  /** The chance of being unconscious or dead after the last round that ends in radiation. */
  down: number;
  /** The chance of being unconscious then, and of living after all. */
  downAndLives: number;
}

export const STAGES = ['goingIn', 'staying', 'comingOut', 'after'] as const;
export type Stage = (typeof STAGES)[number];

export interface Risks {
  /** Of falling unconscious or dying, by then. */
  collapse: number;
  death: number;
}

export function groundsOf({ there, stay, back }: Goer, rounds: number): Ground[] {
  return [...there, ...Array<Ground>(rounds).fill(stay), ...back];
}

/** Follows a character through stays of some lengths, shortest first, until `isEnough` says that longer ones need not be. */
export function fatesOf(
  goer: Goer,
  stays: readonly number[],
  effort: Effort,
  isEnough: (fates: OwnFates) => boolean = () => false,
): OwnFates[] {
  const work = (courses: Courses): OwnFates[] => {
    const trip = new Trip(courses, goer);
    const found: OwnFates[] = [];
    for (const rounds of stays) {
      found.push(trip.leavingAfter(rounds));
      if (isEnough(found.at(-1)!)) break;
    }
    return found;
  };
  const longest = groundsOf(goer, stays.at(-1)!).length;
  return withCourses(goer.state, goer.creature, { rounds: longest, aftermath: goer.aftermath }, work, effort);
}

/** The rounds of the way in and of the stay are passed once, and shared by every length of stay. */
class Trip {
  private readonly courses: Courses;
  private readonly goer: Goer;
  private readonly forecast: Forecast;
  private readonly goingIn: Fate;
  /** The forecast after the last round of the way in that ends in radiation, and the rounds that follow. */
  private readonly lastHot: [Forecast, Ground[]] | undefined;
  private stayed: number = 0;

  constructor(courses: Courses, goer: Goer) {
    [this.courses, this.goer, this.forecast] = [courses, goer, courses.start()];
    this.lastHot = this.along(this.forecast, goer.there);
    this.goingIn = this.forecast.fate();
  }

  leavingAfter(rounds: number): OwnFates {
    const { courses, goer, goingIn } = this;
    for (; this.stayed < rounds; this.stayed++) courses.pass(this.forecast, goer.stay);
    const staying = this.forecast.fate();
    const leaving = this.forecast.fork();
    const lastHot = this.along(leaving, goer.back) ?? this.lastHotBeforeLeaving();
    const [comingOut, hp] = [leaving.fate(), leaving.hp()];
    courses.recover(leaving);
    const after = leaving.fate();
    return { goingIn, staying, comingOut, after, hp, ...this.downAt(lastHot, after) };
  }

  private lastHotBeforeLeaving(): Trip['lastHot'] {
    const { stay, back } = this.goer;
    if (stay.here > 0) return [this.forecast.fork(), back];
    if (!this.lastHot) return undefined;
    const [forecast, rest] = this.lastHot;
    return [forecast.fork(), [...rest, ...Array<Ground>(this.stayed).fill(stay), ...back]];
  }

  private along(forecast: Forecast, grounds: readonly Ground[]): Trip['lastHot'] {
    const last = grounds.findLastIndex(({ here }) => here > 0);
    let lastHot: Trip['lastHot'];
    for (const [round, ground] of grounds.entries()) {
      this.courses.pass(forecast, ground);
      if (round === last) lastHot = [forecast.fork(), grounds.slice(round + 1)];
    }
    return lastHot;
  }

  private downAt(lastHot: Trip['lastHot'], after: Fate): Pick<OwnFates, 'down' | 'downAndLives'> {
    if (!lastHot) return { down: 0, downAndLives: 0 };
    const [forecast, rest] = lastHot;
    const { standing, unconscious, dead } = forecast.fate();
    if (unconscious === 0) return { down: dead, downAndLives: 0 };
    // The deaths that those on their feet do not account for are among those who were down.
    forecast.leaveTheFallen();
    for (const ground of rest) this.courses.pass(forecast, ground);
    this.courses.recover(forecast);
    const downAndDies = Math.max(0, after.dead - forecast.fate().dead);
    return {
      down: chanceOf(unconscious + dead, standing),
      downAndLives: Math.max(0, unconscious - downAndDies),
    };
  }
}

/** The chance of at least one of some unrelated things. It is 0 or 1 only if that is certain. */
function chanceOfAny(chances: readonly number[]): number {
  return chances.includes(1) ? 1 : uncertain(chances.reduce((any, chance) => any + chance * (1 - any), 0));
}

const productOf = (chances: readonly number[]): number => chances.reduce((all, chance) => all * chance, 1);

/** A chance of death, with what being stranded adds to it. */
function orStranded(party: readonly OwnFates[], chance: number, more: number): number {
  return chance === 1 || party.every(({ down }) => down === 1) ? 1 : uncertain(chance + more);
}

/** The chance that all are down in radiation at once, with nobody to carry the rest out. */
export function strandedChance(party: readonly OwnFates[]): number {
  return productOf(party.map(({ down }) => down));
}

/** One character's risks by the end of a stage. In the last, those who were stranded count as dead. */
export function ownRisks(party: readonly OwnFates[], own: OwnFates, stage: Stage): Risks {
  const { collapsed, dead } = own[stage];
  const othersDown = productOf(party.filter((other) => other !== own).map(({ down }) => down));
  return {
    collapse: collapsed,
    death: stage === 'after' ? orStranded(party, dead, own.downAndLives * othersDown) : dead,
  };
}

/** The same for at least one of the party. Their dice are unrelated. */
export function partyRisks(party: readonly OwnFates[], stage: Stage): Risks {
  const death = chanceOfAny(party.map((own) => own[stage].dead));
  return {
    collapse: chanceOfAny(party.map((own) => own[stage].collapsed)),
    death:
      stage === 'after'
        ? orStranded(party, death, productOf(party.map(({ downAndLives }) => downAndLives)))
        : death,
  };
}
