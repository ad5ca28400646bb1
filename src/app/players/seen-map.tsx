import { type ReactNode, useMemo } from 'react';
import type { SeenBoard } from '../../campaign/players/board.ts';
import { cellsOf } from '../../map/layer.ts';
import { Board } from '../map/board.tsx';
import { usePicture } from '../map/picture.ts';

interface SeenMapProps {
  board: SeenBoard;
  loadPicture: (id: string) => Promise<Blob>;
}

export function SeenMap({ board, loadPicture }: SeenMapProps): ReactNode {
  const { map, levels, tokens, sources, hazard } = board;
  const { width, height } = map;
  const picture = usePicture(map.picture?.id, loadPicture);
  const squares = useMemo(() => {
    if (!levels) return { levels: cellsOf([], width, height) };
    const readings = cellsOf(levels, width, height);
    return {
      levels: readings.map((reading) => Math.max(0, reading - 1)),
      unknown: readings.map((reading) => (reading === 0 ? 1 : 0)),
    };
  }, [levels, width, height]);
  return (
    // A legend over a map with no field would say that all of it is clear.
    <section className={levels ? 'seen-map' : 'seen-map no-field'} aria-label="Map">
      <Board label="The map" {...{ map, picture, tokens, sources, hazard }} {...squares} />
    </section>
  );
}
