import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf, FOUNDRY_SCENE, pngHeader, WATABOU } from '../../tests/support/map-files.ts';
import { LEVEL_LABELS } from '../base/level.ts';
import { blankMap } from '../map/game-map.ts';
import { foundryMacro } from './foundry-macro.ts';
import { foundryRegions } from './foundry-regions.ts';
import { readMap } from './read-map.ts';

const { map } = readMap(bytesOf(FOUNDRY_SCENE), { feetPerSquare: 10 });

test('Regions turn back into the same squares', () => {
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 48, maxLength: 48, max: 4 }), (levels) => {
      const regions = foundryRegions({ map, levels });
      levels.forEach((level, at) => {
        const [x, y] = [125 + (at % 8) * 50, 125 + Math.floor(at / 8) * 50];
        const covers = (shape) =>
          x > shape.x && x < shape.x + shape.width && y > shape.y && y < shape.y + shape.height;
        const names = regions.flatMap((region) => region.shapes.filter(covers).map(() => region.name));
        expect(names).toEqual(level ? [`Radiation: ${LEVEL_LABELS[level]}`] : []);
      });
    }),
  );
});

/** Runs macros against the few parts of Foundry that they use, and gives the scene's Regions. */
async function run(macros, { sceneRect = { x: 70, y: 140, width: 140, height: 70 }, answer, level } = {}) {
  let next = 0;
  const scene = {
    levels: { size: level ? 2 : 1 },
    regions: [{ id: 'mine', name: 'Radiation: Low', flags: {} }],
    createEmbeddedDocuments: async (_, added) =>
      scene.regions.push(...added.map((region) => ({ ...region, id: next++ }))),
    deleteEmbeddedDocuments: async (_, ids) => {
      scene.regions = scene.regions.filter(({ id }) => !ids.includes(id));
    },
  };
  const canvas = { scene, level: { id: level }, dimensions: { sceneRect, size: 70 } };
  const prompt = async ({ ok }) => (answer ? ok.callback(undefined, { form: { elements: answer } }) : null);
  const foundry = { applications: { api: { DialogV2: { prompt } } } };
  for (const macro of macros)
    await new (async () => {}).constructor('canvas', 'foundry', 'ui', macro)(canvas, foundry, {
      notifications: { info() {} },
    });
  return scene.regions;
}

test("the macro replaces only its own Regions, and a name can't become code", async () => {
  const name = '"`); throw 1; //\n</script>';
  const [low, high] = [1, 3].map((level) =>
    foundryMacro({ map, levels: new Uint8Array(48).fill(level), hazard: name }),
  );
  expect((await run([low, high, high])).map((region) => region.name)).toEqual([
    'Radiation: Low',
    `${name}: High`,
  ]);
});

test("the macro fits a map from elsewhere to the scene's picture", async () => {
  const [, region] = await run([foundryMacro({ map: blankMap(2, 1), levels: Uint8Array.of(0, 2) })]);
  expect(region.shapes).toMatchObject([{ x: 140, y: 140, width: 70, height: 70 }]);
});

/** A macro for a file, with a level on one square. */
function macroOf(bytes, options, x = 0, y = 0) {
  const { map, picture, pictureArea } = readMap(bytes, options);
  const levels = new Uint8Array(map.width * map.height);
  levels[y * map.width + x] = 1;
  return foundryMacro({ map, picture, pictureArea, levels });
}

test.each([
  [{ levels: [{ _id: 'a' }, { _id: 'b' }] }, [{ levels: ['b'] }, { levels: ['a'] }]],
  [
    {
      flags: {
        levels: {
          sceneLevels: [
            ['0', '9'],
            ['10', '19'],
          ],
        },
      },
    },
    [{ elevation: { bottom: 10, top: 19 } }, { elevation: { bottom: 0, top: 9 } }],
  ],
])("a floor's Regions are on it alone, and its macro leaves the others: %#", async (floors, expected) => {
  const macros = [1, 2, 1].map((floor) => macroOf(bytesOf({ ...FOUNDRY_SCENE, ...floors }), { floor }));
  expect((await run(macros)).slice(1)).toMatchObject(expected);
});

test('a picture that ends in part of a square is not squeezed, and goes on the floor in view', async () => {
  const macro = macroOf(pngHeader(1050, 420), { pixelsPerSquare: 100 }, 7, 1);
  const [, region] = await run([macro], { sceneRect: { x: 0, y: 0, width: 1050, height: 420 }, level: 'b' });
  expect(region).toMatchObject({ levels: ['b'], shapes: [{ x: 700, y: 100, width: 100, height: 100 }] });
});

test("Watabou's margin is allowed for, and any other is asked about", async () => {
  const placed = async (across, down, answer) => {
    const sceneRect = { x: 0, y: 0, width: across * 70, height: down * 70 };
    return (await run([macroOf(bytesOf(WATABOU))], { sceneRect, answer }))[1]?.shapes[0];
  };
  expect(await placed(7, 5)).toMatchObject({ x: 70, y: 70, width: 70 });
  expect(await placed(5, 3)).toMatchObject({ x: 0, y: 0, width: 70 });
  expect(await placed(10, 6)).toBeUndefined();
  const answer = { left: { valueAsNumber: 3 }, top: { valueAsNumber: 2 }, across: { valueAsNumber: 5 } };
  expect(await placed(10, 6, answer)).toMatchObject({ x: 210, y: 140, width: 70, height: 70 });
});
