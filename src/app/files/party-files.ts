import { Refusal, within } from '../../base/refusal.ts';
import { freshName } from '../../campaign/lookup.ts';
import type { GearSetting } from '../../formats/gear-cell.ts';
import { readParty } from '../../formats/read-party.ts';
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
export function partyOf(files: readonly PartyFile[], given?: string, campaign?: GearSetting): Party {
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
  /** Whether the campaign already has someone of the name that was written. */
  isHere: boolean;
}

export function arrivalsOf({ sheets }: Party, present: readonly { name: string }[]): Arrival[] {
  const keyOf = ({ name }: { name: string }): string => name.toLowerCase();
  const here = new Set(present.map(keyOf));
  const given = new Set(here);
  // A number must not take a name that is written further down.
  const taken = [...present, ...sheets].map(({ name }) => ({ id: '', name }));
  return sheets.map((sheet) => {
    const name = given.has(keyOf(sheet)) ? freshName(sheet.name, taken) : sheet.name;
    given.add(keyOf(sheet));
    taken.push({ id: '', name });
    return { sheet: { ...sheet, name }, isHere: here.has(keyOf(sheet)) };
  });
}
