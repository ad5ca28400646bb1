import { gearOnSheet } from '../campaign/commands/gear.ts';
import type { State } from '../campaign/state.ts';
import { immunityLabels } from '../campaign/wording/labels.ts';
import { sheetOf } from '../rules/character.ts';
import { termsOf } from '../rules/levels.ts';
import { writePartyCsv } from './party-csv.ts';

/** Every creature of a campaign as a spreadsheet, for the GM. */
export function partyCsvOf(state: State): string {
  const { rules, creatures } = state;
  const sheets = creatures.map((creature) => ({
    ...sheetOf(creature),
    immune: immunityLabels(creature.immune, termsOf(rules)),
    gear: gearOnSheet(creature, state),
    npc: creature.npc,
    hidden: creature.hidden,
    sicknessHidden: creature.sicknessHidden,
  }));
  return writePartyCsv(sheets, rules.system);
}
