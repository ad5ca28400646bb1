import { type Dice, fixed, parseDice } from '../dice/notation.ts';
import type { CommonHappening, Happening, Rules } from './types.ts';

/** Why a die is rolled: a key of the rule set's `rolls`. */
export type Purpose = string;

/** Dice, their notation, or a fixed amount that needs no roll. */
export type Amount = Dice | string | number;

export function diceIn(amount: Amount): Dice {
  if (typeof amount === 'object') return amount;
  return typeof amount === 'number' ? fixed(amount) : parseDice(String(amount));
}

/** Dice that pass when they show from `least` to `most`, before any bonus. A bound that is left out is open. */
export interface CheckSpec {
  dice: Dice | string;
  least?: number;
  most?: number;
}

/** What a check's dice must show. Nothing passes when `least` is the larger. */
export interface Check {
  least: number;
  most: number;
}

/** A check with both bounds filled in, each at most one beyond what the dice can show. */
export function exactCheck(check: CheckSpec): Check & { dice: Dice } {
  const dice = diceIn(check.dice);
  const least = check.least ?? dice.least;
  const most = check.most ?? dice.most;
  if (
    (check.least ?? check.most ?? null) === null ||
    Number.isNaN(Math.ceil(least)) ||
    Number.isNaN(Math.floor(most))
  )
    throw new RangeError(`a check needs a number for least or most, not ${check.least} and ${check.most}`);
  return {
    dice,
    least: least <= dice.least ? dice.least : least > dice.most ? dice.most + 1 : Math.ceil(least),
    most: most >= dice.most ? dice.most : most < dice.least ? dice.least - 1 : Math.floor(most),
  };
}

/** How many times a check is rolled. A pool that penalties take below 0 is empty. */
export function poolSize(times: number): number {
  if (!Number.isInteger(times)) throw new RangeError(`a check cannot be rolled ${times} times`);
  return Math.max(0, times);
}

/** The faces that a pick can end on. */
export function acceptedFaces(sides: number, accepts: (face: number) => boolean): number[] {
  const faces: number[] = [];
  for (let face = 1; face <= sides; face++) if (accepts(face)) faces.push(face);
  if (faces.length === 0) throw new RangeError(`a pick accepts no face of its d${sides}`);
  return faces;
}

export interface HarmOptions {
  /** What the dice are rolled for: `damage` unless given. */
  purpose?: Purpose;
  /** Rounds down. */
  halved?: boolean;
  /** The hazard itself inflicts it, so gear's `resist` comes off, after any halving. */
  resisted?: boolean;
}

/**
 * All that a rule may do to one character beyond changing its body. Play answers with dice, and the odds follow
 * every answer. A rule must therefore depend on nothing but its arguments and these calls.
 */
export interface Turn<R extends Rules = Rules, H extends Happening = Happening> {
  readonly rules: R;
  /** The clock, in seconds. */
  readonly now: number;
  /** True in the round that reaches or passes a dawn. */
  readonly isDawn: boolean;
  /** Rolls for an amount, which is never negative. */
  roll(purpose: Purpose, dice: Amount): number;
  /** Rolls the same check once or `times` times, as for a pool, and gives how many passed. */
  check(purpose: Purpose, check: CheckSpec, times?: number): number;
  /** Rolls one die, again and again until it shows a face that `accepts` allows. */
  pick(purpose: Purpose, sides: number, accepts: (face: number) => boolean): number;
  /** Rolls damage, takes it from HP and reports it. Death waits for `survives`, or for the end of the rule. */
  harm(cause: string, dice: Amount, options?: HarmOptions): void;
  /** The sum of the worn items' bonuses. The next happening's working names those items. */
  gearBonus(): number;
  /** An amount less the largest `resist` that is worn, and at least 0. The next happening's working shows this. */
  resisted(amount: number): number;
  /** Whether the character lives through what has been done so far. If not, it is now dead. */
  survives(): boolean;
  /** Heals up to maximum HP, and reports it. For the cause `rest`, nothing is rolled for the unhurt. */
  heal(cause: string, dice: Amount, purpose?: Purpose): void;
  /** Sets maximum HP, and cuts HP to it. The odds follow this faster than a rule that writes `hp` itself. */
  setMaxHp(maxHp: number): void;
  kill(cause: string): void;
  /**
   * Takes `step` so many times, or until it gives false for a death. Gives whether the character lives. With the
   * odds hook `mergesRepeats`, equal outcomes merge after each time, where a plain loop follows every order.
   */
  repeat<Body>(times: number, body: Body, step: (body: Body, turn: Turn<R, H>) => boolean): boolean;
  /** Reports what happened. The dice rolled since the last report go with it, as its working. */
  tell(happening: H | CommonHappening): void;
}
