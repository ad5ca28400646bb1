import { expect, test } from 'vitest';
import { LIMITS } from '../base/limits.ts';
import { fieldOf } from '../map/field.ts';
import { blankMap } from '../map/game-map.ts';
import { cellsOf, layerOf, paintLayer, valueAt } from '../map/layer.ts';
import { foundryRegions } from './foundry-regions.ts';
import { levelLooks, levelMarks } from './level-looks.ts';
import { drawMap } from './map-svg.ts';

function luminance(colour) {
  const [red, green, blue] = [1, 3, 5].map(
    (at) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test('any number of levels get darker one by one, each with its own pattern and readable text', () => {
  for (let count = 1; count <= LIMITS.levels; count++) {
    const looks = levelLooks(count);
    expect(new Set(looks.map(({ pattern }) => pattern.outline)).size).toBe(count);
    looks.forEach(({ colour, ink }, place) => {
      const [darker, lighter] = [luminance(colour) + 0.05, luminance(ink) + 0.05].sort((a, b) => a - b);
      expect(lighter / darker).toBeGreaterThan(4.5);
      if (place > 0) expect(luminance(colour)).toBeLessThan(0.85 * luminance(looks[place - 1].colour));
    });
  }
  expect(levelLooks(4).map(({ colour }) => colour)).toEqual(['#f7e463', '#f9a03f', '#e8505b', '#9b2fc4']);
});

test('levels that share an initial are marked by number', () => {
  expect(levelMarks(['Low', 'moderate'])).toEqual(['L', 'M']);
  expect(levelMarks(['Mild', 'Bad', 'mortal'])).toEqual(['1', '2', '3']);
});

test('ten levels spread, are stored, and are named in every export', () => {
  const levelLabels = Array.from({ length: 10 }, (_, place) => `Class <${place + 1}>`);
  const map = blankMap(13, 1);
  const { levels } = fieldOf({ map, emitters: [{ x: 0, y: 0, level: 10, band: 1 }], diagonals: 'equal' });
  const layer = layerOf(levels, 13, 1);
  expect(layer).toEqual(['aa987654321']);
  expect(cellsOf(layer, 13, 1)).toEqual(levels);
  paintLayer(layer, [{ x: 12, y: 0, width: 1, height: 1 }], 11);
  expect(valueAt(layer, 12, 0)).toBe(11);

  const { svg } = drawMap({ map, levels, levelLabels, style: 'print' });
  expect(new Set(svg.match(/url\(#level-\d+\)/g)).size).toBe(10);
  expect(svg).toContain('Class &#60;10&#62; (10)');
  expect(foundryRegions({ map, levels, hazard: 'gas', levelLabels }).map(({ name }) => name)).toEqual(
    levelLabels.map((label) => `Gas: ${label}`),
  );
});
