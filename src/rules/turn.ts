import type { Level } from '../base/level.ts';
import type { Dice } from '../dice/notation.ts';
import type { DeathCause, Happening, HarmCause, HealingCause } from './happening.ts';

export const UNDER_PURPOSES = ['attack', 'damage', 'penalty', 'conditions', 'bludgeoning', 'fire'] as const;
export const LABYRINTH_LORD_PURPOSES = [
  'damage',
  'save',
  'symptomChance',
  'symptom',
  'spellSlot',
  'deathSave',
  'rest',
  'fatigue',
  'bleedChance',
  'bleed',
  'teeth',
] as const;

/** Why a die is rolled. */
export type Purpose = (typeof UNDER_PURPOSES)[number] | (typeof LABYRINTH_LORD_PURPOSES)[number];
export const PURPOSES: readonly Purpose[] = [...new Set([...UNDER_PURPOSES, ...LABYRINTH_LORD_PURPOSES])];

/** The rolls that only pass or fail. */
export const CHECK_PURPOSES: readonly Purpose[] = [
  'attack',
  'save',
  'deathSave',
  'symptomChance',
  'fatigue',
  'bleedChance',
];

/** One die that passes when it shows `least` to `most`. No face passes when `least` is the larger. */
export interface Check {
  sides: number;
  least: number;
  most: number;
}

/**
 * All that a rule may do to one character beyond changing its own fields. Play answers with dice, and the odds
 * follow every answer at once. For that to work, rules leave HP and death to these calls and never read them.
 */
export interface Turn<Rules> {
  readonly rules: Rules;
  /** The clock, in seconds. */
  readonly now: number;
  /** Rolls for an amount. */
  roll(purpose: Purpose, dice: Dice): number;
  /** Rolls the same check `times` times, and gives how many passed. */
  check(purpose: Purpose, check: Check, times: number): number;
  /** Rolls one die, again and again until it shows a face that `accepts` allows. */
  pick(purpose: Purpose, sides: number, accepts: (face: number) => boolean): number;
  /** Rolls damage and takes it from HP. Death waits for `survives`. */
  harm(cause: HarmCause, dice: Dice, halved: boolean): void;
  /** Whether the character lives through the harm done so far. If not, it is now dead. */
  survives(): boolean;
  /** Heals up to maximum HP. Nothing is rolled for the unhurt. */
  heal(cause: HealingCause, dice: Dice): void;
  kill(cause: DeathCause): void;
  /**
   * Takes `step` so many times, or until it gives false for a death. Gives whether the character lives. The odds
   * merge like outcomes after each time, where a plain loop would make them follow every order.
   */
  repeat<Body>(times: number, body: Body, step: (body: Body, turn: Turn<Rules>) => boolean): boolean;
  /** Reports what happened. The dice rolled since the last report go with it, as its working. */
  tell(happening: Happening): void;
}

/** The radiation that one character feels in one round. */
export interface Exposure {
  level: Level;
  /** True when the round ends outside radiation, even if the character crossed some on the way. */
  endsClear: boolean;
}

/** Standing orders for a wait. */
export interface Orders {
  rest?: boolean | undefined;
  /** Mend each bleeding once it has bled this many rounds. */
  mendAfter?: number | undefined;
}
