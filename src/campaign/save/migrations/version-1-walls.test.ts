import { expect, test } from 'vitest';
import { after, startingState } from '../../../../tests/support/arbitraries.ts';
import { fieldOf } from '../../../map/field.ts';
import { blankMap } from '../../../map/game-map.ts';
import { shownScene } from '../../lookup.ts';
import { upgradedEntry } from './version-1-entry.ts';
import { upgradedState } from './version-1-state.ts';

/** A map of 6 by 4 whose picture starts `margin` squares down, as it opens from a version 1 state. */
function opened(margin, lines, doorLines = []) {
  const picture = { id: 'p', pixelWidth: 600, pixelHeight: 300, x: 0, y: margin, width: 6, height: 3 };
  const state = after(startingState('under'), { do: 'add-map', name: 'Cave', map: blankMap(6, 4) });
  const walls = lines.map((line) => ({ line, kind: 'wall', blocks: true }));
  const doors = doorLines.map((line) => ({ line, open: false, secret: false }));
  const scenes = state.scenes.map((scene) => ({ ...scene, map: { ...scene.map, picture, walls, doors } }));
  return upgradedState({ ...state, scenes }).scenes.at(-1).map;
}

test.each([
  [0.7, [3, 1, 3, 4]],
  [0.7, [3, 4, 3, 0.7]],
  [0.2, [3, 0, 3, 3]],
  [0.7, [2, 1, 4, 4]],
])('a stored wall or door right across a picture at %d holds radiation back: %j', (margin, line) => {
  const emitters = [{ x: 0, y: 2, level: 4, band: 9 }];
  for (const map of [opened(margin, [line]), opened(margin, [], [line])]) {
    const { levels } = fieldOf({ map, emitters, diagonals: 'equal' });
    expect([levels[2 * 6], levels[2 * 6 + 5]]).toEqual([4, 0]);
  }
});

test('a slanting wall keeps its direction', () => {
  expect(opened(0.7, [[1, 3, 5, 1]]).walls[0].line).toEqual([1, 3, 6, 0.5]);
});

test('other stored walls stay as they were drawn', () => {
  const lines = [
    [1, 1, 4, 1],
    [3, 2, 3, 3],
  ];
  expect(opened(0.7, lines).walls.map(({ line }) => line)).toEqual(lines);
  expect(opened(0, [[3, 1, 3, 3]]).walls[0].line).toEqual([3, 1, 3, 3]);
});

test('a stored command draws what the upgraded state holds, when a correction plays it again', () => {
  const line = [3, 1, 3, 4];
  const [bare, drawn] = [opened(0.7, []), opened(0.7, [line], [line])];
  const before = after(startingState('under'), { do: 'add-map', name: 'Cave', map: bare });
  const [wall, door] = [
    { line, kind: 'wall', blocks: true },
    { line, open: false, secret: false },
  ];
  const drawing = [
    { do: 'add-walls', walls: [wall] },
    { do: 'add-door', door },
  ];
  for (const steps of [
    drawing,
    [{ do: 'add-map', name: 'Pit', map: { ...bare, walls: [wall], doors: [door] } }],
  ]) {
    const old = { from: 0, to: 0, events: [], command: { do: 'sequence', title: 'Drawing', steps } };
    expect(shownScene(after(before, upgradedEntry(old, before, before).command)).map).toEqual(drawn);
  }
});
