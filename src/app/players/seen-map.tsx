import type { ReactNode } from 'react';
import type { SeenBoard } from '../../campaign/players/board.ts';
import { shownBoardOf } from '../../campaign/players/shown-board.ts';
import type { Rect } from '../../map/game-map.ts';
import { Board } from '../map/board.tsx';
import { type LoadPicture, usePictureTiles } from './picture-tiles.ts';

interface SeenMapProps {
  board: SeenBoard;
  focus: Rect | undefined;
  loadPicture: LoadPicture;
}

export function SeenMap({ board, focus, loadPicture }: SeenMapProps): ReactNode {
  const { map, levels, tokens, sources, hazard } = board;
  const picture = usePictureTiles(loadPicture);
  return (
    // A legend over a map with no field would say that all of it is clear.
    <section
      className={`seen-map${levels ? '' : ' no-field'}${map.scale ? '' : ' no-scale'}`}
      aria-label="Map"
    >
      <Board
        label="The map"
        focus={focus}
        {...{ map, picture, tokens, sources, hazard }}
        {...shownBoardOf(board)}
      />
    </section>
  );
}
