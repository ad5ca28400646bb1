import type { PictureCodec } from '../campaign/players/tile-cutter.ts';
import type { Area } from '../map/area.ts';
import type { Rect } from '../map/game-map.ts';
import { cutOut, type DecodedPicture, pixelsInside, rasterOf } from '../map/raster.ts';
import type { Drawing } from './drawing.ts';
import { readPicture } from './picture.ts';

/** A new picture made of the pixels in `seen` alone. Nothing else of the file comes with it, such as a photo's EXIF data. */
export async function pictureForPlayers(
  picture: DecodedPicture,
  place: Rect,
  seen: Area,
  encode: PictureCodec['encode'],
): Promise<Pick<Drawing, 'picture' | 'pictureArea'>> {
  const raster = await rasterOf(picture, place);
  const { width, height } = raster;
  const pixels = cutOut(raster, pixelsInside(raster, seen), { x: 0, y: 0, width, height });
  return { picture: readPicture(await encode(pixels)), pictureArea: raster.place };
}
