import { expect, test } from 'vitest';
import { drawnMap } from '../../../tests/support/drawn-maps.ts';
import { areaOfRects, CELLS, hasCell, packArea, unionOf } from '../../map/area.ts';
import { shownBoardOf } from './shown-board.ts';

test('rock and doors beside known ground are drawn whole, but not a rock at the end of a sliver', () => {
  const sliver = [[], [], [CELLS, 6 * CELLS]];
  const known = packArea(unionOf(areaOfRects([{ x: 1, y: 0, width: 1, height: 1 }]), sliver));
  const { fog } = shownBoardOf({
    map: drawnMap('#.....#', '.+.....'),
    levels: null,
    fog: { known, inSight: known },
  });
  const isDrawn = (x, y) => hasCell(fog.known, (x + 0.5) * CELLS, (y + 0.5) * CELLS);
  expect([isDrawn(0, 0), isDrawn(1, 1), isDrawn(6, 0)]).toEqual([true, true, false]);
});
