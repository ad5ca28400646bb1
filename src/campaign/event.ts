import type { Level } from '../base/level.ts';
import type { Scale } from '../base/scale.ts';
import type { GearUse, StoredItem } from '../rules/gear.ts';
import type { Terms } from '../rules/rule-set.ts';
import type { ShippedHappening } from '../rules/shipped.ts';
import type { Purpose } from '../rules/turn.ts';
import type { BlastHappening, CommonHappening, Roll } from '../rules/types.ts';

export type { Roll };

/** A die is known by whose it is, what it is for and when it is rolled, wherever its number came from. */
export interface Die {
  who: string;
  purpose: Purpose;
  at: number;
  /** How many more its character has rolled for that purpose at that moment, in the same action. */
  nth: number;
  dice: string;
}

export function dieKey({ who, purpose, at, nth, dice }: Die): string {
  return `${who} ${purpose} ${at} ${nth} ${dice}`;
}

/** What the GM does to the table, as against what the rules do to a character. */
export type TableHappening =
  | BlastHappening
  | { type: 'added' | 'removed' | 'already-dead' | 'rolled' }
  | { type: 'revived'; hp: number }
  | { type: 'set'; field: string; from: unknown; to: unknown }
  | { type: 'exposed'; level: Level; pace?: number }
  | { type: 'gear-on'; item: StoredItem; lasts?: number }
  | { type: 'gear-off' | 'gear-not-worn' | 'gear-ends'; item: string }
  | { type: 'note-added' | 'note-ended'; text: string; lasts?: number; shown?: true }
  | { type: 'initiative-set'; score: number | null }
  | { type: 'daily-care'; isGiven: boolean }
  | { type: 'level-left'; level: Level; endsClear: boolean; isSlow: boolean }
  | { type: 'unprotected'; level: Level }
  | { type: 'gear-shields'; item: string; level: Level }
  | { type: 'placed'; map: string }
  | { type: 'moved'; squares: number; level: Level; pace?: number }
  | { type: 'left-map'; map: string }
  | { type: 'no-way-out'; canWalk: boolean }
  | { type: 'carried'; by: string | null; dropped?: true }
  | { type: 'rule'; path: string[]; from: unknown; to: unknown }
  | { type: 'levels-changed'; change: 'renamed' | 'removed' | 'added' | 'order'; labels: string[] }
  | { type: 'door'; open: boolean }
  | { type: 'map'; change: 'added' | 'shown' | 'removed'; map: string }
  | { type: 'map-pace'; map: string; pace: number | null }
  | { type: 'map-scale'; map: string; scale: Scale }
  | { type: 'map-running'; map: string; running: boolean }
  | { type: 'source'; change: SourceChange; source: string; level: Level; band: number };

export type SourceChange =
  'added' | 'moved' | 'given' | 'on' | 'off' | 'hidden' | 'revealed' | 'changed' | 'removed';

/** Something that happened, with its working. `sentence` and `working` put it into words. */
export type GameEvent = (CommonHappening | TableHappening | ShippedHappening) & {
  /** The clock, in seconds. */
  at: number;
  /** The id of the rule set that words it. */
  system: string;
  /** Set when the GM had named the levels or the hazard. */
  terms?: Terms;
  /** The id of the character that it happened to, and the name that it had then. */
  who?: string;
  name?: string;
  rolls?: Roll[];
  gear?: GearUse[];
  /** The id of the map that it happened on. */
  scene?: string;
  /** That map's scale, if it has one and the event holds a distance. */
  scale?: Scale;
  /** Who could know of it when it happened: all of the party, or those with these ids. Otherwise only the GM. */
  knownTo?: 'party' | string[];
  /** Set when they could know only what showed from outside, and not the sickness behind it. */
  outwardly?: true;
  /** Set when the numbers in force were not the rule set's own. */
  house?: true;
};

export type EventOf<Type extends GameEvent['type']> = GameEvent & { type: Type };

export interface NumberedRoll {
  event: GameEvent;
  roll: Roll;
  die: Die;
  /** How many of its character's rolls for that purpose come before it. */
  index: number;
}

/** Every roll in one action's events, with the die that it was made for. */
export function numberedRolls(events: readonly GameEvent[]): NumberedRoll[] {
  const latest = new Map<string, NumberedRoll>();
  return events.flatMap((event) =>
    (event.rolls ?? []).map((roll) => {
      const { who = '', at } = event;
      const { purpose, dice } = roll;
      const before = latest.get(who + purpose);
      const die = { who, purpose, at, nth: before?.die.at === at ? before.die.nth + 1 : 0, dice };
      const numbered = { event, roll, die, index: before ? before.index + 1 : 0 };
      latest.set(who + purpose, numbered);
      return numbered;
    }),
  );
}
