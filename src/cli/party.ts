import { extname } from 'node:path';
import { Document, isCollection, visit } from 'yaml';
import { Refusal, within } from '../base/refusal.ts';
import { plural, printable } from '../base/words.ts';
import { writePartyCsv } from '../formats/party-csv.ts';
import { readParty } from '../formats/read-party.ts';
import { readInput } from './read-file.ts';
import { print } from './terminal.ts';
import { writeOutput } from './write-output.ts';

export interface PartyOptions {
  rules?: string;
  json?: boolean;
  out?: string;
  force?: boolean;
}

export function runParty(path: string, { rules, json, out, force }: PartyOptions): void {
  if (out !== undefined && extname(out).toLowerCase() !== '.csv')
    throw new Refusal('unsupported', `${out}: the name must end in .csv`);
  const bytes = readInput(path);
  const { system, sheets, notes } = within(path, () => readParty(bytes, rules));
  const plan = { rules: system, characters: sheets };
  // Notes go to standard error, so that the output can be saved as it is.
  for (const note of notes) process.stderr.write(`${printable(note)}\n`);
  if (out !== undefined) {
    writeOutput(out, writePartyCsv(sheets, system), { inputs: [path], force });
    print(`Wrote ${plural(sheets.length, 'character')} to ${out}.\n`);
  } else print(json ? `${JSON.stringify(plan)}\n` : compactYaml(plan));
}

/** Attributes and lists each go on one line, as people write them in a plan. */
function compactYaml(plan: object): string {
  const document = new Document(plan);
  visit(document, {
    Pair(_, { key, value }) {
      if (isCollection(value) && String(key) !== 'characters') value.flow = true;
    },
  });
  return document.toString({ lineWidth: 0 });
}
