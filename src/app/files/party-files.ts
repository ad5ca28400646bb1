import { likeness } from '../../base/named.ts';
import { Refusal, within } from '../../base/refusal.ts';
import type { CommandOf } from '../../campaign/commands/schema.ts';
import { execute } from '../../campaign/execute.ts';
import { nameNotIn } from '../../campaign/lookup.ts';
import type { Creature, State } from '../../campaign/state.ts';
import { type PartySetting, readParty } from '../../formats/read-party.ts';
import type { Sheet } from '../../rules/types.ts';

export interface PartyFile {
  file: Pick<File, 'name'>;
  bytes: Uint8Array;
}

export interface Party {
  /** Not set if it was not given, and no file could tell it. */
  system: string | undefined;
  sheets: Sheet[];
  notes: string[];
  /** Why each file that gave nobody was refused. */
  problems: string[];
}

/** The characters in several files. Unless `given` does, the first that can be read sets the rule set for the rest. */
export function partyOf(files: readonly PartyFile[], given?: string, campaign?: PartySetting): Party {
  const party: Party = { system: given, sheets: [], notes: [], problems: [] };
  for (const { file, bytes } of files) {
    try {
      const { system, sheets, notes } = within(file.name, () => readParty(bytes, party.system, campaign));
      party.system = system;
      party.sheets.push(...sheets);
      party.notes.push(...notes.map((note) => (files.length > 1 ? `${file.name}: ${note}` : note)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      party.problems.push(error.message);
    }
  }
  return party;
}

export interface Arrival {
  /** Under a name that nobody else has. */
  sheet: Sheet;
  /** Who in the campaign already has the name that was written. */
  known?: Known;
}

export interface Known {
  creature: Creature;
  command: CommandOf<'update'>;
  /** What the sheet would make of them, or else why it cannot be used. */
  updated: Creature | string;
  isChanged: boolean;
}

function knownFrom(state: State, creature: Creature, sheet: Sheet): Known {
  const command = { do: 'update', who: creature.id, sheet } as const;
  try {
    // The others play no part, and copying them all for each sheet would be slow.
    const { state: after, events } = execute(
      { ...state, creatures: [{ ...creature, token: null, carriedBy: null }], sources: [] },
      command,
    );
    return { creature, command, updated: after.creatures[0]!, isChanged: events.length > 0 };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { creature, command, updated: error.message, isChanged: false };
  }
}

export function arrivalsOf({ sheets }: Party, state: State | undefined): Arrival[] {
  const present = state?.creatures ?? [];
  const keyOf = ({ name }: { name: string }): string => likeness(name);
  const here = new Map(present.map((creature) => [keyOf(creature), creature]));
  const given = new Set(here.keys());
  // A number must not take a name that is written further down.
  const taken = new Set([...present, ...sheets].map(keyOf));
  return sheets.map((sheet) => {
    const name = given.has(keyOf(sheet)) ? nameNotIn(taken, sheet.name) : sheet.name;
    const creature = here.get(keyOf(sheet));
    // Only the first sheet of a name is that character's.
    here.delete(keyOf(sheet));
    given.add(keyOf(sheet));
    taken.add(keyOf({ name }));
    return { sheet: { ...sheet, name }, ...(creature && { known: knownFrom(state!, creature, sheet) }) };
  });
}
