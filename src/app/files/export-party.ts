import { gearOnSheet } from '../../campaign/commands/gear.ts';
import type { State } from '../../campaign/state.ts';
import { immunityLabels } from '../../campaign/wording/labels.ts';
import { writePartyCsv } from '../../formats/party-csv.ts';
import { sheetOf } from '../../rules/character.ts';
import { termsOf } from '../../rules/levels.ts';
import { download } from '../ui/download.ts';

export function exportParty(state: State): void {
  const { name, rules, creatures } = state;
  const sheets = creatures.map((creature) => ({
    ...sheetOf(creature),
    immune: immunityLabels(creature.immune, termsOf(rules)),
    gear: gearOnSheet(creature, state),
  }));
  download(`${name} party.csv`, new Blob([writePartyCsv(sheets, rules.system)], { type: 'text/csv' }));
}
