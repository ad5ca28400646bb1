import { expect, test } from 'vitest';
import { after, startingState } from '../../tests/support/arbitraries.ts';
import { STYLES } from './drawing.ts';
import { foundryMacro } from './foundry-macro.ts';
import { foundryRegions } from './foundry-regions.ts';
import { drawMap } from './map-svg.ts';
import { gmDrawing, playersDrawing } from './scene-drawing.ts';
import { readTextMap } from './text-map.ts';

const cave = (rows, ...more) =>
  after(
    startingState('under'),
    { do: 'add-map', name: 'Cave', map: readTextMap(rows.join('\n')) },
    { do: 'add-source', name: 'Ore', level: 'severe', band: 1, at: { x: 3, y: 0 } },
    { do: 'place', who: 'Ada', at: { x: 0, y: 0 } },
    ...more,
  );
const PLAIN = ['....#...', '....#...'];
const copyOf = (state, seen) => playersDrawing(state, state.scenes.at(-1), seen);
const filesOf = (drawing) => [
  ...STYLES.map((style) => drawMap({ ...drawing, style }).svg),
  foundryMacro(drawing),
];

test.each(['none', 'explored', 'all'])(
  'with %s of the field, nothing unseen or hidden changes a players’ file',
  (seen) => {
    const plain = cave(PLAIN);
    const secret = cave(
      ['....#.#.', '....#.+.'],
      { do: 'add-source', name: 'Idol', level: 'high', at: { x: 7, y: 0 } },
      { do: 'add-source', name: 'Curse', level: 'severe', at: { x: 0, y: 1 }, hidden: true },
      { do: 'set', who: 'Bo', to: { npc: true } },
      { do: 'place', who: 'Bo', at: { x: 5, y: 1 } },
    );
    expect(filesOf(copyOf(secret, seen))).toEqual(filesOf(copyOf(plain, seen)));
    const forGm = [plain, secret].map((state) => filesOf(gmDrawing(state, state.scenes.at(-1))));
    for (const [nth, file] of forGm[0].entries()) expect(file).not.toBe(forGm[1][nth]);
  },
);

test('ground that is not explored is marked in every kind of file, so that it cannot pass for clear', () => {
  const drawing = copyOf(cave(PLAIN), 'explored');
  expect([drawing.unknown[0], drawing.unknown[3], drawing.levels[3]]).toEqual([0, 1, 0]);
  for (const style of STYLES) expect(drawMap({ ...drawing, style }).svg).toContain('url(#unknown)');
  expect(foundryRegions(drawing).map(({ name }) => name)).toEqual([
    'Radiation as known: Moderate',
    'Radiation as known: Unknown',
  ]);
});

test('a copy with none of the field has no legend for it', () => {
  expect(['none', 'all'].map((seen) => drawMap(copyOf(cave(PLAIN), seen)).svg.includes('Severe'))).toEqual([
    false,
    true,
  ]);
});

test('a copy with all of the field has it on remembered ground too', () => {
  const gone = cave(PLAIN, { do: 'place', who: 'Ada', at: { x: 7, y: 0 } });
  expect(copyOf(gone, 'all').levels[3]).toBe(4);
});
