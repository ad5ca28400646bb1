import { remembered } from '../base/memo.ts';
import { Refusal } from '../base/refusal.ts';
import { bare, plural, quote } from '../base/words.ts';
import { type FieldSpec, type Fields, fieldLabel, fieldNamed, mayBeLeftOut } from '../rules/fields.ts';
import { allRuleSets, ruleSetOf } from '../rules/registry.ts';

/** One value of a sheet, as a spreadsheet's column. */
export interface Column {
  /** The keys that lead to it on a sheet. */
  path: string[];
  key: string;
  field: FieldSpec;
  heading: string;
  /** Every heading that means it, and those that only stand in for it, as `headingKey` gives them. */
  headings: string[];
  standIns: string[];
  isNeeded: boolean;
}

const WITH_UNITS =
  /^(.*(?:speed|spd|mv|move|movement|rate|size|space))(?:in)?(?:ft|feet|m|met(?:re|er)s|sq|squares)?(?:(?:per)?(?:round|rd|turn))?$/;

/** The same for all ways to write a heading. The unit of a speed or a size is left for its cells to heed. */
export function headingKey(heading: string): string {
  return bare(heading).replace(WITH_UNITS, '$1');
}

function columnsFor(fields: Fields, within: string[], isNeeded: boolean): Column[] {
  return Object.entries(fields).flatMap(([key, field]): Column[] => {
    const path = [...within, key];
    const needed = isNeeded && !mayBeLeftOut(field);
    if (field.type === 'group') return columnsFor(field.fields, path, needed);
    const { heading = fieldLabel(key, field), also = [], standIns = [] } = field.column ?? {};
    const headings = [heading, ...also, ...(field.column ? [] : [key])].map(headingKey);
    // The HP column may be absent, because the maximum HP column can stand in for it.
    return [
      {
        path,
        key,
        field,
        heading,
        headings,
        standIns: standIns.map(headingKey),
        isNeeded: needed && key !== 'hp',
      },
    ];
  });
}

/** Every rule set has it, though it is none of their fields. */
export const GEAR_COLUMN: Column = {
  ...{ path: ['gear'], key: 'gear', field: { type: 'text' }, heading: 'Gear' },
  ...{ headings: ['gear'], standIns: ['worn', 'wearing', 'wears'], isNeeded: false },
};

/** What the players may not know of a creature. A file that lost these would put a monster's HP on their screens. */
export const SECRET_COLUMNS: Column[] = columnsFor(
  {
    npc: { type: 'boolean', column: { heading: 'Monster', also: ['NPC', 'PC/NPC', 'PC or NPC'] } },
    hidden: { type: 'boolean', column: { heading: 'Hidden', also: ['Hidden from players'] } },
    sicknessHidden: { type: 'boolean', column: { heading: 'Sickness hidden' } },
  },
  [],
  false,
);

export const columnsOf: (system: string) => Column[] = remembered((system) => {
  const columns = [...columnsFor(ruleSetOf(system).sheetFields, [], true), GEAR_COLUMN, ...SECRET_COLUMNS];
  const isShared = ({ heading }: Column): boolean =>
    columns.filter((other) => other.heading === heading).length > 1;
  // Two groups may hold the same key, and then each column goes by its group as well.
  return columns.map((column) => {
    if (!isShared(column) || column.path.length === 1) return column;
    const heading = column.path.map((key) => fieldLabel(key)).join(' ');
    return { ...column, heading, headings: [headingKey(heading)], standIns: [] };
  });
});

function matches({ headings, standIns }: Column, heading: string): boolean {
  return headings.includes(heading) || standIns.includes(heading);
}

export function countHeadings(cells: string[]): number {
  const known = new Set(
    allRuleSets()
      .flatMap(({ id }) => columnsOf(id))
      .flatMap(({ headings, standIns }) => [...headings, ...standIns]),
  );
  return cells.filter((cell) => known.has(headingKey(cell))).length;
}

/**
 * The rule sets that a header may be for, likeliest first. One that needs columns of its own, and finds them all under
 * their true headings, is likelier than any that merely knows more of the headings. Among equals, it is the one that
 * needs the fewest columns.
 */
export function systemsOf(header: string[]): { id: string; isSingledOut: boolean }[] {
  const given = [...new Set(header.map(headingKey))];
  const fits = allRuleSets().map(({ id, sheet = {}, tellingHeadings = [] }) => {
    const columns = columnsOf(id);
    const found = columns.filter((column) => given.some((heading) => matches(column, heading))).length;
    const needed = columns.filter(({ isNeeded, path }) => isNeeded && fieldNamed(sheet, path[0]!));
    const isSingledOut =
      needed.length > 0 &&
      needed.every(({ headings }) => given.some((heading) => headings.includes(heading)));
    const isTold = isSingledOut && tellingHeadings.some((heading) => given.includes(headingKey(heading)));
    return { id, found, needed: needed.length, isSingledOut, isTold };
  });
  const told = fits.filter(({ isTold }) => isTold);
  return (told.length > 0 ? told : fits).sort(
    (a, b) => Number(b.isSingledOut) - Number(a.isSingledOut) || b.found - a.found || a.needed - b.needed,
  );
}

/** Where each column is. `row` is the header's number, for messages. */
export function findColumns(header: string[], row: number, system: string): Map<Column, number> {
  const headings = header.map(headingKey);
  const placesOf = (names: string[]): number[] =>
    headings.flatMap((heading, at) => (names.includes(heading) ? [at] : []));
  const found = new Map<Column, number>();
  for (const column of columnsOf(system)) {
    // "Monster" may head the names, and is then no column of its own.
    const isFree = (at: number): boolean =>
      !SECRET_COLUMNS.includes(column) || ![...found.values()].includes(at);
    const named = placesOf(column.headings).filter(isFree);
    const [first, second] = named.length > 0 ? named : placesOf(column.standIns);
    if (second !== undefined) {
      const both = `columns ${first! + 1} (${quote(header[first!]!)}) and ${second + 1} (${quote(header[second]!)})`;
      throw new Refusal(
        'bad-input',
        `Row ${row}: ${both} could both be ${column.heading}. Rename or remove one.`,
      );
    }
    if (first !== undefined) found.set(column, first);
    else if (column.isNeeded)
      throw new Refusal(
        'bad-input',
        `Row ${row}: none of its ${plural(header.length, 'heading')} is ${column.heading}, which ${ruleSetOf(system).label} needs. Add that column, or choose another rule set.`,
      );
  }
  return found;
}

/** Whether the names of a spreadsheet are under a heading such as "Monster". */
export function listsMonsters(header: string[], columns: Map<Column, number>): boolean {
  const { headings } = SECRET_COLUMNS.find(({ key }) => key === 'npc')!;
  return [...columns].some(([{ key }, at]) => key === 'name' && headings.includes(headingKey(header[at]!)));
}

export function isStandIn(column: Column, heading: string): boolean {
  return column.standIns.includes(headingKey(heading));
}
