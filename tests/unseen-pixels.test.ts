import { existsSync, readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { newCampaign } from '../src/campaign/journal/campaign.ts';
import { sightOf } from '../src/campaign/players/fog.ts';
import { pictureSeenOn, seenPicture } from '../src/campaign/players/picture.ts';
import { TileCutter } from '../src/campaign/players/tile-cutter.ts';
import { TileFeed } from '../src/campaign/players/tile-feed.ts';
import { readTileMessage } from '../src/campaign/players/tile-message.ts';
import { viewOf } from '../src/campaign/players/view.ts';
import { drawMap } from '../src/formats/map-svg.ts';
import { pictureForPlayers } from '../src/formats/players-picture.ts';
import { readMap } from '../src/formats/read-map.ts';
import { playersDrawing } from '../src/formats/scene-drawing.ts';
import { CELLS, hasCell } from '../src/map/area.ts';
import { blankMap, pictureAreaOf } from '../src/map/game-map.ts';
import { decodePicture, encodeJpeg } from '../src/server/picture-codec.ts';
import { after, startingState } from './support/arbitraries.ts';

const sceneOf = (state) => state.scenes.at(-1);

/** The states in which Ada stands on each of some squares in turn. */
function visit(map, picture, squares, sightRange) {
  let state = after(
    startingState('under'),
    { do: 'add-map', name: 'Pictured', map: { ...map, picture } },
    { do: 'edit-map', sightRange },
  );
  return squares.map((at) => (state = after(state, { do: 'place', who: 'Ada', at })));
}

function feedOf(file, sent) {
  const cutter = new TileCutter({ decode: () => decodePicture(file), encode: encodeJpeg });
  return new TileFeed(cutter, (message) => void sent.push(message));
}

/** Every byte that a device is sent through some states, and the players' copy of the last. */
async function playersGet(states, file) {
  const sent = [];
  const feed = feedOf(file, sent);
  for (const state of states) {
    sent.push(Buffer.from(JSON.stringify(viewOf(newCampaign(state)))));
    await feed.show(seenPicture(newCampaign(state)));
  }
  const [state, scene] = [states.at(-1), sceneOf(states.at(-1))];
  const seen = pictureSeenOn(state, scene);
  const cut =
    seen && (await pictureForPlayers(await decodePicture(file), seen.placement, seen.area, encodeJpeg));
  sent.push(Buffer.from(drawMap({ ...playersDrawing(state, scene, state.fieldSeen), ...cut }).svg));
  return Buffer.concat(sent);
}

/** Whether all of a pixel lies on ground that the party has seen. */
function seenPixels(state) {
  const { known } = sightOf(state, sceneOf(state));
  const { x, y, width, height, pixelWidth, pixelHeight } = sceneOf(state).map.picture;
  const cellsUnder = (start, length, count) =>
    Array.from({ length: count }, (_, pixel) => {
      const [from, to] = [pixel, pixel + 1].map((edge) => (start + (edge * length) / count) * CELLS);
      const first = Math.floor(from + 1e-6);
      return Array.from({ length: Math.ceil(to - 1e-6) - first }, (_, nth) => first + nth);
    });
  const [columns, rows] = [cellsUnder(x, width, pixelWidth), cellsUnder(y, height, pixelHeight)];
  return (column, row) => rows[row].every((y) => columns[column].every((x) => hasCell(known, x, y)));
}

/** Another file, with other pixels wherever `isChanged`, and something written in it. */
async function altered(file, isChanged) {
  const { data, info } = await sharp(file).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const pixels = new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
  for (let at = 0; at < pixels.length; at++)
    if (isChanged(at % info.width, Math.floor(at / info.width))) pixels[at] ^= 0x40808080;
  return sharp(data, { raw: info })
    .withExif({ IFD0: { ImageDescription: 'The lich is behind the altar' } })
    .png({ compressionLevel: 0 })
    .toBuffer();
}

async function expectNoLeak(map, picture, file, squares, range) {
  const states = visit(map, picture, squares, range);
  const isSeen = seenPixels(states.at(-1));
  const other = await altered(file, (x, y) => !isSeen(x, y));
  const got = await playersGet(states, file);
  const otherStates = visit(map, { ...picture, id: 'another' }, squares, range);
  expect(got.equals(await playersGet(otherStates, other))).toBe(true);
  return { states, got, isSeen };
}

function noise(width, height) {
  const data = Uint8Array.from({ length: width * height * 3 }, (_, at) => Math.imul(at, 2654435761) >>> 24);
  return sharp(data, { raw: { width, height, channels: 3 } });
}

const SIDE = 6;
const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
const along = between(0, SIDE);
const square = fc.record({ x: fc.nat(SIDE - 1), y: fc.nat(SIDE - 1) });

test('changing unseen pixels changes no byte that players get', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(along, along, along, along), { minLength: 2, maxLength: 7 }),
      // From pixels larger than a cell, to so many that the picture is shrunk.
      fc.record({
        ...{ x: between(-1, 1), y: between(-1, 1), width: between(4, 7), height: between(4, 7) },
        pixelWidth: fc.constantFrom(17, 96, 301, 1003),
        pixelHeight: fc.integer({ min: 20, max: 300 }),
      }),
      fc.array(square, { minLength: 1, maxLength: 3 }),
      fc.constantFrom(null, 2),
      fc.constantFrom('png', 'jpeg', 'webp'),
      async (lines, placement, squares, range, format) => {
        const map = {
          ...blankMap(SIDE, SIDE),
          walls: lines.map((line) => ({ line, kind: 'wall', blocks: true })),
        };
        const file = await noise(placement.pixelWidth, placement.pixelHeight).toFormat(format).toBuffer();
        await expectNoLeak(map, { ...placement, id: 'one' }, file, squares, range);
      },
    ),
    { numRuns: 25 },
  );
}, 60_000);

describe('two rooms', () => {
  const map = { ...blankMap(8, 4), walls: [{ line: [4, 0, 4, 4], kind: 'wall', blocks: true }] };
  const picture = { id: 'one', x: 0, y: 0, width: 8, height: 4, pixelWidth: 400, pixelHeight: 200 };
  const [west, both] = visit(
    map,
    picture,
    [
      { x: 1, y: 1 },
      { x: 6, y: 1 },
    ],
    null,
  ).map((state) => seenPicture(newCampaign(state)));
  const file = sharp({ create: { width: 400, height: 200, channels: 3, background: '#00f000' } })
    .png()
    .toBuffer();
  const kinds = (sent) => sent.map(readTileMessage).map(({ type, tile }) => `${type}${tile ?? ''}`);

  test('seen pixels arrive, and undo takes them back', async () => {
    const sent = [];
    const feed = feedOf(await file, sent);
    for (const seen of [west, both, west]) await feed.show(seen);
    expect(kinds(sent)).toEqual(['clear', 'tile0', 'tile0', 'tile1', 'remove1', 'tile0']);
    const isGreen = async (nth, x) =>
      (await sharp(readTileMessage(sent[nth]).jpeg).raw().toBuffer())[x * 3 + 1] > 200;
    expect([await isGreen(1, 195), await isGreen(1, 205), await isGreen(2, 205)]).toEqual([
      true,
      false,
      true,
    ]);
    expect(sent[5]).toEqual(sent[1]);
  });

  test('what is undone before it has been cut is never sent', async () => {
    const sent = [];
    const feed = feedOf(await file, sent);
    void feed.show(both);
    await Promise.resolve();
    await feed.show(west);
    expect(kinds(sent)).toEqual(['clear', 'tile0']);
  });
});

// Other people's files, which are not part of the project.
const folder = `${process.env.REAL_MAPS ?? '../shared/maps'}/uvtt`;
const MOST_PIXELS = 2_500_000;
const real = (existsSync(folder) ? readdirSync(folder) : [])
  .map((name) => ({ ...readMap(readFileSync(`${folder}/${name}`)), name }))
  .filter(({ picture }) => picture && picture.pixelWidth * picture.pixelHeight <= MOST_PIXELS);

test.for(real)(
  'nor on $name',
  { timeout: 60_000 },
  async ({ map, pictureArea, picture: { bytes, pixelWidth, pixelHeight } }) => {
    const picture = { ...(pictureArea ?? pictureAreaOf(map)), id: 'one', pixelWidth, pixelHeight };
    const squares = [3, 2].map((part) => ({ x: Math.floor(map.width / part), y: map.height >> 1 }));
    const { states, got, isSeen } = await expectNoLeak(map, picture, bytes, squares, 4);
    expect(got.equals(await playersGet(states, await altered(bytes, isSeen)))).toBe(false);
  },
);
