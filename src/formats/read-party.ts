import { LIMITS, refuseAbove } from '../base/limits.ts';
import { Refusal, within } from '../base/refusal.ts';
import { quote } from '../base/words.ts';
import type { System } from '../rules/rules.ts';
import type { Sheet } from '../rules/sheet.ts';
import { isJson } from './file-kind.ts';
import { objectOf, parseJson } from './loose-json.ts';
import { readOseActor } from './ose-actor.ts';
import { readPartyCsv } from './party-csv.ts';

export interface PartyImport {
  system: System;
  sheets: Sheet[];
  /** Those of `sheets` that the file marks as monsters. */
  monsters?: Sheet[];
  /** Sentences for the GM on what was left out or assumed. */
  notes: string[];
}

/** Reads a spreadsheet, saved or pasted, or Old-School Essentials actors. Without `system`, the file decides it. */
export function readParty(input: Uint8Array | string, system?: System): PartyImport {
  refuseAbove(LIMITS.fileBytes, input.length, 'bytes');
  const text = typeof input === 'string' ? input.replace(/^\uFEFF/, '') : new TextDecoder().decode(input);
  // Going on would put wrong letters in names.
  const unreadable = text.search(/[\0\uFFFD]/);
  if (unreadable >= 0) {
    const line = text.slice(0, unreadable).split('\n').length;
    throw new Refusal(
      'unsupported',
      `Line ${line} is not UTF-8 text. Save the sheet as "CSV UTF-8", or copy its cells and paste them.`,
    );
  }
  return withDistinctNames(isJson(text) ? readActors(text, system) : readPartyCsv(text, system));
}

function readActors(text: string, system: System | undefined): PartyImport {
  const actors = [parseJson(text)].flat();
  if (actors.length === 0) throw new Refusal('bad-input', 'There are no characters in this file.');
  refuseAbove(LIMITS.creatures, actors.length, 'characters');
  const notes: string[] = [];
  const sheets = actors.map((actor, at) =>
    actors.length > 1
      ? within(`Actor ${at + 1}`, () => readOseActor(actor, notes))
      : readOseActor(actor, notes),
  );
  if (system === 'under')
    throw new Refusal(
      'unsupported',
      'An Old-School Essentials actor has no Bodily Defense, so it fits Labyrinth Lord but not Under.',
    );
  const monsters = sheets.filter((_, at) => objectOf(actors[at]).type === 'monster');
  return { system: 'labyrinth-lord', sheets, notes, ...(monsters.length > 0 && { monsters }) };
}

/** Plans and the log tell characters apart by name, so a second Goblin becomes Goblin 2. */
function withDistinctNames(party: PartyImport): PartyImport {
  const written = new Set(party.sheets.map(({ name }) => name.toLowerCase()));
  const counts = new Map<string, number>();
  for (const sheet of party.sheets) {
    const key = sheet.name.toLowerCase();
    let count = (counts.get(key) ?? 0) + 1;
    if (count > 1) {
      const stem = sheet.name.slice(0, LIMITS.nameLength - 5);
      while (written.has(`${stem} ${count}`.toLowerCase())) count++;
      party.notes.push(
        `There is more than one ${quote(sheet.name)}, so one is now ${quote(`${stem} ${count}`)}.`,
      );
      sheet.name = `${stem} ${count}`;
      written.add(sheet.name.toLowerCase());
    }
    counts.set(key, count);
  }
  return party;
}
