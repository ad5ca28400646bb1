import type { Level } from '../base/level.ts';
import type { Values } from './fields.ts';
import type { Body, Orders, Rules } from './types.ts';

/**
 * Shortcuts that make a game's odds faster. Each is optional, and each is a promise about the game's rules: the
 * answers must be the same without it. The conformance check holds a game to that.
 */
export interface OddsHooks<R extends Rules = Rules, B extends Body = Body, O extends Outlook = Outlook> {
  /**
   * Resets whatever cannot change the answer any more, so that more states are equal. The answer is who is down or
   * dead, their HP, and the game's tracks.
   */
  forget?(body: B, rules: R, outlook: O): void;
  /** What `forget` needs to know of the future, at the start of each period. Its values are compared by identity. */
  lookAhead?(periods: readonly Period[], body: B, rules: R): O[];
  /** Rolls that cannot change the answer. They are not followed: an amount is 0, a check passes, a pick is 1. */
  ignoredRolls?: readonly string[];
  /** Stands in for copying and comparing the whole body. HP and position are not its concern. */
  compact?: Compact<R, B>;
  /**
   * Rules and `isDown` reach HP only through `Turn`, and `nextDue` is never later for fewer HP. `false` says that they
   * do read it, which saves finding that out.
   */
  leavesHpToTurn?: boolean;
  /** The steps given to `turn.repeat` use only their arguments, so that equal states can merge between them. */
  mergesRepeats?: boolean;
  /**
   * The moments that rules compare the clock with, each in a fixed place, with `Infinity` for one that is not set.
   * Until the first of them, the clock matters only for setting them.
   */
  timers?(body: B): number[];
  /** For a body with one timer, whose value rules ignore until it is due. One run then serves for every value. */
  movableTimer?: {
    /** Whether that holds for the period that has this outlook. */
    holds(outlook: O): boolean;
    /** Moves the timer, if it is set. */
    move(body: B, moment: number): void;
  };
  /** Removes harm other than lost HP, so that the body is at least as likely to live. It shows a wait to be hopeless. */
  bestCase?(body: B): void;
  /** What a route's rounds cost, without running them. It must allow for the body's `bonus` and `resist` gear. */
  roundDamage?(body: B, rules: R): RoundDamage;
}

export interface Compact<R extends Rules = Rules, B extends Body = Body> {
  /** Adds numbers to `key` that two bodies share only if they are the same after `forget`. */
  key(body: B, key: Key, rules: R): void;
  /** Makes `copy`, which rules have changed or which is empty, like `model`. It sets each field that it reads. */
  copyInto(copy: B, model: B): void;
  /**
   * A new body with all of `model`'s fields but its gear, as `copyInto` would leave them. Written as one object literal,
   * it is far faster than any copy that Hotzone can make, which counts in a stay of a few states.
   */
  copyOf?(model: B): B;
}

export interface Key {
  add(value: number): Key;
}

/** What is still to come in a question. */
export interface Outlook {
  /** The clock when the question ends. */
  end: number;
  /** Set when the answer also holds the game's `harmOf`, so that `forget` must keep what that reads. */
  weighsHarm?: boolean;
  /** Set when the answer holds no track, so that `forget` may reset one that decides nothing else. */
  omitsTracks?: boolean;
  /** Set when it holds no HP either, so that only who falls or dies is left. */
  omitsHp?: boolean;
}

/** One step of a question, as it concerns one character. */
export interface Period {
  start: number;
  /** 0 for an action. */
  seconds: number;
  /** No level that the character can be in during it is worse than this. */
  worstLevel: Level;
  /** Every sum of bonuses that the character's gear may give during it. */
  gearBonuses: readonly number[];
  /** The wait or action, if it is a step of a plan and applies to the character. */
  step: ({ do: string } & Values) | undefined;
  /** The purposes for which the step fixes the character's dice. */
  givenRolls: readonly string[];
}

/**
 * What earlier rounds have built up. Of two with the same `kind`, the one with more `rounds` never leads to less
 * damage. `null` is nothing built up, which leads to the least.
 */
export type Buildup = { kind: number; rounds: number } | null;

/** The HP that a round in a level is expected to cost one character, beyond what it would lose anyway. */
export interface RoundDamage {
  start: Buildup;
  damage(level: Level, buildup: Buildup): number;
  after(level: Level, buildup: Buildup): Buildup;
}

/** What the odds report about a game, beyond HP, collapse and death. */
export interface Forecasts<R extends Rules = Rules, B extends Body = Body> {
  /** By key in a plan's odds, which gives the chance of being alive at each step. */
  tracks?: Readonly<Record<string, Track<R, B>>>;
  recovery?: Recovery<R, B>;
  /**
   * The lasting harm that neither HP nor a track shows, from 0 for none to about 1 for all that a character can bear.
   * Of ways that are equally likely to get there, the safest does the least.
   */
  harmOf?(body: B, rules: R): number;
}

/** A value of the body that counts up from 0. */
export interface Track<R extends Rules = Rules, B extends Body = Body> {
  stepOf(body: B): number;
  /** The list of chances goes at least this far. */
  lastStep(body: B, rules: R): number;
  /** As in "Alive with no sickness". */
  label(step: number): string;
}

/** How treatments for a sickness are compared. */
export interface Recovery<R extends Rules = Rules, B extends Body = Body> {
  title: string;
  /** The heading of the treatments' labels. */
  choice: string;
  /** The standing orders that the patient waits under, and a sentence that says so. */
  orders: Orders & Values;
  note: string;
  /** Each is the action `do` with `args`, or no treatment without `do`. A prognosis repeats its `args`. It may have its own `orders`. */
  treatments: readonly { label: string; do?: string; args: Values; orders?: Orders }[];
  /** When the sickness is over if nothing else happens, or null for someone who is well. */
  wellAt(body: B, rules: R, now: number): number | null;
  /** The seconds that the worst sickness takes to run its course. Odds look four weeks past radiation unless given. */
  longest?(rules: R): number;
  /**
   * For a sickness whose end is up to the dice: its track. `wellAt` is then only how far to look, and a prognosis has
   * the chance of being alive at step 0 by then.
   */
  track?: string;
}
