import { LIMITS, refuseAbove } from '../base/limits.ts';
import { objectOf, parseJson } from '../base/loose-json.ts';
import { likeness } from '../base/named.ts';
import { Refusal, within } from '../base/refusal.ts';
import { quote } from '../base/words.ts';
import { bodyOf } from '../rules/character.ts';
import { allRuleSets, ruleSetOf } from '../rules/registry.ts';
import { FOLDER, isDatabase, pickFromDatabase } from './foundry-database.ts';
import { isJson, leanBytes } from './lean-text.ts';
import { type PartyImport, type PartySetting, readPartyCsv } from './party-csv.ts';
import { utf8Text } from './utf8.ts';

export type { PartyImport, PartySetting };

/**
 * Reads a spreadsheet, saved or pasted, or another tool's JSON that a rule set knows. Without `system`, the file
 * decides it. With the `campaign` that it is for, gear can be the GM's own, and name that campaign's levels, and
 * a character who is given only their present HP keeps their maximum.
 */
export function readParty(input: Uint8Array | string, system?: string, campaign?: PartySetting): PartyImport {
  refuseAbove(LIMITS.fileBytes, input.length, 'bytes');
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input;
  return withDistinctNames(
    isJson(bytes) ? readActors(actorsIn(bytes), system) : readPartyCsv(textOf(bytes), system, campaign),
  );
}

function textOf(bytes: Uint8Array): string {
  return utf8Text(leanBytes(bytes), 'Save the sheet as "CSV UTF-8", or copy its cells and paste them.');
}

/** The means to get each actor of a list, an adventure or a pack. */
function actorsIn(bytes: Uint8Array): (() => unknown)[] {
  const listIn = (json: unknown): unknown[] =>
    [json]
      .flat()
      .flatMap((each) => objectOf(each).actors ?? [each])
      .filter((each) => objectOf(each).name !== FOLDER);
  if (!isDatabase(bytes)) return listIn(parseJson(textOf(bytes))).map((actor) => () => actor);
  return pickFromDatabase(bytes, (entry, reopen) => listIn(entry).map((_, at) => () => listIn(reopen())[at]));
}

function readActors(actors: (() => unknown)[], system: string | undefined): PartyImport {
  if (actors.length === 0) throw new Refusal('bad-input', 'There are no characters in this file.');
  refuseAbove(LIMITS.creatures, actors.length, 'characters');
  const readers = allRuleSets().filter((game) => game.actors);
  const game = readers.find(({ id }) => id === system) ?? readers[0];
  if (!game?.actors)
    throw new Refusal('unsupported', 'No rule set reads characters from JSON. Use a spreadsheet.');
  const { id, label, actors: reader, defaultRules } = game;
  if (system !== undefined && system !== id)
    throw new Refusal(
      'unsupported',
      `JSON is read as ${reader.label}, which fit ${label} but not ${ruleSetOf(system).label}. Use a spreadsheet.`,
    );
  const notes: string[] = [];
  const read = (actor: () => unknown): ReturnType<typeof reader.read> => {
    const found = reader.read(actor(), notes);
    bodyOf(found.sheet, defaultRules);
    return found;
  };
  const found = actors.map((actor, at) =>
    actors.length > 1 ? within(`Actor ${at + 1}`, () => read(actor)) : read(actor),
  );
  return {
    system: id,
    sheets: found.map(({ sheet, isMonster }) => (isMonster ? { ...sheet, npc: true } : sheet)),
    notes,
  };
}

/** Plans and the log tell characters apart by name, so a second Goblin becomes Goblin 2. */
function withDistinctNames(party: PartyImport): PartyImport {
  const written = new Set(party.sheets.map(({ name }) => likeness(name)));
  const counts = new Map<string, number>();
  for (const sheet of party.sheets) {
    const key = likeness(sheet.name);
    let count = (counts.get(key) ?? 0) + 1;
    if (count > 1) {
      const stem = sheet.name.slice(0, LIMITS.nameLength - 5);
      while (written.has(likeness(`${stem} ${count}`))) count++;
      party.notes.push(
        `There is more than one ${quote(sheet.name)}, so one is now ${quote(`${stem} ${count}`)}.`,
      );
      sheet.name = `${stem} ${count}`;
      written.add(likeness(sheet.name));
    }
    counts.set(key, count);
  }
  return party;
}
