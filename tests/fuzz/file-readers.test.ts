import fc from 'fast-check';
import { expect, test } from 'vitest';
import { kindOfFile } from '../../src/formats/file-kind.ts';
import { readMap } from '../../src/formats/read-map.ts';
import { readParty } from '../../src/formats/read-party.ts';
import { cellsOf } from '../../src/map/layer.ts';
import { bodyOf } from '../../src/rules/character.ts';
import { DEFAULT_RULES } from '../../src/rules/registry.ts';
import { unlessRefused } from '../support/arbitraries.ts';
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

/** Gives what `read` does, or nothing if it refuses. `expectBoth` then fails unless a fair share went each way. */
function tallied(read) {
  const counts = { read: 0, refused: 0 };
  const tryTo = (...input) => {
    const result = unlessRefused(() => read(...input));
    counts[result ? 'read' : 'refused']++;
    return result;
  };
  const expectBoth = () => expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(numRuns / 10);
  return { tryTo, expectBoth };
}

const VALID_RUNS = { numRuns: numRuns / 10 };

test('any plan of rock and floor is read as drawn, in each format that can hold one', () => {
  const plans = fc
    .integer({ min: 2, max: 9 })
    .chain((width) =>
      fc.array(fc.array(fc.boolean(), { minLength: width, maxLength: width }), {
        minLength: 2,
        maxLength: 9,
      }),
    )
    // Floor in two corners fixes the size in the formats that list only floor.
    .map((rows) => rows.with(0, rows[0].with(0, true)).with(-1, rows.at(-1).with(-1, true)));
  fc.assert(
    fc.property(plans, fc.constantFrom('\n', '\r\n'), fc.integer({ min: -9, max: 9 }), (rows, end, shift) => {
      const written = (floor, rock, between) =>
        rows.map((row) => row.map((isFloor) => (isFloor ? floor : rock)).join(between));
      const rects = rows.flatMap((row, y) =>
        row.flatMap((isFloor, x) => (isFloor ? [{ x: x + shift, y: y - shift, w: 1, h: 1 }] : [])),
      );
      const cells = rows.map((row) => row.map((isFloor) => (isFloor ? 2 : 0)));
      for (const file of [
        written('.', '#', '').join(end),
        written('F', '', '\t').join(end),
        { rects },
        { cell_bit: { room: 2 }, cells },
      ]) {
        const bytes = files.bytesOf(file);
        expect(kindOfFile(bytes)).toBe('map');
        const { width, height, rock } = readMap(bytes, { feetPerSquare: 5 }).map;
        expect([width, height]).toEqual([rows[0].length, rows.length]);
        expect(cellsOf(rock, width, height).join('')).toBe(written('0', '1', '').join(''));
      }
    }),
    VALID_RUNS,
  );
});

test('any walls are read where they were drawn, from Universal VTT and from Foundry', () => {
  const quarters = fc.nat(48).map((count) => count / 4);
  const line = fc
    .tuple(quarters, quarters, quarters, quarters)
    .filter(([x1, y1, x2, y2]) => x1 !== x2 || y1 !== y2);
  const lines = fc.uniqueArray(line, {
    selector: ([x1, y1, x2, y2]) => [`${x1} ${y1}`, `${x2} ${y2}`].sort().join(),
  });
  fc.assert(
    fc.property(lines, fc.nat(20), fc.constantFrom(64, 100, 200), (lines, origin, size) => {
      const point = (x, y) => ({ x: x + origin, y: y + origin });
      const universal = {
        resolution: { map_origin: point(0, 0), map_size: { x: 12, y: 12 }, pixels_per_grid: size },
        line_of_sight: lines.map(([x1, y1, x2, y2]) => [point(x1, y1), point(x2, y2)]),
      };
      const foundry = {
        ...{
          width: 12 * size,
          height: 12 * size,
          padding: 0,
          grid: { type: 1, size, distance: 5, units: 'ft' },
        },
        walls: lines.map((ends) => ({ c: ends.map((value) => value * size), move: 20, sight: 20 })),
      };
      for (const bytes of [universal, foundry].map(files.bytesOf)) {
        expect(kindOfFile(bytes)).toBe('map');
        expect(readMap(bytes).map.walls.map((wall) => wall.line)).toEqual(lines);
      }
    }),
    VALID_RUNS,
  );
});

test('any party is read as written, whatever parts its cells and in whatever order its columns come', () => {
  const row = fc.record({
    name: fc.stringMatching(/^Z[a-z]{2,8}$/),
    hp: fc.integer({ min: 1, max: 300 }),
    save: fc.integer({ min: 2, max: 19 }),
  });
  const party = fc.uniqueArray(row, { minLength: 1, selector: ({ name }) => name });
  const order = fc.shuffledSubarray(['name', 'hp', 'save'], { minLength: 3 });
  fc.assert(
    fc.property(party, order, fc.constantFrom(',', ';', '\t'), (sheets, keys, between) => {
      const lines = [keys, ...sheets.map((sheet) => keys.map((key) => sheet[key]))];
      const bytes = files.bytesOf(lines.map((cells) => cells.join(between)).join('\n'));
      expect(kindOfFile(bytes)).toBe('party');
      expect(readParty(bytes).sheets).toMatchObject(sheets.map((sheet) => ({ ...sheet })));
    }),
    VALID_RUNS,
  );
});

test('any file gives a sound map or a refusal', () => {
  const floors = { ...files.FOUNDRY_SCENE, levels: [{ _id: 'a', name: 'A' }, { _id: 'b' }] };
  const json = [files.UNIVERSAL_VTT, files.FOUNDRY_SCENE, floors, files.WATABOU, files.DONJON_JSON];
  const pictures = [
    files.pngHeader(90, 60),
    files.bytesOf('RIFF0000WEBPVP8X00000000\x01\0\0\x01\0\0'),
    Buffer.from('ffd8ffe000040000ffc0000b080010001001011100', 'hex'),
  ];
  const samples = [...[...json, files.DONJON_TSV, files.TEXT_MAP].map(files.bytesOf), ...pictures];
  for (const sample of samples) expect(readMap(sample).map.width).toBeGreaterThan(0);
  const { tryTo, expectBoth } = tallied(readMap);
  const anyFile = fc.oneof(...json.map(withOddValues), ...samples.map(withOddBytes));
  fc.assert(
    fc.property(anyFile, fc.constantFrom(undefined, 5, 10, 2.5), (bytes, feetPerSquare) => {
      kindOfFile(bytes);
      const imported = tryTo(bytes, { feetPerSquare });
      if (!imported) return;
      const { width, height, rock, walls, doors, canvas } = imported.map;
      const points = [...walls, ...doors].flatMap(({ line, square }) => line ?? [square.x, square.y]);
      expect(points.every((value, at) => value >= 0 && value <= (at % 2 ? height : width))).toBe(true);
      expect(rock.length <= height && rock.every((row) => row.length <= width)).toBe(true);
      const { floor, ...origin } = canvas ?? {};
      const { id: _, ...heights } = floor ?? {};
      expect(
        [origin, heights, imported.pictureArea]
          .flatMap((place) => Object.values(place ?? {}))
          .every(Number.isFinite),
      ).toBe(true);
    }),
    { numRuns },
  );
  expectBoth();
});

test('any file gives characters that can be played or a refusal', () => {
  const under = 'Name;HP;BD;Phy;Dex;Immune;Speed;Size\nOrc;9;14;3;5;fire;30 ft;large\n';
  const samples = [files.PARTY_CSV, under, files.OSE_ACTOR].map(files.bytesOf);
  for (const sample of samples) expect(readParty(sample).sheets).not.toEqual([]);
  const { tryTo, expectBoth } = tallied(readParty);
  fc.assert(
    fc.property(fc.oneof(withOddValues(files.OSE_ACTOR), ...samples.map(withOddBytes)), (bytes) => {
      const party = tryTo(bytes);
      for (const sheet of party?.sheets ?? [])
        expect(bodyOf(sheet, DEFAULT_RULES[party.system]).name).not.toBe('');
    }),
    { numRuns },
  );
  expectBoth();
});
