import { memo, type ReactNode } from 'react';
import { rectsOutline } from '../../formats/svg-markup.ts';
import type { GameMap, Rect } from '../../map/game-map.ts';
import { cellsOf, rectsOf } from '../../map/layer.ts';
import { useBlobUrl } from './blob-url.ts';

/** A map's rock, walls and doors, for an SVG whose unit is the square. */
export const Barriers = memo(({ map }: { map: GameMap }): ReactNode => {
  const { width, height } = map;
  const rock = rectsOf(cellsOf(map.rock, width, height), width, height, 1);
  const walls = map.walls.map(({ line, blocks }) => (blocks ? `M${line.join(' ')}` : '')).join('');
  const doors = map.doors
    .map((door) =>
      'line' in door ? `M${door.line.join(' ')}` : rectsOutline([{ ...door.square, width: 1, height: 1 }]),
    )
    .join('');
  return (
    <>
      <path className="files-rock" d={rectsOutline(rock)} />
      <path className="files-line files-edge" d={walls} />
      <path className="files-line files-wall" d={walls} />
      <path className="files-line files-door-edge" d={doors} />
      <path className="files-line files-door" d={doors} />
    </>
  );
});

export function MapSketch({
  map,
  picture,
  area,
}: {
  map: GameMap;
  picture: Blob | undefined;
  area: Rect;
}): ReactNode {
  const url = useBlobUrl(picture);
  return (
    <svg
      className={url ? 'files-view over-picture' : 'files-view'}
      viewBox={`0 0 ${map.width} ${map.height}`}
      role="img"
      aria-label="The map's walls and doors"
    >
      <rect className="files-floor" width={map.width} height={map.height} />
      {url && <image href={url} {...area} preserveAspectRatio="none" />}
      <Barriers map={map} />
    </svg>
  );
}
