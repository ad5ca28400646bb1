import { expect, test } from '../support/app.ts';
import { after } from '../support/arbitraries.ts';
import { SCREENS } from '../support/gm.ts';
import {
  board,
  chooseTool,
  corner,
  dragThrough,
  drawnLevel,
  drawnLevels,
  holdThrough,
  tapSquare,
} from '../support/map.ts';
import { emptyGame, gmAt } from '../support/prepared.ts';
import { hall } from '../support/scenes.ts';

const hotHall = () => after(hall(), { do: 'add-source', level: 'severe', band: 20, at: { x: 15, y: 4 } });

test.describe('phone', () => {
  test.use(SCREENS.phone);

  test('a mine is drawn from blank, a stroke an undo', async ({ page, server }) => {
    const gm = await gmAt(page, server, emptyGame('under'));
    await page.keyboard.press('m');
    await gm.tap(/^Blank map/);
    await page.getByLabel('Squares across').fill('16');
    await page.getByLabel('Squares down').fill('10');
    await gm.tap('Put on the table');

    await chooseTool(page, 'Rock');
    await gm.tap('Rectangle');
    await dragThrough(page, [0, 0], [15, 9]);
    await chooseTool(page, 'Dig');
    await dragThrough(page, [1, 1], [5, 5]);
    await dragThrough(page, [14, 8], [10, 4]);
    await gm.tap('Source');
    await gm.tap(/^Severe source/);
    await tapSquare(page, [4, 3]);
    expect(
      await drawnLevels(page, [
        [5, 5],
        [6, 5],
        [10, 5],
      ]),
    ).toEqual(['Severe', 'Clear', 'Clear']);

    await chooseTool(page, 'Dig');
    await gm.tap('Brush');
    const letGo = await holdThrough(page, [5, 5], [10, 5]);
    expect(await drawnLevel(page, [10, 5])).not.toBe('Clear');
    await letGo();
    await chooseTool(page, 'Door');
    await tapSquare(page, [8, 5]);
    expect(
      await drawnLevels(page, [
        [7, 5],
        [10, 5],
      ]),
    ).toEqual(['Severe', 'Clear']);

    await chooseTool(page, 'Paint');
    await gm.tap('Low');
    await dragThrough(page, [11, 7], [13, 7]);
    expect(
      await drawnLevels(page, [
        [11, 7],
        [13, 7],
        [12, 6],
      ]),
    ).toEqual(['Low', 'Low', 'Clear']);
    await gm.inspectBothSizes('map-editing');

    await gm.tap('Undo');
    expect(
      await drawnLevels(page, [
        [11, 7],
        [13, 7],
      ]),
    ).toEqual(['Clear', 'Clear']);
    await gm.tap('Undo');
    expect(await drawnLevel(page, [10, 5])).not.toBe('Clear');
    await gm.tap('Undo');
    expect(await drawnLevel(page, [6, 5])).toBe('Clear');
  });
});

test('each edit to a wall or a door changes the field at once', async ({ page, server }) => {
  const gm = await gmAt(page, server, hotHall());
  const beyond = () => drawnLevel(page, [8, 4]);
  await chooseTool(page, 'Wall');
  const letGo = await holdThrough(page, [9.7, -0.3], [9.3, 8.3]);
  expect(await beyond()).toBe('Clear');
  await letGo();

  await tapSquare(page, [9.5, 7]);
  await gm.inspect('map-wall');
  await gm.tap('Blocks');
  expect(await beyond()).toBe('Severe');
  await gm.tap('Blocks');
  await chooseTool(page, 'Door');
  await tapSquare(page, [9.5, 4]);
  expect(await beyond()).toBe('Clear');
  await chooseTool(page, 'Play');
  await tapSquare(page, [9.5, 4]);
  expect(await beyond()).toBe('Severe');
  await tapSquare(page, [9.5, 4]);
  expect(await beyond()).toBe('Clear');
  await chooseTool(page, 'Door');
  await tapSquare(page, [9.5, 4]);
  await gm.inspectBothSizes('door-panel');
  await gm.tap('Delete');
  expect(await beyond()).toBe('Severe');
  await gm.tap('Undo');

  await chooseTool(page, 'Erase');
  await dragThrough(page, [8, 7], [11, 7]);
  expect(await beyond()).toBe('Severe');
});

test('all the windows are switched at once', async ({ page, server }) => {
  const gm = await gmAt(page, server, hotHall());
  await chooseTool(page, 'Wall');
  await page.getByLabel('Kind of wall').selectOption('Window');
  for (const x of [10, 12]) await dragThrough(page, corner(x, 0), corner(x, 9));
  await tapSquare(page, [11.5, 7]);
  expect(await drawnLevel(page, [8, 4])).toBe('Clear');
  await gm.tap('All windows block');
  expect(await drawnLevel(page, [8, 4])).toBe('Severe');
});

test('the keyboard alone draws a wall, hangs a door and paints rock', async ({ page, server }) => {
  await gmAt(page, server, hotHall());
  const withTool = async (name: string, ...keys: string[]) => {
    await page.getByRole('group', { name: 'Map tools' }).getByRole('button', { name }).press('Enter');
    for (const key of keys) await board(page).press(key);
  };
  const beyond = () => drawnLevel(page, [5, 4]);
  await withTool('Wall', 'Shift+ArrowUp', 'Enter', 'Shift+ArrowDown', 'Enter');
  expect(await beyond()).toBe('Clear');
  await withTool('Door', 'ArrowUp', 'ArrowUp', 'Enter', 'Enter', 'd');
  expect(await beyond()).toBe('Severe');
  await withTool('Rock', 'PageUp', 'ArrowLeft', 'Space', 'ArrowDown', 'ArrowDown', 'Escape');
  expect(await beyond()).toBe('Severe');
  await withTool('Rock', 'Space', 'ArrowDown', 'ArrowDown', 'Space');
  expect(await beyond()).toBe('Clear');
  await page.keyboard.press('Control+z');
  expect(await beyond()).toBe('Severe');
});
