import sharp from 'sharp';
import { expect, test } from 'vitest';
import { bytesOf, FOUNDRY_SCENE, pngHeader, WATABOU } from '../../tests/support/map-files.ts';
import { blankMap } from '../map/game-map.ts';
import { drawMap } from './map-svg.ts';
import { readPicture } from './picture.ts';
import { readMap } from './read-map.ts';
import { readTextMap } from './text-map.ts';

const mapOf = (file) => readMap(bytesOf(file)).map;
const drawn = (map, more = {}) =>
  drawMap({ map, levels: new Uint8Array(map.width * map.height), ...more }).svg;
const forPlayers = (map, more = {}) => drawn(map, { copy: 'players', ...more });

test("the players' copy is the same as if there were no secrets", () => {
  const scene = mapOf(FOUNDRY_SCENE);
  const oneWall = { ...scene, doors: [], walls: [{ line: [2, 3, 2, 0], kind: 'wall', blocks: true }] };
  const secrets = {
    sources: [{ x: 0, y: 0, level: 4, name: 'Core', hidden: true }],
    tokens: [{ x: 1, y: 1, size: 1, name: 'Ghoul', hidden: true }],
  };
  expect(forPlayers(scene, secrets)).toBe(forPlayers(oneWall));
  expect(drawn(scene, secrets)).toMatch(/Core \(hidden\).*Ghoul \(hidden\).*Secret door/s);
});

test('to players, a secret door through rock is rock', () => {
  const solid = forPlayers(readTextMap('..#..\n..#..\n..#..'));
  const levels = new Uint8Array(15).fill(4, 7, 8);
  expect(forPlayers(mapOf(WATABOU), { levels })).toBe(solid);
  const doors = [{ square: { x: 2, y: 1 }, open: false, secret: true }];
  expect(forPlayers({ ...readTextMap('..#..\n.....\n..#..'), doors })).toBe(solid);
});

test('names stay text', async () => {
  const name = '</text><script>&\0\ud800';
  const svg = drawn(blankMap(2, 2), { title: name, tokens: [{ x: 0, y: 0, size: 1, name }] });
  expect(svg).not.toContain('<script');
  await expect(sharp(Buffer.from(svg)).metadata()).resolves.toMatchObject({ format: 'svg' });
});

test('a fallout field takes a few shapes', () => {
  expect(drawn(blankMap(561, 561), { levels: new Uint8Array(561 * 561).fill(4) }).length).toBeLessThan(
    10_000,
  );
});

test('in print, there is no colour and each level is darker than the last', async () => {
  const { svg, width } = drawMap({
    map: blankMap(25, 5),
    levels: Uint8Array.from({ length: 125 }, (_, at) => Math.floor((at % 25) / 5)),
    style: 'print',
  });
  const pixels = await sharp(Buffer.from(svg)).removeAlpha().raw().toBuffer();
  expect(pixels.every((value, at) => value === pixels[at - (at % 3)])).toBe(true);
  const light = [0, 0, 0, 0, 0];
  for (let at = 0; at < width * 350; at++) light[Math.floor((at % width) / 350)] += pixels[at * 3];
  expect(light.slice(1).map((sum, level) => sum < light[level])).toEqual([true, true, true, true]);
  for (const letter of 'LMHS') expect(svg).toContain(`>${letter}</text>`);
});

test('an overlay has the pixels of a shifted picture, and covers just the hot square', async () => {
  const { map, pictureArea } = readMap(bytesOf(FOUNDRY_SCENE));
  const levels = new Uint8Array(12).fill(3, 5, 6);
  const { svg } = drawMap({
    map,
    levels,
    pictureArea,
    picture: readPicture(pngHeader(800, 600)),
    style: 'overlay',
  });
  const { data, info } = await sharp(Buffer.from(svg))
    .extractChannel('alpha')
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect([info.width, info.height]).toEqual([800, 600]);
  const isInside = (x, y) => x >= 150 && x < 350 && y >= 220 && y < 420;
  expect(data.every((alpha, at) => alpha > 0 === isInside(at % 800, Math.floor(at / 800)))).toBe(true);
  expect(drawMap({ map, levels, pictureArea, style: 'overlay' })).toMatchObject({ width: 400, height: 300 });
});

test('in a crowd, every name is printed and none over another', async () => {
  const names = [
    'Seraphina Thistlewood',
    'WILHELM',
    'Pip',
    'Grimbold Ironfoot',
    'Mo',
    'Ghoul',
    'Ghoul 2',
    'Wren',
    'Mara',
  ];
  const tokens = names.map((name, place) => ({
    x: 8 + (place % 3),
    y: 5 + Math.floor(place / 3),
    size: 1,
    name,
  }));
  const { svg, width, height } = drawMap({
    ...{ map: blankMap(20, 12), levels: new Uint8Array(240).fill(2, 100, 170), tokens, style: 'print' },
    sources: [{ x: 9, y: 6, level: 2, name: 'Core' }],
  });
  const labels = svg.match(/<text[^>]*paint-order[^>]*>[^<]*<\/text>/g);
  for (const name of [...names, 'Core', 'M']) expect(labels.join('')).toContain(`>${name}<`);
  const inked = new Uint8Array(width * height);
  for (const label of labels) {
    const alone = `${svg.match(/<svg[^>]*>/)[0]}${label}</svg>`;
    const alpha = await sharp(Buffer.from(alone)).extractChannel('alpha').raw().toBuffer();
    for (let at = 0; at < alpha.length; at++) if (alpha[at] > 0) inked[at]++;
  }
  expect([inked.includes(1), inked.includes(2)]).toEqual([true, false]);
});

test("the players' copy has no monster's health, and no portrait of one that is hidden", () => {
  const look = (portrait) => ({ colour: 'teal', initials: 'Gh', isMonster: true, portrait });
  const ghoul = { x: 0, y: 0, size: 1, name: 'Ghoul', look: look('a') };
  const lurker = { x: 1, y: 1, size: 1, name: 'Lurker', look: look('b'), hidden: true };
  const portraits = new Map([
    ['a', readPicture(pngHeader(8, 8))],
    ['b', readPicture(pngHeader(9, 9))],
  ]);
  const all = { tokens: [{ ...ghoul, health: 0.3 }, lurker], portraits };
  expect(drawn(blankMap(3, 3), all).match(/<image/g)).toHaveLength(2);
  expect(forPlayers(blankMap(3, 3), all).match(/<image/g)).toHaveLength(1);
  expect(forPlayers(blankMap(3, 3), all)).toBe(forPlayers(blankMap(3, 3), { tokens: [ghoul], portraits }));
});
