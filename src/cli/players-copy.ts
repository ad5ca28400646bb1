import { Refusal } from '../base/refusal.ts';
import { disguised } from '../campaign/players/disguise.ts';
import { seamlessWalls } from '../campaign/players/seamless-walls.ts';
import { shownBoardOf } from '../campaign/players/shown-board.ts';
import type { Drawing } from '../formats/drawing.ts';
import { forPlayers } from '../formats/players-drawing.ts';
import { pictureForPlayers } from '../formats/players-picture.ts';
import { areaOfRects, hasCell, packArea } from '../map/area.ts';
import { blockersOf } from '../map/blockers.ts';
import { type FieldSpec, fieldOf } from '../map/field.ts';
import { pictureAreaOf, type Square } from '../map/game-map.ts';
import { withSeen } from '../map/known-map.ts';
import { layerOf } from '../map/layer.ts';
import { sightFrom } from '../map/sight.ts';
import { checkOnMap } from '../map/size.ts';
import { Viewing } from '../map/viewing.ts';
import { decodePicture, encodeJpeg } from '../server/picture-codec.ts';

/** The players' copy of the GM's drawing of `spec`. With `eyes`, it holds only what is seen from those squares. */
export async function playersCopy(
  given: Drawing,
  spec: FieldSpec,
  eyes: readonly Square[],
  wantsPicture: boolean,
): Promise<Drawing> {
  const open = forPlayers({
    ...given,
    // Nothing on the command line reveals a source.
    sources: [],
    title: undefined,
    levels: fieldOf({ ...spec, map: disguised(spec.map) }).levels,
  });
  const drawing = eyes.length > 0 ? seenFrom(open, eyes) : open;
  const { picture, pictureArea, map, fog } = drawing;
  if (!picture || !wantsPicture) return drawing;
  const seen = fog ? sightFrom(blockersOf(open.map), eyes).cells : areaOfRects([{ ...map, x: 0, y: 0 }]);
  try {
    const place = pictureArea ?? pictureAreaOf(map);
    return {
      ...drawing,
      ...(await pictureForPlayers(await decodePicture(picture.bytes), place, seen, encodeJpeg)),
    };
  } catch (error) {
    throw new Refusal(
      'bad-input',
      `the map's picture is damaged or too large (${(error as Error).message.split('\n')[0]})`,
    );
  }
}

function seenFrom(drawing: Drawing, eyes: readonly Square[]): Drawing {
  const { map, levels } = drawing;
  const { width, height } = map;
  for (const eye of eyes) checkOnMap(map, eye, 1, '--seen-from');
  const blockers = blockersOf(map);
  const { cells, squares } = sightFrom(blockers, eyes);
  const { rock, walls, doors } = withSeen(
    { rock: [], walls: [], doors: [] },
    map,
    new Viewing(cells, blockers),
  );
  const seenMap = { ...map, rock, walls: seamlessWalls(walls), doors };
  const readings = levels.map((level, at) =>
    hasCell(squares, at % width, Math.floor(at / width)) ? level + 1 : 0,
  );
  const known = packArea(cells);
  return {
    ...drawing,
    map: seenMap,
    ...shownBoardOf({
      map: seenMap,
      levels: layerOf(readings, width, height),
      fog: { known, inSight: known },
    }),
  };
}
