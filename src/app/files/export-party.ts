import type { State } from '../../campaign/state.ts';
import { writePartyCsv } from '../../formats/party-csv.ts';
import { sheetOf } from '../../rules/character.ts';
import { download } from '../ui/download.ts';

export function exportParty({ name, rules, creatures }: State): void {
  download(
    `${name} party.csv`,
    new Blob([writePartyCsv(creatures.map(sheetOf), rules.system)], { type: 'text/csv' }),
  );
}
