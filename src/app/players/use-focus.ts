import { useMemo, useRef } from 'react';
import type { SeenBoard } from '../../campaign/players/board.ts';
import type { Rect } from '../../map/game-map.ts';
import { groundRound, keptWithin, knownPartOf, type Reach } from './framing.ts';

/** The part of a map that shows some creatures. With none of them on it, that is all that has been seen. */
export function useFocus(board: SeenBoard | null, names: readonly string[], reach: Reach): Rect | undefined {
  const known = useMemo(() => (board ? knownPartOf(board) : undefined), [board]);
  const ground = useRef<Rect>(undefined);
  ground.current = board ? groundRound(board, names, reach, ground.current) : undefined;
  return ground.current && known ? keptWithin(ground.current, known) : known;
}
