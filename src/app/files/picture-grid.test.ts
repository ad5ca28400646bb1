import { expect, test } from 'vitest';
import { findGrid, sizeInName } from './grid-guess.ts';
import { areaUnder, gridFitting, gridThrough, mapUnder } from './picture-grid.ts';

const picture = { pixelWidth: 1540, pixelHeight: 2100 };

test.each([
  ['Mine [22x30].jpg', 70],
  ['mine_30 X 22.png', 70],
  ['2x4 mine 11×15.png', 140],
  ['mine-140ppi.webp', 140],
  ['mine 1540x2100.png', undefined],
  ['mine 1540x2100px.png', undefined],
  ['mine 10x10.png', undefined],
])('the name %s gives squares of %s pixels', (name, size) => {
  expect(sizeInName(name, picture)).toBe(size);
});

test('a map has a row for each that is mostly on the picture', () => {
  const sizeOf = (grid, split = 1) => Object.values(mapUnder(grid, picture, split).map).slice(0, 2);
  expect(sizeOf({ size: 70, left: 0, top: 0 })).toEqual([22, 30]);
  expect(sizeOf({ size: 70, left: 702, top: -2 })).toEqual([22, 30]);
  expect(sizeOf({ size: 70, left: 45, top: 0 })).toEqual([22, 30]);
  expect(sizeOf({ size: 70, left: 0, top: 0 }, 2)).toEqual([44, 60]);
});

test('however the grid is shifted, the middle of every square is on the picture', () => {
  for (let shift = -70; shift <= 70; shift += 3) {
    const { map, area } = mapUnder({ size: 68, left: shift, top: -shift }, picture, 1);
    const margins = [area.x, area.y, map.width - area.x - area.width, map.height - area.y - area.height];
    expect(Math.max(...margins.map(Math.abs))).toBeLessThanOrEqual(0.5);
  }
});

test('a box sets the size, and moves the grid by less than a square', () => {
  const box = { x: 420, y: 710, width: 200, height: 100 };
  expect(gridThrough(box, 2, { size: 70, left: 0, top: 0 })).toEqual({ size: 100, left: 20, top: 10 });
});

test('a picture of another shape is fitted to the middle of a map', () => {
  const area = { x: 0, y: 0, width: 42, height: 30 };
  expect(areaUnder(gridFitting(area, picture), picture)).toEqual({ x: 10, y: 0, width: 22, height: 30 });
});

function speckled(isLine: (x: number, y: number) => boolean) {
  const [width, height] = [800, 640];
  const data = new Uint8ClampedArray(width * height * 4);
  for (let at = 0, noise = 1; at < width * height; at++) {
    noise = (noise * 48271) % 2147483647;
    data.fill(100 + (noise % 60) - (isLine(at % width, Math.floor(at / width)) ? 25 : 0), at * 4, at * 4 + 4);
  }
  return { data, width, height };
}

test('faint lines are found in a speckled picture, and none where there are none', () => {
  const grid = findGrid(speckled((x, y) => (x + 30) % 42.5 < 1 || (y + 10) % 42.5 < 1))!;
  expect(grid.size).toBeCloseTo(42.5, 0);
  expect(Math.max(Math.abs(grid.left - 13), Math.abs(grid.top - 33))).toBeLessThan(1.5);
  expect(findGrid(speckled((x, y) => x % 40 === 0 || y % 40 === 0))).toEqual({ size: 40, left: 0, top: 0 });
  expect(findGrid(speckled(() => false))).toBeUndefined();
});
