import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf, OSE_ACTOR, PARTY_CSV } from '../../tests/support/map-files.ts';
import { writePartyCsv } from './party-csv.ts';
import { readParty } from './read-party.ts';

const PARTY = [
  {
    name: 'Mara',
    hp: 12,
    maxHp: 20,
    class: 'fighter',
    level: 3,
    attributes: { strength: 14, dexterity: 12 },
  },
  { name: 'Bo, Jr', hp: 8, class: 'magic-user', level: 2, attributes: { strength: 9, dexterity: 15 } },
];

test.each([
  PARTY_CSV,
  '# Party\n\n| Name | **HP** | Class | Level | STR | DEX |\n|:--|--:|:-:|---|---|---|\n| **Mara** | 12/20 | Fighter | 3 | +1 (14) | 12/+0 |\n| [[Bo, Jr]] | 8 | MU | 2 | 9 | 15 |\n| **Total** | 20 | | 5 | 23 | 27 |\n',
  '\uFEFFsep=;\r\nNAME;hit points;CLASS;lvl;Strength;DEX\r\nMara;12 / 20;fighter;3,0;14;12\r\n;;;;;\r\nBo, Jr;8;MU;2;9;15',
  'Our party, week 3\n\nCharacter\tPlayer\tHP\tClass\tStr\tDex\nMara\tAnn\t12 of 20\tFighter 3\t14 (+1)\t12\n\nBo, Jr\tBen\t8\t2nd level Magic User\t9\t15\n',
])('reads the same party from %j', (text) => {
  expect(readParty(bytesOf(text))).toMatchObject({ system: 'labyrinth-lord', sheets: PARTY });
  expect(readParty(text, 'labyrinth-lord').sheets).toEqual(PARTY);
});

test('says what it assumed and left out', () => {
  const { system, sheets, notes } = readParty(
    'Name,HP,BD,STR,Dex,Speed,Gold\nOrc,9,14,3,5,30 ft,2\nHenchmen\nOrc,9,14,3,5,30,2',
  );
  const orc = { name: 'Orc', hp: 9, bodilyDefense: 14, attributes: { physique: 3, dexterity: 5 } };
  expect([system, sheets]).toEqual([
    'under',
    [
      { ...orc, speed: 6 },
      { ...orc, name: 'Orc 2', speed: 6 },
    ],
  ]);
  expect(notes.join('\n')).toMatch(
    /"STR" was read as Physique.*"Gold".*Row 3.*read as 30 feet a round.*"Orc 2"/s,
  );
});

test.each([
  ['Name,HP,Hit points,Save\nA,1,2,3', 'Row 1: columns 2 ("HP") and 3 ("Hit points") could both be HP'],
  ['Title\nName,HP,Save\nA,2d6,3', 'Row 3, column 2 (HP): "2d6" is not a whole number'],
  ['Name,HP,Save\nA,"1,000",3', 'Row 2, column 2 (HP)'],
  ['Name,HP,Save\nA,9/5,3', 'Row 2, column 2 (HP): 9 is more than the maximum'],
  ['Name,HP,Max HP,Save\nA,3/5,6,3', 'Row 2, column 3 (Max HP): this says 6'],
  ['Name,HP,Class,Level\nA,3,Bard,2', 'Row 2, column 3 (Class): "Bard" has no save table'],
  ['Name,HP,Save\nBo, Jr,3,12', 'Row 2, column 4'],
  ['Name,HP,Save\n"Bo,3,12', 'Row 2: a quotation mark'],
  ['Name,HP,Physique,Dex\nA,1,2,3', 'is Bodily Defense'],
  ['Name,HP,Save,STR,DEX\nA,8,12,+2,-1', 'column 4 (STR): numbers such as "+2" look like modifiers'],
  ['Name,HP,Save,STR,DEX\nA,8,12,2,0', 'Row 2: its scores (2 and 0) look like modifiers'],
  ['Name,HP,Fort,STR,CON\nA,8,3,4,2', 'look like modifiers'],
  ['Name,HP,BD,Physique,DEX\nA,8,+4,4,2', 'look like modifiers'],
  ['Name,HP,Class,Save\nA,8,Elf,+3', '"+3" looks like a bonus'],
  ['Name,HP,Fort\nA,8,12+', '"12+" looks like a target'],
  ['Name,HP,Save,Speed\nA,8,12,fast', '"fast" is not a speed'],
  ['Name,HP,Save,STR,DEX,CON\nA,8,12,6,2,1', 'look like modifiers'],
  ['Name,HP,Save,Immune\nA,8,12,no radiation', 'is not a plain list'],
  ['Name,HP,Save,Immune\nA,8,12,resists fire', 'is not a plain list'],
  ['Name,HP,Save\nA,6,12\n\nName,Save,HP\nB,14,8', 'Row 4 starts another table'],
  ["Name,HP,Save,Size\nA,8,12,6'", 'looks like a height'],
  ['Mara,12,14', 'No row of headings'],
  ['Name,HD,HP,MV\nOrc,1,5,120', 'is Fortitude, which Starfinder needs'],
])('refuses %j', (text, message) => {
  expect(() => readParty(text)).toThrow(message);
});

test('refuses another encoding, where names would come out wrong', () => {
  expect(() => readParty(Buffer.from('Name,HP,Save\nMära,1,2', 'latin1'))).toThrow('Line 2 is not UTF-8');
});

test('reads Old-School Essentials actors, old and new', () => {
  const sheets = [
    {
      name: 'Ilse',
      hp: 4,
      maxHp: 9,
      class: 'magic-user',
      level: 3,
      save: 11,
      saveBonus: 1,
      attributes: { strength: 8, constitution: 13 },
      spellSlots: [2, 1],
    },
  ];
  expect(readParty(bytesOf(OSE_ACTOR)).sheets).toEqual(sheets);
  expect(readParty(bytesOf([{ name: 'Ilse', data: OSE_ACTOR.system }])).sheets).toEqual(sheets);
  expect(() => readParty(bytesOf(OSE_ACTOR), 'under')).toThrow('not Under');
  expect(() => readParty(bytesOf({ name: 'X', system: {} }))).toThrow('not an Old-School Essentials actor');
});

test('a name that looks like a formula is written as text', () => {
  expect(writePartyCsv([{ name: '=1+1', hp: -2, save: 12 }], 'labyrinth-lord').split('\r\n')[1]).toMatch(
    /^"'=1\+1",-2,/,
  );
});

test('any party comes back from its CSV as it was', () => {
  const name = fc
    .string({ unit: fc.constantFrom(...`=+-@'",;\t\n|aé1 `), minLength: 1 })
    .filter((text) => text === text.trim());
  const shared = { hp: 3, maxHp: 9, immune: ['fire', 'radiation'], speed: 30, size: 2 };
  const rest = fc.constantFrom(
    { bodilyDefense: 14, attributes: { physique: 3, dexterity: -1, wisdom: 4 } },
    {
      save: 12,
      saveBonus: -1,
      class: 'magic-user',
      level: 4,
      lifeStage: 'middle-aged',
      spellSlots: [2, 0, 1],
    },
  );
  fc.assert(
    fc.property(name, rest, (name, rest) => {
      const sheets = [{ name, ...shared, ...rest }];
      expect(
        readParty(bytesOf(writePartyCsv(sheets, 'bodilyDefense' in sheets[0] ? 'under' : 'labyrinth-lord'))),
      ).toMatchObject({ sheets, notes: [] });
    }),
    { numRuns: 500 },
  );
});

const valuesIn = (text, key, system) => readParty(text, system).sheets.map((sheet) => sheet[key]);

test.each([
  [
    'labyrinth-lord',
    ["120'", "120' (40')", '120', '90 ft', "60'", "30'", "40'", "60'/round", '120/40'],
    [8, 8, 8, 6, 4, 2, 8, 12, 8],
  ],
  ['labyrinth-lord', ['30 ft', '6'], [6, 6]],
  ['labyrinth-lord', ['36 m (12 m)', '27 m (9)', '13,5/4,5 m', "36 m (40')"], [8, 6, 3, 8]],
  ['custom', ["120'", '30 ft., fly 60 ft.', '9 m', '7 squares', '30', '10'], [24, 6, 6, 7, 6, 2]],
])('speed in %s: %j', (system, cells, speeds) => {
  const text = `Name;HP;Save;Move\n${cells.map((cell, at) => `A${at};5;12;${cell}`).join('\n')}`;
  expect(valuesIn(text, 'speed', system)).toEqual(speeds);
});

test('size comes from a cell, and speed and size from an actor', () => {
  expect(
    valuesIn('Name,HP,Save,Size\nA,1,9,Large (tall)\nB,1,9,3x3\nC,1,9,10 ft\nD,1,9,Colossal', 'size'),
  ).toEqual([2, 3, 2, 6]);
  const system = { ...OSE_ACTOR.system, movement: { base: 60, encounter: 20 } };
  const slug = { name: 'Slug', prototypeToken: { width: 3, height: 3 }, system };
  expect(readParty(bytesOf(slug)).sheets[0]).toMatchObject({ speed: 4, size: 3 });
});

test.each([
  ['A,60,12\nB,75,12\nTotal,135,24\nParty average,67.5,12\nMax,75,12\n\n\n', ['A', 'B']],
  ['Total HP:,135,24\nA,60,12\nB,75,12', ['A', 'B']],
  ['A,60,12\nSubtotal,60,12\nB,5,12\nC,5,12\nSubtotal,10,24\nGrand total,70,36', ['A', 'B', 'C']],
  ['A,60,12\nB,75,12\nSum total,135,24\nOverall average,67,12\nCount,2,2', ['A', 'B']],
  ['A,60,12\nB,75,12\nAll 2 characters,135,24', ['A', 'B']],
  ['A,6,12\nB,7,12\nC,8,12\nИтого,21,36', ['A', 'B', 'C']],
  ['A,4,6\nB,4,6\nThe Count,30,9\nC,8,12', ['A', 'B', 'The Count', 'C']],
  ['A,60,12\nB,75,12\nParty,135,24', ['A', 'B']],
  ['A,6,12\nB,7,14\nTot,9,12\nMean,7,15\nSuma (Ann),30,13', ['A', 'B', 'Tot', 'Mean', 'Suma (Ann)']],
  ['Mean,6,12', ['Mean']],
  [
    'A,6,12\nB,8,14\nTotal henchmen,14,26\nAverage Joe,7,9\nAverage hit points,7,13',
    ['A', 'B', 'Average Joe'],
  ],
  ['A,6,12\nB,8,14\nMin,6,12\nMax,8,14', ['A', 'B']],
  ['A,6,12\nB,8,14\nMin,6,13\nMax,8,14', ['A', 'B', 'Min', 'Max']],
  ['A,6,12\nTot,6,14\nSum,12,26\nMean,6,13', ['A', 'Tot']],
  ['A,6,12\nB,7,14\nSuma,15,26\nMean,7,\nAverage,6,12', ['A', 'B']],
  ['A,60,12\nTotal,9,12\nMax,60,12\nMean Joe,129,12', ['A', 'Total', 'Max', 'Mean Joe']],
  [
    '"Lucky" Jack,5,12\nJo "Red",5,12\n"Al "Ox" Lee",5,12\n"""Doc"", Jr",5,12',
    ['"Lucky" Jack', 'Jo "Red"', 'Al "Ox" Lee', '"Doc", Jr'],
  ],
])('finds the characters in %j', (rows, names) => {
  expect(valuesIn(`Name,HP,Save\n${rows}`, 'name')).toEqual(names);
});

test('a row with a class is a character, whatever its name', () => {
  const sheet = 'Name,HP,Class,Level\nA,4,Thief,1\nB,4,Elf,1\nTot,8,Fighter,2\nTotal,9,Dwarf,1\nTotal,25,,5';
  expect(valuesIn(sheet, 'name')).toEqual(['A', 'B', 'Tot', 'Total']);
});

test('reads the headings of old-school sheets, and lists a column that has none', () => {
  const { sheets, notes } = readParty(
    'Name,Cur,Max,,,Death Ray or Poison,Space (ft),PC/NPC\nA,6,9,,x,7,10,PC\nB,1,2,,,7,5,NPC',
  );
  expect(sheets).toEqual([
    { name: 'A', hp: 6, maxHp: 9, save: 7, size: 2, npc: false },
    { name: 'B', hp: 1, maxHp: 2, save: 7, size: 1, npc: true },
  ]);
  expect(notes).toContain('Columns left out: column 5, which has no heading.');
});

test('HP may have its maximum in brackets, and a heading may say that speeds are in metres', () => {
  expect(readParty('Name,HP,Save,Speed (m)\nA,12 (20),12,9').sheets).toEqual([
    { name: 'A', hp: 12, maxHp: 20, save: 12, speed: 6 },
  ]);
});

test('a target that could be a bonus is pointed out', () => {
  expect(readParty('Name,HP,Save\nA,9,3\nB,9,3+').notes.filter((note) => /bonus/.test(note))).toEqual([
    'Row 2, column 3 (Save): "3" was read as the number to roll against, and not as a bonus.',
  ]);
});

test('those under a title such as Monsters are not of the party', () => {
  const table = (name) => `> | Name | HP | Save |\n> |--|--|--|\n> | [[Notes/${name}|${name}]] | 9 | 12 |\n`;
  const text = `# Foes\n${table('Rat')}\n# Party\n${table('Mara')}\n## NPCs:\n${table('Ogre')}`;
  expect(readParty(text).sheets.map(({ name, npc }) => [name, npc])).toEqual([
    ['Rat', true],
    ['Mara', undefined],
    ['Ogre', true],
  ]);
});

test('a heading that only one game has settles the game', () => {
  expect(readParty('Name,HP,Fort,STR,CON,Stamina\nA,8,3,14,12,7').system).toBe('starfinder');
  expect(readParty('Name,HP,Fort,STR,CON\nA,8,3,14,12').system).toBe('pathfinder');
});

const tableOf = (name) => `\n| Name | HP | Save |\n|--|--|--|\n| ${name} | 9 | 12 |\n\n`;
test.each([
  [
    `## Monsters${tableOf('Rat')}More wait below.${tableOf('Ogre')}## Loot${tableOf('Mara')}`,
    ['Rat', 'Ogre'],
  ],
  [`## Monsters\nThese will attack the party${tableOf('Rat')}**Party**${tableOf('Mara')}`, ['Rat']],
  [
    `## Party${tableOf('Mara')}## Monsters\n### Room 4${tableOf('Rat')}### Room 5${tableOf('Ogre')}`,
    ['Rat', 'Ogre'],
  ],
  [`# Monsters\n## The party${tableOf('Mara')}## Wandering monsters (level 2)${tableOf('Rat')}`, ['Rat']],
  [
    `# Monster Hunters\nThey hunt monsters by night.${tableOf('Mara')}# Enemies of the party${tableOf('Rat')}`,
    ['Rat'],
  ],
  [`# PCs and NPCs${tableOf('Mara')}# Non-player characters${tableOf('Rat')}`, ['Rat']],
  ['Name,HP,Save\nMara,9,12\nMonster stats\nRoom 4\nRat,2,14\nHenchmen\nBo,4,14', ['Rat']],
  [`## Monsters\n### Orc war party${tableOf('Orc')}Attacks the party.${tableOf('Rat')}`, ['Orc', 'Rat']],
  ['Name,HP,Save\nEnemy forces\nRat,2,14\nPlayer characters (level 3)\nMara,9,12', ['Rat']],
  ['Encounter 3\nName,HP,Save\nFavored enemy: undead\nMara,9,12\nNPC party\nRat,2,14', ['Rat']],
  [`**Monsters Level 2**${tableOf('Rat')}**Our party of four**${tableOf('Mara')}`, ['Rat']],
  ['Room 4: monsters\nWeek 3\nName,HP,Save\nRat,2,14', ['Rat']],
])('a title holds for its whole section in %j', (text, monsters) => {
  const { sheets, notes } = readParty(text);
  expect(sheets.filter(({ npc }) => npc).map(({ name }) => name)).toEqual(monsters);
  expect(notes.filter((note) => /makes monsters/.test(note))).toHaveLength(1);
});

test.each([
  ['Move', ["60'", "30'"], [4, 2]],
  ['Move', ["60'", "40'", "30'"], [12, 8, 6]],
  ['Move', ["30'/turn", "10'/turn"], [2, 1]],
  ['Speed (ft/round)', ['60', '30'], [12, 6]],
  ['Move (feet per turn)', ['30', '45'], [2, 3]],
  ['move_per_round', ['60'], [12]],
  ['SpeedM', ['9'], [6]],
  ['MV (sq)', ['15', '5'], [15, 5]],
])('a column headed %j with %j is read in one unit', (heading, cells, speeds) => {
  const text = `Name;HP;Save;${heading}\n${cells.map((cell, at) => `A${at};5;12;${cell}`).join('\n')}`;
  expect(valuesIn(text, 'speed', 'labyrinth-lord')).toEqual(speeds);
});

test('sizes of 5 and 10 are feet, unless the sheet counts squares', () => {
  expect(valuesIn('Name,HP,Save,Size\nA,1,9,5\nB,2,9,10\nC,4,9,huge', 'size')).toEqual([1, 2, 3]);
  expect(valuesIn('Name,HP,Save,Size\nA,1,9,5\nB,2,9,1', 'size')).toEqual([5, 1]);
  expect(valuesIn('Name,HP,Save,Size (m)\nA,1,9,3', 'size')).toEqual([2]);
  expect(valuesIn(writePartyCsv([{ name: 'A', hp: 1, save: 9, size: 5 }], 'labyrinth-lord'), 'size')).toEqual(
    [5],
  );
});

test.each([
  ['Name,HP,Save\nA,9,12 (+2)', '"(+2)" plays no part'],
  ['Name,HP,Fort\nA,9,+5 (+7)', '"(+7)" plays no part'],
  ['Name,HP,Save,Speed\nA,9,12,10', 'read as 10 squares a round'],
  ['Name,HP,Save,Level\nA,9,12,2\nAPL,,,2', 'looks like a total or an average'],
  [
    JSON.stringify({
      ...OSE_ACTOR,
      system: { ...OSE_ACTOR.system, movement: { base: 120 }, config: { movementAuto: true } },
    }),
    'with no load',
  ],
])('%j gets a note', (text, note) => {
  expect(readParty(text).notes.join('\n')).toContain(note);
});

test('twins do not make a total of their leader', () => {
  expect(valuesIn('Name,HP,Level,Fort\nA,4,1,2\nB,4,1,2\nC,8,2,4', 'name')).toEqual(['A', 'B', 'C']);
});

test('a heading may put the maximum HP first', () => {
  expect(readParty('Name,HP (Max/Cur),Save\nA,20/12,9').sheets).toMatchObject([{ hp: 12, maxHp: 20 }]);
});

test.each(['Name,HP,,Saves\n,Cur,Max,Poison', 'Name,HP,,Save,Level\n,Cur,Max,,'])(
  'headings may take the two rows %j',
  (headings) => {
    expect(readParty(`${headings}\nA,3,4,12`).sheets).toEqual([{ name: 'A', hp: 3, maxHp: 4, save: 12 }]);
  },
);

const monstersUnder = (...titles) =>
  readParty(titles.map((title, nth) => title + tableOf(`N${nth}`)).join('')).sheets.map(
    ({ npc }) => npc === true,
  );

test.each([
  ...['Monsters (party level 3)', 'Monsters - 4 PCs', 'Monsters (4 players)', 'Dungeon Level 2 Monsters'],
  ...['Caves of Chaos Monsters', 'List of monsters', 'Encounters', 'Characters - NPCs', 'NPCs & Allies'],
  ...['Henchmen of the villain', 'Room 4 (monsters)', 'Traps and monsters', 'Room 4 (with monsters)'],
  ...['Monsters within the keep', 'NPCs within the city', 'Allies and Enemies', 'Hirelings and monsters'],
])('%j is a title over monsters', (title) => {
  expect(monstersUnder('Party', title)).toEqual([false, true]);
});

test.each([
  ...['Goblins (party level 3)', 'Goblins - party level 3', 'Room 3 (4 players)', 'Boss and henchmen'],
  ...['Level 2 henchmen', 'Boss: henchmen', 'Henchmen'],
])('%j does not end a section of monsters', (title) => {
  expect(monstersUnder('## Monsters', `### ${title}`, '### Crypt')).toEqual([true, true, true]);
});

test.each([
  'Tuesday party',
  'Level 1 characters',
  'Pregenerated characters',
  'Week 3: Party',
  'Party (with NPCs)',
  'Hirelings',
])('%j ends a section of monsters', (title) => {
  expect(monstersUnder('Monsters', title)).toEqual([true, false]);
});

test('a party inside a section of monsters lasts only for its own section', () => {
  expect(monstersUnder('# Monsters', '## Party', '### Henchmen', '## Crypt')).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test('a heading that is merged downward lends its name to no other column', () => {
  const { sheets, notes } = readParty('Name,HP,,Save,,\n,Cur,Max,,Init,Bonus\nA,3,4,12,1,2');
  expect(sheets).toEqual([{ name: 'A', hp: 3, maxHp: 4, save: 12 }]);
  expect(notes.join()).toContain('"Bonus"');
});

test('a group in the upper row of headings names its columns', () => {
  const text = 'Name,HP,,Save,STR,,CON,,Speed\n,Cur,Max,,Score,Mod,Mod,Score,(ft)\nMara,3,4,12,14,+1,-1,6,10';
  const { sheets, notes } = readParty(text, 'labyrinth-lord');
  expect(sheets).toMatchObject([
    { hp: 3, maxHp: 4, speed: 2, attributes: { strength: 14, constitution: 6 } },
  ]);
  expect(notes.join()).toContain('"STR Mod" and "CON Mod"');
});

test('10x10 is read as 10 is', () => {
  expect(valuesIn('Name,HP,Save,Size\nA,1,9,5x5\nB,2,9,10x10', 'size')).toEqual([1, 2]);
  expect(valuesIn('Name,HP,Save,Size\nA,1,9,5x5\nB,2,9,2x2', 'size')).toEqual([5, 2]);
});
