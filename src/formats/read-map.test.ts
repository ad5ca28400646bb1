import { expect, test } from 'vitest';
import * as files from '../../tests/support/map-files.ts';
import { kindOfFile } from './file-kind.ts';
import { readMap } from './read-map.ts';

const { bytesOf, pngHeader, DONJON_JSON, DONJON_TSV, WATABOU } = files;
const mapOf = (file, options?) => readMap(bytesOf(file), options).map;

test('Watabou: rooms are floor, and only some of its doors are doors', () => {
  expect(mapOf(WATABOU)).toMatchObject({
    width: 5,
    height: 3,
    rock: ['001', '', '001'],
    doors: [{ line: [2.5, 1, 2.5, 2], secret: true }],
  });
  const withType = (type) => mapOf({ ...WATABOU, doors: [{ ...WATABOU.doors[0], type }] });
  expect(withType(2)).toMatchObject({ doors: [], walls: [] });
  expect(withType(4)).toMatchObject({ doors: [], walls: [{ blocks: false }] });
});

test('donjon: 10-foot squares are split unless the GM keeps them', () => {
  expect(mapOf(DONJON_JSON)).toMatchObject({
    width: 6,
    rock: ['111111', '111111', '', '', '111111', '111111'],
    doors: [{ line: [3, 2, 3, 4] }],
  });
  expect(mapOf(DONJON_JSON, { feetPerSquare: 5 })).toMatchObject({
    width: 3,
    doors: [{ line: [1.5, 1, 1.5, 2] }],
  });
  expect(() => mapOf(DONJON_JSON, { feetPerSquare: 7 })).toThrow('in fives');
});

test.each([
  DONJON_TSV,
  DONJON_TSV.replaceAll('\t', ';').replaceAll('\n', '\r\n').toLowerCase(),
  `The Deep Maze\n\n${DONJON_TSV.replaceAll('\n', '\n\n')}`,
])('donjon: %j is the same dungeon as the JSON', (text) => {
  expect(mapOf(text)).toEqual(mapOf(DONJON_JSON));
});

test('donjon: rows that an editor has trimmed keep their places', () => {
  expect(mapOf('\r\n\tF\r\n\r\nF\tF\r\n', { feetPerSquare: 5 }).rock).toEqual(['11', '1', '11']);
});

test('a text map at 10 feet has each door on four squares', () => {
  expect(mapOf('.+', { feetPerSquare: 10 }).doors.map(({ square }) => `${square.x},${square.y}`)).toEqual([
    '2,0',
    '3,0',
    '2,1',
    '3,1',
  ]);
});

test('a text map says what words it passed over, and is a map whatever they say', () => {
  const bytes = bytesOf(`Each PC loses 1 HP a turn\n${files.TEXT_MAP}`);
  expect(kindOfFile(bytes)).toBe('map');
  expect(readMap(bytes).leftOut).toEqual([
    'The words above the map, from line 1: "Each PC loses 1 HP a turn".',
  ]);
});

test('a bare picture gets the grid that is given, or a guess that says so', () => {
  expect(readMap(pngHeader(250, 100), { pixelsPerSquare: 100 })).toMatchObject({
    map: { width: 3, height: 1 },
    pictureArea: { width: 2.5 },
  });
  expect(readMap(pngHeader(1400, 700)).read.join()).toContain('140 pixels to a square is a guess');
});

test.each([
  [bytesOf(''), 'empty'],
  [bytesOf(files.UNIVERSAL_VTT).subarray(0, 200), 'cut off'],
  [pngHeader(10, 10).subarray(0, 12), 'cut off'],
  [bytesOf('F\tF\nF\tQ\n'), 'Line 2, column 2: "Q"'],
  [bytesOf({ rects: [{ x: 0, y: 0, w: 1e6, h: 1 }] }), 'more than the limit'],
  [bytesOf({ ...DONJON_JSON, cells: [[2, 2], [2]] }), 'Row 2'],
  [bytesOf(files.PARTY_CSV), 'characters, not a map'],
  [bytesOf('Dear Sir,\nhello.'), 'not a map that Hotzone can read'],
])('refusal %# names its cause', (bytes, message) => {
  expect(() => readMap(bytes)).toThrow(message);
});

test('tells what any dropped file is', () => {
  const kinds = (...some) => [...new Set(some.map((file) => kindOfFile(bytesOf(file))))];
  expect(
    kinds(files.UNIVERSAL_VTT, files.FOUNDRY_SCENE, WATABOU, DONJON_JSON, DONJON_TSV, files.TEXT_MAP),
  ).toEqual(['map']);
  expect(kinds(files.PARTY_CSV, files.OSE_ACTOR, 'name\tsex\thp\nIlse\tF\t3')).toEqual(['party']);
  expect(kinds({ format: 'hotzone-campaign', walls: [] }, { format: 'hotzone-rules' })).toEqual([
    'campaign',
    'house-rules',
  ]);
  expect(kinds('', '# Notes\nhello', { name: 'x' })).toEqual(['unknown']);
  expect(kindOfFile(pngHeader(1, 1))).toBe('picture');
});
