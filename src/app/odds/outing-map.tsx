import { type ReactNode, useMemo } from 'react';
import type { Scene } from '../../campaign/state.ts';
import { isOnMap, type Square } from '../../map/game-map.ts';
import { termsOf } from '../../rules/levels.ts';
import { Board } from '../map/board.tsx';
import type { BoardPath } from '../map/board-model.ts';
import { usePicture } from '../map/picture.ts';
import { levelsOn, piecesOf } from '../map/scene-model.ts';
import { useTable } from '../table/context.ts';

interface Props {
  scene: Scene;
  from: Square | undefined;
  to: Square | undefined;
  /** The path of each round, there and back. */
  ways: { there: Square[][]; back: Square[][] } | undefined;
  onPick: (square: Square) => void;
}

/** The map on which the GM taps an outing's start and goal. */
export function OutingMap({ scene, from, to, ways, onPick }: Props): ReactNode {
  const { state, session } = useTable();
  const { map } = scene;
  const pieces = useMemo(() => piecesOf(state, scene, undefined), [state, scene]);
  const paths = useMemo((): BoardPath[] => {
    const pin = (square: Square | undefined, text: string): BoardPath[] =>
      square ? [{ squares: [square], labels: [{ at: 0, text }] }] : [];
    const drawn: BoardPath[] = ways
      ? [{ squares: ways.back.flat(), look: 'dashed' }, { squares: ways.there.flat() }]
      : [];
    return [...drawn.filter(({ squares }) => squares.length > 0), ...pin(from, 'Start'), ...pin(to, 'Goal')];
  }, [ways, from?.x, from?.y, to?.x, to?.y]);
  return (
    <div className="outing-map">
      <Board
        label="The outing’s map"
        {...{ map, paths, ...pieces }}
        levels={levelsOn(state, scene)}
        hazard={termsOf(state.rules).hazard}
        picture={usePicture(map.picture, (id) => session.picture(id))}
        onTap={({ x, y }) => {
          const square = { x: Math.floor(x), y: Math.floor(y) };
          if (isOnMap(map, square)) onPick(square);
        }}
      />
    </div>
  );
}
