import { newState } from '../../src/campaign/state.ts';
import { blankMap } from '../../src/map/game-map.ts';
import { after, sheet } from './arbitraries.ts';

/** An empty hall of 18 by 9 squares, with Ada at 2,4 and Bo at 2,6. */
export function hall() {
  return after(
    newState({ rules: 'under', seed: 1 }),
    { do: 'add', characters: ['Ada', 'Bo'].map((name) => sheet('under', name)) },
    { do: 'add-map', name: 'Hall', map: blankMap(18, 9) },
    { do: 'place', who: 'Ada', at: { x: 2, y: 4 } },
    { do: 'place', who: 'Bo', at: { x: 2, y: 6 } },
  );
}

export function painted(level, x, y, width, height) {
  return { do: 'paint', level, rects: [{ x, y, width, height }] } as const;
}
