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
