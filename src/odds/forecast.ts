import { Refusal } from '../base/refusal.ts';
import { isDawnRound, roundedUp } from '../base/time.ts';
import type { Creature } from '../campaign/state.ts';
import type { Distribution } from '../dice/distribution.ts';
import { endGear } from '../rules/gear.ts';
import type { Exposure } from '../rules/types.ts';
import type { Chain } from './chain.ts';
import { chanceOf, type Estimable, uncertain } from './chance.ts';
import type { Moment, Rule } from './forked-turn.ts';
import type { Stay } from './stay.ts';
import type { Subject } from './subject.ts';

/** How a character is at one moment. The first three add up to 1. */
export interface Fate extends Estimable {
  standing: number;
  unconscious: number;
  dead: number;
  /** Unconscious or dead, then or at any time before. */
  collapsed: number;
}

/** From the chances of never having fallen, of being up again, of being unconscious and of being dead. */
export function fateOf(unhurt: number, woken: number, unconscious: number, dead: number): Fate {
  return {
    standing: chanceOf(unhurt + woken, unconscious + dead),
    unconscious: chanceOf(unconscious, unhurt + woken + dead),
    dead: chanceOf(dead, unhurt + woken + unconscious),
    collapsed: chanceOf(woken + unconscious + dead, unhurt),
  };
}

/** The HP of the living, as an answer gives it. `lost` is the chance of not being among them. */
export function hpChancesOf({ least, step, chances }: Distribution, lost: number): Record<number, number> {
  const isCertain = chances.length === 1 && lost === 0;
  const spread: Record<number, number> = {};
  for (let at = 0; at < chances.length; at++)
    if (chances[at]! > 0) spread[least + at * step] = isCertain ? 1 : uncertain(chances[at]!);
  return spread;
}

/** Whether a fate answers the question, so that no later one is needed. */
export type IsEnough = (fate: Fate) => boolean;

/** The chance of every way that one character may be, carried forward through the rules: exactly, or by play. */
export abstract class Forecast {
  now: number = 0;
  protected chain: Chain;
  protected readonly subject: Subject;
  protected readonly roundSeconds: number;

  constructor(chain: Chain, now: number) {
    this.now = now;
    this.chain = chain;
    this.subject = chain.subject;
    this.roundSeconds = chain.subject.roundSeconds;
  }

  /** Whether nothing more can happen. */
  abstract get isOver(): boolean;

  /** A copy that can go another way from here. */
  abstract fork(): Forecast;

  /** Adds up a value of each state that is still followed, times its chance. `hp` is the average in that state. */
  abstract weigh(valueIn: (body: Creature, hp: number) => number): number;

  /** Goes on in a chain with another outlook or other given rolls. */
  abstract moveTo(chain: Chain): void;

  /** Applies a rule between rounds. */
  abstract apply(rule: Rule): void;

  /** Follows the unconscious no further, as when a walk stops with their fall. */
  abstract leaveTheFallen(): void;

  abstract fate(): Fate;

  /** The chance of being alive at each value of `stepOf`, from 0 to at least `last`. */
  abstract chancesBy(stepOf: (body: Creature) => number, last: number): number[];

  /** The chance of being alive with each number of HP that is possible. */
  abstract hp(): Record<number, number>;

  /** Resolves the round that ends at `now`. */
  protected abstract endRound(stay: Stay): void;

  protected abstract waitInSameGear(seconds: number, stay: Stay): void;

  /** When the first worn item runs out. */
  protected abstract gearEndsAt(): number;

  /** Passes one round, or one pace of a map or of a slow level. */
  passPace(stay: Stay, seconds: number = this.roundSeconds): void {
    if (seconds > this.roundSeconds) {
      this.wait(seconds, stay);
      return;
    }
    this.now += seconds;
    this.endRound(stay);
    this.runOutGear();
  }

  /** Gear is the same however the dice fall, so a wait is cut where it runs out, and no round has to read the clock. */
  wait(seconds: number, stay: Stay): void {
    const end = this.now + seconds;
    while (this.now < end) {
      const covered = Math.max(this.roundSeconds, roundedUp(this.gearEndsAt() - this.now, this.roundSeconds));
      this.waitInSameGear(Math.min(end - this.now, covered), stay);
      this.runOutGear();
    }
  }

  protected roundEnding(): Moment {
    return { now: this.now, isDawn: isDawnRound(this.now, this.roundSeconds) };
  }

  /** Whether the next round is one between two acts of a slow level, for someone with `count` seconds in it. */
  protected isBetweenActs(count: number, { pace }: Exposure): boolean {
    return pace !== undefined && count + this.roundSeconds < pace;
  }

  /** The count after that round. */
  protected countAfter(count: number, exposure: Exposure): number {
    if (!exposure.pace) return count;
    return this.isBetweenActs(count, exposure) ? count + this.roundSeconds : 0;
  }

  /** How long a list of chances must be to hold each of a track's `steps`, and to reach `last`. */
  protected trackLength(steps: readonly number[], last: number): number {
    if (!steps.every((step) => Number.isInteger(step) && step >= 0))
      throw new Refusal('unsupported', 'a step of the rule set’s track must be a whole number, 0 or more');
    return steps.reduce((most, step) => Math.max(most, step), last) + 1;
  }

  private runOutGear(): void {
    const { now } = this;
    if (this.gearEndsAt() <= now) this.apply((body) => endGear(body, now));
  }
}
