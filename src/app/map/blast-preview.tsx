import { type ReactNode, useMemo } from 'react';
import { requireScene } from '../../campaign/lookup.ts';
import { isOnMap, type Square } from '../../map/game-map.ts';
import { levelName, topLevel } from '../../rules/levels.ts';
import { useTable } from '../table/context.ts';
import { Board } from './board.tsx';
import { levelsOn, outlineAround, piecesOf } from './scene-model.ts';
import { squareOf } from './selection.ts';
import { tried } from './trial.ts';

interface BlastPreviewProps {
  at: Square;
  radius: number;
  band: number;
  onMove: (at: Square) => void;
}

/** The map with a blast's edge and the fallout that it would leave. A finger cannot hover, so it needs this preview. */
export function BlastPreview({ at, radius, band, onMove }: BlastPreviewProps): ReactNode {
  const { state } = useTable();
  const after = useMemo(
    () =>
      tried(state, {
        do: 'add-source',
        name: 'Centre',
        level: levelName(state.rules, topLevel(state.rules)),
        band,
        at,
      }),
    [state, band, at],
  );
  const scene = requireScene(after);
  const { map } = scene;
  return (
    <Board
      label="Where the blast would reach"
      map={map}
      levels={levelsOn(after, scene)}
      {...piecesOf(after, scene, undefined)}
      radius={outlineAround(at, Math.min(radius, map.width + map.height), state.rules.rulings.diagonals)}
      onTap={(point) => isOnMap(map, squareOf(point)) && onMove(squareOf(point))}
    />
  );
}
