import { Refusal } from '../base/refusal.ts';
import { bare, plural, quote } from '../base/words.ts';
import type { System } from '../rules/rules.ts';

export interface Column {
  /** The key on a sheet, or among its attributes. */
  key: string;
  heading: string;
  /** Other headings that mean the same, in lower case with only letters and digits. */
  also: string;
  /** Headings that stand in for it, but only when there is no better one. */
  failing?: string;
  isAttribute?: true;
  isNeeded?: true;
}

function attribute(heading: string, also: string, more: Partial<Column> = {}): Column {
  return { key: heading.toLowerCase(), heading, also, isAttribute: true, ...more };
}

const FIRST: Column[] = [
  {
    key: 'name',
    heading: 'Name',
    also: 'character charactername char charname pc pcname',
    failing: 'npc creature monster who',
    isNeeded: true,
  },
  {
    key: 'hp',
    heading: 'HP',
    also: 'hitpoints health currenthp hpcurrent curhp hpcur hpnow currenthitpoints hpmaxhp hpcurrentmax hpcurmax',
  },
  {
    key: 'maxHp',
    heading: 'Max HP',
    also: 'hpmax maximumhp hpmaximum maxhitpoints hitpointsmax maxhealth totalhp hptotal',
    failing: 'max',
  },
];
const LAST: Column[] = [
  { key: 'immune', heading: 'Immune', also: 'immunity immunities immuneto' },
  { key: 'speed', heading: 'Speed (squares)', also: 'speed spd', failing: 'move movement mv' },
  { key: 'size', heading: 'Size', also: 'sizesquares' },
];
const WISDOM_AND_CHARISMA = [attribute('Wisdom', 'wis'), attribute('Charisma', 'cha chr')];

export const COLUMNS: Record<System, Column[]> = {
  under: [
    ...FIRST,
    {
      key: 'bodilyDefense',
      heading: 'Bodily Defense',
      also: 'bodilydefence bodilydef bodily bd bdef bodydef bodydefense',
      failing: 'defense defence def',
      isNeeded: true,
    },
    attribute('Physique', 'phy phys', { failing: 'str strength', isNeeded: true }),
    attribute('Dexterity', 'dex', { isNeeded: true }),
    attribute('Intellect', 'int intelligence'),
    ...WISDOM_AND_CHARISMA,
    ...LAST,
  ],
  'labyrinth-lord': [
    ...FIRST,
    {
      key: 'class',
      heading: 'Class',
      also: 'cls classlevel classandlevel classlvl raceclass',
      failing: 'race',
    },
    { key: 'level', heading: 'Level', also: 'lvl lv lev' },
    {
      key: 'save',
      heading: 'Save vs poison',
      also: 'poison poisonsave savepoison vspoison savevpoison poisonordeath poisondeath deathpoison savevspoisonordeath',
      failing: 'save sv savingthrow savetarget death deathsave savevsdeath',
    },
    { key: 'saveBonus', heading: 'Save bonus', also: 'savemod savemodifier poisonbonus' },
    attribute('Strength', 'str'),
    attribute('Dexterity', 'dex'),
    attribute('Constitution', 'con'),
    attribute('Intelligence', 'int intellect'),
    ...WISDOM_AND_CHARISMA,
    { key: 'lifeStage', heading: 'Life stage', also: 'stage agecategory' },
    { key: 'spellSlots', heading: 'Spell slots', also: 'slots spellsperday' },
    ...LAST,
  ],
};

export { bare };

function headingsOf(column: Column): string[] {
  return [bare(column.heading), ...column.also.split(' ')];
}

function standInsOf(column: Column): string[] {
  return column.failing?.split(' ') ?? [];
}

const KNOWN = new Set(
  Object.values(COLUMNS)
    .flat()
    .flatMap((column) => [...headingsOf(column), ...standInsOf(column)]),
);

export function countHeadings(cells: string[]): number {
  return cells.filter((cell) => KNOWN.has(bare(cell))).length;
}

/** The rule set that more of these headings belong to. */
export function systemOf(header: string[]): System {
  const headings = new Set(header.map(bare));
  const count = (system: System): number =>
    COLUMNS[system].filter((column) =>
      [...headingsOf(column), ...standInsOf(column)].some((name) => headings.has(name)),
    ).length;
  return count('under') > count('labyrinth-lord') ? 'under' : 'labyrinth-lord';
}

/** Where each column is. `row` is the header's number, for messages. */
export function findColumns(header: string[], row: number, system: System): Map<Column, number> {
  const headings = header.map(bare);
  const placesOf = (names: string[]): number[] =>
    headings.flatMap((heading, at) => (names.includes(heading) ? [at] : []));
  const found = new Map<Column, number>();
  for (const column of COLUMNS[system]) {
    const named = placesOf(headingsOf(column));
    const [first, second] = named.length > 0 ? named : placesOf(standInsOf(column));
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
        `Row ${row}: none of its ${plural(header.length, 'heading')} is ${column.heading}. Add that column.`,
      );
  }
  return found;
}

export function isStandIn(column: Column, heading: string): boolean {
  return standInsOf(column).includes(bare(heading));
}
