import { PATTERN_SIDE, UNKNOWN_PATTERN } from '../../../formats/level-looks.ts';
import { rememberRecent } from '../../../map/recent.ts';
import type { BoardModel } from '../board-model.ts';
import { fillOutside, strokeRound } from './area-fill.ts';
import { fogPalette, type Palette } from './palette.ts';
import { putCells, tilesOf } from './raster.ts';
import { clearRock } from './relief.ts';
import type { Pen, Viewport } from './viewport.ts';

/** From here on, lengths are in squares. */
function ontoMap(pen: Pen, { left, top, scale }: Viewport): void {
  pen.transform(scale, 0, 0, scale, left, top);
  pen.lineJoin = 'round';
}

function wholeScreen({ left, top, width, height, scale }: Viewport): Parameters<Path2D['rect']> {
  return [-left / scale, -top / scale, width / scale, height / scale];
}

/** How far apart the stripes are along a row, in pixels. */
const STRIPE_PITCH = 32;

const veilTiles = rememberRecent(1, ({ veil, veilEdge }: Palette, density: number) => {
  const fill = (pen: Pen): void => {
    const lines = new Path2D(UNKNOWN_PATTERN.outline);
    // The edge makes the stripes show on a picture of their own shade.
    Object.assign(pen, { strokeStyle: veilEdge, lineWidth: UNKNOWN_PATTERN.stroke * 1.7 });
    pen.stroke(lines);
    Object.assign(pen, { strokeStyle: veil, lineWidth: UNKNOWN_PATTERN.stroke });
    pen.stroke(lines);
  };
  return tilesOf([{ fill }], PATTERN_SIDE, (density * STRIPE_PITCH) / PATTERN_SIDE);
});

/** Each stroke along the fog's edge: its width in squares, and its opacity. The first hides where the picture was cut. */
const FEATHER = [
  [0.14, 1],
  [0.28, 0.3],
  [0.44, 0.14],
] as const;

/** All that the players do not know: a hatch where it is the level, and fog where it is the ground itself. */
export function drawUnknown(pen: Pen, view: Viewport, model: BoardModel, theme: Palette): void {
  const { map, unknown, fog, picture } = model;
  const palette = fogPalette(theme, picture);
  if (unknown) putCells(pen, view, map, unknown, veilTiles(palette, view.density), 0);
  if (!fog || fog.isSheer) return;
  ontoMap(pen, view);
  fillOutside(pen, fog.known, wholeScreen(view), palette.fog);
  pen.strokeStyle = palette.fog;
  for (const [lineWidth, globalAlpha] of FEATHER) {
    Object.assign(pen, { lineWidth, globalAlpha });
    strokeRound(pen, fog.known);
  }
}

/** Dims what the players remember but do not see. */
export function drawDimming(pen: Pen, view: Viewport, { fog, picture }: BoardModel, theme: Palette): void {
  ontoMap(pen, view);
  fillOutside(pen, fog!.inSight, wholeScreen(view), fogPalette(theme, picture).remembered);
}

/** For the GM: dims what is out of sight, and what was never seen further. */
export function drawSheerFog(
  pen: Pen,
  view: Viewport,
  { map, fog, picture }: BoardModel,
  theme: Palette,
): void {
  const palette = fogPalette(theme, picture);
  const { known, inSight } = fog!;
  pen.save();
  ontoMap(pen, view);
  fillOutside(pen, inSight, [0, 0, map.width, map.height], palette.sheerRemembered);
  fillOutside(pen, known, [0, 0, map.width, map.height], palette.sheerFog);
  // A picture has shadows of its own, so there the edge needs a line.
  Object.assign(pen, { strokeStyle: palette.fogEdge, lineWidth: 2 / view.scale });
  if (picture) strokeRound(pen, known);
  pen.restore();
  clearRock(pen, view, map);
}
