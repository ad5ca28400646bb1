import { expect, test } from 'vitest';
import { parseLevel } from '../src/base/level.ts';
import { readTextMap } from '../src/formats/text-map.ts';
import { fieldOf } from '../src/map/field.ts';
import cases from './cases/field.json' with { type: 'json' };

test.each(cases)('$name', ({ map, sources, diagonals, levels }) => {
  const emitters = sources.map((source) => {
    const [x, y, level, band] = source.split(/[,:]/);
    return { x: Number(x), y: Number(y), level: parseLevel(level), band: Number(band) };
  });
  const field = fieldOf({ map: readTextMap(map.join('\n')), emitters, diagonals });
  expect(field.width).toBe(levels[0].length);
  expect(field.levels.join('')).toBe(levels.join(''));
});
