import { type Area, commonRuns, NO_RUNS } from '../../map/area.ts';
import type { Rect } from '../../map/game-map.ts';
import {
  cutOut,
  type DecodedPicture,
  type Pixels,
  pixelsInside,
  placeOf,
  type Raster,
  rasterOf,
} from '../../map/raster.ts';
import { rememberRecent } from '../../map/recent.ts';
import type { SeenPicture } from './picture.ts';
import { type TileMessage, tileMessage } from './tile-message.ts';

/** The part of the work that the server and the browser each do in their own way. */
export interface PictureCodec {
  decode(id: string): Promise<DecodedPicture>;
  /** Makes a JPEG from the pixels alone. */
  encode(pixels: Pixels): Promise<Uint8Array>;
}

export interface Tile {
  /** Which of its pixels are seen. A tile is cut and sent again only when this changes. */
  mask: string;
  message: Promise<TileMessage>;
}

export type Tiles = ReadonlyMap<number, Tile>;

interface Sheet {
  raster?: Promise<Raster> | undefined;
  area?: Area;
  tiles: Tiles;
}

const TILE_PIXELS = 256;
/** A split party needs one for each map that it is on. Beyond this many, pictures are decoded again. */
const MOST_SHEETS = 4;

/** The same for as long as tiles that have been sent stay good. */
export function sheetNameOf({ scene, placement: { id, x, y, width, height } }: SeenPicture): string {
  return JSON.stringify([scene, id, x, y, width, height]);
}

/** Cuts the seen part of a picture into tiles, once for however many devices want it. */
export class TileCutter {
  readonly #codec: PictureCodec;
  readonly #sheetNamed = rememberRecent(MOST_SHEETS, (_: string): Sheet => ({ tiles: new Map() }));

  constructor(codec: PictureCodec) {
    this.#codec = codec;
  }

  async tilesOf(picture: SeenPicture): Promise<Tiles> {
    const { placement, area } = picture;
    const sheet = this.#sheetNamed(sheetNameOf(picture));
    sheet.raster ??= this.#codec.decode(placement.id).then((decoded) => rasterOf(decoded, placement));
    const raster = await sheet.raster.catch((error) => {
      // A picture that was missing may yet arrive.
      sheet.raster = undefined;
      throw error;
    });
    if (sheet.area !== area) [sheet.tiles, sheet.area] = [this.#recut(raster, area, sheet.tiles), area];
    return sheet.tiles;
  }

  #recut(raster: Raster, area: Area, earlier: Tiles): Tiles {
    const kept = pixelsInside(raster, area);
    const tiles = new Map<number, Tile>();
    for (const [tile, rect] of tileRects(raster).entries()) {
      const mask = maskOf(kept, rect);
      if (mask === '') continue;
      const known = earlier.get(tile);
      if (known?.mask === mask) tiles.set(tile, known);
      else {
        const message = this.#codec
          .encode(cutOut(raster, kept, rect))
          .then((jpeg) => tileMessage({ type: 'tile', tile, place: placeOf(raster, rect) }, jpeg))
          .catch(() => tileMessage({ type: 'failed' }));
        tiles.set(tile, { mask, message });
      }
    }
    return tiles;
  }
}

function tileRects({ width, height }: Raster): Rect[] {
  const rects: Rect[] = [];
  for (let y = 0; y < height; y += TILE_PIXELS) {
    for (let x = 0; x < width; x += TILE_PIXELS)
      rects.push({
        x,
        y,
        width: Math.min(TILE_PIXELS, width - x),
        height: Math.min(TILE_PIXELS, height - y),
      });
  }
  return rects;
}

/** Each row at which the kept pixels change, and what they change to. It is empty if none is kept. */
function maskOf(kept: Area, { x, y, width, height }: Rect): string {
  const span = [x, x + width];
  let [mask, above] = ['', ''];
  for (let row = y; row < y + height; row++) {
    if (row > y && kept[row] === kept[row - 1]) continue;
    const runs = commonRuns(kept[row] ?? NO_RUNS, span).join();
    if (runs !== above) mask += `${row}:${runs} `;
    above = runs;
  }
  return mask;
}
