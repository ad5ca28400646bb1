import type { Level } from '../base/level.ts';
import type { Happening } from '../rules/happening.ts';
import type { Purpose } from '../rules/turn.ts';

/** One roll, as part of an event's working. */
export interface Roll {
  purpose: Purpose;
  dice: string;
  /** What the dice showed, before any bonus or multiplier; or only how a check came out. */
  shown: number | 'pass' | 'fail';
  /** Each die, when the generator rolled more than one. */
  faces?: number[];
  /** `hand` for real dice, and `changed` for a generated roll that the GM replaced. Absent when generated. */
  by?: 'hand' | 'changed';
}

/** What the GM does to the table, as against what the rules do to a character. */
export type TableHappening =
  | { type: 'added' | 'removed' | 'already-dead' }
  | { type: 'revived'; hp: number }
  | { type: 'set'; field: string; from: unknown; to: unknown }
  | { type: 'exposed'; level: Level }
  | { type: 'placed'; map: string }
  | { type: 'moved'; squares: number; level: Level }
  | { type: 'carried'; by: string | null }
  | { type: 'fled'; squares: number; distance: number; level: Level }
  | { type: 'blast'; radius: number; band: number }
  | { type: 'caught'; distance: number; inBlast: boolean; level: Level }
  | { type: 'rule'; path: string[]; from: unknown; to: unknown }
  | { type: 'door'; open: boolean }
  | { type: 'map'; change: 'added' | 'shown' | 'removed'; map: string }
  | { type: 'source'; change: SourceChange; source: string; level: Level; band: number };

export type SourceChange =
  'added' | 'moved' | 'given' | 'on' | 'off' | 'hidden' | 'revealed' | 'changed' | 'removed';

/** Something that happened, with its working. `sentence` and `working` put it into words. */
export type GameEvent = (Happening | TableHappening) & {
  /** The clock, in seconds. */
  at: number;
  /** The id of the character that it happened to, and the name that it had then. */
  who?: string;
  name?: string;
  rolls?: Roll[];
  /** Set when the numbers in force were not the rule set's own. */
  house?: true;
};

export type EventOf<Type extends GameEvent['type']> = GameEvent & { type: Type };

/** A roll, and where it stands among its character's rolls for that purpose. That is how a die is changed. */
export interface NumberedRoll {
  event: GameEvent;
  roll: Roll;
  index: number;
}

export function numberedRolls(events: readonly GameEvent[]): NumberedRoll[] {
  const counts = new Map<string, number>();
  return events.flatMap((event) =>
    (event.rolls ?? []).map((roll) => {
      const index = counts.get(event.who + roll.purpose) ?? 0;
      counts.set(event.who + roll.purpose, index + 1);
      return { event, roll, index };
    }),
  );
}
