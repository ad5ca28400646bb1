import type { Level } from '../base/level.ts';
import type { Diagonals } from '../base/squares.ts';
import type { GearItem, Wearer } from './gear.ts';

/** The plain data that the engine and a rule set share. Each rule set adds keys of its own, which only it reads. */

/** The id of a rule set. */
export type System = string;

/** A rule set's id, with every ruling and number filled in. A campaign keeps its own whole copy. */
export interface Rules {
  system: System;
  rulings: Plain<Rulings>;
  numbers: Plain<Numbers>;
}

/** An interface as a plain object type, which can be read by any key. */
type Plain<Of> = { [Key in keyof Of]: Of[Key] };

export interface Rulings {
  diagonals: Diagonals;
  /** Absent in a game where HP alone never kills. */
  deathAt?: number;
  /** The HP at or below which a creature is unconscious. Absent unless the GM has set it. */
  downAt?: number;
}

export interface Numbers {
  roundSeconds: number;
  /** The band width of a source that sets none. */
  band: number;
}

/** A game's rules, with its own rulings and numbers. */
export type RulesWith<OwnRulings, OwnNumbers> = Rules & { rulings: OwnRulings; numbers: OwnNumbers };

/** A character as the rules see it. */
export interface Body extends Wearer {
  system: System;
  name: string;
  hp: number;
  maxHp: number;
  dead: boolean;
  immune: string[];
}

/** A character as a GM writes one down. */
export interface Sheet {
  name: string;
  hp: number;
  maxHp?: number | undefined;
  immune?: string[] | undefined;
  /** What it wears: items in full, or by name. */
  gear?: (string | GearItem)[] | undefined;
  /** Squares a round. */
  speed?: number | undefined;
  /** Squares on a side. */
  size?: number | undefined;
  /** A monster or other outsider. Unless given, one that is hidden is so. */
  npc?: boolean | undefined;
  hidden?: boolean | undefined;
  sicknessHidden?: boolean | undefined;
  [key: string]: unknown;
}

/** What the rules report about one character. Saves keep these, so they are plain JSON and their shapes are fixed. */
export interface Happening {
  type: string;
}

/** The happenings that Hotzone words for every rule set. */
export type CommonHappening =
  | { type: 'harm'; cause: string; amount: number; hp: number; halved?: true }
  | { type: 'healing'; cause: string; amount: number; hp: number }
  | { type: 'death'; cause: string; deathAt?: number }
  | { type: 'immune'; level: Level }
  | { type: 'collapse' }
  | { type: 'wake' };

/** What a blast action, and fleeing from one, report. */
export type BlastHappening =
  | { type: 'blast'; radius: number; band: number }
  | { type: 'caught'; distance: number; inBlast: boolean; level: Level }
  | { type: 'fled'; squares: number; distance: number; level: Level };

/** One roll, as part of an event's working. */
export interface Roll {
  purpose: string;
  dice: string;
  /** What the dice showed, before any bonus or multiplier; or only how a check came out. */
  shown: number | 'pass' | 'fail';
  /** Each die, when the generator rolled more than one. */
  faces?: number[];
  /** `hand` for real dice, and `changed` for a generated roll that the GM replaced. Absent when generated. */
  by?: 'hand' | 'changed';
}

/** The true levels that one character meets in one round, before its gear. */
export interface Ground {
  /** Where the round ends. */
  here: Level;
  /** What it stepped up into on the way, or 0. */
  crossed: Level;
}

/** The radiation that one character feels in one round. */
export interface Exposure {
  /** The level that acts in this round, from 1 for the mildest. It is 0 in the clear, and between two slow acts. */
  level: Level;
  /** True when the round ends outside radiation, even if the character crossed some on the way. */
  endsClear: boolean;
  /** In slow radiation, the seconds from one act to the next. */
  pace?: number;
}

/** Standing orders for a wait. A rule set declares those that it reads. */
export interface Orders {
  rest?: boolean | undefined;
  [order: string]: unknown;
}
