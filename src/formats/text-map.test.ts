import { expect, test } from 'vitest';
import { TEXT_MAP } from '../../tests/support/map-files.ts';
import { readTextMap } from './text-map.ts';

test('reads rock and doors', () => {
  expect(readTextMap(TEXT_MAP)).toEqual({
    width: 5,
    height: 3,
    rock: ['001', '', '1'],
    walls: [],
    doors: [
      { square: { x: 2, y: 1 }, open: false, secret: false },
      { square: { x: 2, y: 2 }, open: true, secret: false },
    ],
  });
});

test.each([
  ['Windows line ends and a byte order mark', `\uFEFF${TEXT_MAP.replaceAll('\n', '\r\n')}`],
  ['indentation and blank lines', `\n  ${TEXT_MAP.replaceAll('\n', ' \n\n  ')}`],
  ['a title and a key', `# The old mine\n${TEXT_MAP}Key: # rock, + door\n`],
  ['an indent that the first line has lost', TEXT_MAP.replaceAll('\n', '\n    ')],
  ['a code fence', `\`\`\`text\n${TEXT_MAP}\`\`\``],
  ['a curled apostrophe', TEXT_MAP.replace("'", '’')],
])('passes over %s', (_, text) => {
  expect(readTextMap(text)).toEqual(readTextMap(TEXT_MAP));
});

test.each([
  ['\r\n...\r\n.x.\r\n', 'Line 3, column 2: "x" is not a square'],
  ['..x..\n.....', 'Line 1, column 3'],
  ['...\n..\n', 'Line 2 has 2 squares, but line 1 has 3'],
  ['##### north end of the mine\n#...#\n#####', 'Line 1, column 6'],
  ['#...#\n#...#\nway out: ##.##', 'Line 3, column 1'],
  ['#ENTRANCE#\n#........#', 'Line 1, column 2'],
  ['WWWWW\n#...#', 'Line 1, column 1'],
  ['XXXXX north wall\n#...#', 'Line 1, column 1'],
  ['xxx xx\n#....#', 'Line 1, column 1'],
  [' #..\r\n    \r\n ..#', 'Line 2 is all spaces'],
  ['###\n#.#\n  ###', 'Line 3 does not start in the same column as line 1'],
  [' \n', 'no squares'],
  ['.'.repeat(4001), 'more than the limit'],
  ['.\n'.repeat(9000), 'more rows than the limit'],
])('refusal %# names its cause', (text, message) => {
  expect(() => readTextMap(text)).toThrow(message);
});

const roomOf = (width) => `#${'.'.repeat(width - 2)}#\n`.repeat(2);

test.each([
  [8, '###  ###  <- north gate'],
  [8, 'the north gate -> ###  ###'],
  [8, '###      open to the east'],
  [8, '## IN ##  the north gate'],
  [8, 'XXX  XXX  the north gate'],
  [9, '###  ###  a short row with a note'],
  [7, '## D ## north door'],
  [5, '## ##  <- north gate'],
  [5, '#   # the north gate'],
  [5, 'north gate: #   #'],
  [5, '### <- north gate'],
  [5, '.. .. the old road'],
])('in a map %i wide, %j is not lost as a title or a key', (width, row) => {
  expect(() => readTextMap(`${row}\n${roomOf(width)}`)).toThrow('Line 1, column');
  expect(() => readTextMap(`${roomOf(width)}${row}`)).toThrow('Line 3, column');
});

test.each([
  'Crypt',
  'Level 1',
  '## Crypt',
  '### 2. The crypt',
  'Key:',
  '# = rock. + = door',
  "Key: # rock, . floor, + door, ' open door",
  '... and so on to the south',
])('%j is passed over, whatever the width of the map', (words) => {
  for (let width = 4; width < 45; width++)
    expect(readTextMap(`${words}\n${roomOf(width)}${words}`)).toEqual(readTextMap(roomOf(width)));
});

test.each(['CRYPT', '# B2', '====='])(
  'a title such as %j, which could be a row, is named as the cause',
  (title) => {
    expect(() => readTextMap(`${title}\n${TEXT_MAP}`)).toThrow(
      /^Line 1.*If it is a title or a key, take it out/,
    );
  },
);
