import { PATTERN_SIDE } from '../../../formats/level-looks.ts';
import { rememberRecent } from '../../../map/recent.ts';
import type { BoardModel, Shading } from '../board-model.ts';
import { type Palette, SOOT } from './palette.ts';
import { putCells, type TileArt, tilesOf } from './raster.ts';
import { clamp, type Pen, type Viewport } from './viewport.ts';

function wash(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.fillRect(0, 0, PATTERN_SIDE, PATTERN_SIDE);
}

/** `cover` is how much of the ground the colour hides. At 0, only the outlines are left. */
const levelTiles = rememberRecent(
  1,
  (looks: BoardModel['looks'], cover: number, whiteness: number, density: number, isRuled: boolean) => {
    const arts = looks.map(({ colour, pattern: { outline, stroke, opacity } }): TileArt => {
      const fill = (pen: Pen): void => {
        pen.globalAlpha = cover;
        wash(pen, colour);
        Object.assign(pen, {
          globalAlpha: cover * opacity * 0.36,
          fillStyle: SOOT,
          strokeStyle: SOOT,
        });
        pen.lineWidth = stroke;
        if (stroke) pen.stroke(new Path2D(outline));
        else pen.fill(new Path2D(outline));
      };
      return { fill, edge: `color-mix(in srgb, ${colour}, white ${100 * whiteness}%)` };
    });
    // The colour all but hides the grid under it, and squares must still be counted.
    return tilesOf(arts, PATTERN_SIDE, density, isRuled ? `${SOOT}38` : undefined);
  },
);

export function drawField(
  pen: Pen,
  view: Viewport,
  { map, levels, looks, picture, shading }: BoardModel,
  palette: Palette,
): void {
  const cover = shading ? 0 : picture ? 0.42 : 0.7;
  putCells(
    pen,
    view,
    map,
    levels,
    levelTiles(looks, cover, palette.glowWhiteness * 0.7, view.density, view.scale >= 7),
    clamp(view.scale / 12, 1, 2),
  );
}

const shadeTiles = rememberRecent(1, (shades: Shading['shades']) =>
  tilesOf(
    shades.map(({ colour }) => ({ fill: (pen) => wash(pen, colour) })),
    1,
    1,
  ),
);

export function drawShading(pen: Pen, view: Viewport, { map, shading }: BoardModel): void {
  putCells(pen, view, map, shading!.cells, shadeTiles(shading!.shades), 0);
}
