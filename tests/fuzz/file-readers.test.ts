import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/base/refusal.ts';
import { kindOfFile } from '../../src/formats/file-kind.ts';
import { readMap } from '../../src/formats/read-map.ts';
import { readParty } from '../../src/formats/read-party.ts';
import { DEFAULT_RULES } from '../../src/rules/rules.ts';
import { bodyOf } from '../../src/rules/sheet.ts';
import * as files from '../support/map-files.ts';

const numRuns = Number(process.env.FUZZ_RUNS ?? 2000);

const oddValue = fc.oneof(
  fc.constantFrom(
    null,
    undefined,
    0,
    -1,
    0.5,
    1e-320,
    1e308,
    -1e308,
    2 ** 53,
    '',
    'NaN',
    'Infinity',
    '7',
    'constructor',
    [],
    {},
    [null],
    [[]],
    { toString: 1 },
  ),
  fc.integer({ min: -20, max: 60 }),
  fc.jsonValue({ maxDepth: 1 }),
);

function pathsIn(value) {
  if (typeof value !== 'object') return [];
  return Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])]);
}

/** A sound file with a few of its values replaced. */
const withOddValues = (file) =>
  fc
    .array(fc.tuple(fc.constantFrom(...pathsIn(file)), oddValue), { minLength: 1, maxLength: 3 })
    .map((changes) => {
      const copy = structuredClone(file);
      for (const [path, value] of changes) {
        const parent = path.slice(0, -1).reduce((node, key) => node?.[key], copy);
        if (parent && typeof parent === 'object') parent[path.at(-1)] = structuredClone(value);
      }
      return files.bytesOf(copy);
    });

/** A sound file with a few bytes cut out or put in. */
const withOddBytes = (bytes) => {
  const added = fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc.string({ unit: fc.constantFrom(...'\t\n\r,;"\'#.+-/FDS019e '), maxLength: 4 }).map(files.bytesOf),
  );
  return fc
    .array(fc.tuple(fc.nat(bytes.length), fc.constantFrom(0, 1, 3, 1000), added), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) => {
      const changed = [...bytes];
      for (const [at, cut, put] of edits) changed.splice(at, cut, ...put);
      return Uint8Array.from(changed);
    });
};

function resultOf(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

test('any file gives a sound map or a refusal', () => {
  const floors = { ...files.FOUNDRY_SCENE, levels: [{ _id: 'a', name: 'A' }, { _id: 'b' }] };
  const json = [files.UNIVERSAL_VTT, files.FOUNDRY_SCENE, floors, files.WATABOU, files.DONJON_JSON];
  const pictures = [
    files.pngHeader(90, 60),
    files.bytesOf('RIFF0000WEBPVP8X00000000\x01\0\0\x01\0\0'),
    Buffer.from('ffd8ffe000040000ffc0000b080010001001011100', 'hex'),
  ];
  const samples = [...[...json, files.DONJON_TSV, files.TEXT_MAP].map(files.bytesOf), ...pictures];
  const anyFile = fc.oneof(...json.map(withOddValues), ...samples.map(withOddBytes));
  fc.assert(
    fc.property(anyFile, fc.constantFrom(undefined, 5, 10, 2.5), (bytes, feetPerSquare) => {
      kindOfFile(bytes);
      const imported = resultOf(() => readMap(bytes, { feetPerSquare }));
      if (!imported) return;
      const { width, height, rock, walls, doors, canvas } = imported.map;
      const points = [...walls, ...doors].flatMap(({ line, square }) => line ?? [square.x, square.y]);
      expect(points.every((value, at) => value >= 0 && value <= (at % 2 ? height : width))).toBe(true);
      expect(rock.length <= height && rock.every((row) => row.length <= width)).toBe(true);
      expect(
        [canvas, imported.pictureArea].flatMap((place) => Object.values(place ?? {})).every(Number.isFinite),
      ).toBe(true);
    }),
    { numRuns },
  );
});

test('any file gives characters that can be played or a refusal', () => {
  const under = 'Name;HP;BD;Phy;Dex;Immune;Speed;Size\nOrc;9;14;3;5;fire;30 ft;large\n';
  const samples = [files.PARTY_CSV, under, files.OSE_ACTOR].map(files.bytesOf);
  fc.assert(
    fc.property(fc.oneof(withOddValues(files.OSE_ACTOR), ...samples.map(withOddBytes)), (bytes) => {
      const party = resultOf(() => readParty(bytes));
      for (const sheet of party?.sheets ?? [])
        expect(bodyOf(sheet, DEFAULT_RULES[party.system]).name).not.toBe('');
    }),
    { numRuns },
  );
});
