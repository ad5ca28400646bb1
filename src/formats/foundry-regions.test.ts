import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf, FOUNDRY_SCENE } from '../../tests/support/map-files.ts';
import { LEVEL_LABELS } from '../base/level.ts';
import { blankMap } from '../map/game-map.ts';
import { foundryMacro, foundryRegions } from './foundry-regions.ts';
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
async function run(...macros) {
  let next = 0;
  const scene = {
    regions: [{ id: 'mine', name: 'Radiation: Low', flags: {} }],
    createEmbeddedDocuments: async (_, added) =>
      scene.regions.push(...added.map((region) => ({ ...region, id: next++ }))),
    deleteEmbeddedDocuments: async (_, ids) => {
      scene.regions = scene.regions.filter(({ id }) => !ids.includes(id));
    },
  };
  const canvas = { scene, dimensions: { sceneRect: { x: 70, y: 140, width: 140, height: 70 } } };
  for (const macro of macros)
    await new (async () => {}).constructor('canvas', 'ui', macro)(canvas, { notifications: { info() {} } });
  return scene.regions;
}

test("the macro replaces only its own Regions, and a name can't become code", async () => {
  const name = '"`); throw 1; //\n</script>';
  const [low, high] = [1, 3].map((level) =>
    foundryMacro({ map, levels: new Uint8Array(48).fill(level), hazard: name }),
  );
  expect((await run(low, high, high)).map((region) => region.name)).toEqual([
    'Radiation: Low',
    `${name}: High`,
  ]);
});

test("the macro fits a map from elsewhere to the scene's picture", async () => {
  const [, region] = await run(foundryMacro({ map: blankMap(2, 1), levels: Uint8Array.of(0, 2) }));
  expect(region.shapes).toMatchObject([{ x: 140, y: 140, width: 70, height: 70 }]);
});
